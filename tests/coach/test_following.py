"""The next puzzle follows the player's strength, and the puzzles do not run out."""

from math import exp
from random import Random
from statistics import mean

import pytest

from zwicker import Rules
from zwicker.coach.puzzles import HARDEST, label_of, shelves
from zwicker.coach.puzzles.following import FirstTry, add_try, difficulty_for, is_fresh, new_trail, next_id
from zwicker.game.rules import PRESETS

JENSEN = Rules.preset("jensen")


def play(trail, count, solves, kind="richest", rules=JENSEN, known=()):
    """Her first tries at the next so many puzzles, given whether she solves one of a difficulty."""
    tries = []
    for _ in range(count):
        key = next_id(trail, kind, rules, known)
        assert is_fresh(trail, key)
        difficulty = label_of(key).difficulty
        tries.append(FirstTry(id=key, kind=kind, difficulty=difficulty, right=solves(difficulty), when=0))
        add_try(trail, tries[-1])
    return tries


def always(_difficulty):
    return True


def never(_difficulty):
    return False


@pytest.mark.parametrize("strength", [2, 4, 6, 8])
def test_a_player_settles_where_she_solves_three_in_four(strength):
    """She does so at the difficulty `strength`, and her odds fall to a third with each step beyond."""
    dice = Random(strength)

    def solves(difficulty):
        return dice.random() < 1 / (1 + exp(1.1 * (difficulty - strength - 1)))

    settled = [first for _ in range(10) for first in play(new_trail(), 70, solves)[20:]]
    assert mean(first["difficulty"] for first in settled) == pytest.approx(strength, abs=0.6)
    assert mean(first["right"] for first in settled) == pytest.approx(0.75, abs=0.06)


def test_a_good_player_soon_has_the_hardest_and_a_bad_day_eases_them_step_by_step():
    trail = new_trail()
    assert play(trail, 20, always)[-1]["difficulty"] == HARDEST
    eased = [first["difficulty"] for first in play(trail, 14, never)]
    assert eased == sorted(eased, reverse=True) and set(eased) == set(range(1, HARDEST + 1))
    assert difficulty_for(trail, "zwick") == 1


def test_a_miss_at_a_much_harder_puzzle_costs_nothing():
    trail = new_trail()
    play(trail, 4, always)
    before = dict(trail["strengths"])
    add_try(trail, FirstTry(id="daily", kind="richest", difficulty=7, right=False, when=0))
    assert trail["strengths"] == before


def test_nothing_comes_again_before_all_are_solved_and_then_the_hard_ones_do():
    every = {key for label, lines in shelves().items() if label.kind == "ending" for key in lines}
    tries = play(new_trail(), len(every) + 250, always, "ending")
    assert {first["id"] for first in tries[: len(every)]} == every
    again = tries[len(every) :]
    assert {first["difficulty"] for first in again} == {HARDEST - 1, HARDEST}
    assert len({first["id"] for first in again[:200]}) == 200


def test_whoever_solves_none_is_never_given_a_hard_one():
    assert {first["difficulty"] for first in play(new_trail(), 500, never)} == {1, 2}


def test_what_she_solved_before_tries_were_stored_is_not_offered():
    known = {first["id"] for first in play(new_trail(), 5, always)}
    assert known.isdisjoint(first["id"] for first in play(new_trail(), 5, always, known=known))


@pytest.mark.parametrize("name", PRESETS)
def test_her_own_rules_come_first_and_then_the_best_known(name):
    tries = play(new_trail(), 30, never, rules=Rules.preset(name))
    assert [label_of(first["id"]).rules for first in tries] == [name] * 20 + ["jensen"] * 10


def test_house_rules_get_the_best_known_whatever_they_are_called():
    rules = Rules.from_mapping({"name": "french", "zwick": 2})
    assert label_of(next_id(new_trail(), "zwick", rules, ())).rules == "jensen"
