"""What is stored for a player: tables and preferences. As an *owner*, a player is the hash of their secret.

A player can have thousands of seats. `CROSS JOIN` and `+player` keep SQLite from going through all of them.
"""

import json
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from sqlite3 import Connection, Row

from zwicker.game.match import seat_to_move
from zwicker.game.rules import Rules
from zwicker.store import company, group_members, organisers, things, usage
from zwicker.store.table import InnRound, Seat
from zwicker.store.tables import SEAT_COLUMNS
from zwicker.store.voters import all_awaited

_KEPT = ("things", "deletions", "preferences", "progress", "uploads")
_AT_TABLES = ("seats", "ties", "questions")
_MEMBERS = "(SELECT owner, group_id FROM group_members WHERE NOT has_left)"
_seat = lru_cache(maxsize=4096)(Seat)  # Making seats would be much of a listing's cost.
_SYNCING = ("marks", "links", "journal", "server_tables")
_LISTED = (
    "own AS ("
    " SELECT table_id, seat, saw_result, scores_read FROM candidates CROSS JOIN seats USING (table_id)"
    " WHERE +owner = :owner"
    " UNION ALL SELECT table_id, NULL, 1, NULL FROM ties WHERE {ties} AND kind != 'removed'"
    ") SELECT tables.*, min(seat) AS seat, max(scores_read) AS scores_read, over AND max(saw_result) AS is_finished,"
    " (SELECT count(*) FROM decks WHERE decks.table_id = id) AS deals_begun, days_a_move, due, turn, asked,"
    " days_a_move IS NULL AND EXISTS (SELECT 1 FROM questions WHERE questions.table_id = tables.id)"
    " AS has_live_questions"
    " FROM own CROSS JOIN tables ON id = own.table_id LEFT JOIN turns ON id = turns.table_id GROUP BY id"
)


@dataclass(frozen=True, slots=True)
class Listing:
    """A table in a list, read without replaying its match."""

    id: str
    rules: Rules
    seats: tuple[Seat, ...]
    seat: int | None  # the player's; none if they only made the table, or have lost their seat by a vote
    started: bool
    over: bool
    totals: list[int]  # with what has been taken in the deal in play, once the player has gone on to that deal
    updated: int
    day: date | None
    practice: bool
    is_finished: bool  # It is over, and the player has been shown the result.
    alone: bool = False
    # The next four are for a table by turns. A live one has only `turn` and `asked`, if several players sit there.
    days_a_move: int | None = None
    due: int | None = None
    turn: int | None = None  # the seat of the person who is to move; none while a bot is
    asked: tuple[int, ...] = ()  # the seats for which a question waits
    inn_round: str | None = None  # its key, at a prize evening


def tables_of(db: Connection, owner: str, *, over: bool, most: int) -> list[Listing]:
    """The player's finished or unfinished tables, the most recently changed first.

    A match whose result the player has not been shown counts as unfinished.
    """
    rows = db.execute(
        "WITH candidates AS ("
        " SELECT table_id FROM seats WHERE owner = :owner AND finished IS NULL UNION SELECT * FROM"
        " (SELECT DISTINCT table_id FROM seats WHERE owner = :owner AND :over ORDER BY finished DESC LIMIT :most)"
        f"), {_LISTED.format(ties='owner = :owner')} HAVING is_finished = :over"
        " ORDER BY updated DESC, tables.rowid DESC LIMIT :most",
        {"owner": owner, "over": over, "most": most},
    )
    return list(_listings(db, rows.fetchall()))


def listing_of(db: Connection, owner: str, table_id: str) -> Listing | None:
    """None if the table is in none of the player's lists."""
    listed = _LISTED.format(ties="table_id = :table AND +owner = :owner")
    rows = db.execute(f"WITH candidates (table_id) AS (SELECT :table), {listed}", {"owner": owner, "table": table_id})
    return next(_listings(db, rows.fetchall()), None)


