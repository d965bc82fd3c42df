"""All tables of one server. A table is loaded when somebody asks for it."""

import asyncio
import logging
import re
from pathlib import Path

from zwicker.game.errors import N_
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room
from zwicker.server.storage import Storage
from zwicker.server.thinking import Thinkers
from zwicker.store import tables
from zwicker.store.table import Table

_log = logging.getLogger("zwicker")


class Hall:
    def __init__(self, folder: Path) -> None:
        self.storage = Storage(folder)
        self.thinkers = Thinkers()
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def room(self, table_id: str) -> Room:
        if room := self._rooms.get(table_id):
            return room
        # Callers share one load, so that a table is never in memory twice.
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def add(self, table: Table) -> None:
        await self.storage.write(lambda db: tables.save(db, None, table))
        self._open(table)

    async def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self.thinkers.close()
        await self.storage.close()

    def _open(self, table: Table) -> Room:
        room = self._rooms[table.id] = Room(table, self.storage, self.thinkers)
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            well_formed = re.fullmatch("[0-9a-f]{24}", table_id)
            table = await self.storage.read(lambda db: tables.load(db, table_id)) if well_formed else None
        except tables.DamagedTable as damage:
            _log.error("The table that begins with %s is damaged: %s", table_id[:8], damage)
            raise Refusal(503, "damaged_table", N_("This table's record is damaged and cannot be opened.")) from None
        finally:
            del self._loading[table_id]
        if table is None:
            raise Refusal(404, "no_table", N_("There is no such table."))
        return self._open(table)
