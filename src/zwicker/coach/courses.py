"""How a deal goes on after each of two moves, in the same worlds, and who gets which points on the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress
from math import fsum, sqrt
from operator import ne, sub
from typing import NamedTuple

from zwicker.bots.kernel.search import Ply
from zwicker.bots.noise import mean_and_error
from zwicker.bots.packing import places_in
from zwicker.game.cards import Card
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.scoring import side_with_most_cards
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

_NOISE = 2.5  # standard errors


# Neither this nor a course is frozen, which would make them several times as slow to create.
@dataclass(slots=True, eq=False)
class Take:
    """A capture in a course, or with `card` None the leftovers. `ours` means the side whose move is explained."""

    ply: int  # 0 is the move itself
    seat: int
    ours: bool
    card: Card | None
    piles: tuple[tuple[Card, ...], ...]
    zwick: bool


@dataclass(slots=True, eq=False)
class Course:
    """One playout. Captures and cards are counted up to the comparison's horizon."""

    plies: tuple[Ply, ...]
    fates: dict[Card, Take]  # of the scoring cards
    captures: list[Take]
    zwicks: list[Take]
    leftovers: Take | None  # if the horizon is the end of the deal
    margin: int  # how many more cards this side has than the best other side
    most_cards: float  # what that margin is worth, in points of lead


# Something that may happen in a course. It gives the take at which it does.
Event = Callable[[Course], Take | None]
# For each world its weight, and the plies after the worse move and after the better.
Traces = Sequence[tuple[float, Sequence[tuple[Ply, ...]]]]


class World(NamedTuple):
    weight: float
    worse: Course
    better: Course


