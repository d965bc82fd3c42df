"""Judges one capture: can these piles be divided into groups that each make the target?

This is exact bin packing. It stays quick on 50 piles because it works on counts of values, remembers dead ends,
and skips only groups that are provably no better than another. It never gives up.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

# Each pile's place in the input, with the value that it counts as.
Group = list[tuple[int, int]]


def divide(piles: Sequence[tuple[int, ...]], target: int) -> list[Group] | None:
    """One way to group piles, each given as the values that it may count as; None if there is no way."""
    usable = [tuple(value for value in values if value <= target) for values in piles]
    if not all(usable):
        return None
    packer = _Packer(target)
    for values in _readings(usable, target):
        groups = packer.pack(values)
        if groups is not None:
            places = defaultdict(list)
            for place, value in enumerate(values):
                places[value].append(place)
            return [[(places[value].pop(0), value) for value in group] for group in groups]
    return None


def _readings(piles: list[tuple[int, ...]], target: int) -> Iterator[list[int]]:
    """Each choice of how many aces, jacks, queens and kings count high that gives a multiple of the target."""
    low = [values[0] for values in piles]
    alike = defaultdict(list)
    for place, values in enumerate(piles):
        if len(values) > 1:
            alike[values].append(place)
    total = sum(low)
    for highs in product(*(range(len(places) + 1) for places in alike.values())):
        if (total + 10 * sum(highs)) % target == 0:
            reading = low.copy()
            for places, count in zip(alike.values(), highs, strict=True):
                for place in places[:count]:
                    reading[place] += 10
            yield reading


class _Packer:
    def __init__(self, target: int) -> None:
        self._target = target
        self._dead_ends: set[tuple[int, ...]] = set()
        self._counts: list[int] = []
        # A group's remainders add up to at least the target's remainder, under any modulus and multiplier. So 25s
        # need an odd card each. These are the (multiplier, modulus) pairs worth asking.
        self._tests = [(times, m) for m in (2, 3, 4, 5, 10) for times in range(1, m) if times * target % m]

    def pack(self, values: list[int]) -> list[list[int]] | None:
        self._counts = [0] * (self._target + 1)
        for value in values:
            self._counts[value] += 1
        return self._pack_rest(sum(values) // self._target)

    def _pack_rest(self, groups: int) -> list[list[int]] | None:
        if groups == 0:
            return []
        counts = self._counts
        state = tuple(counts)
        if state in self._dead_ends:
            return None
        present = [(value, count) for value, count in enumerate(counts) if count]
        if not (self._dead_ends and self._hopeless(present, groups)):
            largest = present[-1][0]
            counts[largest] -= 1
            spare = sum(1 << value for value, _ in present if counts[value])
            for others in self._companions(self._target - largest, largest, spare, 0, 0):
                rest = self._pack_rest(groups - 1)
                if rest is not None:
                    return [[largest, *others], *rest]
            counts[largest] += 1
        self._dead_ends.add(state)
        return None

    def _hopeless(self, present: list[tuple[int, int]], groups: int) -> bool:
        return any(
            sum(times * value % m * count for value, count in present) < groups * (times * self._target % m)
            for times, m in self._tests
        )

    def _companions(self, need: int, largest: int, spare: int, sums: int, joint: int) -> Iterator[list[int]]:
        """Ways to make `need`, taken out of the counts while each is yielded.

        Where some companions add up to a spare pile, that pile could stand in for them, which leaves the smaller,
        handier ones for later; such ways are skipped. `spare`, `sums` and `joint` are bit sets: the values left,
        the sums of the companions so far, and the sums of two or more of them.
        """
        counts = self._counts
        if need == 0:
            yield []
            return
        for value in range(min(need, largest), need - 1 if counts[need] else 0, -1):
            if not counts[value]:
                continue
            counts[value] -= 1
            left = spare if counts[value] else spare & ~(1 << value)
            together = joint | sums << value
            if not together & left:
                for others in self._companions(need - value, value, left, sums | together | 1 << value, together):
                    yield [value, *others]
            counts[value] += 1
