"""What a player of limited skill notices on the table, and remembers of the deal. It involves no chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from zwicker.bots.absurd import is_absurd, is_built_for_somebody
from zwicker.bots.choices import EXACT_PILES, builds, pile_worths, trails, without_missed_zwicks
from zwicker.bots.packing import Counted, Places, every_union, pack, places_in, worth_of
from zwicker.game.captures.judging import divide
from zwicker.game.cards import Card
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn


@dataclass(frozen=True, slots=True)
class Sight:
    """The limits of one level."""

    longest_sum: int  # in piles
    low_values: bool = True  # without them, aces and courts count only high in sums and builds
    takes_at_once: bool = False  # whether it thinks of building only when it sees nothing to take
    opponents: int = 3  # how many of the next opponents it thinks of, when it looks at what it leaves
    remembers: bool = True  # which cards have been taken

    def moves(self, view: View) -> list[Move]:
        """The legal moves that this player thinks of. There is at least one, and none is absurd."""
        turn = Turn.of(view)
        captures = list(dict.fromkeys(move for card in turn.hand for move in self._captures(turn, card)))
        captures = without_missed_zwicks(turn, captures)
        if captures and self.takes_at_once:
            return captures
        built = [move for move in builds(turn) if self._sees_build(view, move) and not is_absurd(view, move)]
        laid = [move for move in trails(turn) if not is_absurd(view, move)]
        return captures + laid + built[: 40 if len(turn.table) <= EXACT_PILES else 4]

    def groups(self, piles: Counted, target: int, order: Sequence[int]) -> list[Places]:
        """The groups that it finds for a target: matches first, then sums of two, and so on."""
        groups: list[Places] = []
        for size in range(1, self.longest_sum + 1):
            # With this much added to every pile, only `size` piles can make the raised target.
            extra = size * target
            raised = [tuple([value + extra for value in values]) for values in piles]
            groups += pack(raised, target + size * extra, order)
            used = sum(groups)
            order = [place for place in order if not used >> place & 1]
            if len(order) <= size:
                break
        return groups

    def counted(self, turn: Turn, target: int) -> Counted:
        """What it takes each pile to count as, for a target. A pile that matches by itself is always noticed."""
        counted = turn.counted(turn.table, target)
        if self.low_values:
            return counted
        highest = [turn.rules.pile_values(pile)[-1] for pile in turn.table]
        return [tuple(v for v in values if v in (high, target)) for values, high in zip(counted, highest, strict=True)]

    def forgotten(self, view: View) -> tuple[Card, ...]:
        """The cards that have gone, but that it believes may still come."""
        return () if self.remembers else tuple(card for side in view.won for card in side)

    def _captures(self, turn: Turn, card: Card) -> Iterator[Move]:
        points = turn.rules.card_points
        order = sorted(range(len(turn.table)), key=lambda place: -sum(points[c] for c in turn.table[place].cards))
        worths = pile_worths(turn)
        targets = turn.rules.card_values[card]
        owed = turn.must_take(card)
        for target in targets:
            counted = self.counted(turn, target)
            longest = self.longest_sum if self.low_values or target == targets[-1] else 1
            groups = [group for group in self.groups(counted, target, order) if group.bit_count() <= longest]
            # Whoever looks at what they leave may also leave a sum lying.
            spared = [g for g in groups if g.bit_count() > 1] if self.opponents and len(order) <= EXACT_PILES else []
            first = sum(groups)
            richest = max([first, *_regrouped(counted, target, longest)], key=lambda found: worth_of(found, worths))
            for found in (richest, first, *(first - left for left in spared)):
                places = set(places_in(found))
                if places and any(promised <= places for promised in owed):
                    yield turn.capture_of(card, places)

    def _sees_build(self, view: View, move: Move) -> bool:
        # Where builds have no owners, one that nobody is known to want can only serve to hinder the opponents.
        if not self.opponents and not is_built_for_somebody(view, move):
            return False
        if self.low_values:
            return True
        pile = next(pile for pile in view.table if pile.bottom in move.piles)
        below, above = view.rules.pile_values(pile)[-1], view.rules.card_values[move.card][-1]
        return move.value in (below + above, abs(below - above)) or move.value == below == above


def _regrouped(piles: Counted, target: int, longest: int) -> Iterable[Places]:
    """What can be taken in sums of at most `longest` piles, if the shortest need not come first."""
    if len(piles) <= EXACT_PILES:
        return every_union(piles, target, longest)
    # A crowded table has too many groupings to try. It is cleared if it can be, and its piles are high enough for that.
    may_do = all(piles) and longest * sum(map(max, piles)) >= len(piles) * target
    return [(1 << len(piles)) - 1] if may_do and divide(piles, target) is not None else []
