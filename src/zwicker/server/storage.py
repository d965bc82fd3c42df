"""The database for the event loop: reads on one thread, and writes on another that commits them in batches."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from zwicker.game.errors import N_
from zwicker.server.refusal import Refusal
from zwicker.store.database import connect

_log = logging.getLogger("zwicker")
_Result = TypeVar("_Result")
_Write = Callable[[sqlite3.Connection], object]


class Storage:
    def __init__(self, folder: Path) -> None:
        self._writer, self._reader = connect(folder), connect(folder)
        self._write_thread, self._read_thread = ThreadPoolExecutor(1, "write"), ThreadPoolExecutor(1, "read")
        self._waiting: list[tuple[_Write, asyncio.Future[Exception | None]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[sqlite3.Connection], _Result]) -> _Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._read_thread, query, self._reader)
        except sqlite3.Error as error:
            _log.error("A read failed: %s", error)
            raise Refusal(503, "not_read", N_("The server could not read its database.")) from error

    async def write(self, change: _Write) -> None:
        """Returns once the change is on disk. If it raises, nothing of the change is."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        if error := await asyncio.shield(done):
            _log.error("A write failed: %r", error)
            template = N_("The server could not save this, so nothing has changed. Its disk may be full.")
            raise Refusal(503, "not_stored", template) from error

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds what has been deleted. A backup under way can prevent it."""
        with suppress(sqlite3.Error):
            checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
            await asyncio.get_running_loop().run_in_executor(self._write_thread, self._writer.executescript, checkpoint)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        for thread, db in ((self._read_thread, self._reader), (self._write_thread, self._writer)):
            thread.shutdown()
            db.close()

    async def _commit_waiting(self) -> None:
        # Whatever arrives during one commit shares the next, and so one flush of the disk.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._write_thread, self._commit, changes)
            for (_, done), error in zip(batch, errors, strict=True):
                done.set_result(error)

    def _commit(self, changes: list[_Write]) -> list[Exception | None]:
        db = self._writer
        try:
            db.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            return [error] * len(changes)
        try:
            with db:  # commits, or rolls back
                for change in changes:
                    change(db)
        except Exception as error:
            # One at a time, so that a bad change fails alone.
            return [error] if len(changes) == 1 else [self._commit([change])[0] for change in changes]
        return [None] * len(changes)
