"""Proves a puzzle, by searches that share nothing with the product's but the rules."""

from collections.abc import Iterator
from itertools import combinations

from zwicker.coach.puzzles.kinds import Puzzle
from zwicker.game.deal import Deal
from zwicker.game.errors import IllegalMove
from zwicker.game.moves import Move


def is_proved(puzzle: Puzzle) -> bool:
    """Whether it has a solution, and accepts every right move on the way there and no other."""
    start = puzzle.start
    if not any(puzzle.answers(start)):
        return False
    if puzzle.kind != "ending":
        return set(puzzle.answers(start)) == (_zwicks if puzzle.kind == "zwick" else _richest)(start)
    *course, end = start, *puzzle.solution(start)
    choices = (deal for deal in course if deal.turn == 0)
    return end.is_over and _forces_a_win(end) and all(set(puzzle.answers(it)) == _winning(it) for it in choices)


def _every_capture(deal: Deal) -> Iterator[Deal]:
    """Tries each card on each set of piles."""
    bottoms = [pile.bottom for pile in deal.table]
    for piles in (piles for size in range(len(bottoms)) for piles in combinations(bottoms, size + 1)):
        for card in deal.hands[0]:
            try:
                yield deal.play(Move(card, "capture", piles))
            except IllegalMove:
                continue


def _zwicks(deal: Deal) -> set[Move]:
    return {after.history[-1].move for after in _every_capture(deal) if not after.table}


def _richest(deal: Deal) -> set[Move]:
    """The task speaks of badges alone, so there is no answer if a Zwick comes into it."""
    captures, points = list(_every_capture(deal)), deal.rules.card_points
    worth = {after.history[-1].move: sum(points[card] for card in after.won[0]) for after in captures}
    most = max(worth.values())
    return {move for move in worth if worth[move] == most} if all(after.table for after in captures) else set()


def _winning(deal: Deal) -> set[Move]:
    return {move for move in deal.legal_moves() if _forces_a_win(deal.play(move))}


def _forces_a_win(deal: Deal) -> bool:
    if deal.is_over:
        return deal.scores()[0] > deal.scores()[1]
    moves = sorted(deal.legal_moves(), key=lambda move: move.kind != "capture")  # only for speed
    return (any if deal.turn == 0 else all)(_forces_a_win(deal.play(move)) for move in moves)
