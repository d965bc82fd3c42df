"""The Python side of a search: it encodes one view for the kernel, and shares the playouts among threads.

A world is one way in which the unseen cards may lie. A playout plays one move onwards in one world.
"""

import os
import random
import struct
from array import array
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import count, islice, pairwise
from math import fsum
from operator import mul
from typing import NamedTuple

from zwicker.bots.kernel import runtime
from zwicker.bots.kernel.encoding import card_set, new_job, set_moves
from zwicker.bots.kernel.history import set_history, stage_starts
from zwicker.bots.kernel.layout import (
    MOST_BRANCHES,
    MOST_PILES,
    MOST_PLIES,
    MOST_RATED,
    MOST_RESULTS,
    MOST_TRACED,
    STYLES,
    Memory,
    Task,
)
from zwicker.bots.kernel.weights import Weights, shipped
from zwicker.game.deal import Deal, View
from zwicker.game.moves import Move
from zwicker.game.position import read_position
from zwicker.game.sampling import known_promises

_PILOT_WORLDS = 48
# Among more than two sides the solver must try every move, so it gets only the last round and so many plies more.
_EXTRA_SOLO_PLIES = 2
_PLY = struct.Struct("<4q")
_searches = count(1)

# A seat and its move in the kernel's form: the card's index in the pack, a bit set of places, and a build's value or 0.
Ply = tuple[int, int, int, int]


class Playouts(NamedTuple):
    """The results of some playouts: the weight of each world, and for each move its result in each world."""

    weights: Sequence[float]
    results: Sequence[Sequence[float]]


