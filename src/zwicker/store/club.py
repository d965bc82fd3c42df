"""Stores a club's evenings, players and seasons. They belong to the organiser's device."""

import json
import re
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import date
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from zwicker.game.names import name_key
from zwicker.game.rules import Rules
from zwicker.scoring.evening import ClubTable, Entry, Evening, Round, Settings
from zwicker.scoring.first_release import upgraded
from zwicker.scoring.season import Season
from zwicker.store.sheets import read_tally

_DAMAGE = (ValueError, TypeError, KeyError, AttributeError)
_ID = re.compile('(?<=")[0-9a-f]{24}(?=")')
_LATEST_FIRST = "ORDER BY day DESC, rowid DESC"


@dataclass(frozen=True, slots=True)
class ClubPlayer:
    name: str
    unlike: tuple[str, ...] = ()  # those who have a similar name, but are somebody else


# Stands in for somebody who was merged away between the reading of an evening and that of its players.
LOST = ClubPlayer("?")


class KeptEvening(NamedTuple):
    id: str
    device: str
    evening: Evening


class KeptSeason(NamedTuple):
    id: str
    device: str
    season: Season


class Listing(NamedTuple):
    """An evening in a list, read without its rounds."""

    id: str
    name: str
    day: str
    season: str | None


def save_evening(db: Connection, kept: KeptEvening) -> None:
    evening = kept.evening
    content = {
        "rules": evening.rules.to_mapping(),
        "settings": asdict(evening.settings),
        "entries": {player: asdict(entry) for player, entry in evening.entries.items()},
        "rounds": list(map(asdict, evening.rounds)),
        "draws": evening.draws,
        "format": 2,
    }
    row = (kept.id, kept.device, _now(), evening.name, evening.day.isoformat(), evening.season, _written(content))
    # Not REPLACE, which would change the row's place among the evenings of one day.
    db.execute(
        "INSERT INTO evenings VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET updated = excluded.updated,"
        " name = excluded.name, day = excluded.day, season = excluded.season, content = excluded.content",
        row,
    )


def load_evening(db: Connection, evening_id: str) -> KeptEvening | None:
    return next(iter(_evenings(db, "id = ?", evening_id)), None)


def listings(db: Connection, device: str) -> list[Listing]:
    rows = db.execute(f"SELECT id, name, day, season FROM evenings WHERE device = ? {_LATEST_FIRST}", (device,))
    return [Listing(*row) for row in rows.fetchall()]


def evenings_with(db: Connection, device: str, player: str) -> list[KeptEvening]:
    return _evenings(db, "device = ? AND instr(content, ?)", device, player)


def evenings_in(db: Connection, season: KeptSeason) -> list[KeptEvening]:
    return _evenings(db, "device = ? AND season = ?", season.device, season.id)


def delete_evening(db: Connection, evening_id: str) -> None:
    db.execute("DELETE FROM evenings WHERE id = ?", (evening_id,))


def players_of(db: Connection, device: str) -> dict[str, ClubPlayer]:
    """By their ids, in the order in which they were first entered."""
    rows = db.execute("SELECT id, name, unlike FROM club_players WHERE device = ? ORDER BY rowid", (device,))
    return {row["id"]: ClubPlayer(row["name"], tuple(row["unlike"].split())) for row in rows.fetchall()}


def save_player(db: Connection, device: str, player_id: str, player: ClubPlayer) -> None:
    db.execute(
        "INSERT INTO club_players VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET updated = excluded.updated,"
        " name = excluded.name, unlike = excluded.unlike",
        (player_id, device, _now(), player.name, " ".join(player.unlike)),
    )


def forget_players(db: Connection, device: str, players: Iterable[str]) -> None:
    """Delete those of these players who are on no evening's list."""
    unlisted = set(players)
    with closing(db.execute("SELECT content FROM evenings WHERE device = ?", (device,))) as rows:
        while unlisted and (row := rows.fetchone()):
            unlisted -= _listed_in(row["content"])
    db.executemany("DELETE FROM club_players WHERE id = ? AND device = ?", ((it, device) for it in unlisted))


