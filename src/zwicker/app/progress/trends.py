"""Finds what has got better in a player's deals by more than chance. benchmarks/progress.py measures how reliably."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from zwicker.app.progress.rating import RatedDeal
from zwicker.app.progress.summaries import DealSummary
from zwicker.store.things import digest

Topic = Literal["moves", "wins", "points", "zwicks", "guard", "builds"]
# A deal in brief. It begins with its setting, and is compared only with deals that have the same. Each topic of its
# kind then has two numbers: how much it came to, and in how many chances.
Mark = tuple[str, list[float]]
OF_SUMMARIES: tuple[Topic, ...] = ("wins", "points", "zwicks", "guard", "builds")
OF_RATED: tuple[Topic, ...] = ("moves",)

FEWEST = 10  # deals on either side of a comparison
_SPANS = (25, 60, 150)  # A great step shows in a few deals, and a small one only in many.
KEPT = 2 * _SPANS[-1]
# In standard errors. Each topic and span is one more try at being lucky, so the usual two would not do.
_BEYOND_CHANCE = 2.6


class Share(NamedTuple):
    amount: float
    chances: float


class Gain(NamedTuple):
    """A topic in the latest deals of one setting, and in as many before them."""

    topic: Topic
    deals: int
    before: Share
    now: Share
    clarity: float  # in standard errors


def summary_marks(deal: DealSummary) -> list[Mark]:
    """None for a deal with help, which would show the coach's play."""
    if deal.get("help") or "counts" not in deal or "setting" not in deal:
        return []
    counts = deal["counts"]
    each_deal = (int(deal["won"]), counts["points"], deal["zwicks"], -counts["zwicks_left"])
    numbers = [number for amount in each_deal for number in (amount, 1)]
    return [(deal["setting"], [*numbers, min(counts["builds_home"], counts["builds"]), counts["builds"]])]


def rated_marks(deal: RatedDeal) -> list[Mark]:
    """Moves hardly depend on the company, so it is enough that they were judged by the same yardstick."""
    if "yardstick" not in deal:
        return []
    return [(digest(deal["yardstick"], length=6), [deal["advantage"], deal["moves"]])]


def gains(marks: Sequence[Mark], topics: Sequence[Topic]) -> list[Gain]:
    """In the setting that has lately been the usual one. The marks end with the latest."""
    if not marks:
        return []
    ((usual, _times),) = Counter(setting for setting, _numbers in reversed(marks[-2 * FEWEST :])).most_common(1)
    columns = list(zip(*(numbers for setting, numbers in marks if setting == usual), strict=True))
    spans = sorted({min(span, len(columns[0]) // 2) for span in _SPANS})
    found = []
    for topic, amounts, chances in zip(topics, columns[::2], columns[1::2], strict=True):
        compared = (_compared(topic, amounts[-2 * it :], chances[-2 * it :]) for it in spans if it >= FEWEST)
        best = max(compared, key=lambda gain: gain.clarity, default=None)
        if best and best.clarity >= _BEYOND_CHANCE:
            found.append(best)
    return found


def _compared(topic: Topic, amounts: Sequence[float], chances: Sequence[float]) -> Gain:
    """The second half against the first. Its error is the one that shuffling the deals would give."""
    half = len(amounts) // 2
    before, now = (Share(sum(amounts[part]), sum(chances[part])) for part in (slice(half), slice(half, None)))
    usual = sum(amounts) / (sum(chances) or 1)
    squares = sum((amount - usual * chance) ** 2 for amount, chance in zip(amounts, chances, strict=True))
    error = sqrt(squares / (2 * half - 1) * half / 2)
    # Where all deals are alike, rounding must not pass for a difference.
    return Gain(topic, half, before, now, (now.amount - usual * now.chances) / error if error > 1e-6 else 0)
