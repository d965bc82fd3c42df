"""`level1` to `level5`. Each makes the best move that it notices, and they differ in how much that is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zwicker.bots.card_counting import Holding, unseen_kinds
from zwicker.bots.choices import distinct
from zwicker.bots.club import outcome
from zwicker.bots.halving import Budget, best_move
from zwicker.bots.kernel.layout import MOST_PILES
from zwicker.bots.kernel.search import Search
from zwicker.bots.lookahead import Capture, Lookahead
from zwicker.bots.master import ranked
from zwicker.bots.packing import Counted, Places, pack
from zwicker.bots.seeding import random_for
from zwicker.bots.sight import Sight
from zwicker.game.cards import Card, Pile
from zwicker.game.deal import View
from zwicker.game.moves import Move

SIGHTS = {
    "level1": Sight(2, low_values=False, takes_at_once=True, opponents=0, remembers=False),
    "level2": Sight(2, takes_at_once=True, opponents=0, remembers=False),
    "level3": Sight(3, takes_at_once=True, opponents=1, remembers=False),
    "level4": Sight(3),
    "level5": Sight(4),
}
_BY_POLICY = ("level4", "level5")
# `level5` thinks ahead about its few favourite moves, but imagines only a few ways in which the cards may lie.
_FAVOURITES = 4
_PLAYOUTS = 32
_PRIOR_WORLDS = 16  # The policy's rating counts as much as so many.
# How much next turn's capture counts for a player who does not work out what may happen to it.
_HOPE = 0.5
# To that player a build is no safer than the same cards lying apart. This settles the tie as the lessons do.
_LIKING_FOR_BUILDS = 0.001


@dataclass(frozen=True)
class LadderBot:
    name: str
    seed: int | None = None

    def choose(self, view: View) -> Move:
        sight = SIGHTS[self.name]
        moves = sight.moves(view)
        if len(moves) == 1:
            return moves[0]
        dice = random_for(self.seed, view)
        if self.name in _BY_POLICY and len(view.table) <= MOST_PILES:
            search = Search(view, dice, cores=1)
            if self.name == "level5":
                return _thought_ahead(search, distinct(view.rules, moves))
            ratings = search.ratings(moves)
        else:
            ratings = _LimitedLookahead(view, sight).ratings(moves)
        best = max(ratings)
        return dice.choice([move for move, rating in zip(moves, ratings, strict=True) if rating == best])


def _thought_ahead(search: Search, moves: list[Move]) -> Move:
    ratings = ranked(search, moves)
    favourites = list(ratings)[:_FAVOURITES]
    head_starts = [_PRIOR_WORLDS * ratings[move] / search.unit for move in favourites]
    return best_move(favourites, search.briefly, Budget(_PLAYOUTS, None), head_starts=head_starts)


class _LimitedLookahead(Lookahead):
    """`club`'s way to rate a move, applied to what one level notices and remembers."""

    def __init__(self, view: View, sight: Sight) -> None:
        super().__init__(view)
        self._sight = sight
        # Sums of 256ths are exact, so they do not depend on how a version of Python adds.
        self._worth = {card: round(256 * worth) / 256 for card, worth in self._worth.items()}
        believed = replace(view, unseen=view.unseen + sight.forgotten(view))
        self._unseen = unseen_kinds(believed)
        self._unseen_count = len(believed.unseen)
        self._others = self._minded(self._others)
        cards = (*self._unseen, *view.hand) if sight.opponents else view.hand
        self._targets = {value for card in cards for value in view.rules.card_values[card]}
        self._targets.update(*(other.shown for other in self._others))

    def ratings(self, moves: Sequence[Move]) -> list[float]:
        liking = 0 if self._sight.opponents else _LIKING_FOR_BUILDS
        return [self.after(*outcome(self._turn, move)) + liking * (move.kind == "build") for move in moves]

    def _minded(self, others: list[Holding]) -> list[Holding]:
        """The seats that it thinks of. Without an eye for the opponents, that is only what the partner has shown."""
        opponents = [other for other in others if self._stake(other.seat) < 0]
        if self._sight.opponents:
            return [other for other in others if other not in opponents[self._sight.opponents :]]
        return [replace(other, size=len(other.shown)) for other in others if other.shown and other not in opponents]

    def _groups(self, table: tuple[Pile, ...], counted: Counted, target: int, order: list[int]) -> list[Places]:
        if not self._sight.low_values:
            counted = self._sight.counted(replace(self._turn, table=table), target)
        groups = pack(counted, target, order)  # This is quicker, and mostly finds short sums anyway.
        if all(group.bit_count() <= self._sight.longest_sum for group in groups):
            return groups
        return self._sight.groups(counted, target, order)

    def _own_captures(
        self, hand: list[Card], by_target: dict[int, Capture], worths: list[float], lying: list[float]
    ) -> float:
        return super()._own_captures(hand, by_target, worths, lying) * (1 if self._sight.opponents else _HOPE)
