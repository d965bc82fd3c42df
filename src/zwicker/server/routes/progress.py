"""My progress: the page, and the points given up in each deal."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request, Response

from zwicker.game.errors import N_
from zwicker.server.asking import client_of, device_of, hall_of, language_of, need_device
from zwicker.server.refusal import Refusal
from zwicker.server.responses import page
from zwicker.server.reviewing import PastDeal, graded, past_deals, pick
from zwicker.server.summaries import sum_up_new_deals
from zwicker.store.progress import progress_of, save_progress
from zwicker.text.names import level_titles

router = APIRouter(include_in_schema=False)


@router.get("/progress")
async def progress_page(request: Request) -> Response:
    hall, device, _ = hall_of(request), device_of(request), language_of(request)
    with suppress(Refusal):  # A full disk: the page shows what is there, and the rest is summed up next time.
        await sum_up_new_deals(hall.storage, device)
    deals, lessons, puzzles = [
        await hall.storage.read(partial(progress_of, device=device, kind=kind)) for kind in ("deal", "lesson", "puzzle")
    ]
    in_order = sorted(deals.items(), key=lambda item: (item[1]["when"], item[1]["table"], item[1]["deal"]))
    levels = level_titles(_) | {"people": _("People")}
    data: dict[str, object] = {"deals": [summary for _key, summary in in_order], "levels": levels}
    return await page(request, "progress", data, lessons=len(lessons), puzzles=len(puzzles))


@router.post("/api/progress/{table_id}/{number:count}")
async def add_up_loss(request: Request, table_id: str, number: int) -> dict[str, float]:
    """The points that the device's player gave up in one deal."""
    hall, device, key = hall_of(request), need_device(request), f"{table_id}/{number}"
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
