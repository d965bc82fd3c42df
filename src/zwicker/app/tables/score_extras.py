"""What a deal's score shows besides the points: the deal of the day, whether the deal is rated, and the rating."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TypedDict

from zwicker.app.core.callers import Caller, Seated
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal, no_deal
from zwicker.app.day.grading import key_to_grade
from zwicker.app.day.tries import tries_on
from zwicker.app.progress.judging import judge, unjudged_deals
from zwicker.app.progress.rating_json import RatingJson, rated_so_far, rating_json
from zwicker.app.progress.summaries import help_in, is_fair_test, is_rated
from zwicker.app.tables.play import DealNumber
from zwicker.app.tables.seats import with_seat
from zwicker.store.table import HelpKind, Table


class DayExtras(TypedDict):
    date: str
    scores: list[int]  # the player's side first
    help: list[HelpKind]
    link: str
    is_late: bool
    key: str | None  # for `grade_day`, if it can be graded


class ScoreExtras(TypedDict):
    day: DayExtras | None
    help: list[HelpKind]
    is_rated: bool
    has_unrated_rules: bool  # and nothing else keeps it from being rated


@dataclass(frozen=True)
class RatedAt:
    table: str = ""  # where the latest deal was played, since only whoever has that table can judge it


class RatingStep(TypedDict):
    rating: RatingJson | None  # None means: ask again, for the next step.


@operation
def show_score(caller: Seated, deal: DealNumber) -> ScoreExtras:
    """Gives the extras of a finished deal. With the last deal's, the seat has seen the result of the match."""
    table, seat = caller.table, caller.seat
    finished = table.match.finished
    if not 1 <= deal.number <= len(finished):
        raise no_deal()
    if table.match.is_over and deal.number == len(finished) and not table.seats[seat].saw_result:
        with suppress(Refusal):  # On a full disk the match stays under "Carry on".
            caller.room.change(with_seat(table, seat, replace(table.seats[seat], saw_result=1)))
    counts = is_rated(table, deal.number, seat)
    extras: ScoreExtras = {
        "day": None,
        "help": help_in(table, deal.number, seat),
        "is_rated": counts,
        "has_unrated_rules": not counts and is_fair_test(table, deal.number, seat),
    }
    if table.day:
        extras["day"] = _day_extras(caller, table, table.day)
    return extras


def _day_extras(caller: Seated, table: Table, day: date) -> DayExtras:
    """After a draw a deciding deal follows, but the day's result is that of the first."""
    deal = table.match.finished[0]
    moves, tries = [str(play.move) for play in deal.history], caller.read(partial(tries_on, days=[day])).get(day, {})
    key = next((key for key, it in tries.items() if it["moves"] == moves), None)
    return {
        "date": day.isoformat(),
        "scores": list(deal.scores()),
        "help": help_in(table, 1, caller.seat),
        "link": f"{caller.site.address}?day={day}",
        "is_late": key is not None and tries[key].get("is_late", False),
        "key": key and key_to_grade(key, tries[key]),
    }


@operation(cost="review", unless=lambda caller, _at: not unjudged_deals(caller, most=1))
def update_rating(caller: Caller, at: RatedAt) -> RatingStep:
    """Judges one of the player's rated deals, and gives the rating once none is left."""
    if at.table:
        caller.room_at(at.table)
    waiting = unjudged_deals(caller, most=2)
    if waiting:
        judge(caller, waiting.pop())
    return {"rating": None if waiting else rating_json(caller, rated_so_far(caller))}
