"""Saves a device's preferences, and deletes a device's data or one of its tables on request."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal, TypedDict

from zwicker.app import shapes
from zwicker.app.callers import Caller
from zwicker.app.day import is_current
from zwicker.app.judging import judge, unjudged_deals
from zwicker.app.operations import operation, replaying_operation
from zwicker.app.refusal import Refusal
from zwicker.app.shapes import Between
from zwicker.app.tables.people import without_device
from zwicker.app.tables.summaries import abandoned, save_entries
from zwicker.files.house_rules import LONGEST_LINK
from zwicker.game.errors import N_, InputError
from zwicker.scoring.adding_up import MOST_IN_AN_EVENING
from zwicker.store import devices, match_copies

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
    """A device's settings. The keys and their values are a stored format."""

    choice: Choice
    pace: Literal["slow", "normal", "fast", "instant"]
    four_colours: bool
    deck: Literal["zwicker", "traditional"]
    sound: bool
    remarks: bool
    evening: Annotated[list[_Word], Between(0, MOST_IN_AN_EVENING)]  # the sheets that it once added up by name
    name: Annotated[str, Between(0, 200)]


@dataclass(frozen=True)
class UnwantedTable:
    table: str


def preferences(caller: Caller) -> Preferences:
    return checked_preferences(caller.read(devices.preferences_of))


def checked_preferences(stored: Mapping[str, object]) -> Preferences:
    """Every page reads these, so one that is damaged is left out."""
    found = Preferences()
    for name, value in stored.items():
        with suppress(InputError):
            found |= shapes.read(Preferences, {name: value})
    return found


@operation
def save_preferences(caller: Caller, changes: Preferences) -> None:
    caller.write(partial(devices.save_preferences, changes=changes))


@replaying_operation
def forget_device(caller: Caller) -> None:
    """Deletes all that is kept for the device. A table that it shares with other people stays theirs."""
    caller.need_cookie()
    app = caller.app
    for table_id in caller.read(devices.table_ids_of):
        _leave(caller, table_id)
    app.reports.pop(caller.device, None)
    app.storage.write(lambda db: devices.forget_device(db, caller.device))
    app.storage.scrub()


@replaying_operation
def remove_table(caller: Caller, unwanted: UnwantedTable) -> None:
    """Takes a table off the device's list. If other people sit there, it stays theirs and a bot takes the seat."""
    caller.need_cookie()
    app = caller.app
    if not caller.read(partial(devices.is_at_table, table_id=unwanted.table)):
        return  # It has been removed already.
    with _unless_unreadable():
        table = app.rooms.get(unwanted.table).table
        if table.day and is_current(table.day, app.scheduler.now()):
            raise Refusal("one_try", N_("There is only one try at the deal of the day."))
        app.storage.write(partial(save_entries, entries=abandoned(table, caller.device, time.time())))
    for deal in unjudged_deals(caller, table=unwanted.table):
        judge(caller, deal)
    caller.write(partial(match_copies.remember_removal, table_id=unwanted.table))
    if _leave(caller, unwanted.table):
        for table_id in caller.read(partial(devices.tables_before, rematch=unwanted.table)):
            with _unless_unreadable(), (room := app.rooms.get(table_id)).locked():
                room.change(replace(room.table, rematch=None))


def _leave(caller: Caller, table_id: str) -> bool:
    """Deletes the table and returns True, or else leaves it to the other people who sit there."""
    app = caller.app
    is_shared = partial(devices.is_shared, table_id=table_id, device=caller.device)
    if app.storage.read(is_shared):
        with _unless_unreadable(), (room := app.rooms.get(table_id)).locked():
            room.change(without_device(room.table, caller.device))
        if app.storage.read(is_shared):  # The others may have left at the same moment.
            return False
    app.rooms.delete(table_id)
    return True


@contextmanager
def _unless_unreadable() -> Iterator[None]:
    """Passes over a table that is damaged or gone."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("damaged_table", "no_table"):
            raise
