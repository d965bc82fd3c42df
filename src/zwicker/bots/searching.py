"""`strong` and `master` from outside: their budgets, and who stands in while the kernel compiles."""

import os
import time
from dataclasses import dataclass

from zwicker.bots.club import ClubBot
from zwicker.bots.kernel import loading
from zwicker.game.moves import Move
from zwicker.game.view import View

STRONG_PLAYOUTS = 4000
MASTER_SECONDS = 0.25


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class SearchingBot:
    """With `playouts` it waits for the kernel; with `seconds` alone, club moves until the kernel is ready."""

    name: str
    seed: int | None = None
    seconds: float | None = None
    playouts: int | None = None
    cores: int | None = None  # all of them by default

    def __post_init__(self) -> None:
        if self.seconds is None and self.playouts is None:
            usual = ("playouts", STRONG_PLAYOUTS) if self.name == "strong" else ("seconds", MASTER_SECONDS)
            object.__setattr__(self, *usual)
        loading.start()

    def choose(self, view: View) -> Move:
        view._turn()  # Refuses a view whose seat is not to move, before any waiting.
        if self.playouts is not None:
            loading.wait()
        began = time.perf_counter()
        if not loading.is_ready((self.seconds or 0) / 2):
            return ClubBot(self.seed).choose(view)
        from zwicker.bots import master, strong
        from zwicker.bots.halving import Budget

        budget = Budget(self.playouts, None if self.seconds is None else began + self.seconds)
        choose = strong.choose if self.name == "strong" else master.choose
        return choose(view, self.seed, budget, self.cores or all_cores())
