"""Estimates a player's level from the moves of their deals against the ladder. docs/learning.md explains the method.

A rating is a place on the ladder: 3.0 plays like `level3`. These functions only compute.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from zwicker.bots import LADDER
from zwicker.game.shapes import Between

# Where the bots that are not on the ladder would stand on it.
NEAREST_LEVELS = {"random": "level1", "greedy": "level2", "club": "level3", "strong": "level5", "master": "level6"}
FEWEST_DEALS = 5  # before a rating is shown, or a move suggested
_SPREAD = 0.75  # of one move's advantage. Every deal is scaled to this.
_FIRST_MARGIN = 0.3  # around level 3, before the first deal
_DRIFT = 0.0015  # how far a player's mean advantage may have changed from one move to the next
RECENT_DEALS = 10  # that a suggestion goes by
_ONE_SIDED = 6  # more of those won than lost, or lost than won
_Level = Annotated[int, Between(1, len(LADDER))]


class Yardstick(TypedDict):
    """What the levels' moves come to in one game, in thousandths of a point. The keys are a stored format."""

    levels: Annotated[list[int], Between(len(LADDER), len(LADDER))]  # each one's mean advantage in a move
    spread: Annotated[int, Between(1, 10_000)]  # of one move's advantage


# For the deals that were stored without one.
FIRST_YARDSTICK = Yardstick(levels=[-240, -180, -110, -10, 60, 100], spread=750)


class RatedDeal(TypedDict):
    """A deal that counts for the rating. The keys are a stored format."""

    table: str
    deal: int
    seat: int
    when: float  # Unix time
    lead: float
    chosen: _Level | None  # the strongest opponent's; None if the player had no choice, and in an abandoned deal
    # These are added once the moves have been judged.
    moves: NotRequired[int]
    advantage: NotRequired[float]  # their sum
    yardstick: NotRequired[Yardstick]  # It stays with the deal, so that a new fit changes nobody's rating.


class Rating(NamedTuple):
    """A place on the ladder, and those that are one standard deviation below and above it."""

    level: float
    low: float
    high: float


def _scaled(yardstick: Yardstick) -> list[float]:
    return [level / yardstick["spread"] * _SPREAD for level in yardstick["levels"]]


class Estimate(NamedTuple):
    """What is known of a player's mean advantage. Without arguments, it is that of a new player."""

    mean: float = _scaled(FIRST_YARDSTICK)[2]
    variance: float = _FIRST_MARGIN**2
    levels: Sequence[float] = tuple(_scaled(FIRST_YARDSTICK))  # the mean that each would have after the same games

    def after(self, deal: RatedDeal) -> "Estimate":
        """A step of a Kalman filter. Old deals count for less and less, so it follows a learner."""
        if not is_judged(deal):
            return self
        moves, yardstick = deal["moves"], deal.get("yardstick", FIRST_YARDSTICK)
        found = 1000 * deal["advantage"] / moves / yardstick["spread"] * _SPREAD
        variance = self.variance + moves * _DRIFT**2
        trust = variance / (variance + _SPREAD**2 / moves)
        levels = [old + trust * (new - old) for old, new in zip(self.levels, _scaled(yardstick), strict=True)]
        return Estimate(self.mean + trust * (found - self.mean), variance * (1 - trust), levels)

    def rating(self) -> Rating:
        return Rating(*(level_of(self.mean + side * sqrt(self.variance), self.levels) for side in (0, -1, 1)))


METHOD = repr((Estimate(), _SPREAD, _DRIFT, RECENT_DEALS))  # all that a stored estimate depends on


def is_judged(deal: RatedDeal) -> bool:
    """Whether any of its moves have been judged."""
    return deal.get("moves", 0) > 0 and "advantage" in deal


def ratings_after(deals: Sequence[RatedDeal]) -> Iterator[Rating]:
    """The rating after each deal."""
    estimate = Estimate()
    for deal in deals:
        estimate = estimate.after(deal)
        yield estimate.rating()


def level_of(advantage: float, levels: Sequence[float]) -> float:
    """The place between the two levels whose mean advantages are nearest, or an end of the ladder."""
    below = bisect(levels, advantage)
    if below in (0, len(levels)):
        return float(max(below, 1))
    return below + (advantage - levels[below - 1]) / (levels[below] - levels[below - 1])


def suggested_move(deals: Sequence[RatedDeal], rating: Rating) -> tuple[int, int] | None:
    """The level of the latest opponents, and the next one up or down if the rating and the latest results agree."""
    chosen = [deal for deal in deals if deal["chosen"]][-RECENT_DEALS:]
    present = chosen[-1]["chosen"] if chosen else None
    leads = [deal["lead"] for deal in chosen if deal["chosen"] == present]
    if present is None or len(leads) < FEWEST_DEALS:
        return None
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    # Winning eight deals in ten makes for dull games, whatever the rating says, and so does losing them.
    is_one_sided = len(leads) == RECENT_DEALS and abs(won - lost) >= _ONE_SIDED
    if present < len(LADDER) and won > lost and (rating.low > present or is_one_sided):
        return present, present + 1
    if present > 1 and lost > won and (rating.high < present or is_one_sided):
        return present, present - 1
    return None
