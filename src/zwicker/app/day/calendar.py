"""The calendar of the deals of the day, with what the player has made of each."""

from datetime import UTC, date, datetime, timedelta
from functools import partial
from sqlite3 import Connection
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.day.deal_of_the_day import FIRST_DAY, date_of
from zwicker.app.day.grading import DayGrades, Judgement, judgement, key_to_grade
from zwicker.app.day.tries import rows_of_days, tries_on
from zwicker.app.progress.summaries import DayResult
from zwicker.store.owners import days_with_tables
from zwicker.store.table import HelpKind
from zwicker.text.language import Language


class PlayedDay(TypedDict):
    scores: list[int]  # the player's side first
    help: list[HelpKind]
    is_late: bool
    key: str | None  # for `grade_day`, if it can be graded
    judgement: Judgement | None  # None until the moves have been graded


class CalendarPage(TypedDict):
    first_day: str
    months: list[str]  # such as "2026-12". Only the page knows the player's own today, which may be in either of two.
    played: dict[str, PlayedDay]  # by date
    tables: list[str]  # the dates whose tables the player has, finished or not


@page("days")
def calendar_page(caller: Caller, address: Address) -> CalendarPage:
    """Shows the month of `day`, or else the present one. A day outside the calendar stands for its nearest."""
    today = datetime.fromtimestamp(caller.app.scheduler.now(), UTC).date()
    near = [today - timedelta(1), today + timedelta(1)]
    if asked := address.get("day"):
        near = [max(FIRST_DAY, min(date_of(asked), near[1]))]
    months = sorted({it.replace(day=1) for it in near})
    days = [day for first in months for step in range(31) if (day := first + timedelta(step)).month == first.month]
    return {
        "first_day": str(FIRST_DAY),
        "months": [str(it)[:7] for it in months],
        "played": caller.read(partial(_played, days=days, _=caller.language)),
        "tables": caller.read(partial(days_with_tables, first=days[0], last=days[-1])),
    }


def _played(db: Connection, owner: str, days: list[date], _: Language) -> dict[str, PlayedDay]:
    results = {key: it["scores"] for key, it, _when in rows_of_days(db, owner, "day", DayResult, days)}
    grades = {key: it for key, it, _when in rows_of_days(db, owner, "day_grades", DayGrades, days)}
    played: dict[str, PlayedDay] = {}
    for day, tries in tries_on(db, owner, days).items():
        # A merge may have brought several. The day's result is the one that the start page has shown.
        key = min(tries, key=lambda it: tries[it]["scores"] != results.get(str(day)))
        played[str(day)] = {
            "scores": tries[key]["scores"],
            "help": tries[key]["help"],
            "is_late": tries[key].get("is_late", False),
            "key": key_to_grade(key, tries[key]),
            "judgement": judgement(grades[key], _) if key in grades else None,
        }
    return played
