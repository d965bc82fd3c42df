"""The app's `Scheduler` on the server's event loop. The app calls it from worker threads."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from zwicker.app.core.refusal import Refusal
from zwicker.app.tables.room import Room
from zwicker.server.live.bots import BotPool
from zwicker.server.live.threads import on_loop
from zwicker.server.live.workers import Workers

_log = logging.getLogger("zwicker")
_RETRY_SECONDS = 2


class LoopScheduler:
    def __init__(self, workers: Workers, bots: BotPool) -> None:
        self._workers = workers
        self._bots = bots
        self._playing: dict[Room, asyncio.Task[None]] = {}
        self._is_stopped = False

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    def stop(self) -> None:
        self._is_stopped = True
        for task in self._playing.values():
            task.cancel()

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def wake_bots(self, room: Room) -> None:
        on_loop(self._loop, partial(self._wake, room))

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(self._loop.call_later, seconds, self._workers.run, action)

    def _wake(self, room: Room) -> None:
        if room not in self._playing and not self._is_stopped:
            self._playing[room] = asyncio.create_task(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        while turn := room.bot_turn():
            try:
                move = await self._bots.choose(turn.level, turn.view, turn.seed)
                await self._workers.change(room, room.playing_for_bot(turn, move))
            except Refusal:  # The disk failed. That has been logged, and it may recover.
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("The %s bot failed; it will try again", turn.level)
                await asyncio.sleep(_RETRY_SECONDS)
        del self._playing[room]
