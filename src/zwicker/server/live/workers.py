"""Runs the app's functions on threads, since they block. The queues keep one table or client from delaying the rest."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from zwicker.app.core.limits import Limits
from zwicker.app.core.storage import Storage, Writing
from zwicker.app.tables.moves import has_few_piles
from zwicker.app.tables.room import Room
from zwicker.server.live.bots import search_threads
from zwicker.server.live.commits import Commits
from zwicker.server.live.search_queue import SearchQueue
from zwicker.server.live.threads import Threads

_THREADS = 64  # Most of them wait for the disk or for a lock.
_THREADS_A_CLIENT = 4
_REPLAY_THREADS = 4
_Result = TypeVar("_Result")


class Workers:
    def __init__(self, storage: Storage, limits: Limits) -> None:
        self._storage = storage
        self._commits = Commits(storage)
        self._pool = Threads(_THREADS, "app")
        # Apart, so that a hint never waits for a review.
        self.hints = SearchQueue("hint", search_threads(), limits.searches_per_client)
        self.reviews = SearchQueue("review", search_threads(), limits.searches_per_client, gives_way_to=self.hints)
        self._replays = Threads(_REPLAY_THREADS, "replay")
        self._queues: WeakValueDictionary[tuple[str, str], asyncio.Semaphore] = WeakValueDictionary()
        self._unawaited: set[asyncio.Task[None]] = set()  # The event loop holds its tasks only weakly.

    def run(self, job: Callable[[], _Result]) -> "asyncio.Future[_Result]":
        return self._pool.run(job)

    async def at_table(self, table_id: str, job: Callable[[], _Result]) -> _Result:
        """A table's jobs run one after another, so a slow table holds one thread at most."""
        async with self._queue(("table", table_id), 1):
            return await self.run(job)

    async def change(self, room: Room, steps: Writing[_Result]) -> _Result:
        """Makes a move on the event loop. At a table that is crowded or locked, it joins that table's queue.

        The steps must take the room's lock themselves, since they may run on a thread.
        """
        if has_few_piles(room.table) and (answer := self._commits.begin(room, steps)):
            return await answer
        return await self.at_table(room.table.id, partial(self._storage.complete, steps))

    def soon_at_table(self, table_id: str, job: Callable[[], None]) -> None:
        """Like `at_table`, for a caller who cannot wait."""
        task = asyncio.create_task(self.at_table(table_id, job))
        self._unawaited.add(task)
        task.add_done_callback(self._unawaited.discard)

    async def for_client(self, client: str, job: Callable[[], _Result]) -> _Result:
        """Runs a quick job that belongs to no table. One client holds only a few threads."""
        async with self._queue(("client", client), _THREADS_A_CLIENT):
            return await self.run(job)

    async def replay(self, client: str, job: Callable[[], _Result]) -> _Result:
        """Jobs that replay whole matches have their own threads and queues, so that no table waits for them."""
        async with self._queue(("replay", client), 1):
            return await self._replays.run(job)

    def close(self) -> None:
        self._commits.close()
        self.hints.close()
        self.reviews.close()
        self._replays.close()
        self._pool.close()

    def _queue(self, key: tuple[str, str], width: int) -> asyncio.Semaphore:
        return self._queues.setdefault(key, asyncio.Semaphore(width))