def join_namesakes(db: Connection) -> None:
    """After two databases were merged, makes one player of those who have one name, and forgets the unlisted.

    Namesakes who share an evening's list stay apart, for the organiser to decide. No evening counts as changed.
    """
    evenings = db.execute("SELECT id, content FROM evenings").fetchall()
    lists: dict[str, set[str]] = {}
    for evening_id, content in evenings:
        for player in _listed_in(content):
            lists.setdefault(player, set()).add(evening_id)
    known: dict[tuple[str, str], str] = {}
    joined: dict[str, str] = {}
    # The lowest id stays, so that both devices come to the same.
    for player, device, name in db.execute("SELECT id, device, name FROM club_players ORDER BY id").fetchall():
        if player in lists:
            kept = known.setdefault((device, name_key(name)), player)
            if kept == player or not lists[kept].isdisjoint(lists[player]):
                continue
            lists[kept] |= lists[player]
            joined[player] = kept
        db.execute("DELETE FROM club_players WHERE id = ?", (player,))
    changed = {evening_id for player in joined for evening_id in lists[player]}
    for evening_id, content in evenings:
        if evening_id in changed:
            rewritten = _ID.sub(lambda found: joined.get(found[0], found[0]), content)
            db.execute("UPDATE evenings SET content = ? WHERE id = ?", (rewritten, evening_id))


def results_in(row: Row) -> int:
    """How much has been entered for the evening in this row. A deal that was removed still counts."""
    kept = _read_evening(row)
    tables = [table for _, _, table in kept.evening.tables()] if kept else []
    return sum((table.typed is not None) + len(table.deals) + len(table.struck) for table in tables)


def save_season(db: Connection, kept: KeptSeason) -> None:
    db.execute(
        "INSERT INTO seasons VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET updated = excluded.updated,"
        " content = excluded.content",
        (kept.id, kept.device, _now(), _written(asdict(kept.season))),
    )


def load_season(db: Connection, season_id: str) -> KeptSeason | None:
    return next(iter(_seasons(db, "id = ?", season_id)), None)


def seasons_of(db: Connection, device: str) -> list[KeptSeason]:
    """The newest comes first."""
    return _seasons(db, "device = ?", device)


def put_in_season(db: Connection, device: str, evening_ids: Iterable[str], season_id: str | None) -> None:
    rows = ((season_id, _now(), evening_id, device) for evening_id in evening_ids)
    db.executemany("UPDATE evenings SET season = ?, updated = ? WHERE id = ? AND device = ?", rows)


def delete_season(db: Connection, season_id: str) -> None:
    db.execute("UPDATE evenings SET season = NULL, updated = ? WHERE season = ?", (_now(), season_id))
    db.execute("DELETE FROM seasons WHERE id = ?", (season_id,))


def _evenings(db: Connection, condition: str, *values: str) -> list[KeptEvening]:
    rows = db.execute(f"SELECT * FROM evenings WHERE {condition} {_LATEST_FIRST}", values).fetchall()
    return [kept for kept in map(_read_evening, rows) if kept]


def _listed_in(content: str) -> set[str]:
    """The ids of an evening's players, found quickly: `save_evening` writes the list before the rounds."""
    return set(_ID.findall(content.partition(',"rounds":[')[0]))


def _read_evening(row: Row) -> KeptEvening | None:
    try:
        content = json.loads(row["content"])
        evening = Evening(
            row["name"],
            date.fromisoformat(row["day"]),
            row["season"],
            Rules.from_mapping(content["rules"]),
            Settings(**content["settings"]),
            {player: Entry(**entry) for player, entry in content["entries"].items()},
            tuple(map(_read_round, content["rounds"])),
            content["draws"],
        )
        if "format" not in content:
            evening = upgraded(evening)
    except _DAMAGE:
        return None  # One damaged evening must not take its season down.
    return KeptEvening(row["id"], row["device"], evening)


def _read_round(each: dict[str, Any]) -> Round:
    tables, byes = tuple(map(_read_table, each["tables"])), tuple(each["byes"])
    return Round(tables, byes, each.get("terms", {}), each.get("accepted"))


def _read_table(table: dict[str, Any]) -> ClubTable:
    deals = {key: read_tally(**tally) for key, tally in table["deals"].items()}
    fields: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in table.items()}
    fields["deals"] = deals
    return ClubTable(**fields)


def _seasons(db: Connection, condition: str, value: str) -> list[KeptSeason]:
    found = []
    for row in db.execute(f"SELECT * FROM seasons WHERE {condition} ORDER BY rowid DESC", (value,)).fetchall():
        try:
            found.append(KeptSeason(row["id"], row["device"], Season(**json.loads(row["content"]))))
        except _DAMAGE:
            continue
    return found


def _written(content: object) -> str:
    return json.dumps(content, separators=(",", ":"))


def _now() -> int:
    return int(time.time())
