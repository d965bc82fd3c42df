"""Makes quick changes to tables on the event loop, and has one thread store them.

A thread for each move would make a busy server spend much of its time on passing the GIL around.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from zwicker.app.core.storage import Storage, Write, Writing
from zwicker.app.tables.room import Room
from zwicker.server.live.threads import Threads

_Result = TypeVar("_Result")
# A commit costs several times what one change in it does. So after one, the next waits this long for more changes.
_GATHERING_SECONDS = 0.01


class _Change(NamedTuple):
    room: Room
    steps: Writing[Any]
    answer: "asyncio.Future[Any]"


class Commits:
    """Call its methods on the event loop only."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._thread = Threads(1, "commit")
        self._under_way: dict[Room, _Change] = {}  # The event loop holds the locks of these rooms.
        self._waiting: list[tuple[_Change, Write]] = []
        self._committing: asyncio.Task[None] | None = None

    def begin(self, room: Room, steps: Writing[_Result]) -> "asyncio.Future[_Result] | None":
        """Begins a change, unless it would have to wait for the room's lock. It goes on if its caller is cancelled."""
        if room in self._under_way or not room.lock.acquire(blocking=False):
            return None
        change = self._under_way[room] = _Change(room, steps, asyncio.get_running_loop().create_future())
        self._advance(change, None)
        return change.answer

    def close(self) -> None:
        """Lets go of the rooms, for which other threads may be waiting. No unfinished change has been answered."""
        if self._committing:
            self._committing.cancel()
        self._thread.close()
        for change in list(self._under_way.values()):
            change.steps.close()
            self._end(change, change.answer.cancel)

    def _advance(self, change: _Change, error: Exception | None) -> None:
        try:
            save = change.steps.throw(error) if error else next(change.steps)
        except StopIteration as end:
            self._end(change, partial(change.answer.set_result, end.value))
        except Exception as failure:
            self._end(change, partial(change.answer.set_exception, failure))
        else:
            self._waiting.append((change, Write(save)))
            self._committing = self._committing or asyncio.create_task(self._commit())

    def _end(self, change: _Change, settle: Callable[[], object]) -> None:
        del self._under_way[change.room]
        change.room.lock.release()
        if not change.answer.cancelled():
            settle()

    async def _commit(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._thread.run(partial(self._storage.write_all, [write for _change, write in batch]))
            for change, write in batch:
                self._advance(change, write.error)
            await asyncio.sleep(_GATHERING_SECONDS)
        self._committing = None
