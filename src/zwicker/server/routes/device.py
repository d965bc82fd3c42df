"""What a device asks the server to remember."""

from typing import Literal

from fastapi import APIRouter, Request
from pydantic import Field

from zwicker.game.errors import N_
from zwicker.server.asking import Body, body_of, cookie_of, hall_of
from zwicker.server.refusal import Refusal
from zwicker.server.tokens import hashed
from zwicker.store.devices import save_preferences

router = APIRouter(prefix="/api/device", include_in_schema=False)


class Choice(Body):
    """The start page's form."""

    rules: str = Field(max_length=40)
    players: str = Field(max_length=1)
    partner: str = Field(max_length=20)
    opponents: str = Field(max_length=20)
    length: str = Field(max_length=20)
    aids: bool


class Preferences(Body):
    choice: Choice | None = None
    pace: Literal["slow", "normal", "fast", "instant"] | None = None
    four_colours: bool | None = None


def device_of(request: Request) -> str:
    cookie = cookie_of(request)
    if cookie is None:
        raise Refusal(401, "no_device", N_("Zwicker needs a cookie to know this device. Please allow it and reload."))
    return hashed(cookie)


@router.patch("/preferences", status_code=204)
async def change_preferences(request: Request) -> None:
    device = device_of(request)
    changes = (await body_of(request, Preferences)).model_dump(exclude_none=True)
    await hall_of(request).storage.write(lambda db: save_preferences(db, device, changes))
