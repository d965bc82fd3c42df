"""What a player has achieved: lessons done, puzzles solved, deals played. It outlives the tables.

A kind of which there can be thousands of rows may have a subtotal, which stands for all but its recent rows. Rows must
be written with the functions here, which keep that true.
"""

import hashlib
import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from sqlite3 import Connection, Row
from typing import Any, Literal, NamedTuple

# "other_day" is a second result in a deal of the day, which a merge has brought. Each "day_try" has the moves of a
# try, in time or late, and "day_grades" their review. "day_zone" says by how many minutes the player's clock was ahead
# of UTC on that day, and "day_master" what Master has made of it.
# A "puzzle" has been solved, and a "puzzle_try" says how the first try at one went.
# app/inn/rows.py explains the inn's kinds.
Kind = Literal[
    "lesson", "puzzle", "puzzle_try", "deal", "rated", "guided", "missed",
    "day", "other_day", "day_try", "day_grades", "day_zone", "day_master",
    "inn_evening", "inn_round", "inn_other", "inn_result",
]  # fmt: skip

_OF_KIND = "owner = :owner AND kind = :kind"
_LARGEST_NUMBER = 1e12  # Unix times are the largest that belong here.


class Subtotal(NamedTuple):
    """All of a player's progress of one kind, as JSON texts."""

    content: str | None  # None if `rest` is everything
    rest: list[tuple[str, str]]  # keys and values


class Dated(NamedTuple):
    kind: Kind
    key: str
    value: Any  # None if it is damaged
    when: int


def progress_of(db: Connection, owner: str, kind: Kind) -> dict[str, Any]:
    return dict(decoded(_rows(db, owner, kind)))


def keys_of(db: Connection, owner: str, kind: Kind) -> set[str]:
    return {row[0] for row in db.execute("SELECT key FROM progress WHERE owner = ? AND kind = ?", (owner, kind))}


def dated_progress_of(db: Connection, owner: str) -> Iterator[Dated]:
    return _dated(db.execute("SELECT kind, key, value, updated FROM progress WHERE owner = ?", (owner,)))


def dated_progress_from(db: Connection, owner: str, kind: Kind, first: str, last: str) -> list[Dated]:
    """The rows whose keys are between these two."""
    query = "SELECT kind, key, value, updated FROM progress WHERE owner = ? AND kind = ? AND key BETWEEN ? AND ?"
    return list(_dated(db.execute(query, (owner, kind, first, last))))


def deals_in_family(db: Connection, owner: str, kind: Kind, family: str, deal: int) -> list[Dated]:
    """The rows about the deal of this number, at the tables whose ids begin so."""
    rows = db.execute(
        f"SELECT kind, key, value, updated FROM progress WHERE {_OF_KIND}"
        " AND key BETWEEN :family AND :family || '~' AND substr(key, 26) = :deal",
        {"owner": owner, "kind": kind, "family": family, "deal": str(deal)},
    )
    return list(_dated(rows))


def _dated(rows: Iterable[Row]) -> Iterator[Dated]:
    return (Dated(kind, key, dict(decoded([(key, text)])).get(key), when) for kind, key, text, when in rows)


def progress_at(db: Connection, owner: str, kind: Kind, key: str) -> Any:
    """One value, or None if it is missing or damaged."""
    rows = db.execute("SELECT key, value FROM progress WHERE owner = ? AND kind = ? AND key = ?", (owner, kind, key))
    return dict(decoded(rows)).get(key)


def unjudged_of(db: Connection, owner: str, key_prefix: str) -> Iterator[tuple[str, Any]]:
    """The rated deals whose moves have not been judged. They are read as they are asked for."""
    query = (
        "SELECT key, value FROM progress INDEXED BY unjudged_progress WHERE owner = :owner AND kind = 'rated'"
        " AND instr(value, '\"moves\"') = 0 AND key BETWEEN :prefix AND :prefix || '~'"
    )
    return decoded(db.execute(query, {"owner": owner, "prefix": key_prefix}))


def unfinished_evenings(db: Connection, owner: str) -> list[tuple[str, Any]]:
    """The prize evenings at the inn that have no result, the latest first."""
    query = (
        "SELECT key, value FROM progress WHERE owner = :owner AND kind = 'inn_evening' AND key IN"
        " (SELECT key FROM progress WHERE owner = :owner AND kind = 'inn_evening'"
        " EXCEPT SELECT key FROM progress WHERE owner = :owner AND kind = 'inn_result') ORDER BY key DESC"
    )
    return list(decoded(db.execute(query, {"owner": owner})))


def has_finished_guided_table(db: Connection, owner: str) -> bool:
    query = "SELECT 1 FROM progress JOIN tables ON id = key WHERE owner = ? AND kind = 'guided' AND over"
    return bool(db.execute(query, (owner,)).fetchall())


