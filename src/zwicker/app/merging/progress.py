"""Merges progress. A row only ever learns more, so of two states of one row the fuller one stays."""

import re
from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Any, TypedDict

from zwicker.app.application import App
from zwicker.app.day.grading import DayGrades
from zwicker.app.inn.rows import EveningResult, OwnRound, PlayedDeal, Programme
from zwicker.app.learning.missed import Missed, drop_oldest_missed
from zwicker.app.merging.checks import LATEST_TIME
from zwicker.app.merging.report import Report
from zwicker.app.merging.steps import in_steps
from zwicker.app.progress.rating import RatedDeal
from zwicker.app.progress.summaries import DayResult, DayTry, DealSummary, Scores, UtcOffset
from zwicker.coach.puzzles.following import FirstTry
from zwicker.game import shapes
from zwicker.store import match_copies, owners, tables
from zwicker.store.fields import DAMAGE
from zwicker.store.match_copies import HOLDER
from zwicker.store.progress import (
    Dated,
    Kind,
    dated_progress_from,
    dated_progress_of,
    deals_in_family,
    progress_at,
    save_progress,
)
from zwicker.store.things import as_json, digest, family_of


class _Solved(TypedDict):
    grade: int
    kind: str


_SHAPES: dict[Kind, Any] = {
    "lesson": bool,
    "puzzle": _Solved,
    "puzzle_try": FirstTry,
    "guided": bool,
    "deal": DealSummary,
    "rated": RatedDeal,
    "missed": Missed,
    "day": DayResult,
    "other_day": DayResult,
    "day_try": DayTry,
    "day_grades": DayGrades,
    "day_zone": UtcOffset,
    "day_master": Scores,
    "inn_evening": Programme,
    "inn_round": OwnRound,
    "inn_other": PlayedDeal,
    "inn_result": EveningResult,
}
_LONGEST_VALUE = 20_000  # characters. A missed move has its deal's record.
_MOST_ALIKE = 150  # rows that a new one is compared with. Only made-up progress has so many.
# The id that each of the other's matches has here. None if the rows are from this database, and so can be trusted.
_TableIds = Mapping[str, str] | None
_ROWS_FOR_ONE = 20  # It is looked up in several ways.


def merge_progress(app: App, owner: str, other: Connection, table_ids: _TableIds, report: Report) -> None:
    _, outcomes, added = report.language, Counter[str](), Counter[str]()
    for step in in_steps(dated_progress_of(other, HOLDER), lambda _row: _ROWS_FOR_ONE):
        readable = [row for row in step if _is_readable(row)]
        outcomes["damaged"] += len(step) - len(readable)
        for outcome, kind, key in app.storage.write(partial(_take_all, owner=owner, rows=readable, ids=table_ids)):
            outcomes[outcome] += 1
            added[kind] += outcome == "added"
            if (outcome, kind) == ("added", "other_day"):
                day = _.day(date.fromisoformat(key[:10]))
                text = _("The deal of {day} was played in both copies. The result from here stays that day's.", day=day)
                report.kept_both.append(text)
    if count := added["deal"]:
        report.added.append(_.ngettext("{n} deal in your progress", "{n} deals in your progress", count))
    if count := added["lesson"] + added["puzzle"]:
        report.added.append(_.ngettext("{n} solved lesson or puzzle", "{n} solved lessons and puzzles", count))
    if outcomes["damaged"]:
        report.left_out.append(_("Some of the progress"))
    if outcomes["too many"]:
        report.leave_out(_("Some of the progress"), _("There is more of it than can be kept."))


def _take_all(db: Connection, owner: str, rows: list[Dated], ids: _TableIds) -> list[tuple[str, Kind, str]]:
    return [_take(db, owner, row, ids) for row in rows]


def _take(db: Connection, owner: str, row: Dated, table_ids: _TableIds) -> tuple[str, Kind, str]:
    """What has become of the row, and its kind and key here."""
    kind, key, value, when = row
    if kind == "guided" and table_ids:
        key = table_ids.get(key, key)
    identity, alike = _identity(kind, key, value), _alike(db, owner, kind, key, value)
    for own in alike:
        if own.value is not None and _has_identity(own, identity):
            if kind in ("deal", "rated"):
                value = value | {"table": own.value["table"]}
            if _rank(kind, value) > _rank(kind, own.value):
                save_progress(db, owner, own.kind, own.key, value, max(when, own.when))
            return "known", own.kind, own.key
    if len(alike) >= _MOST_ALIKE:
        return "too many", kind, key
    if kind in ("deal", "rated"):
        value = value | {"table": _table_for(db, owner, kind, value, table_ids)}
    kind, key = _free_place(db, owner, kind, key, value)
    save_progress(db, owner, kind, key, value, when)
    if kind == "missed":  # The other side has dropped its oldest too, and no copy tells of that.
        drop_oldest_missed(db, owner)
    return "added", kind, key


