"""What a selection can become, against the list of legal moves."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given

from tests.positions import new_deals, played_out, position, seeded
from zwicker.coach.selection import joinable, outcomes, richest_piles
from zwicker.game.turn import Turn


def turn_of(deal):
    return Turn.of(deal.view(deal.turn))


def selections(first):
    """Turn, card, piles and the card's legal moves, for some selections on each small table of a deal."""
    dice = Random(0)
    for deal in played_out(first):
        if deal.is_over or len(deal.table) > 8:
            continue
        turn, bottoms = turn_of(deal), [pile.bottom for pile in deal.table]
        card = dice.choice(turn.hand)
        legal = [move for move in deal.legal_moves() if move.card == card]
        tapped = [piles for size in range(4) for piles in combinations(bottoms, size)]
        tapped = {(), *dice.choices(tapped, k=5), *(move.piles for move in legal[:3] + legal[-3:])}
        for piles in sorted(tapped):
            yield turn, card, piles, legal


@seeded(25)
@given(new_deals())
def test_the_outcomes_are_the_legal_moves_with_just_those_piles(deal):
    for turn, card, piles, legal in selections(deal):
        found, reason = outcomes(turn, card, piles)
        expected = [move for move in legal if set(move.piles) == set(piles)]
        assert sorted(str(outcome.play.move) for outcome in found) == sorted(map(str, expected))
        assert (reason is None) == bool(found)
        for outcome in found:
            assert sum(map(len, outcome.sums)) == len(outcome.play.taken)
            if outcome.sums:
                (total,) = set(map(sum, outcome.sums))
                assert total in turn.rules.card_values[card]


@seeded(25)
@given(new_deals())
def test_a_pile_can_join_just_when_a_legal_move_holds_it_and_the_selection(deal):
    for turn, card, piles, legal in selections(deal):
        expected = {pile for move in legal if set(piles) <= set(move.piles) for pile in move.piles} - set(piles)
        assert set(joinable(turn, card, piles)) == expected


def test_one_selection_can_be_a_capture_or_a_build():
    found, _ = outcomes(turn_of(position("4H 8C", "4D")), "4H", ["4D"])
    assert [str(outcome.play.move) for outcome in found] == ["4H takes 4D", "4H on 4D = 8"]


@pytest.mark.parametrize(
    ("hand", "table", "piles", "reason"),
    [
        ("8H 2C", "5D+3D=8@0", "", "You must keep a card that counts 8 for your build."),
        ("8H 2C", "5D+3D=8@0 8S", "8S", "You must keep a card that counts 8 for your build."),
        ("3C 2C", "9H", "9H", "Nothing fits yet. To build 6/12, you must hold a card of that value."),
        ("9C 2C", "2H 3H", "2H 3H", "9C counts 9. These piles do not divide into groups that each add up to that."),
        ("10C 2C", "7H", "7H", "10C counts 10, and this pile counts 7."),
    ],
)
def test_a_selection_that_leads_nowhere_says_why(hand, table, piles, reason):
    rules = {"build_limit": 14, "pairing": False}
    found, why = outcomes(turn_of(position(hand, table, rules=rules)), hand.split()[0], piles.split())
    assert (found, str(why)) == ([], reason)


def test_the_richest_capture_prefers_points_to_cards():
    turn = turn_of(position("KH 2C", "10D 4C 5H 5S"))
    assert set(richest_piles(turn, "KH")) == {"10D", "4C"}
    assert richest_piles(turn, "2C") == ()
