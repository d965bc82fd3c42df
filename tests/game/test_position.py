"""Positions given as mappings."""

import pytest

from zwicker import Deal

HANDS = [["KH", "5C"], ["9D", "2C"]]


def build(**changes):
    return {"table": [{"cards": ["4D", "5D"], "value": 9, "owner": 1} | changes]}


def test_cards_that_a_position_does_not_name_are_out_of_play():
    view = Deal.from_position({"hands": HANDS, "table": ["3H"]}).view(0)
    assert (view.unseen, view.turn, view.dealer) == (("2C", "9D"), 0, 1)


def test_a_position_carries_the_score_so_far():
    assert Deal.from_position({"hands": HANDS, "won": [["10D"], ["J25"]], "zwicks": [2, 0]}).scores() == (5, 7)


def test_a_builds_arithmetic_is_not_checked():
    assert Deal.from_position({"hands": HANDS} | build(value=2)).table[0].value == 2


def test_any_seat_may_lead_when_no_dealer_is_named():
    assert Deal.from_position({"hands": HANDS, "turn": 1}).turn == 1


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"tabel": []}, "unknown_name"),
        ({"rules": 7}, "not_rules"),
        ({"hands": None}, "not_a_list"),
        ({"hands": ["KH", "9D"]}, "not_a_list"),
        ({"hands": [["KH"]]}, "out_of_range"),
        ({"hands": [["KH"], ["9D", "2C"]]}, "hand_sizes"),
        ({"hands": [["KH", "5C", "6C"], ["9D"]]}, "hand_sizes"),
        ({"dealer": 1, "turn": 1}, "hand_sizes"),
        ({"turn": 2}, "out_of_range"),
        ({"dealer": -1}, "out_of_range"),
        ({"last_capture": 2}, "out_of_range"),
        ({"zwicks": [-1, 0]}, "out_of_range"),
        ({"zwicks": [0]}, "not_by_side"),
        ({"table": ["KH"]}, "repeated_card"),
        ({"won": [["5C"], []]}, "repeated_card"),
        ({"table": ["J30"]}, "not_in_pack"),
        ({"table": ["1X"]}, "not_a_card"),
        ({"stock": ["3C", "4C"]}, "stock_size"),
        (build(cards=["4D"]), "short_build"),
        (build(value=0), "out_of_range"),
        (build(owner=2), "out_of_range"),
        (build(owner=0), "broken_promise"),
        (build(value=15, owner=None) | {"rules": "huelsemann"}, "out_of_range"),
        (build() | {"rules": "french"}, "no_owners"),
    ],
)
def test_an_impossible_position_is_refused(changes, code):
    with pytest.raises(ValueError) as refusal:
        Deal.from_position({"hands": HANDS} | changes)
    assert refusal.value.reason.code == code
