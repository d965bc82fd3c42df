"""A player's rating as the pages show it: a place on the ladder, in words too, and a suggestion."""

from typing import Any, TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.players.preferences import preferences
from zwicker.app.progress.achievements import Total, total_of
from zwicker.app.progress.rating import (
    FEWEST_DEALS,
    METHOD,
    RECENT_DEALS,
    Estimate,
    RatedDeal,
    is_judged,
    suggested_move,
)
from zwicker.app.progress.trends import KEPT, Mark, rated_marks
from zwicker.bots import LADDER
from zwicker.text.characters import REGULARS
from zwicker.text.language import Language

_CHARTED = 100  # ratings


class Band(TypedDict):
    """A place on the ladder from 1 to 6, and the stretch in which the player probably is."""

    level: float
    low: float
    high: float


class PastRating(Band):
    when: int  # Unix time


class Suggestion(TypedDict):
    level: str
    text: str
    button: str


class RatingJson(TypedDict):
    deals: int
    band: Band | None  # None until there are enough deals
    title: str
    detail: str
    suggestion: Suggestion | None


class RatedSoFar(TypedDict):
    """What the deals whose moves have been judged come to. The lists end with the latest."""

    deals: int
    estimate: list[Any]  # the fields of an `Estimate`
    ratings: list[PastRating]  # after each of the latest deals
    chosen: list[RatedDeal]  # the latest against opponents whom the player chose
    marks: list[Mark]


def _add(so_far: RatedSoFar, _key: str, deal: RatedDeal) -> None:
    if is_judged(deal):
        estimate = Estimate(*so_far["estimate"]).after(deal)
        past: PastRating = {"when": int(deal["when"]), **_band(estimate)}
        so_far["deals"] += 1
        so_far["estimate"] = list(estimate)
        so_far["ratings"] = [*so_far["ratings"], past][-_CHARTED:]
        so_far["marks"] = [*so_far["marks"], *rated_marks(deal)][-KEPT:]
        if deal["chosen"]:
            so_far["chosen"] = [*so_far["chosen"], deal][-RECENT_DEALS:]


_RATED = Total(
    kind="rated",
    shape=RatedDeal,
    place=lambda key, deal: [deal["when"], key],
    empty=lambda: RatedSoFar(deals=0, estimate=[], ratings=[], chosen=[], marks=[]),
    add=_add,
    method=f"{METHOD} {_CHARTED} {KEPT}",
)


def rated_so_far(caller: Caller) -> RatedSoFar:
    return total_of(caller, _RATED)


def rating_json(caller: Caller, so_far: RatedSoFar) -> RatingJson:
    _, deals = caller.language, so_far["deals"]
    if (missing := FEWEST_DEALS - deals) > 0:
        title = _("Where do you stand among the regulars?")
        detail = _.ngettext(
            "You will know after {n} more deal without hints or take-backs.",
            "You will know after {n} more deals without hints or take-backs.",
            missing,
        )
        return {"deals": deals, "band": None, "title": title, "detail": detail, "suggestion": None}
    estimate = Estimate(*so_far["estimate"])
    band = _band(estimate)
    # A half goes up, as on the page.
    nearest, lowest, highest = (int(place + 0.5) for place in (band["level"], band["low"], band["high"]))
    if lowest == highest:
        detail = _("Probably level {level}, judging by {deals} deals.", level=lowest, deals=deals)
    else:
        detail = _("Probably level {low} to {high}, judging by {deals} deals.", low=lowest, high=highest, deals=deals)
    return {
        "deals": deals,
        "band": band,
        "title": _("You play about as well as {names}.", names=_regulars(nearest, _)),
        "detail": detail,
        "suggestion": _suggestion(caller, suggested_move(so_far["chosen"], estimate.rating())),
    }


def _band(estimate: Estimate) -> Band:
    level, low, high = (round(place, 2) for place in estimate.rating())
    return {"level": level, "low": low, "high": high}


def _suggestion(caller: Caller, move: tuple[int, int] | None) -> Suggestion | None:
    _ = caller.language
    if move is None:
        return None
    present, wanted = move
    choice = preferences(caller).get("choice")
    if choice and choice["opponents"] != LADDER[present - 1]:  # The player has moved already.
        return None
    names = _regulars(wanted, _)
    if wanted > present:
        text = _("Time to move up: {names} are waiting for you.", names=names)
    else:
        text = _("These opponents are hard going. {names} would give you a closer match.", names=names)
    button = _("Play against Master") if wanted == len(LADDER) else _("Play against level {level}", level=wanted)
    return {"level": LADDER[wanted - 1], "text": text, "button": button}


def _regulars(level: int, _: Language) -> str:
    return _.listed([character.name for character in REGULARS[LADDER[level - 1]]])
