"""Counting cards: what the other seats may hold, judging by the cards that have gone and the builds they made."""

from dataclasses import dataclass

from zwicker.game.cards import Card
from zwicker.game.deal import View
from zwicker.game.promise import promised_values
from zwicker.game.seating import Seating

_FRESH_HAND = 4


@dataclass(frozen=True, slots=True)
class Holding:
    """What is known of one seat's hand at its next turn."""

    seat: int
    size: int
    shown: frozenset[int]  # values for which it has a card


def holdings_in_order(view: View, mover: int) -> list[Holding]:
    """The holdings of the other seats that still have a turn to come, starting at the mover's left."""
    holdings = []
    for step in range(1, view.players):
        seat = (mover + step) % view.players
        if size := view.hand_sizes[seat]:
            holdings.append(Holding(seat, size, shown_values(view, seat)))
        elif view.stock_size:
            holdings.append(Holding(seat, _FRESH_HAND, frozenset()))
    return holdings


def shown_values(view: View, seat: int) -> frozenset[int]:
    """The values that a seat is known to hold, because it has built them in this stage.

    A builder holds the matching card until it is played, even if somebody has taken the build away.
    """
    shown: set[int] = set()
    for play in view.history[view.stage_start :]:
        if play.seat == seat:
            shown.difference_update(view.rules.card_values[play.move.card])
            if play.move.value is not None and play.owner in (seat, None):
                shown.add(play.move.value)
    return frozenset(shown.union(promised_values(view.table, seat)))


def partners_values(view: View) -> frozenset[int]:
    """The values that the viewer's partner has shown. Without a partner there are none."""
    partner = None if view.seat is None else Seating.of(view.rules, view.players).partner_of(view.seat)
    return frozenset() if partner is None else shown_values(view, partner)


def unseen_kinds(view: View) -> dict[Card, int]:
    """The unseen cards by kind, as one card of each kind and their number. Cards of a kind count and score alike."""
    kinds: dict[object, list[Card]] = {}
    for card in view.unseen:
        kinds.setdefault((view.rules.card_values[card], view.rules.card_points[card]), []).append(card)
    return {cards[0]: len(cards) for cards in kinds.values()}


def chance_of_none(wanted: int, among: int, drawn: int) -> float:
    """The chance that a hand of `drawn` cards, out of `among`, has none of the `wanted` ones."""
    chance = 1.0
    for gone in range(min(drawn, among)):
        chance *= max(among - wanted - gone, 0) / (among - gone)
    return chance