def _listings(db: Connection, rows: list[Row]) -> Iterator[Listing]:
    seats_by_table = _seats_at(db, [row["id"] for row in rows])
    for row in rows:
        try:
            live_questions = company.load_questions(db, row["id"]) if row["has_live_questions"] else ()
            rules = rules_from_json(row["rules"])
            is_between_deals = row["scores_read"] is not None and row["scores_read"] < row["deals_begun"] - 1
            totals = list(map(int, json.loads(row["totals"] if is_between_deals else row["running"] or row["totals"])))
            day = date.fromisoformat(row["day"]) if row["day"] else None
            inn = InnRound.read(row["inn"])
            asked: tuple[int, ...] = tuple(json.loads(row["asked"] or "[]"))
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            continue  # One damaged table must not take the list down; opening it reports the damage.
        seats = tuple(seats_by_table[row["id"]])
        if (row["seat"] or 0) < len(seats) and len(totals) == rules.sides(len(seats)):
            state = (bool(row["started"]), bool(row["over"]), totals, row["updated"], day, bool(row["practice"]))
            flags = (bool(row["is_finished"]), bool(row["alone"]))
            pace = (row["days_a_move"], row["due"], row["turn"] if row["days_a_move"] else _live_turn(db, row, seats))
            listing = Listing(
                row["id"], rules, seats, row["seat"], *state, *flags, *pace, asked, inn.key if inn else None
            )
            yield replace(listing, asked=all_awaited(listing, live_questions)) if live_questions else listing


def _seats_at(db: Connection, table_ids: list[str]) -> dict[str, list[Seat]]:
    found: dict[str, list[Seat]] = {it: [] for it in table_ids}
    query = f"SELECT table_id, {SEAT_COLUMNS} FROM seats WHERE table_id IN ({', '.join('?' * len(found))})"
    for row in db.execute(f"{query} ORDER BY table_id, seat", table_ids).fetchall():
        found[row[0]].append(_seat(*row[1:]))
    return found


def _live_turn(db: Connection, row: Row, seats: tuple[Seat, ...]) -> int | None:
    """It is worked out here, so that a live move need not store it."""
    if row["over"] or not row["started"] or len({seat.owner for seat in seats if seat.is_person}) < 2:
        return None
    ((moves,),) = db.execute("SELECT count(*) FROM moves WHERE table_id = ?", (row["id"],)).fetchall()
    turn = seat_to_move(len(seats), row["first_dealer"], row["deals_begun"], moves)
    return None if seats[turn].bot else turn


@lru_cache(maxsize=64)
def rules_from_json(text: str) -> Rules:
    """Checking rules is most of a listing's cost, and most tables have the same."""
    return Rules.from_mapping(json.loads(text))


def preferences_of(db: Connection, owner: str) -> dict[str, object]:
    """As they are stored. One that is no JSON is None."""
    rows = db.execute("SELECT name, value FROM preferences WHERE owner = ?", (owner,)).fetchall()
    found = dict.fromkeys(row["name"] for row in rows)
    for name, value in rows:
        with suppress(ValueError, RecursionError):
            found[name] = json.loads(value)
    return found


def save_preferences(db: Connection, owner: str, changes: Mapping[str, object]) -> None:
    """A setting is always later than the one that it replaces, whatever the clock says."""
    db.executemany(
        "INSERT INTO preferences VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET value = excluded.value, updated = max(excluded.updated, updated + 1)",
        ((owner, name, json.dumps(value), int(time.time())) for name, value in changes.items()),
    )


def dated_preferences_of(db: Connection, owner: str) -> list[tuple[str, str, int]]:
    query = "SELECT name, value, updated FROM preferences WHERE owner = ? AND updated < 1e15"
    return [(name, value, updated) for name, value, updated in db.execute(query, (owner,))]


def take_later_preferences(db: Connection, owner: str, rows: Iterable[tuple[str, str, int]]) -> bool:
    """Returns whether any has got another value."""
    before = preferences_of(db, owner)
    db.executemany(
        "INSERT INTO preferences VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value,"
        " updated = excluded.updated WHERE (excluded.updated, excluded.value) > (updated, value)",
        ((owner, *row) for row in rows),
    )
    return preferences_of(db, owner) != before


def give_rows(db: Connection, old_owner: str, owner: str) -> None:
    """All that is kept for a player but their places at tables. The new owner must have none of these rows yet."""
    db.execute("DELETE FROM subtotals WHERE owner = ?", (old_owner,))
    for kept in _KEPT:
        db.execute(f"UPDATE {kept} SET owner = ? WHERE owner = ?", (owner, old_owner))


