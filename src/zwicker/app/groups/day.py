"""The deal of the day, ranked among a group's members. It is on trust: a result is taken as its device tells it."""

from datetime import UTC, date, datetime, timedelta
from sqlite3 import Connection
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.day.tries import first_tries
from zwicker.app.progress.summaries import DayTry
from zwicker.store import groups
from zwicker.store.groups import Group, Member
from zwicker.store.table import HelpKind

_AROUND_TODAY = range(-7, 2)  # in UTC, so that it has the reader's last seven days wherever they live


class DayOutcome(TypedDict):
    """It names no card, so every member may know it."""

    member: str
    scores: list[int]  # the member's side first
    place: int | None  # None if it is not ranked
    help: list[HelpKind]
    is_late: bool
    has_moves: bool  # A result from before format 5 has none, and is not ranked.


def day_json(caller: Caller, group: Group) -> dict[str, list[DayOutcome]]:
    """The last days' rankings, by date. Only the page knows which of them is the reader's today."""
    today = datetime.fromtimestamp(caller.app.scheduler.now(), UTC).date()
    days = [today + timedelta(step) for step in _AROUND_TODAY]
    tries = caller.app.storage.read(lambda db: members_tries(db, group, days))
    return {str(day): list(ranked(played).values()) for day, played in tries.items()}


def members_tries(db: Connection, group: Group, days: list[date]) -> dict[date, dict[Member, DayTry]]:
    tries: dict[date, dict[Member, DayTry]] = {day: {} for day in days}
    for member in groups.current_members(db, group.id):
        for day, first in first_tries(db, member.owner or "", days).items():
            tries[day][member] = first
    return tries


def ranked(played: dict[Member, DayTry]) -> dict[Member, DayOutcome]:
    """The greatest lead first, and those who are not ranked last. Equal leads share a place."""
    leads = {member: it["scores"][0] - it["scores"][1] for member, it in played.items()}
    counted = {member for member, it in played.items() if it["moves"] and not (it["help"] or it.get("is_late"))}
    return {
        member: {
            "member": member.id,
            "scores": tried["scores"],
            "place": 1 + sum(leads[other] > leads[member] for other in counted) if member in counted else None,
            "help": tried["help"],
            "is_late": tried.get("is_late", False),
            "has_moves": bool(tried["moves"]),
        }
        for member, tried in sorted(played.items(), key=lambda it: (it[0] not in counted, -leads[it[0]]))
    }