def unfinished_guided_tables(db: Connection, owner: str) -> list[str]:
    """Those at which the player still sits, the latest first."""
    query = (
        "SELECT id FROM seats CROSS JOIN tables ON id = table_id CROSS JOIN progress USING (owner)"
        " WHERE owner = :owner AND finished IS NULL AND NOT over AND kind = 'guided' AND key = id"
        " ORDER BY tables.updated DESC"
    )
    return [row[0] for row in db.execute(query, {"owner": owner})]


def decoded(rows: Iterable[Row | tuple[str, str]]) -> Iterator[tuple[str, Any]]:
    """The keys with their values. One damaged row must not take the others with it, so it is left out."""
    for key, text in rows:
        with suppress(ValueError, TypeError, RecursionError):
            value = _DECODER.decode(text)
            json.dumps([key, value], ensure_ascii=False).encode()  # It must be possible to send them to a page.
            yield key, value


def save_progress(db: Connection, owner: str, kind: Kind, key: str, value: object, when: int | None = None) -> None:
    _before_change(db, owner, kind, key)
    row = (owner, kind, key, json.dumps(value), int(time.time()) if when is None else when)
    db.execute("REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", row)


def add_progress(db: Connection, owner: str, kind: Kind, key: str, value: object, when: int) -> None:
    """Like `save_progress`, but what is already there stays."""
    if progress_at(db, owner, kind, key) is None:
        save_progress(db, owner, kind, key, value, when)


def update_progress(db: Connection, owner: str, kind: Kind, key: str, value: object) -> bool:
    """For what a search has added to a row. Returns False, and stores nothing, if the row has gone meanwhile."""
    if is_there := progress_at(db, owner, kind, key) is not None:
        save_progress(db, owner, kind, key, value)
    return is_there


def delete_progress(db: Connection, owner: str, kind: Kind, key: str) -> None:
    _before_change(db, owner, kind, key)
    db.execute("DELETE FROM progress WHERE owner = ? AND kind = ? AND key = ?", (owner, kind, key))


def subtotal_of(db: Connection, owner: str, kind: Kind, method: str) -> Subtotal:
    """A subtotal that is damaged, or was worked out by another method, is passed over."""
    # One statement, so that a write cannot come between the two parts.
    rows = db.execute(
        f"SELECT checksum, content FROM subtotals WHERE {_OF_KIND} UNION ALL SELECT key, value"
        f" FROM recent_progress CROSS JOIN progress USING (owner, kind, key) WHERE {_OF_KIND}",
        {"owner": owner, "kind": kind},
    ).fetchall()
    if rows and rows[0]["checksum"] == _checksum(rows[0]["content"], method):
        return Subtotal(rows[0]["content"], list(map(tuple, rows[1:])))
    return without_subtotal(db, owner, kind)


def without_subtotal(db: Connection, owner: str, kind: Kind) -> Subtotal:
    return Subtotal(None, list(map(tuple, _rows(db, owner, kind))))


def save_subtotal(db: Connection, owner: str, kind: Kind, method: str, content: str, recent: Iterable[str]) -> None:
    """The content must stand for all rows of the kind, except for those with the recent keys."""
    for name in ("recent_progress", "subtotals"):
        db.execute(f"DELETE FROM {name} WHERE owner = ? AND kind = ?", (owner, kind))
    db.execute("INSERT INTO subtotals VALUES (?, ?, ?, ?)", (owner, kind, content, _checksum(content, method)))
    db.executemany("INSERT INTO recent_progress VALUES (?, ?, ?)", ((owner, kind, key) for key in recent))


def _before_change(db: Connection, owner: str, kind: Kind, key: str) -> None:
    """A change to a row that the subtotal stands for ends that subtotal. Any other row counts as recent."""
    row, this = {"owner": owner, "kind": kind, "key": key}, f"{_OF_KIND} AND key = :key"
    db.execute(
        f"DELETE FROM subtotals WHERE {_OF_KIND} AND EXISTS (SELECT 1 FROM progress WHERE {this})"
        f" AND NOT EXISTS (SELECT 1 FROM recent_progress WHERE {this})",
        row,
    )
    db.execute(f"INSERT OR IGNORE INTO recent_progress SELECT owner, kind, :key FROM subtotals WHERE {_OF_KIND}", row)


def _rows(db: Connection, owner: str, kind: Kind) -> Iterator[Row]:
    return db.execute("SELECT key, value FROM progress WHERE owner = ? AND kind = ?", (owner, kind))


def _checksum(content: str, method: str) -> str:
    return hashlib.sha256(f"{method} {content}".encode()).hexdigest()


def _number(kind: Callable[[str], float], text: str) -> float:
    if not abs(number := kind(text)) < _LARGEST_NUMBER:
        raise ValueError(f"{text} is out of range")
    return number


_DECODER = json.JSONDecoder(
    parse_int=partial(_number, int), parse_float=partial(_number, float), parse_constant=partial(_number, float)
)
