"""What a seat knows."""

import pytest

from tests.positions import position
from zwicker import View

STOCK = ["2D", "3D", "4D", "5D", "6D", "7D", "8D", "10D"]


def test_only_the_seat_to_move_has_moves():
    deal = position(hand="5C", others=["6C"])
    assert [list(map(str, deal.view(seat).legal_moves())) for seat in (0, 1, None)] == [["5C"], [], []]


def test_a_spectator_sees_no_hand():
    view = position(hand="5C", others=["6C"]).view(None)
    assert (view.hand, view.hand_sizes, view.unseen) == ((), (1, 1), ("5C", "6C"))


def test_a_seat_that_is_not_at_the_table_has_no_view():
    with pytest.raises(ValueError, match="seat"):
        position(hand="5C").view(-1)


def test_a_stolen_build_still_gives_away_the_card_kept_for_it():
    deal = position("3C 9C 2C", "6H", others=["9H KS KD"], stock=STOCK).play("3C on 6H = 9").play("9H takes 6H")
    hands = {deal.view(1).sample(seed).hands[0] for seed in range(30)}
    assert len(hands) > 1
    assert all("9C" in hand for hand in hands)


def test_a_sample_saves_the_only_king_for_the_promise_that_needs_it():
    view = position("5C 6C", "AH+3H=4@1 9S+5S=14@1", others=["4C KC"], stock=STOCK).view(0)
    assert {view.sample(seed).hands[1] for seed in range(30)} == {("4C", "KC"), ("4D", "KC")}


@pytest.mark.parametrize("data", ["", "[]", "{}", {"hand_sizes": 4}, b"\xff\xff\xff", None])
def test_what_is_no_view_is_refused(data):
    with pytest.raises(ValueError, match="not a view"):
        View.from_json(data)
