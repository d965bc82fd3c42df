"""`strong`: the yardstick for searching bots. Its play must never change, or their figures lose their meaning."""

from zwicker.bots.choices import searched_moves
from zwicker.bots.halving import Budget, best_move
from zwicker.bots.kernel.search import Search
from zwicker.bots.seeding import random_for
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn


def choose(view: View, seed: int | None, budget: Budget, cores: int) -> Move:
    """The move that does best in greedy playouts to the end of the deal, over sampled deals that keep every promise."""
    moves = searched_moves(Turn.of(view))
    if len(moves) == 1:
        return moves[0]
    return best_move(moves, Search(view, random_for(seed, view), cores).greedily, budget)
