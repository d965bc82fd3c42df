"""A player's tries at the deal of each day, on whichever of their devices those were."""

from collections import defaultdict
from datetime import date
from sqlite3 import Connection
from typing import Any

from zwicker.app.progress.achievements import sound
from zwicker.app.progress.summaries import DayResult, DayTry
from zwicker.store.progress import Kind, dated_progress_from


def rows_of_days(db: Connection, owner: str, kind: Kind, shape: Any, days: list[date]) -> list[tuple[str, Any, int]]:
    """The keys, values and times of the sound rows from the first of these days to the last."""
    found = dated_progress_from(db, owner, kind, str(min(days)), f"{max(days)}~")
    return [(it.key, value, it.when) for it in found for _key, value in sound(shape, [(it.key, it.value)])]


def tries_on(db: Connection, owner: str, days: list[date]) -> dict[date, dict[str, DayTry]]:
    """By their keys and the earliest first, on those of the days that the player has played.

    Of a result from before format 5, the moves and the help are not known, and so are empty.
    """
    tries: defaultdict[str, dict[str, DayTry]] = defaultdict(dict)
    for key, tried, _when in rows_of_days(db, owner, "day_try", DayTry, days):
        tries[key[:10]][key] = tried
    for kind in ("day", "other_day"):
        for key, result, when in rows_of_days(db, owner, kind, DayResult, days):
            known = tries[key[:10]]
            if len(result["scores"]) == 2 and all(it["scores"] != result["scores"] for it in known.values()):
                known[key] = DayTry(when=when, scores=result["scores"], help=[], moves=[])
    return {day: dict(sorted(own.items(), key=lambda it: it[1]["when"])) for day in days if (own := tries[str(day)])}


def first_tries(db: Connection, owner: str, days: list[date]) -> dict[date, DayTry]:
    return {day: next(iter(tries.values())) for day, tries in tries_on(db, owner, days).items()}
