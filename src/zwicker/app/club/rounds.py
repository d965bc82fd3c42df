"""What the organiser does in a round: draws it, changes seats, and enters results."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from zwicker.app.callers import Caller
from zwicker.app.club.access import OpenEvening, WhichEvening, changing, out_of_date
from zwicker.app.club.evening_json import Desk, RoundNumber, desk_json
from zwicker.app.club.players import Roll
from zwicker.app.operations import operation, replaying_operation
from zwicker.app.shapes import Between
from zwicker.app.sheets import stored_sheet
from zwicker.game.errors import N_, InputError
from zwicker.game.names import isolated
from zwicker.scoring.adding_up import MOST_IN_AN_EVENING
from zwicker.scoring.entries import with_players
from zwicker.scoring.evening import ClubTable, Evening, Round
from zwicker.scoring.pairs import check_partners
from zwicker.scoring.rounds import drawn, joining, sitting_out, swapped, with_copy, without

_HIGHEST_TOTAL = 99_999


@dataclass(frozen=True, kw_only=True)
class WhichRound(WhichEvening):
    round: RoundNumber


@dataclass(frozen=True, kw_only=True)
class Redraw(WhichRound):
    draws: int  # as the page knows them. If there has been another since, that one stands.


@dataclass(frozen=True, kw_only=True)
class Swap(WhichRound):
    player: str
    other: str
    seats: list[list[str]]  # each table's players, as the page shows them. A swap that is sent twice would undo itself.
    sits_out: bool = False  # the player, likewise. Swapping with somebody who is away changes no table.


@dataclass(frozen=True, kw_only=True)
class Reseating(WhichRound):
    player: str
    to: Literal["table", "bye", "away"]
    table: str = ""  # its key


@dataclass(frozen=True, kw_only=True)
class TypedTotals(WhichEvening):
    table: str  # its key
    players: list[str]  # as the page shows them, so that totals never land on others
    totals: list[Annotated[int, Between(0, _HIGHEST_TOTAL)]] | None  # by side; None removes them


@dataclass(frozen=True, kw_only=True)
class CopiedSheets(WhichEvening):
    sheets: Annotated[list[str], Between(1, MOST_IN_AN_EVENING)]


@replaying_operation
def draw_rounds(caller: Caller, wish: Redraw) -> Desk:
    """Draws this round and those after it. It runs apart from the quick operations, because a draw is a search."""
    with changing(caller, wish.evening) as found:
        evening = found.evening
        if wish.round > min(len(evening.rounds) + 1, evening.settings.rounds):
            raise out_of_date()
        if wish.draws == evening.draws:
            names = {player: isolated(name) for player, name in found.names.items()}
            check_partners(evening, wish.round, names)
            found.evening = drawn(evening, wish.round, secrets.randbits(32), _new_key)
    return desk_json(found, caller.language)


@operation
def swap_players(caller: Caller, swap: Swap) -> Desk:
    with changing(caller, swap.evening) as found:
        each = _drawn_round(found, swap.round, swap.player, swap.other)
        after = swapped(each, swap.player, swap.other)
        is_as_shown = _seats(each) != _seats(after) or (swap.player in each.byes) == swap.sits_out
        if _seats(each) == swap.seats and is_as_shown:
            found.evening = _reseated(found.evening, swap.round, after)
        elif _seats(after) != swap.seats:
            raise out_of_date()
    return desk_json(found, caller.language)


@operation
def reseat_player(caller: Caller, wish: Reseating) -> Desk:
    with changing(caller, wish.evening) as found:
        each = _drawn_round(found, wish.round, wish.player)
        if wish.to != "table":
            each = (sitting_out if wish.to == "bye" else without)(each, wish.player)
        elif table := next((table for table in each.tables if table.key == wish.table), None):
            each = joining(each, wish.player, table)
        else:
            raise out_of_date()
        found.evening = _reseated(found.evening, wish.round, each)
    return desk_json(found, caller.language)


@operation
def type_totals(caller: Caller, typed: TypedTotals) -> Desk:
    with changing(caller, typed.evening) as found:
        table = next((table for _, _, table in found.evening.tables() if table.key == typed.table), None)
        if table is None or list(table.players) != typed.players:
            raise out_of_date()
        if typed.totals is not None and len(typed.totals) != found.evening.seating(table).sides:
            raise InputError("bad_numbers", N_("Each side needs a whole number, 0 or more."))
        found.evening = found.evening.with_table(replace(table, typed=tuple(typed.totals) if typed.totals else None))
    return desk_json(found, caller.language)


@replaying_operation
def copy_sheets(caller: Caller, wish: CopiedSheets) -> Desk:
    """Copies the totals of score sheets into the evening, so that whoever keeps a sheet cannot change or lose them."""
    with changing(caller, wish.evening) as found:
        roll = Roll(found.players)
        for sheet_id in wish.sheets:
            sheet = stored_sheet(caller, sheet_id).sheet
            players = tuple(map(roll.player_called, sheet.names))
            copy = ClubTable(_new_key(), players, tuple(sheet.totals) if sheet.deals else None, source=sheet_id)
            evening = with_copy(found.evening, replace(copy, confirmed=copy.typed))
            found.evening = with_players(evening, (it for _, _, table in evening.tables() for it in table.players), 1)
    return desk_json(found, caller.language)


def _drawn_round(found: OpenEvening, number: int, *players: str) -> Round:
    for player in players:
        found.check_listed(player)
    if number > len(found.evening.rounds):
        raise out_of_date()
    return found.evening.rounds[number - 1]


def _reseated(evening: Evening, number: int, each: Round) -> Evening:
    """Whoever is brought into a round by hand is there, whatever the list said."""
    return evening.with_round(number, each).with_present(number, each.players - evening.rounds[number - 1].players)


def _seats(each: Round) -> list[list[str]]:
    return [list(table.players) for table in each.tables]


def _new_key() -> str:
    return secrets.token_hex(8)
