"""A club's seasons. Each evening belongs to one at most."""

from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Annotated, Literal, TypedDict

from zwicker.app.callers import Caller
from zwicker.app.club.access import check_organiser
from zwicker.app.club.evenings import MOST_EVENINGS, ListedEvening, checked_title, listed_evenings
from zwicker.app.operations import Address, File, download, operation, page
from zwicker.app.refusal import Refusal
from zwicker.app.shapes import Between
from zwicker.app.sheets import Key
from zwicker.app.tables.new_tables import Made
from zwicker.app.tokens import id_for
from zwicker.files.spreadsheets import season_csv
from zwicker.game.errors import N_
from zwicker.scoring.season import Season, season_standings
from zwicker.store import club
from zwicker.store.club import KeptEvening, KeptSeason

MOST_SEASONS = 200


class SeasonRowJson(TypedDict):
    place: int
    name: str
    results: list[int | None]  # None for a missed evening
    dropped: list[int]  # indexes into them
    attended: int
    points: int
    unlikely: list[int]  # indexes of the results that rest on totals which look mistyped


class SeasonPage(TypedDict):
    id: str
    name: str
    counts: Literal["points", "places"]
    dropped: int
    bonus: int
    evenings: list[ListedEvening]  # those with results, the earliest first
    rows: list[SeasonRowJson]
    choices: list[ListedEvening] | None  # for the organiser: the evenings of this season, and those of none


@dataclass(frozen=True, kw_only=True)
class WhichSeason:
    season: str  # its id


@dataclass(frozen=True, kw_only=True)
class SeasonHeading:
    name: str
    counts: Literal["points", "places"] = "points"
    dropped: Annotated[int, Between(0, 99)] = 0
    bonus: Annotated[int, Between(0, 999)] = 0
    # Only what has been changed, so that a form that was opened earlier takes no other evening out.
    added: Annotated[list[str], Between(0, MOST_EVENINGS)]
    removed: Annotated[list[str], Between(0, MOST_EVENINGS)]

    def save(self, db: Connection, device: str, season_id: str) -> None:
        season = Season(checked_title(self.name), self.counts, self.dropped, self.bonus)
        club.save_season(db, KeptSeason(season_id, device, season))
        club.put_in_season(db, device, self.added, season_id)
        club.put_in_season(db, device, self.removed, None)


@dataclass(frozen=True, kw_only=True)
class NewSeason(SeasonHeading):
    key: Key = ""


@dataclass(frozen=True, kw_only=True)
class ChangedSeason(WhichSeason, SeasonHeading):
    pass


@page("seasons/{season}", replays=True)
def season_page(caller: Caller, address: Address) -> SeasonPage:
    kept = _stored(caller, address.parts["season"])
    season, (evenings, names) = kept.season, _results(caller, kept)
    choices = [it for it in listed_evenings(caller) if it["season"] in (None, kept.id)]
    return {
        "id": kept.id,
        "name": season.name,
        "counts": season.counts,
        "dropped": season.dropped,
        "bonus": season.bonus,
        "evenings": [
            {"id": it.id, "name": it.evening.name, "day": it.evening.day.isoformat(), "season": kept.id}
            for it in evenings
        ],
        "rows": [
            {
                "place": row.place,
                "name": names[row.player],
                "results": list(row.results),
                "dropped": sorted(row.dropped),
                "attended": row.attended,
                "points": row.points,
                "unlikely": list(row.unlikely),
            }
            for row in season_standings(season, [it.evening for it in evenings])
        ],
        "choices": choices if kept.device == caller.device else None,
    }


@download("seasons/{season}.csv")
def season_file(caller: Caller, address: Address) -> File:
    kept = _stored(caller, address.parts["season"])
    evenings, names = _results(caller, kept)
    content = season_csv(kept.season, [it.evening for it in evenings], names, caller.language)
    return File(f"zwicker-season-{kept.id[:6]}.csv", "text/csv", content)


@operation
def begin_season(caller: Caller, wish: NewSeason) -> Made:
    season_id = id_for(caller.need_cookie(), wish.key)

    def add(db: Connection, device: str) -> None:
        if len([kept for kept in club.seasons_of(db, device) if kept.id != season_id]) >= MOST_SEASONS:
            template = N_("This device has {most} seasons. Please delete an old one first.")
            raise Refusal("club_full", template, most=MOST_SEASONS)
        wish.save(db, device, season_id)

    with caller.app.club_locks.of(caller.device):
        caller.write(add, always_counts=True)
    return {"id": season_id}


@operation
def change_season(caller: Caller, wish: ChangedSeason) -> None:
    with caller.app.club_locks.of(caller.device):
        check_organiser(caller, _stored(caller, wish.season).device)
        caller.write(partial(wish.save, season_id=wish.season))


@operation
def delete_season(caller: Caller, which: WhichSeason) -> None:
    """Its evenings stay."""
    with caller.app.club_locks.of(caller.device):
        check_organiser(caller, _stored(caller, which.season).device)
        caller.app.storage.write(partial(club.delete_season, season_id=which.season))


def _stored(caller: Caller, season_id: str) -> KeptSeason:
    kept = caller.app.storage.read(partial(club.load_season, season_id=season_id))
    if kept is None:
        raise Refusal("no_season", N_("There is no such season. It may have been deleted."))
    return kept


def _results(caller: Caller, kept: KeptSeason) -> tuple[list[KeptEvening], dict[str, str]]:
    """The season's evenings that have results, the earliest first, and their players' names."""
    storage = caller.app.storage
    evenings = storage.read(partial(club.evenings_in, season=kept))[::-1]
    players = storage.read(partial(club.players_of, device=kept.device))
    names = {it: players.get(it, club.LOST).name for each in evenings for it in each.evening.entries}
    return [it for it in evenings if any(each.has_begun for each in it.evening.rounds)], names
