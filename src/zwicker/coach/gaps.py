"""Measures by how much one move beats another, with no more playouts than the answer needs."""

from collections.abc import Iterator
from math import sqrt
from operator import sub
from typing import NamedTuple

from zwicker.bots.kernel.search import Search
from zwicker.bots.master import SURPRISE
from zwicker.bots.noise import mean_and_error
from zwicker.game.moves import Move

_FIRST_WORLDS = 50
# These three are standard errors.
_NOISE = 3
_PLAIN = 4  # for a gap to count before all its worlds are in
_DOUBT = 2  # by which a move may be worse than it was measured
# These two are points of a Jensen deal.
_LEAST_MERIT = 0.5
LEAST_FAULT = 0.75  # A review flags no smaller loss.


class Gap(NamedTuple):
    """By how many points of lead a move beats its rival, with the standard error."""

    rival: Move
    points: float
    error: float
    worlds: float  # infinite in a solved ending
    unit: float  # the Jensen points that a point is worth

    @property
    def proven(self) -> float:
        """The points, or 0 if they are within the noise. That does not show the moves to be equal."""
        return self.points if abs(self.points) > max(_NOISE * self.error, 0.005) else 0.0

    @property
    def is_small(self) -> bool:
        """Whether the rival loses too little to be flagged, even if the playouts have flattered it."""
        return (self.points + _DOUBT * self.error) * self.unit + SURPRISE / self.worlds < LEAST_FAULT

    @property
    def is_fault(self) -> bool:
        """Whether the rival loses enough to be flagged."""
        return self.proven * self.unit >= LEAST_FAULT

    @property
    def may_be_fault(self) -> bool:
        """Whether more worlds may well show a loss that is flagged."""
        return (self.points + self.error) * self.unit >= LEAST_FAULT

    @property
    def is_merit(self) -> bool:
        """Whether the rival is clearly worse, by enough to speak of."""
        return self.proven * self.unit >= _LEAST_MERIT

    @property
    def is_plain(self) -> bool:
        """Whether it is a merit that more worlds would hardly take away."""
        return self.is_merit and self.points > _PLAIN * self.error

    def foreseen(self, worlds: int) -> "Gap":
        """The gap as it would be in so many worlds, if they brought the same."""
        return self._replace(error=self.error * sqrt(self.worlds / worlds), worlds=worlds)

    @property
    def is_likely(self) -> bool:
        """Whether the rival is probably worse."""
        return self.points > _DOUBT * self.error


class Gauge:
    """Plays each move out in the same row of worlds, and no world twice. So a gap is the same whoever asks for it."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._weights: list[float] = []
        self._leads: dict[Move, list[float]] = {}

    def lead(self, move: Move, worlds: int) -> float:
        """The move's expected lead, from at least so many worlds."""
        leads = self._played_out(move, max(worlds, len(self._leads.get(move, ()))))
        return mean_and_error(self._weights[: len(leads)], leads)[0]

    def gaps(self, move: Move, rival: Move, most: int) -> Iterator[Gap]:
        """The gap in twice as many worlds each time, until it is small or has had the most."""
        worlds = _FIRST_WORLDS
        while worlds <= most:
            differences = map(sub, self._played_out(move, worlds), self._played_out(rival, worlds))
            gap = Gap(rival, *mean_and_error(self._weights[:worlds], differences), worlds, self._search.unit)
            yield gap
            if gap.is_small:
                return
            worlds *= 2

    def _played_out(self, move: Move, worlds: int) -> list[float]:
        leads = self._leads.setdefault(move, [])
        if not leads and worlds > _FIRST_WORLDS:
            self._played_out(move, _FIRST_WORLDS)  # On their own, so that one of them has weight.
        if len(leads) < worlds:
            weights, [more] = self._search.by_policy([move], worlds - len(leads), first=len(leads))
            self._weights[len(leads) : worlds] = weights
            leads += more
        return leads[:worlds]
