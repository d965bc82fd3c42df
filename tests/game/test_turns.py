"""Trails, captures, builds and the promise."""

import pickle
from itertools import islice

import pytest

from tests.positions import position
from zwicker import IllegalMove, Move, NotationError, Pile
from zwicker.game.cards import STANDARD_PACK
from zwicker.game.turn import Turn


def moves(deal):
    return set(map(str, deal.legal_moves()))


def test_a_jack_takes_two_twelves_and_makes_a_zwick():
    deal = position(hand="JH 5C", table="2C 4C 6C 10C JS").play("JH takes 2C 4C 6C 10C JS")
    assert (deal.table, deal.zwicks) == ((), (1, 0))


def test_a_capture_leaves_an_equal_build_that_it_does_not_name():
    deal = position(hand="9H 2C", table="4D+5D=9@1 3S+6S=9@1").play("9H takes 4D")
    assert deal.table == (Pile(("3S", "6S"), 9, 1),)
    assert (sorted(deal.won[0]), deal.zwicks) == (["4D", "5D", "9H"], (0, 0))


def test_any_card_of_a_build_names_it_and_the_history_names_the_bottom_one():
    deal = position(hand="9H 3C JC", table="5D+4D=9@1")
    assert str(deal.play("9H takes 4D").history[0].move) == "9H takes 5D"
    assert str(deal.play("3C on 4D = 12").history[0].move) == "3C on 5D = 12"


def test_a_builder_takes_over_an_opponents_build():
    deal = position(hand="3C JH", table="4D+5D=9@1").play("3C on 4D = 12")
    assert deal.table == (Pile(("4D", "5D", "3C"), 12, 0),)


def test_a_build_of_the_partners_value_is_the_partners_and_needs_no_card():
    deal = position(hand="3C 2C", table="4D+5D=9@2 6H", players=4).play("3C on 6H = 9")
    assert deal.table[1].owner == 2


def test_without_partnerships_nobody_builds_for_the_seat_opposite():
    assert "3C on 6H = 9" not in moves(position("3C 2C", "4D+5D=9@2 6H", players=4, rules={"partnerships": False}))


def test_one_eight_covers_two_builds_of_eight():
    assert "2C on 6H = 8" in moves(position(hand="8C 2C", table="3D+5D=8@0 6H"))


def test_a_last_card_must_take_all_the_builds_promised_to_it():
    assert moves(position(hand="8C", table="3D+5D=8@0 6H+2H=8@0 8S")) == {"8C takes 3D 6H", "8C takes 3D 6H 8S"}


