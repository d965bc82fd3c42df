"""What a card player would count in a deal, to see whether they are getting better."""

from itertools import pairwise
from typing import Annotated, TypedDict

from zwicker.game.deal import Deal
from zwicker.game.seating import Seating
from zwicker.game.shapes import Between

_Count = Annotated[int, Between(0, 52)]


class Counts(TypedDict):
    """One seat's. The keys are a stored format."""

    points: Annotated[int, Between(0, 100_000)]  # its side's
    zwicks_left: _Count  # that the next player made
    builds: _Count
    builds_home: _Count  # those that its side took


def counts_of(deal: Deal, seat: int) -> Counts:
    seating, plays = Seating.of(deal.rules, deal.players), deal.history
    side = seating.side_of(seat)
    taken = {card for play in plays if seating.side_of(play.seat) == side for pile in play.taken for card in pile.cards}
    built = [play.move.card for play in plays if play.seat == seat and play.move.kind == "build"]
    return {
        "points": deal.scores()[side],
        "zwicks_left": sum(play.seat == seat and reply.zwick for play, reply in pairwise(plays)),
        "builds": len(built),
        "builds_home": sum(card in taken for card in built),
    }
