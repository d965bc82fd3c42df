"""The referee's rulings, and the house rules that it suggests."""

from itertools import islice

import pytest
from hypothesis import given

from tests.positions import new_deals, played_out, seeded
from zwicker import Rules
from zwicker.coach.referee import Position
from zwicker.coach.remedies import remedies
from zwicker.game.errors import IllegalMove, InputError
from zwicker.game.notation import parse_cards, parse_move, parse_piles
from zwicker.game.rules import as_rules


def entered(hand, table, rules="jensen", players=4, whole=True):
    rules = as_rules(rules)
    return Position(rules, players, parse_cards(hand), parse_piles(table), whole).under(rules)


def listed(position):
    return {str(move): position.judge(move).needs for move in position.first_moves()[0]}


def test_a_capture_comes_with_its_sums():
    ruling = entered("KH", "5D 9S KC").judge(parse_move("KH takes 5D 9S KC"))
    assert sorted(sorted(value for _, value in group) for group in ruling.groups) == [[5, 9], [14]]
    assert ruling.play.zwick


def test_an_unknown_hand_may_build_and_is_told_what_to_hold():
    assert listed(entered("3C", "9H", whole=False)) == {"3C": (), "3C on 9H = 6": (6,), "3C on 9H = 12": (12,)}
    assert listed(entered("3C", "9H")) == {"3C": ()}


def test_an_unknown_hand_must_also_cover_the_builds_that_it_keeps():
    moves = listed(entered("9C", "4D+5D=9@0", whole=False))
    assert (moves["9C"], moves["9C takes 4D"]) == ((9,), ())


def test_a_build_for_the_partner_needs_no_card():
    assert listed(entered("3C", "6H 4D+5D=9@2", whole=False))["3C on 6H = 9"] == ()


@pytest.mark.parametrize(("table", "move"), [("9H", "7C on 9H = 16"), ("AH 8C 8D 8H 8S", "7C on AH = 8")])
def test_no_hand_can_hold_a_card_that_is_not_left(table, move):
    with pytest.raises(IllegalMove, match="there is none left"):
        entered("7C", table, whole=False).judge(parse_move(move))


def test_only_an_entered_card_can_be_played():
    with pytest.raises(IllegalMove, match="do not hold"):
        entered("7C", "", whole=False).judge(parse_move("8C"))


def test_owners_give_way_to_the_rules_and_the_seats():
    assert entered("3C", "4D+5D=9@0", "french").table[0].owner is None
    assert entered("3C", "4D+5D=9@2", players=2).table[0].owner == 1


@pytest.mark.parametrize(
    ("table", "rules", "words"),
    [
        ("J15", "huelsemann", "not in this pack"),
        ("9D+6D=15", "huelsemann", "than 14"),
        ("4D+5D=9@0", "jensen", "You own"),
    ],
)
def test_an_impossible_position_names_its_cause(table, rules, words):
    with pytest.raises(InputError, match=words):
        entered("3C", table, rules)


@pytest.mark.parametrize(
    ("rules", "hand", "table", "move", "expected"),
    [
        ("jensen", "3C 2D", "9H", "3C on 9H = 6", [({"owned_builds": False}, ("french",))]),
        ("jensen", "9C 6D", "3H", "9C on 3H = 6", [({"subtract": "either-way"}, ())]),
        ("jensen", "9C 2D", "3H", "9C on 3H = 6", [({"subtract": "either-way", "owned_builds": False}, ())]),
        ({"subtract": "none"}, "3C 6D", "9H", "3C on 9H = 6", [({"subtract": "from-pile"}, None)]),
        ({"builds_in_sums": False}, "10C", "4D+5D=9 AH", "10C takes 4D AH", [({"builds_in_sums": True}, None)]),
        ("huelsemann", "KH", "4D", "KH takes 4D", [({"face_values": "both"}, None)]),
        ("huelsemann", "9C", "7D", "9C on 7D = 16", [({"build_limit": 16}, ("french",))]),
        ("french", "9C", "9D", "9C on 9D = 9", [({"pairing": True}, ())]),
        ("jensen", "9C", "8D", "9C takes 8D", []),
    ],
)
def test_the_smallest_changes_that_allow_a_move(rules, hand, table, move, expected):
    found = remedies(entered(hand, table, rules), parse_move(move))
    assert [dict(remedy.changes) for remedy in found] == [changes for changes, _ in expected]
    for remedy, (_, presets) in zip(found, expected, strict=True):
        assert "jensen" in remedy.presets if presets is None else remedy.presets == presets


def test_another_joker_can_allow_a_build():
    found = remedies(entered("8C", "9H", whole=False), parse_move("8C on 9H = 17"))
    assert {remedy.changes: remedy.presets for remedy in found}[(("jokers", 17),)] == ("grossenwiehe",)


def test_a_crowded_table_is_cut_short():
    moves, more = entered("KH", " ".join(Rules.preset("jensen").pack[:45]), whole=False).first_moves()
    assert (len(set(moves)), more) == (200, True)


@seeded(10)
@given(new_deals())
def test_an_unknown_hand_allows_whatever_the_real_one_does(start):
    for deal in played_out(start):
        if deal.turn == 0 and not deal.is_over:
            for move in islice(deal.legal_moves(), 10):
                Position(deal.rules, len(deal.hands), (move.card,), deal.table, False).under(deal.rules).judge(move)
