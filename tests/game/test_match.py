"""A match's length, its ties and its standing."""

import json
import pickle

import pytest

from zwicker import Deal, IllegalMove, Match, Rules, View
from zwicker.game.match import Length

JENSEN = Rules.preset("jensen")
# When everybody only trails, the dealer wins the whole pack: here, one point.
ONE_POINT = Rules.from_mapping({"jokers": {}, "points": {"10D": 1}, "most_cards": 0})


def trailed(match, deals=None):
    while not match.is_over and len(match.finished) != deals:
        match = match.play(match.view(match.turn).hand[0])
    return match


@pytest.mark.parametrize("players", [2, 3, 4])
def test_by_default_each_player_deals_once_and_the_deal_passes_to_the_left(players):
    match = Match.new(JENSEN, players, seed=1)
    assert match.view(0).standing.deals == players
    dealers = [deal.dealer for deal in trailed(match, players).finished]
    assert dealers == [(match.deal.dealer + step) % players for step in range(players)]


def test_any_seat_may_deal_first():
    assert {Match.new(JENSEN, seed=seed).deal.dealer for seed in range(40)} == {0, 1, 2, 3}


def test_a_seed_fixes_the_match_and_each_deal_has_a_new_deck():
    match = trailed(Match.new(JENSEN, deals=3, seed=1))
    assert match == trailed(Match.new(JENSEN, deals=3, seed=1))
    assert len({deal.bild for deal in match.finished}) == 3


def test_the_highest_total_wins_and_no_move_follows():
    start = Match.new(JENSEN, 2, deals=3, seed=1)
    end = trailed(start)
    assert (end.turn, sorted(end.totals()), end.winner) == (None, [30, 60], start.deal.dealer)
    with pytest.raises(IllegalMove):
        end.play("5C")


def test_a_match_to_a_target_ends_with_the_deal_that_reaches_it():
    assert sorted(trailed(Match.new(JENSEN, target=90, seed=1)).totals()) == [60, 90]


def test_a_shared_lead_adds_a_deal():
    assert sorted(trailed(Match.new(ONE_POINT, 2, deals=2, seed=1)).totals()) == [1, 2]


def test_after_three_tie_breaks_a_match_is_drawn(monkeypatch):
    monkeypatch.setattr(Deal, "scores", lambda deal: (15, 15))
    end = trailed(Match.new(JENSEN, deals=1, seed=1))
    assert (end.is_over, end.totals(), end.winner) == (True, (60, 60), None)


@pytest.mark.parametrize(
    ("length", "scores"),
    [
        (Length(2, None), [(30, 0), (10, 20)]),
        (Length(1, None), [(15, 15), (16, 14)]),
        (Length(1, None), [(20, 5, 5)]),
        (Length(1, None), [(12, 12, 6), (5, 5, 20)]),
        (Length(1, None), [(15, 15)] * 4),
        (Length(None, 30), [(20, 10), (10, 19)]),
        (Length(None, 30), [(16, 16), (16, 15)]),
        (Length(None, 30), [(16, 16), (16, 16), (14, 17)]),
        (Length(None, 30), [(15, 15)] * 5),
    ],
    ids=[
        "all its deals",
        "a tie-break",
        "a tie behind the lead",
        "a third side overtakes",
        "a draw",
        "exactly the target",
        "both pass the target",
        "both pass it level",
        "a draw at the target",
    ],
)
def test_a_match_ends_with_the_last_of_these_deals(length, scores):
    assert [length.is_over(scores[:count]) for count in range(len(scores) + 1)] == [False] * len(scores) + [True]


def test_a_view_carries_the_standing_and_not_the_seed():
    view = trailed(Match.new(JENSEN, target=100, seed=987654321), 1).view(0)
    assert (sorted(view.standing.totals), view.standing.deal, view.standing.target) == ([0, 30], 2, 100)
    assert View.from_json(view.to_json()) == view
    assert "987654321" not in json.dumps(view.to_json())


def test_a_pickled_match_deals_the_same_decks():
    match = Match.new(JENSEN, deals=3)
    assert trailed(pickle.loads(pickle.dumps(match))) == trailed(match)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"deals": 0}, "deals"), ({"target": 0}, "target"), ({"deals": 1, "target": 9}, "both"), ({"players": 1}, "2")],
)
def test_an_impossible_match_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        Match.new(JENSEN, **arguments)
