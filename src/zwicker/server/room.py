"""A table in memory: every change is stored first, then believed, then shown."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import Any

from zwicker.server.gathering import Gathering
from zwicker.server.playing import played_by_bot
from zwicker.server.refusal import Refusal, no_table
from zwicker.server.seating import without_stand_ins
from zwicker.server.storage import Storage
from zwicker.server.thinking import Thinkers
from zwicker.server.views import Chronicle, private_json, public_json, view_of
from zwicker.store import tables
from zwicker.store.table import Table

_log = logging.getLogger("zwicker")
_CROWDED = 12
_RETRY_SECONDS = 2


class Room:
    def __init__(self, table: Table, storage: Storage, thinkers: Thinkers) -> None:
        self.table = table
        self.gathering = Gathering()
        self.deleted = False
        self._storage, self._thinkers = storage, thinkers
        self._lock = asyncio.Lock()
        self._public: dict[str, Any] | None = None
        self._chronicle = Chronicle()
        self._bots: asyncio.Task[None] | None = None
        self._wake_bots()

    @property
    def is_thinking(self) -> bool:
        return self._bots is not None and not self._bots.done()

    async def change(
        self, step: Callable[[Table], Table], *, is_move: bool = False, also: Callable[[Connection], None] | None = None
    ) -> None:
        """Apply a step to the table. If that changes it, `also` is written in the same transaction."""
        async with self._lock:
            if self.deleted:
                raise no_table()
            old = self.table
            # Judging a capture on a crowded table can take long enough for other tables to notice.
            new = await asyncio.to_thread(step, old) if is_move and len(old.match.deal.table) > _CROWDED else step(old)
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

    async def welcome_back(self, token_hashes: Collection[str]) -> None:
        """These people are here, so any bot that stood in for them steps aside."""
        if without_stand_ins(self.table, token_hashes) is not self.table:
            with suppress(Refusal):  # They can still watch while the disk is full, and then the bot cannot move either.
                await self.change(lambda table: without_stand_ins(table, token_hashes))

    def publish(self) -> None:
        self._public = None
        if self.gathering.petition and not self.gathering.petition.stands(self.table):
            self.gathering.drop_petition("lapsed")
        for watcher in self.gathering.watchers:
            watcher.behind.set()

    def view_json(self, seat: int | None) -> dict[str, Any]:
        """The part that everybody shares is made once for each change."""
        if self._public is None:
            self._public = public_json(self.table, self._chronicle) | self.gathering.to_json(self.table)
        return self._public | private_json(self.table, seat)

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _bot_to_move(self) -> str | None:
        return None if self.table.turn is None else self.table.seats[self.table.turn].bot

    def _wake_bots(self) -> None:
        if self._bot_to_move() and not self.is_thinking:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while (level := self._bot_to_move()) and (seat := self.table.turn) is not None:
            ply = self.table.ply
            try:
                move = await self._thinkers.choose(level, view_of(self.table, seat))
                await self.change(partial(played_by_bot, seat=seat, ply=ply, move=move), is_move=True)
            except Refusal as refusal:
                # Either the table changed while the bot thought, or the disk failed and may recover.
                if refusal.status != 409:
                    await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                _log.exception("The %s bot failed; it will try again", level)
                await asyncio.sleep(_RETRY_SECONDS)
