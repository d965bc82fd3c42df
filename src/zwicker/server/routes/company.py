"""Among the players: remarks, take-backs, questions and stand-ins."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Request

from zwicker.game.errors import N_
from zwicker.server import petitions
from zwicker.server.asking import Body, body_of, hall_of, room_and_seat, token_of
from zwicker.server.refusal import Refusal
from zwicker.server.routes.lobby import OtherSeat
from zwicker.server.seating import STAND_IN, check_person, seat_of, with_seat
from zwicker.store.table import Table

router = APIRouter(prefix="/api/tables/{table_id}")


class Remark(Body):
    remark: Literal["moin", "well_played", "oops", "moment", "thanks", "again"]


class Answer(Body):
    petition: int
    agree: bool


@router.post("/take-back", status_code=204)
async def take_back(request: Request, table_id: str) -> None:
    """Return to before this seat's last move: at once among bots, or when the other people have agreed."""
    await petitions.ask_to_take_back(*await room_and_seat(request, table_id))


@router.post("/answer", status_code=204, include_in_schema=False)
async def answer(request: Request, table_id: str) -> None:
    body = await body_of(request, Answer)
    await petitions.answer(*await room_and_seat(request, table_id), body.petition, agree=body.agree)


@router.post("/remarks", status_code=204, include_in_schema=False)
async def remark(request: Request, table_id: str) -> None:
    body = await body_of(request, Remark)
    room, seat = await room_and_seat(request, table_id)
    hall_of(request).remarks.spend(f"{table_id} {seat}")
    room.gathering.announce(body.remark, seat)
    room.publish()


@router.post("/stand-in", status_code=204, include_in_schema=False)
async def call_stand_in(request: Request, table_id: str) -> None:
    room, _ = await room_and_seat(request, table_id)
    body = await body_of(request, OtherSeat)

    def step(table: Table) -> Table:
        asker, person = seat_of(table, token_of(request)), check_person(table, body.seat)
        if not table.started or body.seat == asker or body.seat in room.gathering.present(table):
            raise Refusal(409, "not_away", N_("A bot stands in only for somebody who is away during a match."))
        # Whoever asks is here. Otherwise two people could hand each other to bots, past the limit on such tables.
        table = with_seat(table, asker, replace(table.seats[asker], bot=None))
        return with_seat(table, body.seat, replace(person, bot=STAND_IN))

    await room.change(step)
    # They may have come back while that was being stored.
    await room.welcome_back([token for watcher in room.gathering.watchers for token in watcher.token_hashes])
