"""A player's settings."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Annotated, Literal, TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import Pack, pack_json
from zwicker.app.core.operations import Address, operation, page
from zwicker.app.players.faces import Portrait
from zwicker.files.house_rules import LONGEST_LINK
from zwicker.game import shapes
from zwicker.game.errors import InputError
from zwicker.game.names import player_name
from zwicker.game.rules import Rules
from zwicker.game.shapes import Between
from zwicker.store import owners

_Word = Annotated[str, Between(0, 24)]


class Choice(TypedDict):
    """The start page's form, as it was last used."""

    rules: Annotated[str, Between(0, LONGEST_LINK)]
    players: _Word
    partner: _Word
    opponents: _Word
    length: _Word
    aids: bool


class Preferences(TypedDict, total=False):
    """A player's settings. The keys and their values are a stored format."""

    choice: Choice
    pace: Literal["slow", "normal", "fast", "instant"]
    four_colours: bool
    deck: Literal["zwicker", "traditional"]
    sound: bool
    remarks: bool
    meanings: bool  # beneath the Low German
    name: Annotated[str, Between(0, 200)]
    portrait: Portrait | None
    was_offered_portrait: bool
    was_offered_card: bool


class TypedName(TypedDict):
    name: str


class SettingsPage(TypedDict):
    pack: Pack  # for the sample cards


@page("settings")
def settings_page(_caller: Caller, _address: Address) -> SettingsPage:
    return {"pack": pack_json(Rules.preset("jensen"))}


def preferences(caller: Caller) -> Preferences:
    return checked_preferences(caller.read(owners.preferences_of))


def checked_preferences(stored: Mapping[str, object]) -> Preferences:
    """Every page reads these, so one that is damaged is left out."""
    found = Preferences()
    for name, value in stored.items():
        with suppress(InputError):
            found |= shapes.read(Preferences, {name: value})
    return found


@operation
def save_preferences(caller: Caller, changes: Preferences) -> None:
    caller.write(partial(owners.save_preferences, changes=changes))
    if "name" in changes or "portrait" in changes:
        caller.app.rooms.show_face(caller.owner)


@operation
def check_own_name(caller: Caller, typed: TypedName) -> TypedName:
    """Gives the name as tables would show it, or refuses it."""
    return {"name": player_name(typed["name"], caller.app.limits.name_length)}
