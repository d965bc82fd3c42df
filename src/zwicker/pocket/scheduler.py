"""The app's `Scheduler` without threads. The worker does one chore at a time, whenever no page is waiting."""

import time
from collections.abc import Callable

from zwicker.app.tables.room import Room
from zwicker.bots import bot


class Chores:
    def __init__(self) -> None:
        self._rooms: dict[Room, None] = {}  # those that may be waiting for a bot, in turn
        self._timers: list[tuple[float, Callable[[], None]]] = []

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def wake_bots(self, room: Room) -> None:
        self._rooms[room] = None

    def later(self, seconds: float, action: Callable[[], None], table_id: str = "") -> None:
        self._timers.append((self.monotonic() + seconds, action))
        self._timers.sort(key=lambda timer: timer[0])

    def seconds_until_next(self) -> float | None:
        if self._rooms:
            return 0
        return max(self._timers[0][0] - self.monotonic(), 0) if self._timers else None

    def do_next(self) -> None:
        if self._timers and self._timers[0][0] <= self.monotonic():
            self._timers.pop(0)[1]()
        elif self._rooms:
            room = next(iter(self._rooms))
            del self._rooms[room]
            if turn := room.bot_turn():
                room.play_for_bot(turn, bot(turn.level, turn.seed).choose(turn.view))
