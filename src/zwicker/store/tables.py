"""Saves and loads tables. A match is stored as its log: rules, length, first dealer, decks and moves."""

import json
import time
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields
from datetime import date
from sqlite3 import Connection
from typing import get_args

from zwicker.bots import LEVELS
from zwicker.game.match import Length, MatchLog, begin_match, broken_off
from zwicker.game.rules import Rules
from zwicker.store import company, group_matches, turns
from zwicker.store.fields import DAMAGE
from zwicker.store.table import DAY, Help, HelpKind, InnRound, Seat, Table

SEAT_COLUMNS = ", ".join(field.name for field in fields(Seat))


class DamagedTable(Exception):
    """The stored rows do not make a match."""


def save(db: Connection, old: Table | None, new: Table) -> None:
    """Store a table, writing only what differs from `old`. Call it inside a transaction."""
    match = new.match
    totals = match.totals()
    running = None if match.is_over else json.dumps(list(map(sum, zip(totals, match.deal.scores(), strict=True))))
    state = (new.aids, new.started, new.ply, new.rematch, match.is_over, json.dumps(totals), running, int(time.time()))
    if old and not old.started and match is not old.match:
        _replace_match(db, new)
        return
    if old is None:
        length, first_dealer = MatchLog.of(match).length, MatchLog.of(match).first_dealer
        db.execute(
            "INSERT INTO tables (id, rules, deals, target, first_dealer, lobby, practice, day, unsummed, earlier_wins,"
            f" alone, inn, aids, started, ply, rematch, over, totals, running, updated) VALUES (?{', ?' * 19})",
            (
                new.id,
                json.dumps(match.rules.to_mapping()),
                length.deals,
                length.target,
                first_dealer,
                new.lobby,
                new.practice,
                new.day and new.day.isoformat(),
                bool(match.finished),  # These deals ended elsewhere, so nobody's progress has them yet.
                json.dumps(new.earlier_wins),
                new.alone,
                new.inn and json.dumps(asdict(new.inn)),
                *state,
            ),
        )
    else:
        db.execute(
            "UPDATE tables SET aids = ?, started = ?, ply = ?, rematch = ?, over = ?, totals = ?, running = ?,"
            " updated = ? WHERE id = ?",
            (*state, new.id),
        )
    if new.helped != (old.helped if old else frozenset()):
        db.execute("UPDATE tables SET helped = ? WHERE id = ?", (json.dumps(sorted(new.helped)), new.id))
    for number, seat in enumerate(new.seats):
        if old is None or seat != old.seats[number]:
            db.execute(
                f"REPLACE INTO seats (table_id, seat, {SEAT_COLUMNS}) VALUES (?, ?{', ?' * len(fields(Seat))})",
                (new.id, number, *astuple(seat)),
            )
    if match.is_over or (old and old.match.is_over):
        _note_finished(db, new.id)
    for number in range(len(MatchLog.of(old.match).decks) if old else 0, len(MatchLog.of(match).decks)):
        db.execute(
            "INSERT INTO decks VALUES (?, ?, ?)", (new.id, number + 1, " ".join(MatchLog.of(match).decks[number]))
        )
    _save_moves(db, old.plies if old else (), new)
    if new.ties != (old.ties if old else ()):
        company.save_ties(db, new.id, new.ties)
    if new.questions != (old.questions if old else ()):
        company.save_questions(db, new.id, new.questions)
    turns.save(db, old, new)


def _note_finished(db: Connection, table_id: str) -> None:
    """Dates the seats of each player who has been shown the result, so that an index finds their latest matches."""
    db.execute(
        "UPDATE seats SET finished = (SELECT updated FROM tables WHERE id = :table AND over AND seats.owner IN"
        " (SELECT owner FROM seats WHERE table_id = :table AND saw_result)) WHERE table_id = :table",
        {"table": table_id},
    )


def _replace_match(db: Connection, table: Table) -> None:
    """In the lobby, other rules or another length make another match. The table keeps its codes."""
    codes = db.execute("SELECT * FROM codes WHERE table_id = ?", (table.id,)).fetchall()
    delete(db, table.id)
    save(db, None, table)
    db.executemany("INSERT INTO codes VALUES (?, ?, ?)", codes)


def _save_moves(db: Connection, stored: tuple[int, ...], table: Table) -> None:
    if len(table.plies) < len(stored):
        # They are remembered, so that a merge can tell an earlier state of the match from another continuation.
        undone, values = "FROM moves WHERE table_id = ? AND ply >= ?", (table.id, stored[len(table.plies)])
        db.execute(f"INSERT INTO taken_back SELECT table_id, ply, move {undone}", values)
        db.execute(f"DELETE {undone}", values)
    elif len(table.plies) > len(stored):
        # From the end, so that a move late in a long match costs no more than the first.
        plays = (play for deal in reversed(MatchLog.of(table.match).deals) for play in reversed(deal.history))
        added = zip(reversed(table.plies[len(stored) :]), plays, strict=False)
        rows = ((table.id, ply, str(play.move), ply in table.stood_in) for ply, play in added)
        db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)


