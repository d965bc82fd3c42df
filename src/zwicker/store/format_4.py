"""Converts what format 4 kept as whole JSON texts into things. What cannot be read is kept too, and reported."""

import json
from collections.abc import Callable, Mapping
from datetime import date
from sqlite3 import Connection, Row
from typing import Any

from zwicker.game.match import Length
from zwicker.game.rules import Rules
from zwicker.scoring.evening import ClubTable, Entry, Evening, Round, Settings
from zwicker.scoring.first_release import upgraded
from zwicker.scoring.season import Season
from zwicker.scoring.sheet import Sheet
from zwicker.store import things
from zwicker.store.club import PLAYER, SEASON_FORM, ClubPlayer
from zwicker.store.evening_fields import EVENING
from zwicker.store.fields import DAMAGE, Form
from zwicker.store.house_rules import HOUSE_RULES
from zwicker.store.sheets import SHEET, read_tally
from zwicker.store.things import Change, Copy, Thing, as_json, digest


def convert(db: Connection) -> None:
    _convert(db, "sheets", SHEET, _sheet)
    _convert(db, "club_players", PLAYER, lambda row: ClubPlayer(row["name"], tuple(row["unlike"].split())))
    _convert(db, "seasons", SEASON_FORM, lambda row: Season(**json.loads(row["content"])))
    _convert(db, "evenings", EVENING, _evening)
    _convert(db, "house_rules", HOUSE_RULES, lambda row: Rules.from_mapping(json.loads(row["rules"])))


def _convert(db: Connection, name: str, form: Form[Any], read: Callable[[Row], object]) -> None:
    for row in db.execute(f"SELECT * FROM {name}"):
        columns = dict(row)
        thing_id = columns.get("id") or digest(row["device"], row["rules"], length=24)
        try:
            changes, is_unreadable = form.changes_for(read(row), row["updated"]), False
        except DAMAGE:
            changes, is_unreadable = _as_found(columns), True
        things.put(db, Copy(Thing(thing_id, row["device"], form.kind, row["updated"], changes=changes), frozenset()))
        things.set_doubtful(db, thing_id, is_unreadable)
    db.execute(f"DROP TABLE {name}")


def _as_found(columns: Mapping[str, Any]) -> list[Change]:
    """An evening keeps its name, day and season, so that it is missed there."""
    values = {f"about/{name}": columns[name] for name in ("name", "day", "season") if columns.get(name)}
    values["unreadable"] = columns.get("content", columns.get("rules"))
    texts = {field: as_json(str(value)) for field, value in values.items()}
    return [Change(digest(field, text), field, 0, 0, text) for field, text in texts.items()]


def _sheet(row: Row) -> Sheet:
    content = json.loads(row["content"])
    return Sheet(
        Rules.from_mapping(content["rules"]),
        tuple(content["names"]),
        content["first_dealer"],
        content["length"] and Length(**content["length"]),
        {key: read_tally(**tally) for key, tally in content["deals"].items()},
        content.get("finished", False),
    )


def _evening(row: Row) -> Evening:
    content = json.loads(row["content"])
    evening = Evening(
        row["name"],
        date.fromisoformat(row["day"]),
        row["season"],
        Rules.from_mapping(content["rules"]),
        Settings(**content["settings"]),
        {player: Entry(**entry) for player, entry in content["entries"].items()},
        tuple(Round(tuple(map(_table, it["tables"])), tuple(it["byes"])) for it in content["rounds"]),
        content["draws"],
    )
    return upgraded(evening)


def _table(table: dict[str, Any]) -> ClubTable:
    deals = {key: read_tally(**tally) for key, tally in table["deals"].items()}
    typed = table["typed"] and tuple(table["typed"])
    return ClubTable(table["key"], tuple(table["players"]), typed, deals, tuple(table["struck"]), table["source"])