class Search:
    """One seat's search for a move. Each call that plays moves out uses new worlds."""

    def __init__(
        self, view: View, rng: random.Random, cores: int, weights: Weights | None = None, *, for_the_match: bool = False
    ) -> None:
        self.view = view
        self.weights = weights or shipped()
        settings = self.weights.settings
        self._cores = cores
        self._key = self._first_key = rng.getrandbits(62)
        self._knows_typical = self._knows_the_history = False
        sample = view.sample(self._key)
        _check(sample)
        self.job = new_job(sample)
        self.job.search = next(_searches)
        self.job.sharpness, self.job.belief, self.job.whim = settings.sharpness, settings.belief, settings.whim
        self.job.plain_sharpness, self.job.plain_belief = settings.plain_sharpness, settings.plain_belief
        if view.rules.owned_builds:  # Where anybody may build any value, there are too many moves to solve.
            self.job.open_plies = settings.open_rounds * view.players
        if self.job.rules.sides > 2:
            self.job.open_plies = min(self.job.open_plies, view.players + _EXTRA_SOLO_PLIES)
            self.job.sharpness = settings.sharpness if view.stock_size else settings.solo_last_sharpness
        self.unit: float = self.job.rules.unit
        sight = self.job.sight
        promises = known_promises(view)
        sight.seat = view.seat
        sight.unseen = card_set(view.rules, view.unseen)
        sight.hand_sizes = view.hand_sizes
        sight.promises = len(promises)
        for number, promise in enumerate(promises):
            sight.promise_seat[number], sight.promise_value[number], sight.promise_standing[number] = promise
        if for_the_match and view.standing:
            sight.for_the_match = True
            sight.totals = view.standing.totals

    @property
    def has_outlook(self) -> bool:
        """Whether the outlook network may judge a playout.

        It knows nothing of a match, and counts cards too badly for the last stage. Unless two pairs play, its errors
        cost as much as the shorter playouts save, or more.
        """
        is_in_pairs = self.job.rules.sides < self.view.players
        return bool(self.view.stock_size and is_in_pairs and not self.job.sight.for_the_match)

    def mind_styles(self) -> list[float]:
        """From now on, expects plain moves of the seats that have made such moves. Returns each seat's chance of that.

        Call it before any playout.
        """
        view, usual = self.view, self.weights.settings.plain_players
        styles = STYLES + 1
        fits: Sequence[float] = [1.0] * styles * view.players
        if usual and view.stage_start and stage_starts(view):
            self._prepare(Task.COMPARE_STYLES, [])
            fits = self._results([(bytes(self.job), len(fits))])
        chances = [0.0] * view.players
        for seat in set(range(view.players)) - {view.seat}:
            odds = list(map(mul, [1 - usual, *[usual / STYLES] * STYLES], fits[seat * styles :]))
            self.job.sight.style_chance[seat][:] = [each / fsum(odds) for each in odds]
            chances[seat] = 1 - odds[0] / fsum(odds)
        self.job.search = next(_searches)  # What the kernel remembers was worked out for other company.
        return chances

    def greedily(self, moves: Sequence[Move], worlds: int) -> Playouts:
        """Play each move out to the end of the deal in so many worlds, with `greedy` in every seat."""
        return self._play_out(Task.TRY_GREEDILY, moves, worlds)

    def by_policy(self, moves: Sequence[Move], worlds: int, *, first: int | None = None) -> Playouts:
        """Play each move out to the end of the stage in so many worlds.

        With `first`, they are the search's worlds from that number on, and other calls may use them too. Some world has
        weight, unless `first` is above 0.
        """
        self._find_typical()
        next_key = self._key
        if first is not None:
            self._key = self._first_key + _PILOT_WORLDS + first
        playouts = self._play_out(Task.TRY_BY_POLICY, moves, worlds)
        if not (first or any(playouts.weights)):
            with self._keeping_all_worlds(worlds):
                playouts = self._play_out(Task.TRY_BY_POLICY, moves, worlds)
        if first is not None:
            self._key = next_key
        return playouts

    def briefly(self, moves: Sequence[Move], worlds: int) -> Playouts:
        """Like `by_policy`, but only up to the settings' horizon. It may be that no world has any weight."""
        self._find_typical()
        horizon = self.weights.settings.horizon * self.view.players if self.has_outlook else 0
        return self._play_out(Task.TRY_BY_POLICY, moves, worlds, horizon)

    def traces(self, moves: Sequence[Move], worlds: int, plies: int) -> list[tuple[float, list[tuple[Ply, ...]]]]:
        """Play the moves out like `by_policy`, and give each world's weight with the plies that begin with each move.

        A playout has so many plies unless the deal ends, and goes on until all points that this stage left are taken.
        """
        self._find_typical()
        if traced := self._traces(moves, worlds, plies):
            return traced
        with self._keeping_all_worlds(worlds):
            return self._traces(moves, worlds, plies)

    def _traces(self, moves: Sequence[Move], worlds: int, plies: int) -> list[tuple[float, list[tuple[Ply, ...]]]]:
        self._prepare(Task.TRY_BY_POLICY, moves, traced=plies)
        job = self.job
        most = MOST_TRACED // (len(moves) * (len(self.view.hand) + len(self.view.unseen)))
        traced = []
        for first in range(0, worlds, most):
            job.key, job.count = self._key + first, min(most, worlds - first)
            results = self._results([(bytes(job), job.count * (1 + len(moves)))])
            rows = [results[row : row + 1 + len(moves)] for row in range(0, len(results), 1 + len(moves))]
            size = _PLY.size * int(sum(sum(row[1:]) for row in rows))
            made = _PLY.iter_unpack(runtime.instance().read(Memory.trace.offset, size))
            traced += [(row[0], [tuple(islice(made, int(length))) for length in row[1:]]) for row in rows if row[0]]
        self._key += worlds
        return traced

    def likelihoods(self, worlds: int) -> Sequence[float]:
        """How well each of so many worlds explains the moves of this stage. Call it before `by_policy`."""
        return self._play_out(Task.TRY_BY_POLICY, [], worlds).weights

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        """The policy's rating of each move in Jensen points, up to a constant. On a crowded table all rate alike."""
        if len(self.view.table) > MOST_PILES:
            return [0.0] * len(moves)
        ratings: list[float] = []
        for first in range(0, len(moves), MOST_RATED):
            self._prepare(Task.RATE, moves[first : first + MOST_RATED])
            ratings += self._results([(bytes(self.job), self.job.moves)])
        return ratings

    def solved(self, moves: Sequence[Move], nodes: int) -> Move | None:
        """The best move, if this is a two-player ending that so many nodes can solve."""
        view = self.view
        if view.players > 2 or view.stock_size or sum(view.hand_sizes) > MOST_PLIES or len(moves) > MOST_BRANCHES:
            return None
        self._prepare(Task.SOLVE, moves)
        self.job.count = nodes
        best = runtime.instance().run(bytes(self.job))
        return moves[best] if best >= 0 else None

    def _find_typical(self) -> None:
        if not self._knows_typical:
            self.job.typical = 2 * fsum(self.likelihoods(_PILOT_WORLDS)) / _PILOT_WORLDS
            self._knows_typical = True

    @contextmanager
    def _keeping_all_worlds(self, worlds: int) -> Iterator[None]:
        """Goes back by so many worlds. If one of the pilot's was a rare good fit, all of them may have been dropped."""
        typical, self.job.typical = self.job.typical, 0
        self._key -= worlds
        yield
        self.job.typical = typical

    def _prepare(self, task: Task, moves: Sequence[Move], traced: int = 0, horizon: int = 0) -> None:
        if task in (Task.RATE, Task.TRY_BY_POLICY, Task.COMPARE_STYLES) and not self._knows_the_history:
            set_history(self.job.sight, self.view)
            self._knows_the_history = True
        self.job.task, self.job.traced, self.job.horizon = task, traced, horizon
        set_moves(self.job, self.view.rules, self.view.table, moves)

    def _play_out(self, task: Task, moves: Sequence[Move], worlds: int, horizon: int = 0) -> Playouts:
        self._prepare(task, moves, horizon=horizon)
        cores = max(1, min(self._cores, worlds // 4))
        own, *others = (self._jobs(*ends) for ends in pairwise(worlds * core // cores for core in range(cores + 1)))
        helpers = [_pool().submit(self._results, jobs) for jobs in others]
        results = self._results(own)
        for helper in helpers:
            results += helper.result()
        self._key += worlds
        weights, *by_move = (results[column :: 1 + len(moves)] for column in range(1 + len(moves)))
        return Playouts(weights, by_move)

    def _jobs(self, start: int, stop: int) -> list[tuple[bytes, int]]:
        """The jobs for a range of worlds, each with the number of its results, which must fit the kernel's memory."""
        job = self.job
        jobs = []
        most = MOST_RESULTS // (1 + job.moves)
        for first in range(start, stop, most):
            job.key, job.count = self._key + first, min(most, stop - first)
            jobs.append((bytes(job), job.count * (1 + job.moves)))
        return jobs

    def _results(self, jobs: list[tuple[bytes, int]]) -> "array[float]":
        kernel = runtime.instance_with(self.weights.nets)
        results = array("d")
        for job, size in jobs:
            kernel.run(job)
            results.frombytes(kernel.read(Memory.results.offset, size * results.itemsize))
        return results


def _check(deal: Deal) -> None:
    """Refuse an impossible position, because the kernel checks no bounds and a view may have been made by hand."""
    table = [pile.to_json() for pile in deal.table]
    read_position({"rules": deal.rules, "hands": deal.hands, "table": table, "turn": deal.turn, "stock": deal.stock})


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_name_prefix="playouts")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # Threads do not survive a fork.
