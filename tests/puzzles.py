"""Picks puzzles for tests, and plays them as a page does."""

from urllib.parse import urlsplit

from zwicker.coach.puzzles import Label, puzzle_by_id, shelves


def first_on(kind, difficulty, rules="jensen"):
    return puzzle_by_id(next(iter(shelves()[Label(rules, kind, difficulty)])))


def puzzle_at(address):
    return puzzle_by_id(urlsplit(address).path.rpartition("/")[2])


def wrong_move(puzzle):
    return next(move for move in puzzle.start.legal_moves() if not puzzle.accepts(puzzle.start.play(move)))


def miss(player, puzzle):
    assert not player.do("move_in_puzzle", key=puzzle.id, earlier=[], move=str(wrong_move(puzzle)))["right"]


def solve(player, puzzle):
    moves = [str(play.move) for play in puzzle.solution(puzzle.start)[-1].history if play.seat == 0]
    for number, move in enumerate(moves):
        verdict = player.do("move_in_puzzle", key=puzzle.id, earlier=moves[:number], move=move)
    assert verdict["done"]