def give_the_rest(db: Connection, gone: str, owner: str) -> None:
    """Ends the joining of two players, once the tables, progress and preferences of one have come to the other."""
    for deleted_id, kind in things.deletions_of(db, gone):
        things.remember_deletion(db, owner, kind, deleted_id, things.deleted_history(db, gone, deleted_id))
    usage.add(db, owner, usage.bytes_of(db, gone))
    for name in ("deletions", "progress", "preferences", "usage", *_SYNCING):
        db.execute(f"DELETE FROM {name} WHERE owner = ?", (gone,))
    give_rows(db, gone, owner)
    group_members.join_owners(db, gone, owner)
    # What one has deleted, the other may have kept.
    db.execute(
        "DELETE FROM deletions WHERE owner = :owner AND substr(id, 1, 16) IN (SELECT substr(id, 1, 16) FROM things"
        " WHERE owner = :owner UNION ALL SELECT substr(table_id, 1, 16) FROM seats WHERE owner = :owner)",
        {"owner": owner},
    )


def is_known(db: Connection, owner: str) -> bool:
    """Whether anything but tables and uploads is kept for this player."""
    query = " UNION ALL ".join(f"SELECT 1 FROM {kept} WHERE owner = :owner" for kept in _KEPT if kept != "uploads")
    return bool(db.execute(f"{query} LIMIT 1", {"owner": owner}).fetchall())


def has_anything(db: Connection, owner: str) -> bool:
    """Whether more than settings is kept for this player."""
    places = ("things", "progress", "uploads", "organisers", "group_members", *_AT_TABLES)
    query = " UNION ALL ".join(f"SELECT 1 FROM {place} WHERE owner = :owner" for place in places)
    return bool(db.execute(f"{query} LIMIT 1", {"owner": owner}).fetchall())


def has_much(db: Connection, owner: str, deals: int) -> bool:
    """Whether the player has played so many deals, has entered something, organises a club, or belongs to a group."""
    query = (
        "SELECT 1 FROM things WHERE owner = :owner UNION ALL SELECT 1 FROM organisers WHERE owner = :owner UNION ALL"
        f" SELECT 1 FROM {_MEMBERS} WHERE owner = :owner UNION ALL"
        " SELECT * FROM (SELECT 1 FROM progress WHERE owner = :owner AND kind = 'deal' LIMIT 1 OFFSET :deals - 1)"
        " LIMIT 1"
    )
    return bool(db.execute(query, {"owner": owner, "deals": deals}).fetchall())


def share_unfinished_table(db: Connection, owner: str, other: str) -> bool:
    query = (
        "SELECT 1 FROM seats own CROSS JOIN seats theirs USING (table_id) CROSS JOIN tables ON id = table_id"
        " WHERE own.owner = ? AND own.finished IS NULL AND +theirs.owner = ? AND NOT over LIMIT 1"
    )
    return bool(db.execute(query, (owner, other)).fetchall())


def has_shared_tables(db: Connection, owner: str) -> bool:
    """Whether another person sits at an unfinished table of this player, or may yet sit down there."""
    query = (
        "SELECT 1 FROM seats own CROSS JOIN seats other USING (table_id) CROSS JOIN tables ON id = table_id"
        " WHERE own.owner = ? AND own.finished IS NULL AND other.owner IS NOT own.owner"
        " AND (other.token_hash NOT NULL OR other.bot IS NULL) AND NOT over AND NOT alone LIMIT 1"
    )
    return bool(db.execute(query, (owner,)).fetchall())


def table_ids_of(db: Connection, owner: str) -> list[str]:
    """The tables that know this player in any way."""
    query = " UNION ".join(f"SELECT table_id FROM {name} WHERE owner = :owner" for name in _AT_TABLES)
    return [row[0] for row in db.execute(query, {"owner": owner})]


def is_at_table(db: Connection, owner: str, table_id: str) -> bool:
    """Whether the table knows this player in any way."""
    query = " UNION ".join(f"SELECT 1 FROM {name} WHERE table_id = :table AND +owner = :owner" for name in _AT_TABLES)
    return bool(db.execute(query, {"table": table_id, "owner": owner}).fetchall())


def tables_with_old_face(db: Connection, owner: str, name: str | None, portrait: str) -> list[str]:
    """Where the player's own seat has another name or portrait.

    Unfinished tables count, and the last that the player has finished, since its score may still be on the screen.
    """
    seats = "SELECT table_id, name, portrait FROM seats WHERE owner = :owner AND NOT companion"
    query = (
        f"SELECT table_id FROM ({seats} AND finished IS NULL UNION SELECT * FROM"
        f" ({seats} AND finished IS NOT NULL ORDER BY finished DESC, table_id DESC LIMIT 1))"
        " WHERE name != :name OR portrait != :portrait"
    )
    return [row[0] for row in db.execute(query, {"owner": owner, "name": name, "portrait": portrait})]


