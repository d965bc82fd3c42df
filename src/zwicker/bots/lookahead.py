"""How `club` rates a move: by the points that its side can expect from it and from the next round.

A point that the side wins counts 1, a point that the others win counts against it, and one left lying counts 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from zwicker.bots.card_counting import Holding, chance_of_none, holdings_in_order, unseen_kinds
from zwicker.bots.packing import Counted, Places, pack, places_in
from zwicker.game.captures.listing import sums_of
from zwicker.game.cards import Card, Pile, cards_in
from zwicker.game.deal import View
from zwicker.game.moves import Play
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

# The share of a hand card's worth that its side can expect without a capture in sight, by the size of the hand.
_IN_HAND = (0.0, 0.1, 0.3, 0.45, 0.5, 0.5)
# The share of the points for the most cards that winning one more card is worth.
_MOST_CARDS_SHARE = 0.03
# The chance that a pile escapes being built on by an opponent.
_NOT_BUILT_ON = 0.9
# How much of a capture still counts when it has to wait for another round.
_ROUND_LATER = 0.4


@dataclass(frozen=True, slots=True)
class Capture:
    """The piles that a card of one value would take, and the bonus for that on top of their cards' points."""

    places: tuple[int, ...]
    bonus: int


class Lookahead:
    """Rates the moves of one turn."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._rules = rules = view.rules
        self._turn = Turn.of(view)
        self._seating = Seating.of(rules, view.players)
        self._others = holdings_in_order(view, self._turn.seat)
        self._unseen = unseen_kinds(view)
        self._unseen_count = len(view.unseen)
        self._targets = {value for card in (*self._unseen, *view.hand) for value in rules.card_values[card]}
        in_play = len(view.unseen) + len(view.hand) + len(cards_in(view.table))
        second, first = sorted(map(len, view.won))[-2:]
        each_card = 0.01 + (rules.most_cards * _MOST_CARDS_SHARE if first - second <= in_play else 0)
        self._worth = {card: points + each_card for card, points in rules.card_points.items()}

    def after(self, play: Play, table: tuple[Pile, ...]) -> float:
        """A move's rating: what it wins now, what stays in the hand, and what each seat is then likely to take."""
        hand = [card for card in self._view.hand if card != play.move.card]
        points = _IN_HAND[min(len(hand), len(_IN_HAND) - 1)] * sum(self._worth[card] for card in hand)
        if play.taken:
            points += sum(self._worth[card] for card in (play.move.card, *cards_in(play.taken)))
            points += self._rules.per_capture + play.zwick * self._rules.zwick
        return points + self._next_round(table, hand, captured=bool(play.taken))

    def _next_round(self, table: tuple[Pile, ...], hand: list[Card], *, captured: bool) -> float:
        """The expected points from each other seat's next turn, and then from the mover's own."""
        view = self._view
        worths = [sum(self._worth[card] for card in pile.cards) for pile in table]
        by_target = self._captures_by_target(table, worths)
        lying = [1.0] * len(table)  # the chance that each pile is still there
        points = 0.0
        last = view.dealer if view.last_capture is None else view.last_capture
        last_capture = 1.0 if captured else self._stake(last)
        for other in self._others:
            stake = self._stake(other.seat)
            gains = self._gains(list(self._unseen), other.size, by_target, worths, lying)
            taken = [0.0] * len(table)
            for chance, gain, capture in self._likely_captures(other, gains):
                points += stake * chance * gain
                for place in capture.places:
                    taken[place] += chance
            spared = _NOT_BUILT_ON if stake < 0 and other.size > 1 else 1
            lying = [there * (1 - gone) * spared for there, gone in zip(lying, taken, strict=True)]
            last_capture += max(taken, default=0) * (stake - last_capture)
        if not hand and not view.stock_size:
            return points + last_capture * fsum(worth * there for worth, there in zip(worths, lying, strict=True))
        return points + self._own_captures(hand, by_target, worths, lying)

    def _stake(self, seat: int) -> float:
        """What a point for this seat is worth to the mover."""
        seating = self._seating
        return 1 if seating.side_of(seat) == seating.side_of(self._turn.seat) else -1 / (seating.sides - 1)

    def _captures_by_target(self, table: tuple[Pile, ...], worths: list[float]) -> dict[int, Capture]:
        """A good capture for each value that somebody may still hold."""
        rules = self._rules
        values = [rules.pile_values(pile) for pile in table]
        sums = sums_of(values)
        order = sorted(range(len(table)), key=lambda place: (-worths[place], -values[place][0]))
        by_target = {}
        for target in self._targets:
            if sums >> target & 1:
                counted = values if rules.builds_in_sums else self._turn.counted(table, target)
                if places := tuple(places_in(sum(self._groups(table, counted, target, order)))):
                    by_target[target] = Capture(places, rules.per_capture + rules.zwick * (len(places) == len(table)))
        return by_target

    def _groups(self, table: tuple[Pile, ...], counted: Counted, target: int, order: list[int]) -> list[Places]:
        """The groups of piles that make a target. The ladder's levels find fewer."""
        return pack(counted, target, order)

    def _gains(
        self,
        cards: Sequence[Card],
        hand_size: int,
        by_target: dict[int, Capture],
        worths: list[float],
        lying: list[float],
    ) -> list[tuple[float, Card, Capture]]:
        """What each of these cards would gain by its best capture, the largest gain first."""
        by_value = {}
        for value, capture in by_target.items():
            intact = min([lying[place] for place in capture.places])
            by_value[value] = (intact * (sum([worths[place] for place in capture.places]) + capture.bonus), intact)
        # Capturing secures the played card too. That gains only the share that was not counted in the hand.
        rescued = 1 - _IN_HAND[min(hand_size, len(_IN_HAND)) - 1]
        gains = []
        for card in cards:
            best, choice = 0.0, None
            for value in self._rules.card_values[card]:
                if value in by_value:
                    worth, intact = by_value[value]
                    if (gain := worth + intact * rescued * self._worth[card]) > best:
                        best, choice = gain, by_target[value]
            if choice is not None:
                gains.append((best, card, choice))
        return sorted(gains, key=lambda entry: -entry[0])

    def _likely_captures(
        self, other: Holding, gains: list[tuple[float, Card, Capture]]
    ) -> list[tuple[float, float, Capture]]:
        """Each capture, with the chance that it is the best one for which the other seat holds a card."""
        captures = []
        better = 0
        none_better = 1.0
        for gain, card, capture in gains:
            if not other.shown.isdisjoint(self._rules.card_values[card]):
                captures.append((none_better, gain, capture))
                break
            better += self._unseen[card]
            none = chance_of_none(better, self._unseen_count, other.size - len(other.shown))
            captures.append((none_better - none, gain, capture))
            none_better = none
        return captures

    def _own_captures(
        self, hand: list[Card], by_target: dict[int, Capture], worths: list[float], lying: list[float]
    ) -> float:
        """The gain of the mover's best capture next turn, plus a share of the next best among the other piles."""
        gains = self._gains(hand, len(hand), by_target, worths, lying)
        if not gains:
            return 0
        best, _, first = gains[0]
        second = next((gain for gain, _, capture in gains if set(capture.places).isdisjoint(first.places)), 0)
        return best + _ROUND_LATER * second
