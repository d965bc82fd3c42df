"""What a device knows of its player's tables on the server: only what the lists show. A server has no such rows."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from zwicker.store.fields import DAMAGE
from zwicker.store.owners import Listing, rules_from_json, tables_of
from zwicker.store.table import Seat

_SOMEBODY = "somebody"  # in place of a token's hash, and of any other player
_FURTHER = ("days_a_move", "due", "turn", "asked", "inn_round")


def portable(listing: Listing, owner: str) -> dict[str, Any]:
    """The listing as JSON data for its player's device, which is also a stored format. It names no other player."""
    return {
        "rules": listing.rules.to_mapping(),
        "seats": [[it.name, it.bot, it.is_person, it.owner == owner, it.portrait, it.joined] for it in listing.seats],
        "seat": listing.seat,
        "started": listing.started,
        "over": listing.over,
        "totals": listing.totals,
        "updated": listing.updated,
        "day": listing.day and listing.day.isoformat(),
        "practice": listing.practice,
        "is_finished": listing.is_finished,
        **{name: getattr(listing, name) for name in _FURTHER},
    }


def save(db: Connection, owner: str, listings: Mapping[str, Mapping[str, Any] | None]) -> None:
    """Takes what `portable` gives, by the tables' ids. None stands for a table that the player no longer has."""
    for table_id, it in listings.items():
        db.execute("DELETE FROM server_tables WHERE id = ?", (table_id,))
        if it:
            row = (table_id, owner, it["is_finished"], it["updated"], it["day"], json.dumps(it))
            db.execute("INSERT INTO server_tables VALUES (?, ?, ?, ?, ?, ?)", row)


def forget_all(db: Connection, owner: str) -> None:
    db.execute("DELETE FROM server_tables WHERE owner = ?", (owner,))


def has(db: Connection, table_id: str) -> bool:
    """Whether the table is the server's, and not here too."""
    query = "SELECT 1 FROM server_tables WHERE id = :id AND NOT EXISTS (SELECT 1 FROM tables WHERE id = :id)"
    return bool(db.execute(query, {"id": table_id}).fetchall())


def of_day(db: Connection, owner: str, day: date) -> str | None:
    query = "SELECT id FROM server_tables WHERE owner = ? AND day = ?"
    return next((row[0] for row in db.execute(query, (owner, day.isoformat())).fetchall()), None)


def of_family(db: Connection, owner: str, family: str) -> list[str]:
    query = "SELECT id FROM server_tables WHERE id >= :family AND id < :family || '~' AND +owner = :owner"
    return [row[0] for row in db.execute(query, {"family": family, "owner": owner}).fetchall()]


def guided(db: Connection, owner: str) -> list[Listing]:
    """The player's guided deals, the latest first."""
    return list(_listings(db, owner, "id IN (SELECT key FROM progress WHERE owner = :owner AND kind = 'guided')"))


def all_tables_of(db: Connection, owner: str, *, over: bool, most: int) -> list[Listing]:
    """Like `tables_of`, but with those on the server."""
    here = tables_of(db, owner, over=over, most=most)
    there = _listings(db, owner, f"finished = {int(over)} AND id NOT IN (SELECT id FROM tables)", most)
    return sorted([*here, *there], key=lambda listing: -listing.updated)[:most]


def _listings(db: Connection, owner: str, condition: str, most: int = -1) -> Iterator[Listing]:
    query = f"SELECT id, content FROM server_tables WHERE owner = :owner AND {condition} ORDER BY updated DESC"
    for table_id, content in db.execute(f"{query} LIMIT :most", {"owner": owner, "most": most}).fetchall():
        with suppress(*DAMAGE):  # Its rules may have an option that only a newer Zwicker knows.
            it = json.loads(content)
            seats = tuple(_seat(owner, *written[:6]) for written in it["seats"])  # A newer server may send more.
            rules, day = rules_from_json(json.dumps(it["rules"])), it["day"] and date.fromisoformat(it["day"])
            state = (it["started"], it["over"], it["totals"], it["updated"], day, it["practice"], it["is_finished"])
            further = {name: it[name] for name in _FURTHER if name in it}
            yield Listing(table_id, rules, seats, it["seat"], *state, **further)


def _seat(
    owner: str, name: str, bot: str | None, is_person: bool, is_own: bool, portrait: str = "", joined: int = 0
) -> Seat:
    if not is_person:
        return Seat(name, bot)
    return Seat(name, bot, _SOMEBODY, owner if is_own else _SOMEBODY, joined=joined, portrait=portrait)
