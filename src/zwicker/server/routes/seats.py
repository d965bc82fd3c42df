"""Taking a seat, and finding it again."""

from fastapi import APIRouter, Request

from zwicker.server.asking import Body, body_of, client_of, cookie_of, hall_of, need_cookie, takes
from zwicker.server.petitions import ask_for_seat
from zwicker.server.routes.lobby import OtherSeat
from zwicker.server.seating import check_name, seat_of, seated
from zwicker.server.tokens import issue_token, token_for
from zwicker.store.table import Seat

router = APIRouter(prefix="/api/tables/{table_id}")


class NewSeat(Body):
    name: str = ""
    seat: int | None = None


@router.post("/seats", status_code=201, openapi_extra=takes(NewSeat))
async def take_seat(request: Request, table_id: str) -> dict[str, int | str]:
    room = await hall_of(request).room(table_id)
    body = await body_of(request, NewSeat)
    person, token = issue_token(
        Seat(name=check_name(body.name, hall_of(request).limits.name_length)), cookie_of(request)
    )
    await room.change(lambda table: seated(table, body.seat, person))
    return {"seat": seat_of(room.table, token), "token": token}


@router.get("/mine", include_in_schema=False)
async def seats_of_this_device(request: Request, table_id: str) -> list[dict[str, int | str]]:
    room, cookie = await hall_of(request).room(table_id), cookie_of(request)
    return [
        {"seat": number, "token": token, "scores_read": seat.scores_read}
        for number, seat in enumerate(room.table.seats)
        if (token := token_for(seat, cookie))
    ]


@router.post("/claim", status_code=204, include_in_schema=False)
async def claim_seat(request: Request, table_id: str) -> None:
    room, cookie = await hall_of(request).room(table_id), need_cookie(request)
    body = await body_of(request, OtherSeat)
    hall_of(request).guesses.spend(client_of(request))
    await ask_for_seat(room, body.seat, cookie)