def table_of_day(db: Connection, owner: str, day: date) -> str | None:
    query = "SELECT id FROM tables CROSS JOIN seats ON id = table_id WHERE +owner = ? AND day = ?"
    return next((row[0] for row in db.execute(query, (owner, day.isoformat())).fetchall()), None)


def days_with_tables(db: Connection, owner: str, first: date, last: date) -> list[str]:
    """The dates in this stretch whose table the player has, here or on the server."""
    query = (
        "SELECT day FROM tables CROSS JOIN seats ON id = table_id"
        " WHERE +owner = :owner AND day BETWEEN :first AND :last"
        " UNION SELECT day FROM server_tables WHERE owner = :owner AND day BETWEEN :first AND :last ORDER BY 1"
    )
    return [row[0] for row in db.execute(query, {"owner": owner, "first": str(first), "last": str(last)})]


def tables_before(db: Connection, owner: str, rematch: str) -> list[str]:
    """The player's tables that lead on to this rematch."""
    query = "SELECT DISTINCT id FROM tables CROSS JOIN seats ON id = table_id WHERE +owner = ? AND rematch = ?"
    return [row[0] for row in db.execute(query, (owner, rematch))]


def is_shared(db: Connection, table_id: str, owner: str) -> bool:
    """Whether a person from another device has a seat at this table, or can take one back."""
    others = "WHERE table_id = :table AND token_hash IS NOT NULL AND owner IS NOT :owner"
    others += " AND NOT (SELECT alone FROM tables WHERE id = :table)"  # There, other people are only names.
    query = f"SELECT 1 FROM seats {others} UNION ALL SELECT 1 FROM ties {others}"
    return bool(db.execute(query, {"table": table_id, "owner": owner}).fetchall())


def forget_owner(db: Connection, owner: str) -> None:
    """Delete everything that is stored for a player.

    This also clears its name from any table that is too damaged to be changed in the usual way.
    """
    db.execute("UPDATE seats SET name = '', portrait = '', owner = NULL WHERE owner = ?", (owner,))
    group_members.forget_owner(db, owner)
    for kept in (*_KEPT, "subtotals", "ties", "questions", "dismissals", "subscriptions", "usage", *_SYNCING):
        db.execute(f"DELETE FROM {kept} WHERE owner = ?", (owner,))


def forget_unused(db: Connection, before: int) -> None:
    """Delete what is stored for players that sit at no table and have changed nothing since that time."""
    in_use = " UNION ".join(f"SELECT owner FROM {kept} WHERE updated >= :before" for kept in _KEPT)
    in_use += " UNION SELECT owner FROM seats WHERE owner IS NOT NULL"
    # A club stays with all its organisers for as long as it is used, or any of them plays.
    clubs = f"SELECT club FROM organisers WHERE since >= :before OR club IN ({in_use}) OR owner IN ({in_use})"
    db.execute(f"DELETE FROM organisers WHERE club NOT IN ({clubs})", {"before": before})
    organisers.delete_expired_invitations(db, time.time())
    # So does a group with all its members.
    living = f"SELECT group_id FROM {_MEMBERS} WHERE owner IN ({in_use})"
    db.execute(f"DELETE FROM groups WHERE updated < :before AND id NOT IN ({living})", {"before": before})
    in_use += (
        f" UNION SELECT club FROM organisers UNION SELECT owner FROM organisers UNION SELECT owner FROM {_MEMBERS}"
    )
    for kept in ("subtotals", "dismissals", "subscriptions", "usage", *_SYNCING, *_KEPT):
        db.execute(f"DELETE FROM {kept} WHERE owner NOT IN ({in_use})", {"before": before})
    # A card stays for as long as it brings anything, or one of its devices calls.
    alive = " UNION ".join(
        f"SELECT owner FROM {kept} WHERE owner NOTNULL" for kept in (*_KEPT, *_AT_TABLES, "organisers", _MEMBERS)
    )
    alive += " UNION SELECT owner FROM sign_ins WHERE seen >= :before"
    for kept in ("cards", "sign_ins"):
        db.execute(f"DELETE FROM {kept} WHERE owner NOT IN ({alive})", {"before": before})
