"""What a device has achieved: lessons done, puzzles solved, deals played. It outlives the tables."""

import json
import time
from sqlite3 import Connection
from typing import Any, Literal

Kind = Literal["lesson", "puzzle", "deal"]


def progress_of(db: Connection, device: str, kind: Kind) -> dict[str, Any]:
    rows = db.execute("SELECT key, value FROM progress WHERE device = ? AND kind = ?", (device, kind))
    return {row["key"]: json.loads(row["value"]) for row in rows}


def save_progress(db: Connection, device: str, kind: Kind, key: str, value: object) -> None:
    row = (device, kind, key, json.dumps(value), int(time.time()))
    db.execute("REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", row)