def _alike(db: Connection, owner: str, kind: Kind, key: str, value: Any) -> list[Dated]:
    """The player's rows that could be the same achievement."""
    between = partial(dated_progress_from, db, owner)
    if kind in ("deal", "rated"):
        return deals_in_family(db, owner, kind, family_of(value["table"]), value["deal"])
    if kind in ("day", "other_day"):
        return between("day", key[:10], key[:10]) + between("other_day", key[:10], f"{key[:10]}~")
    return between(kind, "", "~") if kind == "missed" else between(kind, key, key)


def _has_identity(own: Dated, identity: tuple[object, ...]) -> bool:
    try:
        return _identity(*own[:3]) == identity and _is_readable(own)
    except DAMAGE:
        return False


def _identity(kind: Kind, key: str, value: Any) -> tuple[object, ...]:
    """What makes two rows the same achievement. Their keys do not, since two devices can have used one key."""
    if kind in ("deal", "rated"):
        return kind, family_of(value["table"]), value["deal"], value["seat"], value["when"], value["lead"]
    if kind in ("day", "other_day"):
        return "day", key[:10], *value["scores"]
    return (kind, value["record"], value["move"]) if kind == "missed" else (kind, key)


def _rank(kind: Kind, value: Any) -> tuple[object, ...]:
    """Of two rows for one achievement, the higher stays. If an evening has ended twice, that has the better prize."""
    prizes = (value["season_place"] == 1, -value["place"]) if kind == "inn_result" else ()
    return *prizes, *_fullness(value)


def _fullness(value: Any) -> tuple[int, str]:
    known = [it for it in value.values() if it is not None] if isinstance(value, dict) else []
    return len(known) + sum(map(bool, known)), as_json(value)


def _table_for(db: Connection, owner: str, kind: Kind, value: Any, table_ids: _TableIds) -> str:
    """The id here of a deal's table. If that would be another match, or the place is taken, it is one of no table."""
    table: str = value["table"]
    if table_ids is not None:
        own = match_copies.kin_of(db, owner, table, alone=True)
        was_taken = own and table not in own and tables.exists(db, table)
        table = table_ids.get(table, own[0] if was_taken else table)

    def is_fit(table: str) -> bool:
        is_free = progress_at(db, owner, kind, f"{table}/{value['deal']}") is None
        return is_free and (table_ids is None or _may_name(db, owner, table, value["deal"]))

    while not is_fit(table):
        table = family_of(table) + digest(table, int(value["when"]), float(value["lead"]), length=8)
    return table


def _may_name(db: Connection, owner: str, table: str, deal: int) -> bool:
    """Judging a deal looks at its hands, so a row must name no stranger's table and no deal that is still in play."""
    if not tables.exists(db, table):
        return True
    return owners.is_at_table(db, owner, table) and match_copies.has_finished(db, table, deal)


def _free_place(db: Connection, owner: str, kind: Kind, key: str, value: Any) -> tuple[Kind, str]:
    if kind in ("deal", "rated"):
        return kind, f"{value['table']}/{value['deal']}"
    if kind in ("day", "other_day"):
        is_free = progress_at(db, owner, "day", key[:10]) is None
        return ("day", key[:10]) if is_free else ("other_day", f"{key[:10]}/{digest(value['scores'])}")
    if kind == "missed" and progress_at(db, owner, kind, key) is not None:
        return kind, digest(value["record"], value["move"], length=12)
    return kind, key


def _is_readable(row: Dated) -> bool:
    kind, key, value, when = row
    try:
        shapes.read(_SHAPES[kind], value)
        if kind in ("day", "other_day"):
            return date.fromisoformat(key[:10]).isoformat() == key[:10] and len(value["scores"]) == 2
    except DAMAGE:
        return False
    if not 0 <= when <= LATEST_TIME or len(key) > 100 or len(as_json(value)) > _LONGEST_VALUE:
        return False
    return kind not in ("deal", "rated") or bool(re.fullmatch("[0-9a-f]{24}", value["table"]))
