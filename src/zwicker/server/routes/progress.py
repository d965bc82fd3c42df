"""My progress. A finished deal is summed up when its player first looks, and the summary outlives the table."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from zwicker.bots import LEVELS
from zwicker.game.errors import N_
from zwicker.game.scoring import lead_of
from zwicker.server.asking import client_of, cookie_of, hall_of, language_of, need_cookie
from zwicker.server.hall import Hall
from zwicker.server.refusal import Refusal
from zwicker.server.responses import page
from zwicker.server.reviewing import PastDeal, graded, past_deals, pick
from zwicker.server.tokens import hashed
from zwicker.store import tables
from zwicker.store.devices import tables_changed_since
from zwicker.store.progress import progress_of, save_progress
from zwicker.store.table import Table
from zwicker.text.names import level_titles

router = APIRouter(include_in_schema=False)


@router.get("/progress")
async def progress_page(request: Request) -> Response:
    hall, device, _ = hall_of(request), hashed(cookie_of(request) or ""), language_of(request)
    await _sum_up_new_deals(hall, device)
    deals, lessons, puzzles = [
        await hall.storage.read(partial(progress_of, device=device, kind=kind)) for kind in ("deal", "lesson", "puzzle")
    ]
    in_order = sorted(deals.items(), key=lambda item: (item[1]["when"], item[1]["table"], item[1]["deal"]))
    levels = level_titles(_) | {"people": _("People")}
    data: dict[str, object] = {"deals": [summary for _key, summary in in_order], "levels": levels}
    return await page(request, "progress", data, lessons=len(lessons), puzzles=len(puzzles))


@router.post("/api/progress/{table_id}/{number:int}")
async def add_up_loss(request: Request, table_id: str, number: int) -> dict[str, float]:
    """The points that the device's player gave up in one deal."""
    hall, device, key = hall_of(request), hashed(need_cookie(request)), f"{table_id}/{number}"
    summary = (await hall.storage.read(partial(progress_of, device=device, kind="deal"))).get(key)
    if summary is None:
        raise Refusal(404, "no_deal", N_("That deal has not been finished."))
    past = pick(await past_deals(hall, table_id), number)
    loss = 0.0
    for move, play in enumerate(past.match.finished[past.index].history):
        if play.seat == summary["seat"]:
            loss += await hall.thinkers.coach(client_of(request), partial(_loss, past, move))
    summary["loss"] = round(loss, 1)
    await hall.storage.write(lambda db: save_progress(db, device, "deal", key, summary))
    return {"loss": summary["loss"]}


def _loss(past: PastDeal, move: int) -> float:
    return graded(*past.moment(move)).loss


async def _sum_up_new_deals(hall: Hall, device: str) -> None:
    known = await hall.storage.read(partial(progress_of, device=device, kind="deal"))
    since = max((summary["when"] for summary in known.values()), default=0)
    for table_id, when in await hall.storage.read(lambda db: tables_changed_since(db, device, since)):
        try:
            # Not through a room, which would set the bots of old tables playing.
            table = await hall.storage.read(partial(tables.load, table_id=table_id))
        except tables.DamagedTable:
            continue
        for summary in _summaries(table, device, when) if table else ():
            key = f"{table_id}/{summary['deal']}"
            if key not in known:
                try:
                    await hall.storage.write(partial(save_progress, device=device, kind="deal", key=key, value=summary))
                except Refusal:
                    return  # A full disk: the page shows what is there, and the rest is summed up next time.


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
