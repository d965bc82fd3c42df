"""How hard a puzzle is for a person, by the rules alone. benchmarks/puzzles.py checks it against the ladder."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from math import inf, log2

from zwicker.coach.exercise import LEARNER
from zwicker.coach.puzzles.kinds import Puzzle
from zwicker.coach.puzzles.solver import capture_gains
from zwicker.game.deal import Deal, turn_of
from zwicker.game.moves import Move, piles_under

# For each kind, the effort at which each difficulty from 2 on begins.
BOUNDS = {
    "zwick": (4.7, 5.7, 7, 8.3, 9.6, 10.8, 12, 13.5),
    "richest": (5, 5.8, 6.6, 7.3, 8, 8.7, 9.5, 10.5),
    "ending": (1.2, 2.3, 3.5, 4.8, 6, 7.3, 8.6, 10),
}


def difficulty_of(puzzle: Puzzle) -> int:
    return 1 + bisect(BOUNDS[puzzle.kind], effort_of(puzzle))


def effort_of(puzzle: Puzzle) -> float:
    deal = puzzle.start
    if puzzle.kind == "ending":
        choices = (each for each in (deal, *puzzle.solution(deal)) if each.turn == LEARNER)
        return sum(_surprise(each, set(puzzle.answers(each))) for each in choices) + 2 * (len(deal.hands[LEARNER]) - 2)
    if puzzle.kind == "zwick":
        return min(_adding_up(deal, move) for move in puzzle.answers(deal))
    # Each pile that stays has to be ruled out, and so has each other card that would score.
    rivals = len({move.card for move, gain in capture_gains(deal).items() if gain}) - 1
    staying = {move: len(deal.table) - len(move.piles) for move in puzzle.answers(deal)}
    return min(_adding_up(deal, move) + piles / 2 for move, piles in staying.items()) + rivals / 2


def _surprise(deal: Deal, answers: set[Move]) -> float:
    """In bits, how unlikely a right move is from somebody who likes to capture, and the more so for points."""
    gains = capture_gains(deal)
    liking = {move: 4 * (1 + gains[move]) if move in gains else 1 for move in deal.legal_moves()}
    return log2(sum(liking.values()) / sum(liking[move] for move in answers))


def _adding_up(deal: Deal, capture: Move) -> float:
    """The effort of the easiest way to divide a capture's piles into sums."""
    piles, targets = piles_under(deal.table, capture), deal.rules.card_values[capture.card]
    highest = [deal.rules.pile_values(pile)[-1] for pile in piles]
    turn = turn_of(deal, LEARNER)
    return min(_dividing(turn.counted(piles, it), highest, it) + (it != targets[-1]) for it in targets)


def _dividing(counted: Sequence[tuple[int, ...]], highest: Sequence[int], target: int) -> float:
    def summing(group: tuple[int, ...]) -> float:
        """A long sum is more than its parts, and an ace or a court that counts low is easily overlooked."""
        ways = (values for values in product(*(counted[place] for place in group)) if sum(values) == target)
        lows = (sum(value < highest[place] for value, place in zip(way, group, strict=True)) for way in ways)
        return float(len(group) ** 1.4 + min(lows, default=inf))

    @cache
    def least(places: tuple[int, ...]) -> float:
        if not places:
            return 0
        first, *rest = places
        groups = ((first, *others) for size in range(len(places)) for others in combinations(rest, size))
        efforts = ((group, effort) for group in groups if (effort := summing(group)) < inf)
        return min(
            (effort + least(tuple(it for it in rest if it not in group)) for group, effort in efforts), default=inf
        )

    return least(tuple(range(len(counted))))
