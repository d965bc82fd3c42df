"""Judges one capture: can these piles be divided into groups that each make the target?

This is exact bin packing. It stays quick on 50 piles because it works on counts of values, remembers dead ends,
and skips only groups that are provably no better than another. It never gives up.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from zwicker.game.captures.lp_bound import lp_refutes
from zwicker.game.captures.remainders import remainder_test

# Each pile's place in the input, with the value that it counts as.
Group = list[tuple[int, int]]

# After so many dead ends it pays to try the remainder test (_EASY), and then the LP bound (_HARD).
_EASY = 8
_HARD = 300


def divide(piles: Sequence[tuple[int, ...]], target: int) -> list[Group] | None:
    """One way to group piles, each given as the values that it may count as; None if there is no way."""
    usable = [tuple(value for value in values if value <= target) for values in piles]
    if not all(usable):
        return None
    packer = Packer(target)
    tried_lp = False
    for values in _readings(usable, target):
        if not tried_lp and packer.dead_ends > _HARD:
            tried_lp = True
            if lp_refutes(Counter(usable), target):
                return None
        groups = packer.pack(values)
        if groups is not None:
            places = defaultdict(list)
            for place, value in enumerate(values):
                places[value].append(place)
            return [[(places[value].pop(0), value) for value in group] for group in groups]
    return None


def _readings(piles: list[tuple[int, ...]], target: int) -> Iterator[list[int]]:
    """Yield the piles' values for each way to count aces and courts that sums to a multiple of the target."""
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


class Packer:
    """Divides values into groups that each make the target, and remembers the dead ends that it has met."""

    def __init__(self, target: int) -> None:
        self._target = target
        self._dead_ends: set[bytes] = set()
        self._counts = bytearray()

    @property
    def dead_ends(self) -> int:
        return len(self._dead_ends)

    def pack(self, values: list[int]) -> list[list[int]] | None:
        """The values in groups, or None if they do not divide."""
        target = self._target
        counts = self._counts = bytearray(target + 1)
        # Two piles that complete each other can always go together: their other companions then make a group too.
        pairs = []
        for value in values:
            if counts[target - value]:
                counts[target - value] -= 1
                pairs.append([target - value, value])
            else:
                counts[value] += 1
        rest = self.pack_rest(sum(values) // target - len(pairs))
        return None if rest is None else pairs + rest

    def pack_rest(self, groups: int) -> list[list[int]] | None:
        """Divide the values that are still counted into so many groups, or return None."""
        if groups == 0:
            return []
        counts = self._counts
        if groups == 1:
            return [[value for value in range(self._target, 0, -1) if counts[value] for _ in range(counts[value])]]
        state = bytes(counts)
        if state in self._dead_ends:
            return None
        present = [value for value, count in enumerate(counts) if count]
        if self.dead_ends < _EASY or remainder_test(self._target).allows(counts, present, groups):
            largest = present[-1]
            counts[largest] -= 1
            for others in self._companions(self._target - largest, present):
                rest = self.pack_rest(groups - 1)
                if rest is not None:
                    return [[largest, *others], *rest]
            counts[largest] += 1
        self._dead_ends.add(state)
        return None

    def _companions(self, total: int, present: list[int]) -> Iterator[list[int]]:
        """Ways to make `total`, taken out of the counts while each is yielded.

        Where some companions add up to a spare pile, that pile could stand in for them, which leaves the smaller,
        handier ones for later; such ways are skipped.
        """
        counts = self._counts
        values = [value for value in present if counts[value] and value <= total]
        # reach[n]: a bit set of the sums that piles of the first n + 1 values make.
        reach = []
        made = 1
        for value in values:
            for _ in range(counts[value]):
                made |= made << value
            reach.append(made)
        return self._ways(values, reach, total, len(values) - 1, sum(1 << value for value in values), 0, 0)

    def _ways(
        self, values: list[int], reach: list[int], need: int, top: int, spare: int, sums: int, joint: int
    ) -> Iterator[list[int]]:
        """Yield lists of values that add up to `need`.

        `spare`, `sums` and `joint` are bit sets: the values that are left, the sums of the companions chosen so
        far, and the sums of two or more of them.
        """
        if need == 0:
            yield []
            return
        counts = self._counts
        for place in range(top, -1, -1):
            if not reach[place] >> need & 1:
                return
            value = values[place]
            if value > need or not counts[value]:
                continue
            together = joint | sums << value
            if not together & spare:
                counts[value] -= 1
                left = spare if counts[value] else spare & ~(1 << value)
                made = sums | together | 1 << value
                for others in self._ways(values, reach, need - value, place, left, made, together):
                    yield [value, *others]
                counts[value] += 1
            if value == need:
                return
