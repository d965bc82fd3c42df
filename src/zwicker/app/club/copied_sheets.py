"""Copies score sheets into an evening. Where a name may be a club player's, the organiser says who it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple, TypedDict

from zwicker.app.club.access import WhichEvening, changing, own_evening
from zwicker.app.club.evening_json import Desk, NamedPlayer, desk_json
from zwicker.app.club.players import Roll
from zwicker.app.club.rounds import new_key
from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import operation
from zwicker.app.sheets.sheets import stored_sheet
from zwicker.game.errors import N_, InputError
from zwicker.game.names import isolated
from zwicker.game.shapes import Between
from zwicker.scoring.adding_up import MOST_IN_AN_EVENING
from zwicker.scoring.copies import with_copy
from zwicker.scoring.evening import ClubTable, Evening
from zwicker.scoring.sheet import Sheet
from zwicker.scoring.sheet_names import possibly_meant
from zwicker.store import club
from zwicker.store.club import ClubPlayer
from zwicker.text.language import Language

SheetIds = Annotated[list[str], Between(1, MOST_IN_AN_EVENING)]
_MOST_CANDIDATES = 20  # for one name


class Candidate(NamedPlayer):
    is_listed: bool  # for this evening
    last_day: str | None  # of their latest evening, to tell two of one name apart


class DoubtfulName(TypedDict):
    name: str
    candidates: list[Candidate]
    may_be_new: bool  # not if the club has the very name


class Identity(TypedDict):
    name: str
    player: str | None  # None for somebody new


@dataclass(frozen=True, kw_only=True)
class SheetsToCopy:
    sheets: SheetIds
    evening: str | None = None  # None for one that is still to be begun


@dataclass(frozen=True, kw_only=True)
class CopiedSheets(WhichEvening):
    sheets: SheetIds
    identities: list[Identity] | None = None  # the answers to `doubtful_names`


class _Reading(NamedTuple):
    known: dict[str, dict[str, str]]  # for each sheet, the players whose names are beyond doubt
    doubts: dict[str, list[str]]  # for each of the other names, the players whom it may mean, if there are any


@operation(cost="long")
def doubtful_names(caller: Caller, wish: SheetsToCopy) -> list[DoubtfulName]:
    found = own_evening(caller, wish.evening) if wish.evening else None
    players = found.players if found else caller.read(club.players_of)
    listed = found.evening.entries if found else {}
    sheets = {it: stored_sheet(caller, it).sheet for it in wish.sheets}
    roll = Roll(players)

    def candidate(player: str) -> Candidate:
        name = players[player].name
        evenings = caller.read(partial(club.evenings_with, player=player)) if roll.bearers_of(name)[1:] else []
        last_day = evenings[0].evening.day.isoformat() if evenings else None
        return {"id": player, "name": name, "is_listed": player in listed, "last_day": last_day}

    return [
        {"name": name, "candidates": list(map(candidate, meant)), "may_be_new": not roll.bearers_of(name)}
        for name, meant in _read(sheets, found.evening if found else None, players, caller.language).doubts.items()
    ]


@operation(cost="long")
def copy_sheets(caller: Caller, wish: CopiedSheets) -> Desk:
    """Copies the totals of score sheets into the evening, so that whoever keeps a sheet cannot change or lose them."""
    with changing(caller, wish.evening) as found:
        sheets = {it: stored_sheet(caller, it).sheet for it in wish.sheets}
        known, doubts = _read(sheets, found.evening, found.players, caller.language)
        roll, answers, chosen = Roll(found.players), {it["name"]: it["player"] for it in wish.identities or ()}, {}
        taken = set(filter(roll.bearers_of, doubts))
        for name, meant in doubts.items():
            if (answer := answers.get(name, "")) in meant:
                chosen[name] = answer
            elif answer is None and name not in taken:
                found.players[roll.player_called(name)] = ClubPlayer(name, unlike=tuple(meant))
            else:
                raise InputError("who_is_it", N_("Please say who “{name}” is."), name=isolated(name))
        for sheet_id, sheet in sheets.items():
            named = {it: known[sheet_id].get(it) or chosen.get(it) or roll.player_called(it) for it in sheet.names}
            totals = tuple(sheet.totals) if sheet.deals else None
            copy = ClubTable(new_key(), tuple(named.values()), totals, source=sheet_id, named=named)
            found.evening = with_copy(found.evening, copy)
    return desk_json(found, caller.language)


def _read(
    sheets: Mapping[str, Sheet], evening: Evening | None, players: dict[str, ClubPlayer], _: Language
) -> _Reading:
    """A name is beyond doubt if it was settled when the sheet was added before, or if just one player has it."""
    names, listed = {player: it.name for player, it in players.items()}, evening.entries if evening else {}
    copies = {table.source: table for *_place, table in evening.tables()} if evening else {}
    roll, known = Roll(players), {}
    for sheet_id, sheet in sheets.items():
        before = copies[sheet_id].named if sheet_id in copies else {}
        exact = {it: roll.bearers_of(it)[0] for it in sheet.names if len(roll.bearers_of(it)) == 1}
        known[sheet_id] = exact | {it: before[it] for it in sheet.names if before.get(it) in listed}
    open_names = [(it, name) for it, sheet in sheets.items() for name in sheet.names if name not in known[it]]
    similar, doubts = possibly_meant((name for _sheet, name in open_names), names), {}
    for sheet_id, name in open_names:
        # The first release did not note a copy's names, and its players may have been renamed since.
        copy = copies.get(sheet_id)
        meant = similar[name].union(copy.players if copy and not copy.named else ()) - set(known[sheet_id].values())
        if meant:
            doubts[name] = sorted(meant, key=lambda it: (it not in listed, _.alphabetical(names[it]), it))[
                :_MOST_CANDIDATES
            ]
    return _Reading(known, doubts)
