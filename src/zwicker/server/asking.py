"""Reads what a request says about itself: its client, language, device, seat and body."""

import re
from typing import Any, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import HTTPConnection, Request

from zwicker.game.errors import N_, InputError, excerpt
from zwicker.server.hall import Hall
from zwicker.server.limits import client_key
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room
from zwicker.server.seating import seat_of
from zwicker.server.tokens import hashed
from zwicker.text.language import Language, first_known

DEVICE_COOKIE = "zwicker_device"
LANGUAGE_COOKIE = "zwicker_language"


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


_Body = TypeVar("_Body", bound=Body)


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def language_of(request: HTTPConnection) -> Language:
    """The switch's choice, else the browser's."""
    wishes = re.findall(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?", request.headers.get("accept-language", "")[:200])
    ranked = [tag for tag, weight in sorted(wishes, key=lambda wish: -float(wish[1] or 1)) if float(weight or 1)]
    return first_known([request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE), *ranked])


def cookie_of(request: HTTPConnection) -> str | None:
    cookie = request.cookies.get(DEVICE_COOKIE, "")
    return cookie if re.fullmatch("[A-Za-z0-9_-]{43}", cookie) else None


def need_cookie(request: HTTPConnection) -> str:
    cookie = cookie_of(request)
    if cookie is None:
        raise Refusal(401, "no_device", N_("Zwicker needs a cookie to know this device. Please allow it and reload."))
    return cookie


def device_of(request: HTTPConnection) -> str:
    """Its name in the database, for reading. Without a cookie, one under which nothing is kept."""
    return hashed(cookie_of(request) or "")


def need_device(request: HTTPConnection) -> str:
    return hashed(need_cookie(request))


def client_of(request: HTTPConnection) -> str:
    return client_key(request.client.host if request.client else "")


def is_own_computer(request: HTTPConnection) -> bool:
    """Whether the request calls the server by a name that only its own computer can use."""
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname in ("localhost", "127.0.0.1", "::1")
    except ValueError:
        return False


async def room_and_seat(request: Request, table_id: str) -> tuple[Room, int]:
    room = await hall_of(request).room(table_id)
    return room, seat_of(room.table, token_of(request))


def token_of(request: Request) -> str | None:
    """None without an Authorization header. A malformed one gives a token that fits no seat."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def body_of(request: Request, model: type[_Body]) -> _Body:
    """Routes read their body themselves, so that a 404 or 401 comes before a 422."""
    try:
        return model.model_validate_json(await request.body() or b"{}")
    except ValidationError as error:
        first = error.errors()[0]
        place = excerpt(".".join(map(str, first["loc"])) or "body")
        template = N_("The request is not understood. {place}: {cause}.")
        raise InputError("bad_request", template, place=place, cause=first["msg"]) from None


def takes(model: type[Body]) -> dict[str, Any]:
    """The body's entry for the OpenAPI description."""
    return {"requestBody": {"content": {"application/json": {"schema": model.model_json_schema()}}}}
