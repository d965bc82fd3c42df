"""Making a table, looking at it and playing on it."""

import asyncio
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from zwicker.game.errors import N_, whole_number
from zwicker.game.match import Match
from zwicker.game.rules import as_rules
from zwicker.server.asking import Body, body_of, client_of, hall_of, language_of, room_and_seat, takes, token_of
from zwicker.server.playing import check_turn, played
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room
from zwicker.server.seating import new_table, rematch_of, seat_of, with_seat
from zwicker.server.selections import Selection, answer_selection
from zwicker.server.tokens import hashed
from zwicker.server.views import finished_deal_json, view_of
from zwicker.store import tables
from zwicker.store.table import Table

router = APIRouter(prefix="/api/tables")


class NewTable(Body):
    rules: Any = "jensen"
    seats: list[str]
    deals: int | None = None
    target: int | None = None
    aids: bool | None = None
    lobby: bool = False


class NewMove(Body):
    ply: int
    move: str


class ScoresRead(Body):
    deals: int


def view_response(room: Room, seat: int | None) -> Response:
    return Response(to_json(room.view_json(seat)), media_type="application/json")


@router.post("", status_code=201, openapi_extra=takes(NewTable))
async def make_table(request: Request) -> dict[str, str]:
    body = await body_of(request, NewTable)
    match = Match.new(as_rules(body.rules), len(body.seats), body.deals, body.target)
    table = new_table(match, body.seats, body.aids, lobby=body.lobby)
    hall_of(request).new_tables.spend(client_of(request))
    await hall_of(request).add(table)
    return {"id": table.id}


@router.post("/{table_id}/moves", openapi_extra=takes(NewMove))
async def make_move(request: Request, table_id: str) -> Response:
    room, _ = await room_and_seat(request, table_id)
    body, token = await body_of(request, NewMove), token_of(request)
    # The seat is looked up again under the lock: it may have changed hands while the body arrived.
    await room.change(lambda table: played(table, seat_of(table, token), body.ply, body.move), is_move=True)
    return view_response(room, seat_of(room.table, token))


@router.get("/{table_id}")
async def look(request: Request, table_id: str) -> Response:
    room, token = await hall_of(request).room(table_id), token_of(request)
    if token is None:
        return view_response(room, None)
    await room.welcome_back([hashed(token)])
    return view_response(room, seat_of(room.table, token))


@router.get("/{table_id}/deals/{number}")
async def finished_deal(request: Request, table_id: str, number: str) -> dict[str, Any]:
    """A finished deal, counted from 1, with all its moves and the itemised score."""
    room = await hall_of(request).room(table_id)
    deals = {str(count): deal for count, deal in enumerate(room.table.match.finished, 1)}
    if number not in deals:
        raise Refusal(404, "no_deal", N_("That deal has not been finished."))
    return finished_deal_json(deals[number])


@router.post("/{table_id}/selection", include_in_schema=False)
async def select(request: Request, table_id: str) -> dict[str, Any]:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, Selection)
    seat = seat_of(room.table, token_of(request))
    check_turn(room.table, seat)
    view = view_of(room.table, seat)
    return await asyncio.to_thread(answer_selection, view, body, language_of(request), aids=room.table.aids)


@router.post("/{table_id}/scores-read", status_code=204, include_in_schema=False)
async def mark_scores_read(request: Request, table_id: str) -> None:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, ScoresRead)

    def step(table: Table) -> Table:
        number = seat_of(table, token_of(request))
        read = max(whole_number("deals", body.deals, 0, len(table.match.finished)), table.seats[number].scores_read)
        return with_seat(table, number, replace(table.seats[number], scores_read=read))

    await room.change(step)


@router.post("/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> dict[str, str | None]:
    """Everybody who asks gets the same new table, where their token is good too."""
    room, seat = await room_and_seat(request, table_id)
    fresh = rematch_of(room.table)
    if room.table.rematch is None:
        hall_of(request).new_tables.spend(client_of(request))
    await room.change(
        lambda table: table if table.rematch else replace(table, rematch=fresh.id),
        also=lambda db: tables.save(db, None, fresh),
    )
    if room.table.rematch == fresh.id:
        room.gathering.announce("rematch", seat)
        room.publish()
    return {"id": room.table.rematch}