def load(db: Connection, table_id: str) -> Table | None:
    row = db.execute("SELECT * FROM tables LEFT JOIN turns ON table_id = id WHERE id = ?", (table_id,)).fetchone()
    if row is None:
        return None
    seats = load_seats(db, table_id)
    decks = db.execute("SELECT cards FROM decks WHERE table_id = ? ORDER BY deal", (table_id,)).fetchall()
    moves = db.execute("SELECT ply, move, stood_in FROM moves WHERE table_id = ? ORDER BY ply", (table_id,)).fetchall()
    try:
        rules = Rules.from_mapping(json.loads(row["rules"]))
        length = Length.chosen(len(seats), row["deals"], row["target"])
        match = begin_match(rules, len(seats), length, row["first_dealer"], [deck["cards"].split() for deck in decks])
        for move in moves:
            match = match.play(move["move"])
        inn = InnRound.read(row["inn"])
        # An excerpt's next deal has been played elsewhere, and a round at the inn has no deciding deal.
        if (row["excerpt"] or inn) and not match.deal.history:
            match = broken_off(match)
        if len(MatchLog.of(match).deals) != len(decks) or (moves and moves[-1]["ply"] >= row["ply"]):
            raise ValueError("its decks, moves and ply do not agree")
        if any(seat.bot not in (None, *LEVELS) for seat in seats):  # Its turn would be retried without end.
            raise ValueError("it has an unknown bot")
        questions = company.load_questions(db, table_id)
        day = date.fromisoformat(row["day"]) if row["day"] else None
        helped = frozenset(Help(*each) for each in json.loads(row["helped"]))
        if not all(type(it.deal) is type(it.seat) is int and it.kind in get_args(HelpKind) for it in helped):
            raise ValueError("it has an unknown kind of help")
        earlier_wins = tuple(map(int, json.loads(row["earlier_wins"])))
    except (*DAMAGE, ArithmeticError) as error:
        raise DamagedTable(str(error)) from error
    return Table(
        id=table_id,
        match=match,
        seats=seats,
        aids=bool(row["aids"]),
        lobby=bool(row["lobby"]),
        practice=bool(row["practice"]),
        started=bool(row["started"]),
        ply=row["ply"],
        plies=tuple(move["ply"] for move in moves),
        rematch=row["rematch"],
        stood_in=frozenset(move["ply"] for move in moves if move["stood_in"]),
        ties=company.load_ties(db, table_id),
        questions=questions,
        day=day,
        helped=helped,
        earlier_wins=earlier_wins,
        alone=bool(row["alone"]),
        days_a_move=row["days_a_move"],
        due=row["due"],
        group=group_matches.group_of(db, table_id),
        inn=inn,
    )


def load_seats(db: Connection, table_id: str) -> tuple[Seat, ...]:
    rows = db.execute(f"SELECT {SEAT_COLUMNS} FROM seats WHERE table_id = ? ORDER BY seat", (table_id,))
    return tuple(Seat(*row) for row in rows)


def save_faces(db: Connection, table_id: str, seats: Sequence[Seat]) -> None:
    """Stores the seats' names and portraits. The table keeps its date, and so its place in lists."""
    rows = ((seat.name, seat.portrait, table_id, number) for number, seat in enumerate(seats))
    db.executemany("UPDATE seats SET name = ?, portrait = ? WHERE table_id = ? AND seat = ?", rows)


def last_rematch(db: Connection, table_id: str) -> str:
    """The id at the end of a table's line of rematches, as far as they are still stored."""
    query = "SELECT next.id FROM tables JOIN tables next ON next.id = tables.rematch WHERE tables.id = ?"
    seen = set()
    while table_id not in seen and (rows := db.execute(query, (table_id,)).fetchall()):
        seen.add(table_id)
        table_id = rows[0][0]
    return table_id


def lead_on(db: Connection, table_id: str, rematch: str) -> None:
    db.execute("UPDATE tables SET rematch = ? WHERE id = ?", (rematch, table_id))


def exists(db: Connection, table_id: str) -> bool:
    return bool(db.execute("SELECT 1 FROM tables WHERE id = ?", (table_id,)).fetchall())


def delete(db: Connection, table_id: str) -> None:
    db.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def unsummed(db: Connection, owner: str | None = None) -> list[tuple[str, int]]:
    """The tables whose finished deals may be missing from their players' progress, with their last change."""
    own = ":owner IS NULL OR EXISTS (SELECT 1 FROM seats WHERE table_id = id AND +owner = :owner)"
    rows = db.execute(f"SELECT id, updated FROM tables WHERE unsummed AND ({own})", {"owner": owner})
    return [(row["id"], row["updated"]) for row in rows]


def mark_summed_up(db: Connection, table_id: str) -> None:
    db.execute("UPDATE tables SET unsummed = 0 WHERE id = ?", (table_id,))


def untouched_since(db: Connection, moment: int) -> list[str]:
    """At a table by turns, the days that a move or an answer may take do not count."""
    query = "SELECT id FROM tables LEFT JOIN turns ON table_id = id WHERE updated + coalesce(days_a_move, 0) * ? < ?"
    return [row["id"] for row in db.execute(query, (DAY, moment))]
