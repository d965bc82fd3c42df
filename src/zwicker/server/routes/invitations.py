"""Ways to a table: its link and short code, and a link that moves one seat to another device."""

import re
import secrets
import time
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from zwicker.game.errors import N_
from zwicker.server.addresses import qr_rows
from zwicker.server.asking import (
    Body,
    body_of,
    client_of,
    hall_of,
    is_own_computer,
    need_cookie,
    room_and_seat,
    token_of,
)
from zwicker.server.refusal import Refusal
from zwicker.server.seating import seat_of, with_seat
from zwicker.server.tokens import hashed, issue_token, new_secret
from zwicker.store import codes
from zwicker.store.table import Table

router = APIRouter(prefix="/api", include_in_schema=False)
_MOVING_MINUTES = 10


class Code(Body):
    code: str


class MovingIn(Body):
    secret: str


@router.post("/tables/{table_id}/invitation")
async def invitation(request: Request, table_id: str) -> dict[str, Any]:
    hall = hall_of(request)
    await hall.room(table_id)
    now, lifetime = int(time.time()), hall.limits.code_minutes * 60
    # A code that is about to expire is not worth reading out.
    find = partial(codes.code_of, table_id=table_id, valid_until=now + lifetime // 2)
    while (found := await hall.storage.read(find)) is None:
        code = f"{secrets.randbelow(10**8):08}"
        await hall.storage.write(partial(codes.add, code=code, table_id=table_id, now=now, expires=now + lifetime))
    return link_to(request, f"t/{table_id}") | {"code": found.code, "minutes": (found.expires - now) // 60}


@router.post("/join")
async def join(request: Request) -> dict[str, str]:
    hall, client = hall_of(request), client_of(request)
    code = re.sub(r"[\s.-]", "", (await body_of(request, Code)).code)
    hall.guesses.spend(client)
    table_id = await hall.storage.read(lambda db: codes.table_of(db, code, int(time.time())))
    if table_id is None:
        raise Refusal(404, "no_code", N_("No table has that code. It may have expired; ask for a new one."))
    hall.guesses.refund(client)
    return {"id": table_id}


@router.post("/tables/{table_id}/moving-link")
async def moving_link(request: Request, table_id: str) -> dict[str, Any]:
    """The secret stands after the #, which browsers never send, so it reaches no log."""
    room, _ = await room_and_seat(request, table_id)
    secret, expires = new_secret(), int(time.time()) + _MOVING_MINUTES * 60

    def step(table: Table) -> Table:
        number = seat_of(table, token_of(request))
        return with_seat(table, number, replace(table.seats[number], moving_hash=hashed(secret), moving_until=expires))

    await room.change(step)
    return link_to(request, f"t/{table_id}#move={secret}") | {"minutes": _MOVING_MINUTES}


@router.post("/tables/{table_id}/move-in", status_code=204)
async def move_in(request: Request, table_id: str) -> None:
    room, cookie = await hall_of(request).room(table_id), need_cookie(request)
    wanted = hashed((await body_of(request, MovingIn)).secret)

    def step(table: Table) -> Table:
        for number, seat in enumerate(table.seats):
            if seat.moving_hash == wanted and time.time() < seat.moving_until:
                return with_seat(table, number, issue_token(seat, cookie)[0])
        raise Refusal(410, "link_used", N_("This link has been used or has expired."))

    await room.change(step)


def link_to(request: Request, path: str) -> dict[str, Any]:
    """The asker's own address will do for others, unless it is localhost."""
    network: str | None = request.app.state.network_address
    own = is_own_computer(request)
    address = (network if own and network else str(request.base_url)) + path
    return {"url": address, "qr": qr_rows(address), "reachable": not own or network is not None}
