"""The lists of the player's matches, and what each is waiting for. No table is loaded for them."""

import json
import zlib
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple, TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, operation, page
from zwicker.app.day.deal_of_the_day import is_current
from zwicker.app.inn.programmes import is_awaited_round
from zwicker.app.players.faces import Portrait, known_portrait
from zwicker.app.start.waiting import Task, waiting_at
from zwicker.app.tables.seats import own_bots, seat_names
from zwicker.game.names import isolated
from zwicker.game.seating import Seating
from zwicker.store.owners import Listing
from zwicker.store.server_tables import all_tables_of
from zwicker.store.table import Seat
from zwicker.text.language import Language
from zwicker.text.names import level_titles, rules_title

MOST_LISTED = 50


class ListedFace(TypedDict):
    name: str
    portrait: Portrait | None
    is_bot: bool


class ListedTable(TypedDict):
    id: str
    rules: str
    company: str
    faces: list[ListedFace]  # of the company, at a shared table
    level: str  # of the bots among the opponents
    score: str
    updated: int  # Unix time
    is_over: bool
    is_shared: bool  # This and some of the next are as in `Waiting`.
    is_removable: bool
    is_current: bool
    days_a_move: int | None
    due: int | None  # of the move that is waited for
    task: Task | None
    waits_for: str  # Without a task, the name of whoever is to move or to start the match.


class MatchesPage(TypedDict):
    unfinished: list[ListedTable]
    finished: list[ListedTable]


@dataclass(frozen=True)
class KnownVersion:
    known: int | None = None


class SharedTables(TypedDict):
    version: int
    site: str  # what their links begin with
    tables: list[ListedTable]


@page("matches")
def matches_page(caller: Caller, _address: Address) -> MatchesPage:
    return {"unfinished": listed_tables(caller, over=False), "finished": listed_tables(caller, over=True)}


@operation(on_server=True)
def shared_tables(caller: Caller, asked: KnownVersion) -> SharedTables | None:
    """The unfinished tables that other people can change. It is None if the caller knows them as they are."""
    tables = [it for it in listed_tables(caller, over=False) if it["is_shared"] or it["is_current"]]
    version = zlib.crc32(json.dumps(tables).encode())
    return None if version == asked.known else {"version": version, "site": caller.site.address, "tables": tables}


def listed_tables(caller: Caller, *, over: bool) -> list[ListedTable]:
    listings = caller.read(partial(all_tables_of, over=over, most=MOST_LISTED))
    owner, now, _ = caller.owner, caller.app.scheduler.now(), caller.language
    # Tables with the same rules share one object, and comparing rules is slow.
    rule_sets = {id(it.rules): it.rules for it in listings}
    titles = {key: isolated(rules_title(rules, _)) for key, rules in rule_sets.items()}
    awaited = {it.id for it in listings if not it.over and is_awaited_round(caller, it.inn_round)}
    return [_listed(it, titles[id(it.rules)], owner, now, _, is_awaited=it.id in awaited) for it in listings]


def _listed(listing: Listing, rules: str, owner: str, now: float, _: Language, *, is_awaited: bool) -> ListedTable:
    seating = Seating.of(listing.rules, len(listing.seats))
    side = seating.side_of(listing.seat or 0)
    totals = listing.totals[side:] + listing.totals[:side]
    company = _company(listing.seats, listing.seat, seating, _)
    is_shared, is_in_play, awaited, task = waiting_at(listing, owner, now)
    return {
        "id": listing.id,
        "rules": _day_title(listing.day, now, _) if listing.day else _("Prize evening") if listing.inn_round else rules,
        "company": company.line,
        "faces": company.faces if is_shared else [],
        "level": company.level,
        "score": " : ".join(map(str, totals)) if any(totals) else "",
        "updated": listing.updated,
        "is_over": listing.over,
        "is_shared": is_shared,
        "is_removable": not (is_awaited or (listing.day and is_current(listing.day, now))),
        "is_current": is_in_play,
        "days_a_move": listing.days_a_move,
        "due": listing.due if is_shared and task != "question" else None,
        "task": task,
        "waits_for": company.names[awaited] if awaited is not None and not task else "",
    }


def _day_title(day: date, now: float, _: Language) -> str:
    return _("Deal of the day") if is_current(day, now) else _("Deal of {date}", date=_.day(day))


class _Company(NamedTuple):
    names: list[str]  # by seat
    line: str
    faces: list[ListedFace]
    level: str


@lru_cache(maxsize=1024)  # Pages ask for the same tables again and again.
def _company(seats: tuple[Seat, ...], own: int | None, seating: Seating, _: Language) -> _Company:
    names, bots, titles = seat_names(seats, _), own_bots(seats), level_titles(_)
    others = [number for number, seat in enumerate(seats) if number != own and not seat.is_open]
    opponents = [bot for number, bot in enumerate(bots) if seating.side_of(number) != seating.side_of(own or 0)]
    shown = list(map(isolated, names))
    return _Company(
        shown,
        _("With {names}", names=_.listed([shown[it] for it in others])) if others else _("Waiting for players"),
        [
            {"name": names[it], "portrait": known_portrait(seats[it].portrait), "is_bot": bool(bots[it])}
            for it in others
        ],
        ", ".join(titles[bot] for bot in dict.fromkeys(opponents) if bot in titles),
    )
