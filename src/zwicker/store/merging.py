"""Adds one database to another. Where both hold the same thing, the later state of it stays."""

from sqlite3 import Connection, Row

from zwicker.store import club, tables

# Each kind of row that stands alone, with the columns that identify it.
SINGLE_ROWS = {
    "club_players": ("id",),
    "evenings": ("id",),
    "house_rules": ("device", "name"),
    "preferences": ("device", "name"),
    "progress": ("device", "kind", "key"),
    "seasons": ("id",),
    "sheets": ("id",),
    "uploads": ("id",),
}
TABLE_PARTS = ("seats", "decks", "moves", "ties", "questions")
LEFT_BEHIND = ("codes", "subtotals", "recent_progress")  # Codes expire within hours, and the rest is made again.


def merge(db: Connection, other: Connection) -> None:
    """Copy into `db` what is new or later in `other`. Call it inside a transaction."""
    for row in other.execute("SELECT * FROM tables"):
        own = db.execute("SELECT over, ply, updated FROM tables WHERE id = ?", (row["id"],)).fetchone()
        # The time counts last, because two devices' clocks may disagree.
        if own is None or tuple(own) < (row["over"], row["ply"], row["updated"]):
            tables.delete(db, row["id"])
            _put(db, "tables", row)
            for name in TABLE_PARTS:
                for part in other.execute(f"SELECT * FROM {name} WHERE table_id = ?", (row["id"],)):
                    _put(db, name, part)
    for name, keys in SINGLE_ROWS.items():
        query = f"SELECT 1 FROM {name} WHERE updated >= ?" + "".join(f" AND {key} = ?" for key in keys)
        for row in other.execute(f"SELECT * FROM {name}"):
            is_later = not db.execute(query, [row[column] for column in ("updated", *keys)]).fetchone()
            lead = _lead_in_results(db, row) if name == "evenings" else 0
            if lead > 0 or (lead == 0 and is_later):
                _put(db, name, row)
    club.join_namesakes(db)


def _lead_in_results(db: Connection, row: Row) -> int:
    """Results count before the time, so that a small change to an old copy of an evening cannot wipe them out."""
    own = db.execute("SELECT * FROM evenings WHERE id = ?", (row["id"],)).fetchone()
    return club.results_in(row) - club.results_in(own) if own and own["content"] != row["content"] else 0


def _put(db: Connection, name: str, row: Row) -> None:
    db.execute(f"REPLACE INTO {name} VALUES ({', '.join('?' * len(row))})", tuple(row))
