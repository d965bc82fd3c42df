"""Puts a difference between two moves into words, or declines if the words would not tell the moves apart."""

from collections.abc import Sequence

from zwicker.coach import phrases, sayings
from zwicker.coach.courses import Comparison, Event
from zwicker.coach.sayings import Words
from zwicker.game.cards import Card, Pile, cards_in
from zwicker.game.errors import Reason

_OPENING_SHARE = 1 / 3  # of an event's added chance, which an opening must account for to be named
_LEAST_SPREAD = 0.099  # between two chances, as they were measured and as they are said
_COMMON = 0.35  # What happens so often after the other move too is said to be only more or less likely.


class Wording:
    """The words on one comparison. With `blame` the figures are about the worse move, and else about the better."""

    def __init__(self, comparison: Comparison, *, blame: bool) -> None:
        self._comparison = comparison
        self.after_worse = phrases.after(comparison.view, comparison.worse, instead=not blame)
        self.after_better = phrases.after(comparison.view, comparison.better, instead=blame)

    def say(self, code: str, **values: object) -> Reason:
        comparison = self._comparison
        return sayings.saying(comparison.view, comparison.better, comparison.worse, code, **values)

    def harm(
        self, event: Event, code: str, template: str, *, start: Reason | None = None, **values: object
    ) -> Words | None:
        """Words on something that happens more often after the worse move.

        The template is that of the figures, and may use {after} and {often}. They begin with `start`, if there is one.
        """
        worse, better = self._comparison.chances(event)
        if not self._differs(event, worse, better):
            return None
        often = phrases.how_often(worse, better, exact=self._comparison.exact)
        figures = Reason(code, template, {"after": self.after_worse, "often": often, **values})
        likely = sayings.likely(worse) if better < _COMMON else sayings.more_often()
        return Words(self.say(code, likely=likely, **values), phrases.both(start, figures) if start else figures)

    def gain(self, event: Event, code: str, template: str, **values: object) -> Words | None:
        """Words on something that happens more often after the better move."""
        comparison, exact = self._comparison, self._comparison.exact
        worse, better = comparison.chances(event)
        if not self._differs(event, better, worse):
            return None
        saying = self.say(code, likely=sayings.likely(better), **values)
        if worse >= _COMMON:
            saying = sayings.with_contrast(saying, comparison.view, comparison.better, comparison.worse)
        values |= {"after": self.after_better, "often": phrases.how_often(better, exact=exact)}
        less = phrases.less_often(self.after_worse, worse, exact=exact)
        return Words(saying, phrases.both(Reason(code, template, values), less))

    def pointing(self, words: Words | None, event: Event, code: str, **values: object) -> Words | None:
        """The words on a harm, with a saying that points at the opening, unless the harm is common anyway."""
        is_common = self._comparison.chances(event)[1] >= _COMMON
        return words._replace(saying=self.say(code, **values)) if words and not is_common else words

    def capture(self, card: Card | None = None) -> Reason:
        """A sentence on the better move, which is a capture. If it takes this card, only the card's group is named."""
        play = self._comparison.better
        groups, value = self._groups(play.move.card, play.taken, card)
        return phrases.can_take(play.move.card, groups, value)

    def opening(self, event: Event, card: Card | None = None) -> Reason | None:
        """A sentence on the capture that most often brings the event about, if only the worse move leaves it open.

        With a card, that is the group that holds it or that it takes. Without one, it is the whole table.
        """
        comparison = self._comparison
        view = comparison.view
        lying = {pile.cards: pile for pile in comparison.worse_table}
        takes: dict[tuple[Card, tuple[Pile, ...]], float] = {}
        for weight, worse, _ in comparison.worlds:
            take = event(worse)
            if take and take.card and 0 < take.ply < view.players and all(pile in lying for pile in take.piles):
                key = (take.card, tuple(lying[pile] for pile in take.piles))
                takes[key] = takes.get(key, 0) + weight
        shares: dict[tuple[tuple[tuple[Pile, ...], ...], int], float] = {}
        for (taker, piles), weight in takes.items():
            groups, value = self._groups(taker, piles, card)
            if card is None:
                is_new = len(piles) == len(lying)
            else:
                groups = groups[:1]
                is_new = any(pile not in comparison.better_table for pile in groups[0])
            if is_new:
                shares[groups, value] = shares.get((groups, value), 0) + weight
        often, otherwise = comparison.chances(event)
        if not shares or max(shares.values()) < _OPENING_SHARE * (often - otherwise):
            return None
        groups, value = max(shares, key=shares.__getitem__)
        keys = [unseen for unseen in view.unseen if value in view.rules.card_values[unseen]]
        return phrases.opening(self.after_worse, groups, value, keys)

    def _differs(self, event: Event, more: float, less: float) -> bool:
        spread = min(more - less, phrases.said_chance(more) - phrases.said_chance(less))
        return spread >= _LEAST_SPREAD and self._comparison.differs_beyond_noise(event)

    def _groups(
        self, taker: Card, piles: Sequence[Pile], card: Card | None
    ) -> tuple[tuple[tuple[Pile, ...], ...], int]:
        """A legal capture's groups and their value; only the group that holds the card, if one does."""
        divided = self._comparison.turn.groups(taker, piles) or []
        groups = tuple(tuple(piles[place] for place, _ in sorted(group)) for group in divided)
        holding = tuple(group for group in groups if card in cards_in(group))
        return holding or groups, sum(value for _, value in divided[0])
