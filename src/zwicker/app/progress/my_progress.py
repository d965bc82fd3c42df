"""A player's progress: what is getting better, their finished deals, their rating and their mistakes."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, operation, page
from zwicker.app.core.refusal import no_deal
from zwicker.app.learning.exercises import achieved
from zwicker.app.learning.missed import Mistakes, keep_missed, mistakes_json, puzzles_solved
from zwicker.app.progress.achievements import RECENT, Total, achievement, total_of
from zwicker.app.progress.good_news import GoodNews, good_news
from zwicker.app.progress.rating_json import PastRating, RatingJson, rated_so_far, rating_json
from zwicker.app.progress.summaries import DealSummary, deal_key
from zwicker.app.progress.trends import KEPT, OF_RATED, OF_SUMMARIES, Mark, gains, summary_marks
from zwicker.app.reviews.reviews import PastDeal, graded, is_graded, past_deals, pick
from zwicker.bots import LADDER
from zwicker.store import server_tables, tables
from zwicker.store.progress import update_progress


class LevelResults(TypedDict):
    """The sums of all deals against one level."""

    played: int
    won: int
    lead: float
    zwicks: int


class Results(TypedDict):
    levels: dict[str, LevelResults]
    deals: list[DealSummary]  # only the latest, in the order in which they were played


class _Sums(Results):
    marks: list[Mark]


class ProgressPage(Results):
    news: GoodNews
    removed: list[str]  # those of the latest deals' tables that are gone, and so have no review
    rating: RatingJson
    ratings: list[PastRating]
    mistakes: Mistakes
    lessons: int
    puzzles: int


@dataclass(frozen=True)
class LossStep:
    table: str
    deal: int
    step: int  # counted from 0


class Loss(TypedDict):
    loss: float | None  # None means: ask again, for the next step.


def _add(results: _Sums, _key: str, deal: DealSummary) -> None:
    opponents = LADDER[-1] if deal["level"] == "master" else deal["level"]  # Both go by one name.
    level = results["levels"].setdefault(opponents, LevelResults(played=0, won=0, lead=0, zwicks=0))
    level["played"] += 1
    level["won"] += deal["won"]
    level["lead"] += deal["lead"]
    level["zwicks"] += deal["zwicks"]
    results["deals"] = [*results["deals"], deal][-RECENT:]
    results["marks"] = [*results["marks"], *summary_marks(deal)][-KEPT:]


_RESULTS = Total(
    kind="deal",
    shape=DealSummary,
    place=lambda _key, deal: [deal["when"], deal["table"], deal["deal"]],
    empty=lambda: _Sums(levels={}, deals=[], marks=[]),
    add=_add,
    method=f"{RECENT} with one Master, {KEPT} {OF_SUMMARIES}",
)


@page("progress")
def progress_page(caller: Caller, address: Address) -> ProgressPage:
    results, rated = total_of(caller, _RESULTS), rated_so_far(caller)
    played_at = sorted({deal["table"] for deal in results["deals"]})
    gained = gains(rated["marks"], OF_RATED) + gains(results["marks"], OF_SUMMARIES)
    played = sum(level["played"] for level in results["levels"].values())
    return {
        "news": good_news(gained, results["deals"], played, caller.language),
        "levels": results["levels"],
        "deals": results["deals"],
        "removed": caller.app.storage.read(lambda db: [it for it in played_at if _is_removed(db, it)]),
        "mistakes": mistakes_json(caller, results["deals"]),
        "rating": rating_json(caller, rated),
        "ratings": rated["ratings"],
        "lessons": len(achieved(caller, "lesson")),
        "puzzles": puzzles_solved(caller),
    }


def _is_removed(db: Connection, table_id: str) -> bool:
    return not tables.exists(db, table_id) and not server_tables.has(db, table_id)


def _own_moves(caller: Caller, wanted: LossStep) -> tuple[DealSummary, PastDeal, list[int]]:
    """The deal, and the numbers of the moves that the player made in it."""
    caller.need_secret()
    past = pick(past_deals(caller, wanted.table), wanted.deal)
    summary = achievement(caller, "deal", deal_key(wanted.table, wanted.deal), DealSummary)
    if summary is None:
        raise no_deal()
    return summary, past, [number for number, play in enumerate(past.deal.history) if play.seat == summary["seat"]]


def _step_is_graded(caller: Caller, wanted: LossStep) -> bool:
    _summary, past, own = _own_moves(caller, wanted)
    needed = [own[wanted.step]] if 0 <= wanted.step < len(own) else own
    return all(is_graded(*past.moment(number)) for number in needed)


@operation(cost="review", unless=_step_is_graded)
def add_up_loss(caller: Caller, wanted: LossStep) -> Loss:
    """Finds the points that the player gave up in a deal. Each step grades one move, and the last adds up."""
    summary, past, own = _own_moves(caller, wanted)
    if 0 <= wanted.step < len(own):
        graded(*past.moment(own[wanted.step]))
        return {"loss": None}
    grades = {number: graded(*past.moment(number)) for number in own}
    summary["loss"] = round(sum(grade.loss for grade in grades.values()), 1)
    summary["causes"] = [grade.cause for grade in grades.values() if grade.cause and grade.verdict != "good"]

    def save(db: Connection, owner: str) -> None:
        if update_progress(db, owner, "deal", deal_key(wanted.table, wanted.deal), summary):
            keep_missed(db, owner, past, summary, grades)

    caller.write(save)
    return {"loss": summary["loss"]}


@operation
def own_mistakes(caller: Caller) -> Mistakes:
    return mistakes_json(caller, total_of(caller, _RESULTS)["deals"])
