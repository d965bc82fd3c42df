"""Records that were uploaded for review. They are kept for a month."""

import time
from sqlite3 import Connection

_KEPT_SECONDS = 30 * 24 * 3600


def add(db: Connection, upload_id: str, device: str, text: str) -> None:
    now = int(time.time())
    db.execute("DELETE FROM uploads WHERE updated < ?", (now - _KEPT_SECONDS,))
    db.execute("INSERT INTO uploads VALUES (?, ?, ?, ?)", (upload_id, device, now, text))


def text_of(db: Connection, upload_id: str) -> str | None:
    query = "SELECT text FROM uploads WHERE id = ? AND updated >= ?"
    rows = db.execute(query, (upload_id, int(time.time()) - _KEPT_SECONDS)).fetchall()
    return str(rows[0][0]) if rows else None
