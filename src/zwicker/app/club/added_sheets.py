"""An evening that is only an address, which names score sheets. It can be read, and kept as a stored evening."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import TypedDict, cast
from urllib.parse import urlencode

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, File, Moved, download, page
from zwicker.app.core.unreadable import unless_unreadable
from zwicker.app.devices.preferences import preferences
from zwicker.app.sheets.sheet_json import ListedSheet, listed_sheet
from zwicker.files.spreadsheets import standings_csv
from zwicker.game.errors import N_, InputError
from zwicker.game.rules import Rules
from zwicker.game.shapes import Json, write
from zwicker.scoring.adding_up import MOST_IN_AN_EVENING, standings
from zwicker.store import sheets
from zwicker.store.sheets import KeptSheet


class EntrantJson(TypedDict):
    name: str
    place: int
    points: int
    sheets: int
    wins: int
    deals: int
    zwicks: int


class AddedSheetsPage(TypedDict):
    chosen: list[str]  # the ids of the sheets that count
    entrants: list[EntrantJson]
    sheets: list[ListedSheet]
    query: str  # names the sheets that count
    rules: Json[Rules] | None  # the first sheet's
    some_gone: bool
    mixed_rules: bool


@page("sheets/evening")
def added_sheets_page(caller: Caller, address: Address) -> AddedSheetsPage:
    """An address that makes no choice of sheets gets the one that the device has stored, if any."""
    ids = address.query.get("sheet", [])
    if not ids and "chosen" not in address.query:
        ids = preferences(caller).get("evening", [])
    linked = re.findall("[0-9a-f]{24}", address.get("add").lower())
    if linked:
        raise Moved(f"sheets/evening?{_query(ids + linked)}")
    chosen = _load(caller, ids)
    if not ids:
        raise Moved("evenings")
    found = [kept.id for kept in chosen]
    entrants = standings((kept.sheet for kept in chosen), caller.language.alphabetical)
    return {
        "chosen": found,
        "entrants": [cast(EntrantJson, asdict(entrant)) for entrant in entrants],
        "sheets": [listed_sheet(kept, caller.language) for kept in chosen],
        "query": _query(found),
        "rules": write(chosen[0].sheet.rules) if chosen else None,
        "some_gone": len(found) < len(set(ids)),
        "mixed_rules": any(kept.sheet.rules != chosen[0].sheet.rules for kept in chosen),
    }


@download("sheets/evening.csv")
def added_sheets_file(caller: Caller, address: Address) -> File:
    chosen = _load(caller, address.query.get("sheet", []))
    entrants = standings((kept.sheet for kept in chosen), caller.language.alphabetical)
    return File("zwicker-evening.csv", "text/csv", standings_csv(entrants, caller.language))


def _query(ids: Iterable[str]) -> str:
    return urlencode({"sheet": list(dict.fromkeys(ids))}, doseq=True)


def _load(caller: Caller, ids: Iterable[str]) -> list[KeptSheet]:
    """The sheets that exist among these, each once."""
    wanted = dict.fromkeys(ids)
    if len(wanted) > MOST_IN_AN_EVENING:
        template = N_("An evening has room for {most} sheets at most.")
        raise InputError("too_many_sheets", template, most=MOST_IN_AN_EVENING)
    with unless_unreadable(N_("This score sheet is damaged and cannot be read.")):
        return caller.app.storage.read(lambda db: [kept for it in wanted if (kept := sheets.load(db, it))])
