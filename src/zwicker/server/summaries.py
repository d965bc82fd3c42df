"""A finished deal is summed up when its player looks, or before its table expires. The summary outlives the table."""

from functools import partial
from typing import Any

from zwicker.bots import LEVELS
from zwicker.game.scoring import lead_of
from zwicker.server.storage import Storage
from zwicker.store import tables
from zwicker.store.devices import tables_changed_since
from zwicker.store.progress import progress_of, save_progress
from zwicker.store.table import Table


async def sum_up_new_deals(storage: Storage, device: str) -> None:
    known = await storage.read(partial(progress_of, device=device, kind="deal"))
    since = max((summary["when"] for summary in known.values()), default=0)
    for table_id, when in await storage.read(lambda db: tables_changed_since(db, device, since)):
        try:
            # Not through a room, which would set the bots of old tables playing.
            table = await storage.read(partial(tables.load, table_id=table_id))
        except tables.DamagedTable:
            continue
        for summary in _summaries(table, device, when) if table else ():
            key = f"{table_id}/{summary['deal']}"
            if key not in known:
                # Dated like its table, so that summing up does not count as the device being used.
                save = partial(save_progress, device=device, kind="deal", key=key, value=summary, when=when)
                await storage.write(save)


def _summaries(table: Table, device: str, when: int) -> list[dict[str, Any]]:
    """None for a deal that was tried again, or where several people shared the device."""
    mine = [number for number, seat in enumerate(table.seats) if seat.device == device]
    if table.practice or len(mine) != 1:
        return []
    sides = table.match.rules.sides(len(table.seats))
    side = mine[0] % sides
    opponents = [seat for number, seat in enumerate(table.seats) if number % sides != side]
    bots = [seat.bot for seat in opponents if seat.bot and not seat.is_person]
    level = max(bots, key=LEVELS.index) if len(bots) == len(opponents) else "people"
    return [
        {
            "table": table.id,
            "deal": number,
            "seat": mine[0],
            "when": when,
            "level": level,
            "lead": lead_of(deal.scores(), side),
            "won": all(deal.scores()[side] > score for other, score in enumerate(deal.scores()) if other != side),
            "zwicks": sum(play.zwick for play in deal.history if play.seat == mine[0]),
            "loss": None,
        }
        for number, deal in enumerate(table.match.finished, 1)
    ]
