"""A table in memory: every change is stored first, then believed, then shown."""

import asyncio
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from sqlite3 import Connection
from typing import Any

from zwicker.game.view_json import write_private
from zwicker.server.playing import played
from zwicker.server.refusal import Refusal
from zwicker.server.storage import Storage
from zwicker.server.thinking import Thinkers
from zwicker.server.views import public_json, view_of
from zwicker.store import tables
from zwicker.store.table import Table

_log = logging.getLogger("zwicker")
_CROWDED = 12
_RETRY_SECONDS = 2


@dataclass(eq=False, slots=True)
class Watcher:
    """An open socket. It is only ever sent the latest view, so a slow reader piles nothing up."""

    token_hashes: frozenset[str]
    behind: asyncio.Event = field(default_factory=asyncio.Event)

    def seats(self, table: Table) -> list[int]:
        return [number for number, seat in enumerate(table.seats) if seat.token_hash in self.token_hashes]


class Room:
    def __init__(self, table: Table, storage: Storage, thinkers: Thinkers) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self._storage, self._thinkers = storage, thinkers
        self._lock = asyncio.Lock()
        self._public: str | None = None
        self._bots: asyncio.Task[None] | None = None
        self._wake_bots()

    async def change(self, step: Callable[[Table], Table], *, also: Callable[[Connection], None] | None = None) -> None:
        """Apply a step to the table. If that changes it, `also` is written in the same transaction."""
        async with self._lock:
            old = self.table
            # Judging a capture on a crowded table can take long enough for other tables to notice.
            new = await asyncio.to_thread(step, old) if len(old.match.deal.table) > _CROWDED else step(old)
            if new is old:
                return

            def save(db: Connection) -> None:
                tables.save(db, old, new)
                if also:
                    also(db)

            await self._storage.write(save)
            self.table = new
        self.publish()
        self._wake_bots()

    def publish(self) -> None:
        self._public = None
        for watcher in self.watchers:
            watcher.behind.set()

    def view_text(self, seat: int | None, **extra: object) -> str:
        """A seat's view as JSON. The shared part is encoded once for each change."""
        if self._public is None:
            self._public = _encode(public_json(self.table))
        return f"{_encode(write_private(view_of(self.table, seat)) | extra)[:-1]},{self._public[1:]}"

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _bot_to_move(self) -> str | None:
        return None if self.table.turn is None else self.table.seats[self.table.turn].bot

    def _wake_bots(self) -> None:
        if self._bot_to_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while (level := self._bot_to_move()) and (seat := self.table.turn) is not None:
            ply = self.table.ply
            try:
                move = await self._thinkers.choose(level, view_of(self.table, seat))
                await self.change(partial(played, seat=seat, ply=ply, move=move))
            except Refusal as refusal:
                # Either the table changed while the bot thought, or the disk failed and may recover.
                if refusal.status != 409:
                    await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("The %s bot failed; it will try again", level)
                await asyncio.sleep(_RETRY_SECONDS)


def _encode(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":"))
