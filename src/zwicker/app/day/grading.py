"""How well a player has played the deal of a day. That goes by the review of their moves, and never by the score."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal, no_deal
from zwicker.app.day.deal_of_the_day import SEAT, date_of, masters_scores, match_of
from zwicker.app.progress.achievements import achievement
from zwicker.app.progress.summaries import DayTry
from zwicker.app.reviews.reviews import graded, is_graded
from zwicker.app.tables.two_ways import replayed
from zwicker.coach.review import Grade, Verdict, moments
from zwicker.game.errors import N_
from zwicker.game.scoring import lead_of
from zwicker.game.shapes import Between
from zwicker.store.progress import save_progress
from zwicker.text.language import Language

PRAISED = 2  # stars
# The points given up in the whole deal that cost the second star, and the last. The first is one mistake's least loss.
_ONE_STAR, _NO_STAR = 2, 6
_TITLES = (
    N_("Many points slipped away"),
    N_("Some points slipped away"),
    N_("Well played"),
    N_("Played without a fault"),
)


class DayGrades(TypedDict):
    """What the review has found in the player's moves of one try. The keys are a stored format."""

    verdicts: Annotated[list[Verdict], Between(1, 52)]
    loss: float


class Judgement(TypedDict):
    stars: int  # from 0 to 3
    title: str
    detail: str


class GradingStep(TypedDict):
    verdicts: list[Verdict | None]  # of the player's moves, as far as they are graded
    judgement: Judgement | None  # None means: ask again, for the next step.
    beside_master: str  # what luck had to do with the score; empty until Master has played too


@dataclass(frozen=True)
class OwnTry:
    key: Annotated[str, Between(10, 100)]  # of its row, which begins with the date


def _stored(caller: Caller, own: OwnTry) -> DayGrades | None:
    return achievement(caller, "day_grades", own.key, DayGrades)


@operation(cost="review", unless=lambda caller, own: _stored(caller, own) is not None)
def grade_day(caller: Caller, own: OwnTry) -> GradingStep:
    """Grades one more move of a try. It needs no table, since a try has its moves."""
    day, tried = date_of(own.key[:10]), achievement(caller, "day_try", own.key, DayTry)
    if tried is None or not (match := replayed(match_of(day), tried["moves"])):
        raise no_deal()
    if not (grades := _stored(caller, own)):
        moves = [(view, move) for view, move in moments(match, 0) if view.seat == SEAT]
        done = next((number + 1 for number, it in enumerate(moves) if not is_graded(*it)), len(moves))
        grades = grades_of([graded(*it) for it in moves[:done]])
        if left := len(moves) - done:
            return {"verdicts": [*grades["verdicts"], *[None] * left], "judgement": None, "beside_master": ""}
        with suppress(Refusal):  # On a full disk the result is shown, and stored next time.
            caller.write(partial(save_progress, kind="day_grades", key=own.key, value=grades))
    masters, _ = masters_scores(caller, day), caller.language
    return {
        "verdicts": [*grades["verdicts"]],
        "judgement": judgement(grades, _),
        "beside_master": beside_master(grades, tried["scores"], masters, _) if masters else "",
    }


def key_to_grade(key: str, tried: DayTry) -> str | None:
    """None if the moves are not known, or not all the player's."""
    return key if tried["moves"] and "taken_over" not in tried["help"] else None


def grades_of(grades: list[Grade]) -> DayGrades:
    return {"verdicts": [it.verdict for it in grades], "loss": round(sum(it.loss for it in grades), 1)}


def stars_of(grades: DayGrades) -> int:
    if all(verdict == "good" for verdict in grades["verdicts"]):
        return 3
    return (grades["loss"] < _ONE_STAR) + (grades["loss"] < _NO_STAR)


def judgement(grades: DayGrades, _: Language) -> Judgement:
    stars, moves = stars_of(grades), len(grades["verdicts"])
    if faults := moves - grades["verdicts"].count("good"):
        detail = _.ngettext(
            "{n} of your {moves} moves could have been better.",
            "{n} of your {moves} moves could have been better.",
            faults,
            moves=moves,
        )
    else:
        detail = _("All {moves} of your moves were good.", moves=moves)
    return {"stars": stars, "title": _(_TITLES[stars]), "detail": detail}


def beside_master(grades: DayGrades, scores: list[int], masters: list[int], _: Language) -> str:
    """The two deals part at the first move that differs, so most of the gap between their scores is luck."""
    ahead, is_earned = lead_of(scores, 0) - lead_of(masters, 0), stars_of(grades) >= PRAISED
    if ahead > 0:
        return _("You even scored more than Master!") if is_earned else _("You scored more than Master, but with luck.")
    if ahead == 0:
        return _("You scored as much as Master.") if is_earned else _("You scored as much as Master, but with luck.")
    if is_earned and -ahead > 2 * grades["loss"]:
        return _("Master scored more, but that was mostly luck.")
    return _("Master made more of these cards.")
