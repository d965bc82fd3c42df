"""Sequential halving: a budget shared among moves, of which the worse half drops out after each round."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, inf, log2

import numpy as np
from numpy.typing import NDArray

from zwicker.game.moves import Move

# Tries moves in so many new worlds; gives the worlds' weights, and for each a row of results.
Try = Callable[[Sequence[Move], int], tuple[NDArray[np.float64], NDArray[np.float64]]]

_LARGEST_BATCH = 4096
_BATCH_SECONDS = 0.008


@dataclass(frozen=True, slots=True)
class Budget:
    """The search ends at whichever comes first."""

    playouts: int | None
    deadline: float | None  # on the clock of time.perf_counter


def best_move(moves: Sequence[Move], attempt: Try, budget: Budget, bonuses: Sequence[float] | None = None) -> Move:
    """The move with the best mean result plus bonus. Ties go to the earlier move."""
    alive, sums, weight = np.arange(len(moves)), np.zeros(len(moves)), 1e-12
    bonus = np.zeros(len(moves)) if bonuses is None else np.array(bonuses)
    playouts = budget.playouts
    for rounds in range(ceil(log2(len(moves))), 0, -1):
        now = time.perf_counter()
        until = inf if budget.deadline is None else now + (budget.deadline - now) / rounds
        worlds = inf if playouts is None else max(1, playouts // rounds // len(alive))
        batch, done = _LARGEST_BATCH if budget.deadline is None else 1, 0
        while done < worlds and now < until:
            batch = int(min(batch, worlds - done))
            weights, results = attempt([moves[move] for move in alive], batch)
            sums[alive] += (weights[:, None] * results).sum(axis=0)
            weight += weights.sum()
            done += batch
            before, now = now, time.perf_counter()
            if budget.deadline is not None:
                fits = batch * min(_BATCH_SECONDS, until - now) / max(now - before, 1e-6)
                batch = int(max(1, min(fits, 8 * batch, _LARGEST_BATCH)))
        if playouts is not None:
            playouts -= done * len(alive)
        ranking = np.argsort(-(sums / weight + bonus)[alive], kind="stable")
        alive = alive[ranking[: ceil(len(alive) / 2)]]
    return moves[int(alive[0])]
