"""Packs piles into groups that each make a target: exactly on a small table, in fixed steps on a crowded one."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from math import inf

# A set of piles, one bit for each place on the table.
Places = int
# What each pile may count as; nothing, if it cannot take part.
Counted = Sequence[tuple[int, ...]]


def places_in(places: Places) -> Iterator[int]:
    """Yield the number of each bit that is set, lowest first."""
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


def every_union(piles: Counted, target: int, longest: float = inf) -> Iterator[Places]:
    """Every set of piles that divides into groups of at most `longest` piles. The work doubles with each pile."""
    # A family of sets is one integer whose bit n stands for the set n, so a shift adds piles to all its sets at once.
    by_sum = [1] + [0] * target
    for place, values in enumerate(piles):
        before = by_sum.copy()
        for value in values:
            for total in range(value, target + 1):
                by_sum[total] |= before[total - value] << (1 << place)
    lacking = _sets_lacking(len(piles))
    unions = 1
    for group in places_in(by_sum[target]):
        if group.bit_count() > longest:
            continue
        apart = unions
        for place in places_in(group):
            apart &= lacking[place]
        unions |= apart << group
    return places_in(unions - 1)


@cache
def _sets_lacking(size: int) -> list[int]:
    """For each place, the family of all sets that lack it."""
    return [sum(1 << places for places in range(1 << size) if not places >> place & 1) for place in range(size)]


def pack(piles: Counted, target: int, order: Sequence[int]) -> list[Places]:
    """Make groups one after another, each from the earliest places in `order` that can still make one.

    A pile counts as the last of its values that will do.
    """
    groups = []
    free = [place for place in order if piles[place]]
    while free:
        # later[n] is a bit set of the sums that the piles from free[n] on can make.
        sums = 1
        later = [1]
        for place in reversed(free):
            values = piles[place]
            sums |= sums << values[0] | sums << values[-1]
            later.append(sums)
        if not sums >> target & 1:
            break
        later.pop()
        group = 0
        need = target
        rest = []
        for place in free:
            sums = later.pop()
            for value in reversed(piles[place]):
                if value <= need and sums >> need - value & 1:
                    group |= 1 << place
                    need -= value
                    break
            else:
                if group:  # A pile passed over before the group began fits no group at all.
                    rest.append(place)
        groups.append(group)
        free = rest
    return groups


def packings(piles: Counted, target: int, worths: Sequence[int], steps: int) -> Iterator[list[Places]]:
    """Yield a first packing, and then one for each step. A step breaks up a few groups and packs their piles again."""
    chance = random.Random(0).random  # Fixed, so that a table always gives the same packings.
    usable = [place for place, values in enumerate(piles) if values]
    groups = pack(piles, target, sorted(usable, key=lambda place: (-worths[place], -piles[place][0])))
    yield groups
    low_first = [values[::-1] for values in piles]
    for step in range(steps if groups else 0):
        kept = [group for group in groups if chance() * len(groups) > 2.5]
        held = sum(kept)
        free = [place for place in usable if not held >> place & 1]
        free.sort(key=lambda place: -worths[place] * chance())
        fresh = pack(piles if step % 2 else low_first, target, free)
        yield kept + fresh
        if worth_of(sum(fresh), worths) >= worth_of(sum(groups) - held, worths):
            groups = kept + fresh


def worth_of(places: Places, worths: Sequence[int]) -> int:
    return sum(worths[place] for place in places_in(places))
