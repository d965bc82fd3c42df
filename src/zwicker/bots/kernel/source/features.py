"""The networks' inputs: their numbers, and how one is noted.

They use only the size of another seat's hand, its open play, and the unseen cards as a whole. Weights files depend on
these numbers and their meanings, so a new feature goes at the end.
"""

from itertools import accumulate

from zwicker.bots.kernel.layout import Rules, Work
from zwicker.bots.kernel.source.bits import lowest
from zwicker.bots.kernel.source.compiling import inlined

KINDS = 16  # thirteen ranks, and small, middle and big jokers
FIRST_JOKER_KIND = 13

# Where each block of features begins, from the blocks' sizes.
(
    ALWAYS, HAND_SIZE, LAST_STAGE, SEAT, COMPANY, SETTING, UNSEEN_JOKER,
    MOVE, PLAYED, HELD, LYING, BUILDS, PILES, POINTS_AT_STAKE, CARDS_AT_STAKE, THREATS, CHANCES, SIDE,
    JOKER_HOLDER, PASSED, BOUND, OWN_HAND, JOKER_SUMS, POINTS_ON, OUR_BUILD, THEIR_BUILD, USED,
) = accumulate((
    0, 1, 6, 6, 4, 4, 11, 3,
    10, KINDS, KINDS, KINDS, 9, 7, 7, 7, 8, 9, 4,
    9, 3, 4, 2, 6, KINDS, KINDS, KINDS,
))  # fmt: skip


@inlined
def note(work: Work, row: int, feature: int, amount: float) -> None:
    noted = work.noted[row]
    work.feature[row, noted], work.amount[row, noted] = feature, amount
    work.noted[row] = noted + (amount != 0)


@inlined
def kind(low: int, is_court: bool) -> int:
    if low > 14:
        return FIRST_JOKER_KIND + (low > 17) + (low > 22)
    return low - 1 + (9 if is_court and low > 1 else 0) if low <= 10 else (0 if low == 11 else low - 2)


@inlined
def points_of(rules: Rules, cards: int) -> float:
    """The points of these cards, in units of four Jensen points, which keeps the inputs near 1."""
    cards &= rules.scoring
    points = 0
    while cards:
        points += rules.points[lowest(cards)]
        cards &= cards - 1
    return points * rules.unit / 4
