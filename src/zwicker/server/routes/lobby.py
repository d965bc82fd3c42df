"""Before the first card: changing seats, the aids, and the start."""

from dataclasses import replace

from fastapi import APIRouter, Request

from zwicker.game.errors import N_
from zwicker.server.asking import Body, body_of, room_and_seat, token_of
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room
from zwicker.server.seating import check_in_lobby, check_person, seat_of, started_with_bots, swapped, with_seat
from zwicker.store.table import Seat, Table

router = APIRouter(prefix="/api/tables/{table_id}", include_in_schema=False)


class OtherSeat(Body):
    seat: int


class Aids(Body):
    aids: bool


class Start(Body):
    level: str = "club"


@router.post("/swap", status_code=204)
async def swap(request: Request, table_id: str) -> None:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, OtherSeat)
    await room.change(lambda table: swapped(table, seat_of(table, token_of(request)), body.seat))


@router.post("/vacate", status_code=204)
async def vacate(request: Request, table_id: str) -> None:
    """People free their own seat; the host can free any."""
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, OtherSeat)

    def step(table: Table) -> Table:
        check_person(check_in_lobby(table), body.seat)
        if seat_of(table, token_of(request)) != body.seat:
            _hosted(request, room)
        return with_seat(table, body.seat, Seat())

    await room.change(step)


@router.post("/aids", status_code=204)
async def set_aids(request: Request, table_id: str) -> None:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, Aids)
    await room.change(lambda _: replace(check_in_lobby(_hosted(request, room)), aids=body.aids))


@router.post("/start", status_code=204)
async def start(request: Request, table_id: str) -> None:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, Start)
    await room.change(lambda _: started_with_bots(_hosted(request, room), body.level))


def _hosted(request: Request, room: Room) -> Table:
    """The table, if the asker is its host. Call it inside a change: the host may be just getting up."""
    if seat_of(room.table, token_of(request)) != room.gathering.host(room.table):
        raise Refusal(403, "not_host", N_("Only the host can do that."))
    return room.table
