"""One view, laid out for the kernel: the Python side of the playouts."""

import os
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

import numpy as np

from zwicker.bots.kernel import ending, playouts
from zwicker.bots.kernel.layout import LEVEL, MOST_BRANCHES, MOST_RATED, SIGHT, STAGE_PLIES, Array
from zwicker.bots.kernel.policy import MOST_PILES
from zwicker.bots.kernel.records import card_set, move_rows, nets, rules_record, scratch, state_record
from zwicker.game.deal import Deal
from zwicker.game.moves import Move, table_after
from zwicker.game.position import read_position
from zwicker.game.sampling import known_promises
from zwicker.game.view import View

_PILOT_WORLDS = 48


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_name_prefix="playouts")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # Threads do not survive a fork.


def _check(deal: Deal) -> None:
    """The kernel checks no bounds, and a view may have been put together by hand."""
    table = [pile.to_json() for pile in deal.table]
    read_position({"rules": deal.rules, "hands": deal.hands, "table": table, "turn": deal.turn, "stock": deal.stock})


class Trial:
    """Each call of `greedily` or `by_policy` uses new worlds, and returns their weights and a row of results each."""

    def __init__(self, view: View, dice: random.Random, cores: int, *, for_the_match: bool = False) -> None:
        self.view, self._cores = view, cores
        self._key = dice.getrandbits(62)
        self._rules = rules_record(view.rules, view.players)
        self.unit = float(self._rules[0]["unit"])
        self._typical: float | None = None
        self._sight = np.zeros(1, SIGHT)
        sight, promises = self._sight[0], known_promises(view)
        sight["seat"], sight["unseen"], sight["promises"] = view.seat, card_set(view.rules, view.unseen), len(promises)
        sight["hand_sizes"][: view.players] = view.hand_sizes
        for number, promise in enumerate(promises):
            sight["promise_seat"][number], sight["promise_value"][number], sight["promise_standing"][number] = promise
        if for_the_match and view.standing:
            sight["for_the_match"] = True
            sight["totals"][: len(view.won)] = view.standing.totals
        self._fitting = view.sample(self._key)
        _check(self._fitting)
        self._known = state_record(self._fitting)

    def greedily(self, moves: Sequence[Move], worlds: int) -> tuple[Array, Array]:
        rows, leads = self._rows(moves), np.zeros((worlds, len(moves)))

        def run(key: int, part: slice) -> None:
            work, states = scratch()
            playouts.try_greedily(self._rules, self._sight, self._known, states, work, rows, key, leads[part])

        self._share(run, worlds)
        return np.ones(worlds), leads

    def by_policy(self, moves: Sequence[Move], worlds: int) -> tuple[Array, Array]:
        if self._typical is None:
            self._recall_stage()
            self._typical = 2 * float(self._by_policy([], _PILOT_WORLDS, 0.0)[0].mean())
        return self._by_policy(moves, worlds, self._typical)

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        """The policy's log-odds, up to a constant. A crowded table rates all moves alike."""
        if len(self.view.table) > MOST_PILES:
            return [0.0] * len(moves)
        (work, states), ratings = scratch(), []
        for first in range(0, len(moves), MOST_RATED):
            rows = self._rows(moves[first : first + MOST_RATED])
            playouts.rate(self._rules, nets(), self._known, states, work, rows)
            ratings += work[0]["rating"][: len(rows)].tolist()
        return ratings

    def solved(self, moves: Sequence[Move], nodes: int) -> Move | None:
        """The best move, if this is a two-player ending that so many nodes can solve."""
        view = self.view
        if (
            view.players > 2
            or view.stock_size
            or sum(view.hand_sizes) > ending.MOST_PLIES
            or len(moves) > MOST_BRANCHES
        ):
            return None
        (work, states), levels = scratch(), np.zeros(ending.MOST_PLIES, LEVEL)
        best = ending.solve(self._rules, self._known, states, work, levels, self._rows(moves), nodes)
        return moves[best] if best >= 0 else None

    def _by_policy(self, moves: Sequence[Move], worlds: int, typical: float) -> tuple[Array, Array]:
        rows, weights, worths = self._rows(moves), np.zeros(worlds), np.zeros((worlds, len(moves)))

        def run(key: int, part: slice) -> None:
            work, states = scratch()
            playouts.try_by_policy(
                self._rules,
                nets(),
                self._sight,
                self._known,
                states,
                work,
                rows,
                key,
                typical,
                weights[part],
                worths[part],
            )

        self._share(run, worlds)
        return weights, worths

    def _recall_stage(self) -> None:
        """Adds the moves of this stage, and the positions before them, to what the kernel knows."""
        view, sight = self.view, self._sight[0]
        tables = accumulate(view.history, table_after, initial=view.bild)
        seen = list(zip(view.history, tables, strict=False))[view.stage_start :][-STAGE_PLIES:]
        sight["seen"] = len(seen)
        self._known = np.repeat(self._known, 1 + len(seen))
        for number, (play, table) in enumerate(seen):
            self._known[1 + number] = state_record(replace(self._fitting, table=table, turn=play.seat))[0]
            row = move_rows(view.rules, table, [play.move])[0]
            sight["seen_card"][number], sight["seen_places"][number], sight["seen_value"][number] = row

    def _rows(self, moves: Sequence[Move]) -> Array:
        return move_rows(self.view.rules, self.view.table, moves)

    def _share(self, run: Callable[[int, slice], None], worlds: int) -> None:
        cores = max(1, min(self._cores, worlds // 4))
        own, *others = (slice(*ends) for ends in pairwise(worlds * core // cores for core in range(cores + 1)))
        helping = [_pool().submit(run, self._key + part.start, part) for part in others]
        run(self._key, own)
        for helper in helping:
            helper.result()
        self._key += worlds