REFUSALS = [
    ("not_in_hand", "5C", "5D", {}, "6C", "You do not hold 6C"),
    ("not_in_pack", "5C", "5D", {}, "J30", "J30 is not in this pack"),
    ("not_in_pack", "5C", "5D", {}, "5C takes J16", "J16 is not in this pack"),
    ("not_on_table", "5C", "5D", {}, "5C takes 5H", "5H is not on the table"),
    ("pile_twice", "5C", "5D", {}, "5C takes 5D 5D", "5D is named twice"),
    ("pile_twice", "9C", "4D+5D=9", {}, "9C takes 4D 5D", "5D is named twice"),
    ("no_match", "KC", "JD", {}, "KC takes JD", "KC counts 4/14, and this pile counts 2/12"),
    ("no_match", "4C", "4D+5D=9", {}, "4C takes 4D", "this pile counts 9"),
    ("no_match", "KC", "4D", {"face_values": "high"}, "KC takes 4D", "KC counts 14,"),
    ("no_sum", "9C", "6D 6H 6S", {}, "9C takes 6D 6H 6S", "do not divide"),
    ("no_sum", "KC", "4D 5H 9S", {}, "KC takes 4D 5H 9S", "KC counts 4/14"),
    ("build_in_sum", "JC", "4D+5D=9 3H", {"builds_in_sums": False}, "JC takes 4D 3H", "never in a sum"),
    ("build_limit", "9C J15", "6D", {"build_limit": 14}, "9C on 6D = 15", "higher than 14"),
    ("no_pairing", "9C 9H", "9D", {"pairing": False}, "9C on 9D = 9", "equal card"),
    ("no_subtraction", "3C 6H", "9D", {"subtract": "none"}, "3C on 9D = 6", "upwards"),
    ("wrong_subtraction", "9C 6H", "3D", {}, "9C on 3D = 6", "subtracted from the pile"),
    ("wrong_value", "3C 7H", "9D", {}, "3C on 9D = 7", "makes 6/12, not 7"),
    ("wrong_value", "9C 7H", "9D", {}, "9C on 9D = 0", "makes 9/18, not 0"),
    ("promise_needed", "3C 7H", "9D", {}, "3C on 9D = 6", "To build 6"),
    ("promise_kept", "8C 7H", "3D+5D=8@0", {}, "8C", "keep a card that counts 8"),
    ("promise_kept", "8C 7H", "3D+5D=8@0 8S", {}, "8C takes 8S", "keep a card that counts 8"),
    ("promise_shared", "KC 5H", "AD+3D=4@0 9S", {}, "5H on 9S = 14", "one for 4 and one for 14"),
    ("malformed", "5C", "5D", {}, Move("5C", "capture"), "takes piles"),
    ("malformed", "5C", "5D", {}, Move("5C", "trail", ("5D",)), "takes piles"),
    ("malformed", "5C", "5D", {}, Move("5C", "capture", ("5D",), 5), "takes piles"),
    ("malformed", "5C AC", "6D", {}, Move("5C", "build", ("6D",), True), "takes piles"),
    ("malformed", "5C 10C", "5D 5H", {}, Move("5C", "build", ("5D", "5H"), 10), "one pile"),
]


@pytest.mark.parametrize(("code", "hand", "table", "rules", "move", "words"), REFUSALS)
def test_an_illegal_move_names_the_rule_it_breaks(code, hand, table, rules, move, words):
    with pytest.raises(IllegalMove, match=words) as refusal:
        position(hand, table, rules=rules).play(move)
    assert refusal.value.reason.code == code


def test_no_move_follows_the_last_card():
    end = position(hand="5C", others=["6C"]).play("5C").play("6C")
    assert list(end.legal_moves()) == []
    with pytest.raises(IllegalMove, match="last card"):
        end.play("5C")


@pytest.mark.parametrize("move", ["5C eats 5D", None, 5])
def test_what_is_unreadable_is_a_notation_error(move):
    with pytest.raises(NotationError):
        position(hand="5C", table="5D").play(move)


def test_a_refusal_keeps_its_reason_when_pickled():
    with pytest.raises(ValueError, match="6C") as refusal:
        position(hand="5C").play("6C")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (type(copy), copy.reason) == (IllegalMove, refusal.value.reason)


@pytest.mark.parametrize(
    ("hand", "builds"),
    [
        ("KH J25 QH 7C", ""),
        ("J25", "10C+10D=25@0 9C+9D=25@0"),
        ("KH", "10C+10D=4@0 9C+9D=4@0 8C+8D=4@0"),
        ("KH KS J20", "10C+10D=4@0 9C+9D=14@0 8C+8D=20@0"),
    ],
)
def test_the_first_moves_on_forty_piles_come_without_listing_the_millions_after_them(hand, builds):
    loose = [card for card in STANDARD_PACK if card not in f"{hand} {builds}"][: 40 - len(builds.split())]
    deal = position(hand, f"{builds} {' '.join(loose)}")
    first = list(islice(deal.legal_moves(), 2000))
    assert (len(deal.table), len(set(first))) == (40, 2000)
    assert [deal.play(move).history[0].move for move in first[::40]] == first[::40]


def test_a_selection_is_given_the_benefit_of_the_doubt_when_the_steps_run_out():
    deal = position(hand="10C", table="7D 7H 3S")
    turn = Turn(deal.rules, 2, 0, deal.hands[0], deal.table)
    assert turn.may_grow_into_capture("10C", [0, 1], steps=0)
    assert not turn.may_grow_into_capture("10C", [0, 1], steps=100)
