"""`greedy`: the yardstick for all other bots. Its play must never change, or their figures lose their meaning."""

from dataclasses import dataclass

from zwicker.bots.choices import rated_captures, trails
from zwicker.bots.packing import places_in
from zwicker.bots.seeding import random_for
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn


@dataclass(frozen=True)
class GreedyBot:
    """Takes the richest capture, or else trails the card with the fewest points. It never builds."""

    seed: int | None = None

    def choose(self, view: View) -> Move:
        return random_for(self.seed, view).choice(greediest_moves(Turn.of(view)))


def greediest_moves(turn: Turn) -> list[Move]:
    """All moves that tie for the best by `greedy`'s measure."""
    captures = {(card, places): worth for card in turn.hand for places, worth in rated_captures(turn, card).items()}
    if captures:
        most = max(captures.values())
        return [turn.capture_of(card, places_in(places)) for (card, places), worth in captures.items() if worth == most]
    points = turn.rules.card_points
    moves = trails(turn)
    fewest = min(points[move.card] for move in moves)
    return [move for move in moves if points[move.card] == fewest]
