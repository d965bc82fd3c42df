"""The deal of the day: the same cards, seat and bots for everybody, and what Master makes of them."""

import hmac
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count
from sqlite3 import Connection
from typing import TypedDict

from zwicker.app.core.callers import Caller, Seated
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal
from zwicker.app.core.tokens import issue_token
from zwicker.app.day.tries import tries_on
from zwicker.app.progress.achievements import Total, achievement, total_of
from zwicker.app.progress.summaries import EASTMOST, DayResult, Scores, UtcOffset, start_of
from zwicker.app.tables.new_tables import Made, add_table, new_table
from zwicker.app.tables.seats import seated
from zwicker.bots import bot
from zwicker.bots.searching import SearchingBot
from zwicker.game.errors import N_, InputError, excerpt
from zwicker.game.match import Match
from zwicker.game.rules import Rules
from zwicker.store import server_tables
from zwicker.store.owners import table_of_day
from zwicker.store.progress import save_progress
from zwicker.store.table import Seat, seed_of
from zwicker.store.things import deleted_history, family_of

SEAT = 0
OTHERS = "level3"
MASTER = "level6"
FIRST_DAY = date(2025, 1, 1)  # of the calendar
_LEEWAY = 70 * 60  # seconds. A day on which the clocks go back begins an hour early, and a device's may be fast.
_DAYS_SHOWN = 8  # a week, and tomorrow for whoever has travelled west
_DAYS_CACHED = 100  # Many missed days may be in play at once.


@dataclass(frozen=True)
class LocalDay:
    date: str  # the player's own, such as "2026-12-25"
    utc_offset: UtcOffset | None = None  # of the player's clock at the end of that day


class Days(TypedDict):
    """Only what was played on its own day."""

    results: dict[str, DayResult]  # the latest, by date
    streak: int  # the days in a row that end with the latest


class MastersDeal(TypedDict):
    done: float  # the share of the deal, from 0 to 1
    scores: list[int] | None  # None means: ask again, for the next step.


@operation
def open_day(caller: Caller, wish: LocalDay) -> Made:
    """Gives the player's table for the deal of that day, and makes it if there is none yet."""
    secret, day = caller.need_secret(), date_of(wish.date)
    with caller.app.day_locks.of(caller.owner):
        own_id = caller.read(partial(_table_id, secret=secret, day=day))
        try:
            return {"id": caller.read(partial(table_of_day, day=day)) or caller.app.rooms.get(own_id).table.id}
        except Refusal as refusal:
            if refusal.code != "no_table":
                raise
        if on_server := caller.read(partial(server_tables.of_day, day=day)):
            return {"id": on_server}
        if caller.read(partial(tries_on, days=[day])):  # Its table has expired, or was removed.
            raise Refusal("one_try", N_("There is only one try at the deal of the day."))
        _check_has_come(day, wish.utc_offset, caller.app.scheduler.now())
        if wish.utc_offset is not None:  # It comes first, so that no table is without its midnight.
            caller.write(partial(save_progress, kind="day_zone", key=str(day), value=wish.utc_offset))
        table = new_table(match_of(day), ["open", OTHERS, OTHERS, OTHERS], aids=True)
        return add_table(caller, seated(replace(table, id=own_id, day=day), SEAT, issue_token(Seat(), secret)[0]))


def _check_has_come(day: date, utc_offset: int | None, now: float) -> None:
    if day < FIRST_DAY:
        raise InputError("other_day", N_("The calendar does not go back to {date}."), date=str(day))
    if start_of(day, EASTMOST if utc_offset is None else utc_offset) > now + _LEEWAY:
        raise InputError("other_day", N_("{date} has not come yet. Please check this device's date."), date=str(day))


def _table_id(db: Connection, owner: str, secret: str, day: date) -> str:
    """It follows from the player and the day, so the table is found again even if its seat has moved away.

    A day that was begun and removed gets another, or the next merge would remove its new table too.
    """
    names = (f"deal of {day}{f', {number}' if number else ''}" for number in count())
    ids = (hmac.new(secret.encode(), name.encode(), "sha256").hexdigest()[:24] for name in names)
    return next(it for it in ids if not deleted_history(db, owner, family_of(it)))


def _has_masters_result(caller: Seated) -> bool:
    return caller.table.day is None or _stored_of_master(caller, caller.table.day) is not None


@operation(cost="review", unless=_has_masters_result)
def let_master_play(caller: Seated) -> MastersDeal:
    """Has Master play one more round from the caller's seat. All callers share the work, and each keeps the result."""
    table, cache = caller.table, caller.app.masters_days
    if table.day is None or not table.match.finished:
        raise Refusal("not_over", N_("Master plays the deal of the day once you have finished it."))
    if scores := _stored_of_master(caller, table.day):
        return {"done": 1.0, "scores": scores}
    # Two callers may play the same round. Both get the same moves, so at worst some work is done twice.
    match = cache[table.day] = _after_a_round(cache.get(table.day) or match_of(table.day), seed_of(table.day))
    for stale in list(cache)[:-_DAYS_CACHED]:
        cache.pop(stale, None)
    if not match.finished:
        return {"done": len(match.deal.history) / len(table.match.finished[0].history), "scores": None}
    scores = list(match.finished[0].scores())
    if caller.read(partial(tries_on, days=[table.day])):
        with suppress(Refusal):  # On a full disk the result is shown, and stored next time.
            caller.write(partial(save_progress, kind="day_master", key=str(table.day), value=scores))
    return {"done": 1.0, "scores": scores}


def masters_scores(caller: Caller, day: date) -> list[int] | None:
    """None unless Master has played that day's deal."""
    match = caller.app.masters_days.get(day)
    return _stored_of_master(caller, day) or (list(match.finished[0].scores()) if match and match.finished else None)


def _stored_of_master(caller: Caller, day: date) -> list[int] | None:
    result = achievement(caller, "day", str(day), DayResult)
    if result and len(scores := result.get("master", [])) == 2:
        return scores
    return achievement(caller, "day_master", str(day), Scores)


def match_of(day: date) -> Match:
    return Match.new(Rules.preset("jensen"), 4, deals=1, seed=seed_of(day))


def date_of(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError("bad_date", N_("“{text}” is not a date like 2026-12-25."), text=excerpt(text)) from None


def is_current(day: date, now: float) -> bool:
    """Whether it may be that day somewhere on earth."""
    return abs((day - datetime.fromtimestamp(now, UTC).date()).days) <= 1


def days_of(caller: Caller) -> Days:
    return total_of(caller, _DAYS)


def _add(days: Days, key: str, result: DayResult) -> None:
    try:
        day_before = date.fromisoformat(key) - timedelta(1)
    except (ValueError, OverflowError):
        return  # The row is damaged.
    days["streak"] = days["streak"] + 1 if day_before.isoformat() in days["results"] else 1
    days["results"] = dict([*days["results"].items(), (key, result)][-_DAYS_SHOWN:])


_DAYS = Total(
    kind="day",
    shape=DayResult,
    place=lambda key, _result: [key],
    empty=lambda: Days(results={}, streak=0),
    add=_add,
    method=str(_DAYS_SHOWN),
)


def _after_a_round(match: Match, seed: int) -> Match:
    master, others = SearchingBot(MASTER, seed, cores=1), bot(OTHERS, seed)
    for _move in range(match.players):
        if not match.finished:
            match = match.play((master if match.turn == SEAT else others).choose(match.view(match.turn)))
    return match
