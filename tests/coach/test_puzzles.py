"""Proves every puzzle again, by searches that share nothing with the product's but the rules."""

import json
from collections import Counter
from datetime import date, timedelta
from itertools import combinations, islice, product

import pytest

from scripts.mine_puzzles import mine
from zwicker import Rules
from zwicker.coach.puzzles import FILE, GRADES, all_puzzles, next_on, puzzle_of_the_day, shelf
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.game.errors import IllegalMove
from zwicker.game.moves import Move
from zwicker.game.rules import PRESETS

LINES = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


def each(kind):
    return [(all_puzzles()[line["id"]], set(line["answers"])) for line in LINES if line["kind"] == kind]


def every_capture(deal):
    """Tries each card on each set of piles."""
    bottoms = [pile.bottom for pile in deal.table]
    for piles in (piles for size in range(len(bottoms)) for piles in combinations(bottoms, size + 1)):
        for card in deal.hands[0]:
            try:
                yield deal.play(Move(card, "capture", piles))
            except IllegalMove:
                continue


def forces_a_win(deal):
    if deal.is_over:
        return deal.scores()[0] > deal.scores()[1]
    moves = sorted(deal.legal_moves(), key=lambda move: move.kind != "capture")  # only for speed
    return (any if deal.turn == 0 else all)(forces_a_win(deal.play(move)) for move in moves)


def accepted(puzzle, deal):
    return set(map(str, puzzle.answers(deal)))


def test_there_are_enough_with_each_kind_and_grade_under_each_preset():
    assert len(LINES) == len(all_puzzles()) >= 200
    shelves = Counter((line["kind"], line["grade"], line["position"]["rules"]) for line in LINES)
    assert set(product(KINDS, GRADES, PRESETS)) - set(shelves) == {("ending", 2, "french"), ("ending", 3, "french")}


def test_every_zwick_is_accepted_and_nothing_else():
    for puzzle, answers in each("zwick"):
        proved = {str(after.history[-1].move) for after in every_capture(puzzle.start) if not after.table}
        assert proved == answers == accepted(puzzle, puzzle.start) != set(), puzzle.id


def test_every_richest_capture_is_accepted_and_nothing_else():
    for puzzle, answers in each("richest"):
        captures = list(every_capture(puzzle.start))
        # The task speaks of badges alone, so no Zwick may come into it.
        assert all(after.table for after in captures), puzzle.id
        points = puzzle.start.rules.card_points
        worth = {str(after.history[-1].move): sum(points[card] for card in after.won[0]) for after in captures}
        proved = {move for move in worth if worth[move] == max(worth.values())}
        assert proved == answers == accepted(puzzle, puzzle.start) != set(worth), puzzle.id


def test_every_move_that_keeps_the_win_is_accepted_and_nothing_else():
    for puzzle, answers in each("ending"):
        course = [puzzle.start, *puzzle.solution(puzzle.start)]
        assert answers == accepted(puzzle, puzzle.start), puzzle.id
        assert course[-1].is_over and forces_a_win(course[-1]), puzzle.id
        for deal in (deal for deal in course if deal.turn == 0):
            proved = {str(move) for move in deal.legal_moves() if forces_a_win(deal.play(move))}
            assert proved == accepted(puzzle, deal), puzzle.id


def test_the_seeded_script_finds_the_same_puzzles_again():
    """In the seventh one's game, `club` passed over a Zwick, which it no longer does."""
    assert json.loads(json.dumps(list(islice(mine("jensen"), 6)))) == LINES[:6]


@pytest.mark.parametrize("name", PRESETS)
def test_the_script_finds_the_shelves_full(name):
    assert list(mine(name, [line for line in LINES if line["position"]["rules"] == name])) == []


def test_the_script_fills_a_gap_with_a_new_puzzle():
    gone, *kept = (line for line in LINES if line["position"]["rules"] == "jensen")
    (new,) = mine("jensen", kept)
    assert (new["kind"], new["grade"]) == (gone["kind"], gone["grade"])
    assert new["id"] not in {line["id"] for line in LINES}


def test_each_day_has_another_puzzle():
    days = [date(2030, 1, 1) + timedelta(count) for count in range(100)]
    assert len({puzzle_of_the_day(day).id for day in days}) == 100


@pytest.mark.parametrize("name", PRESETS)
def test_those_of_the_rule_set_in_play_come_first_and_solved_ones_are_skipped(name):
    puzzles = shelf("zwick", 1, Rules.preset(name))
    assert [puzzle.start.rules.name for puzzle in puzzles[:3]] == [name] * 3
    assert next_on(puzzles, {puzzles[0].id}) is puzzles[1]
    assert next_on(puzzles, {puzzles[1].id}, after=puzzles[0]) is puzzles[2]
    assert next_on(puzzles, {puzzle.id for puzzle in puzzles}, after=puzzles[-1]) is puzzles[0]