class Comparison:
    """Two moves from one view, each played out in the same worlds. With `exact`, the one world is perfect play."""

    def __init__(
        self,
        view: View,
        worse: Move,
        better: Move,
        traces: Traces,
        horizon: int,
        *,
        exact: bool = False,
    ) -> None:
        self.view = view
        self.exact = exact
        self.horizon = horizon  # in plies
        self.sees_the_end = horizon >= whole_deal(view)
        self.turn = Turn.of(view)
        self.seating = Seating.of(view.rules, view.players)
        self.side = self.seating.side_of(self.turn.seat)
        self.worse, self.worse_table = self.turn.judge(worse)
        self.better, self.better_table = self.turn.judge(better)
        self._sides = [self.seating.side_of(seat) for seat in range(view.players)]
        self._singles = [(card,) for card in view.rules.pack]
        self._unscaled: list[World] = []
        self.add(traces)

    def add(self, traces: Traces) -> None:
        """Takes in further worlds."""
        course = cache(self._course)
        self._unscaled += [World(weight, course(one), course(other)) for weight, (one, other) in traces]
        total = fsum(world.weight for world in self._unscaled)
        self.worlds = [World(weight / total, worse, better) for weight, worse, better in self._unscaled]
        self._weights = [world.weight for world in self.worlds]
        self._happened: dict[Event, tuple[list[bool], list[bool]]] = {}

    def lead(self, take: Take | None, points: int) -> float:
        """What these points add to the lead when they go with this take."""
        return 0 if take is None else points if take.ours else -points / (self.seating.sides - 1)

    def gap(self, worth: Callable[[Course], float], through: Event | None = None) -> float:
        """How much more the better move is worth by this measure; with `through`, only where that event differs."""
        worlds = self.worlds if through is None else compress(self.worlds, map(ne, *self._happens(through)))
        return fsum(weight * (worth(better) - worth(worse)) for weight, worse, better in worlds)

    def card_gaps(self) -> dict[Card, float]:
        """For each scoring card, the points of lead by which its fate is better after the better move."""
        points, theirs = self.view.rules.card_points, -1 / (self.seating.sides - 1)
        shares = dict.fromkeys(filter(points.get, points), 0.0)
        for weight, worse, better in self.worlds:
            for course, share in ((worse, -weight), (better, weight)):
                for card, take in course.fates.items():
                    shares[card] += share if take.ours else share * theirs
        return {card: share * points[card] for card, share in shares.items()}

    def difference(self) -> tuple[float, float]:
        """By how many points of lead the better move does better in these playouts, with the standard error."""
        rules = self.view.rules

        def lead(course: Course) -> float:
            cards = (self.lead(take, rules.card_points[card]) for card, take in course.fates.items())
            captures = (self.lead(take, rules.per_capture + rules.zwick * take.zwick) for take in course.captures)
            return fsum((*cards, *captures, course.most_cards))

        return self._gap_and_error(lead)

    def chances(self, event: Event) -> tuple[float, float]:
        """How likely the event is after the worse move, and after the better."""
        worse, better = self._happens(event)
        return fsum(compress(self._weights, worse)), fsum(compress(self._weights, better))

    def differs_beyond_noise(self, event: Event) -> bool:
        gap, error = mean_and_error(self._weights, map(sub, *self._happens(event)))
        return abs(gap) > _NOISE * error

    def is_beyond_noise(self, worth: Callable[[Course], float]) -> bool:
        gap, error = self._gap_and_error(worth)
        return abs(gap) > _NOISE * error

    def _happens(self, event: Event) -> tuple[list[bool], list[bool]]:
        """In which worlds it does, after the worse move and after the better."""
        if event not in self._happened:
            self._happened[event] = (
                [event(world.worse) is not None for world in self.worlds],
                [event(world.better) is not None for world in self.worlds],
            )
        return self._happened[event]

    def _gap_and_error(self, worth: Callable[[Course], float]) -> tuple[float, float]:
        gaps = [worth(world.better) - worth(world.worse) for world in self.worlds]
        return mean_and_error(self._weights, gaps) if gaps else (0, 0)

    def _course(self, plies: tuple[Ply, ...]) -> Course:
        """This is the costliest Python of a hint, so it does everything in one pass."""
        view, horizon, sides, singles = self.view, self.horizon, self._sides, self._singles
        points = view.rules.card_points
        table = [pile.cards for pile in view.table]
        counts = list(map(len, view.won))
        last = sides[view.dealer] if view.last_capture is None else view.last_capture
        fates, captures, zwicks, leftovers = {}, [], [], None
        for ply, (seat, index, places, value) in enumerate(plies):
            played = singles[index]
            if not places:
                table.append(played)
            elif value:
                table[places.bit_length() - 1] += played
            else:
                piles = tuple(map(table.pop, _one_by_one(places)))
                last, cards = sides[seat], sum(piles, played)
                take = Take(ply, seat, last == self.side, played[0], piles, not table)
                for card in filter(points.get, cards):
                    fates[card] = take
                if ply < horizon:
                    counts[last] += len(cards)
                    captures.append(take)
                    if not table:
                        zwicks.append(take)
        if len(plies) == whole_deal(view):
            take, cards = Take(len(plies) - 1, last, last == self.side, None, tuple(table), False), sum(table, ())
            fates.update(dict.fromkeys(filter(points.get, cards), take))
            if self.sees_the_end:
                leftovers = take
                counts[last] += len(cards)
        for _, index, _, _ in plies[horizon:]:  # Cards that come into play later would only add noise.
            fates.pop(singles[index][0], None)
        margin = counts[self.side] - max(counts[: self.side] + counts[self.side + 1 :])
        return Course(plies, fates, captures, zwicks, leftovers, margin, self._most_cards(counts, margin))

    def _most_cards(self, counts: list[int], margin: int) -> float:
        rules = self.view.rules
        theirs = -rules.most_cards / (self.seating.sides - 1)
        if self.sees_the_end:
            winner = side_with_most_cards(rules, counts)
            return 0 if winner is None else rules.most_cards if winner == self.side else theirs
        # The cards that are still to come move the margin by about twice the root of their number.
        chance = (1 + margin / sqrt(margin * margin + 4 * self.view.stock_size)) / 2
        return chance * rules.most_cards + (1 - chance) * theirs


def near_future(view: View) -> int:
    """The plies to the end of the stage, and at least up to the mover's next turn."""
    return max(sum(view.hand_sizes), view.players + 1)


def whole_deal(view: View) -> int:
    """The plies to the end of the deal."""
    return len(view.hand) + len(view.unseen)


@lru_cache(maxsize=4096)
def _one_by_one(places: int) -> tuple[int, ...]:
    """Where each of these piles lies once those before it have been picked up."""
    return tuple(place - gone for gone, place in enumerate(places_in(places)))
