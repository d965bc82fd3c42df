"""The collection of puzzles. The miner has proved each one, so only a sample is proved again."""

import gzip
import json
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import product
from pathlib import Path
from random import Random

import pytest

from scripts.mining.difficulty import difficulty_of
from scripts.mining.finding import MOST_PILES
from scripts.mining.proofs import is_proved
from scripts.mining.shelving import looks, mine, room_on, written
from tests.puzzles import first_on
from zwicker import Deal, Rules
from zwicker.app.learning.exercises import exercise_record
from zwicker.coach.puzzles import DIFFICULTIES, FILE, Label, puzzle_by_id, puzzle_of_the_day, shelves
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.coach.puzzles.lines import read_line, write_line
from zwicker.game.rules import PRESETS

RELEASED = list(map(json.loads, Path(__file__).with_name("puzzles-0.2.jsonl").read_text("utf-8").splitlines()))


def test_every_shelf_is_full_and_the_file_is_small():
    for label in map(Label._make, product(PRESETS, KINDS, DIFFICULTIES)):
        assert len(shelves().get(label, ())) >= room_on(label), label
    assert len({key for lines in shelves().values() for key in lines}) == sum(map(len, shelves().values())) >= 4000
    assert written(shelves()) == FILE.read_text("ascii")
    assert len(gzip.compress(FILE.read_bytes())) < 70_000


def test_every_line_is_a_possible_position_and_no_new_one_looks_like_another():
    released, seen = {line["id"] for line in RELEASED}, Counter()
    for label, lines in shelves().items():
        for key, line in lines.items():
            deal = read_line(line, Rules.preset(label.rules))
            assert write_line(deal, is_ending=label.kind == "ending") == line
            if key not in released:
                seen[looks(label.kind, deal)] += 1
                assert len(deal.table) <= MOST_PILES
    assert max(seen.values()) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_one_of_each_shelf_accepts_every_right_move_and_no_other_and_stands_where_it_belongs(kind):
    dice = Random(29)
    for label in (label for label in shelves() if label.kind == kind):
        puzzle = puzzle_by_id(dice.choice(list(shelves()[label])))
        assert is_proved(puzzle), puzzle.id
        assert difficulty_of(puzzle) == label.difficulty, puzzle.id


@pytest.mark.parametrize("kind", KINDS)
def test_the_proof_notices_a_judge_that_accepts_too_much(kind):
    puzzle = KINDS[kind](first_on(kind, 2).start)
    puzzle.accepts = lambda _after: True
    assert not is_proved(puzzle)


def test_the_puzzles_of_the_last_release_have_their_ids_and_look_as_they_did():
    for line in RELEASED:
        puzzle, before = puzzle_by_id(line["id"]), Deal.from_position(line["position"])
        now = puzzle.start
        assert (puzzle.kind, now.rules, exercise_record(now, now)) == (
            line["kind"],
            before.rules,
            exercise_record(before, before),
        )
        if puzzle.kind == "ending":
            assert now.hands == before.hands
        else:
            assert sorted(map(str, puzzle.answers(now))) == line["answers"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_script_fills_a_gap_with_a_new_puzzle(kind):
    gap = Label("big-ten", kind, 1)
    kept = {label: lines for label, lines in shelves().items() if label.rules == gap.rules}
    kept[gap] = dict(list(kept[gap].items())[: room_on(gap) - 1])
    ((label, line),) = mine(gap.rules, kept)
    assert label == gap and line not in kept[gap].values()


def test_no_days_puzzle_comes_twice_in_three_years_and_they_stay_as_released():
    days = [date(2027, 1, 1) + timedelta(count) for count in range(1092)]
    ids = [puzzle_of_the_day(day).id for day in days]
    assert len(set(ids)) == len(ids)
    # Devices with different versions must agree, so new puzzles go to the back of their shelves.
    assert sha256("".join(ids).encode()).hexdigest()[:8] == "41bc5960"


def test_the_days_puzzles_get_harder_through_the_week_and_change_their_kind():
    week = [puzzle_of_the_day(date(2030, 1, 7) + timedelta(count)) for count in range(7)]
    assert [puzzle.difficulty for puzzle in week] == [1, 2, 3, 4, 5, 6, 7]
    assert {puzzle.kind for puzzle in week[:3]} == set(KINDS)
