"""Plants mistakes of each kind in played deals and in dealt endings. It knows the rules, and nothing of the coach.

Each function looks for a position in which its kind of mistake can be made and the other kinds hardly can.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from math import comb
from random import Random

from zwicker import Deal, Move, Play, Rules, View
from zwicker.game.cards import Card, Pile, cards_in
from zwicker.game.deal import leftovers_side
from zwicker.game.scoring import lead_of, points_made
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

BIG = 3  # points of a card
MOST_PILES = 6
ENDING_KINDS = ("last_capture", "chance_missed_in_ending")


class Spot:
    """A position, with each legal move and the table that it leaves."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.points = view.rules.card_points
        self.big_held = self.big(view.hand)
        self.big_lying = self.big(cards_in(view.table))

    @cached_property
    def plays(self) -> dict[Play, tuple[Pile, ...]]:
        return dict(map(Turn.of(self.view).judge, self.view.legal_moves()))

    def big(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if self.points[card] >= BIG]

    def of_kind(self, kind: str) -> list[Play]:
        return [play for play in self.plays if play.move.kind == kind]

    def plain_trails(self) -> Iterator[Play]:
        """Trails of cards that score nothing, and that offer no big card a capture."""
        return (play for play in self.of_kind("trail") if not self.points[play.move.card] and not self.is_gift(play))

    def captures_after(self, play: Play, cards: Iterable[Card]) -> Iterator[Move]:
        table = tuple(replace(pile, owner=None) for pile in self.plays[play])
        turns = (Turn(self.view.rules, self.view.players, 0, (card,), table) for card in cards)
        return (move for turn in turns for move in turn.captures(turn.hand[0]))

    def is_gift(self, play: Play) -> bool:
        return any(self.captures_after(play, self.big(self.view.unseen)))

    def risk(self, play: Play, is_feared: Callable[[Move], bool]) -> float:
        """The chance that the next player holds a card for a feared capture."""
        view = self.view
        keys = {move.card for move in self.captures_after(play, view.unseen) if is_feared(move)}
        held = view.hand_sizes[(play.seat + 1) % view.players]
        return 1 - comb(len(view.unseen) - len(keys), held) / comb(len(view.unseen), held)

    def zwick_risk(self, play: Play) -> float:
        return self.risk(play, lambda move: len(move.piles) == len(self.plays[play]))

    def pile_risk(self, play: Play, pile: Pile) -> float:
        return self.risk(play, lambda move: pile.bottom in move.piles)

    def has_no_points(self) -> bool:
        return not any(self.points[card] for card in (*self.view.hand, *cards_in(self.view.table)))

    def has_zwick(self) -> bool:
        return any(play.zwick for play in self.plays)

    def can_score(self) -> bool:
        return any(points_made(self.view.rules, play) for play in self.plays)


def zwick_allowed(spot: Spot) -> Iterator[Play]:
    """Leaving a table that the next player may well clear, where a move that wins no more cards leaves none."""
    if spot.has_no_points() and not spot.has_zwick():
        most = max(len(play.taken) for play in spot.plays)
        for play in spot.plays:
            if len(play.taken) == most and spot.zwick_risk(play) >= 0.4 and not spot.is_gift(play):
                yield from (play for other in spot.plays if not spot.zwick_risk(other))


def zwick_missed(spot: Spot) -> Iterator[Play]:
    """Laying a card down instead of clearing a table without points."""
    if spot.has_no_points() and spot.has_zwick():
        yield from (play for play in spot.plain_trails() if not spot.zwick_risk(play))


def points_left(spot: Spot) -> Iterator[Play]:
    """Laying a card down instead of taking a big card that lies loose."""
    if not spot.big_held and not spot.has_zwick():
        loose = [Pile((card,)) for card in spot.big_lying]
        if any(pile in loose for play in spot.plays for pile in play.taken):
            yield from spot.plain_trails()


def card_lost(spot: Spot) -> Iterator[Play]:
    """Laying a big card down early in a stage, where a card that scores nothing would do."""
    if len(spot.view.hand) > 2 and len(spot.big_held) == 1 and not spot.big_lying and not spot.can_score():
        for play in spot.of_kind("trail"):
            if play.move.card in spot.big_held and any(spot.plain_trails()):
                yield play


def card_stuck(spot: Spot) -> Iterator[Play]:
    """With two cards left, playing the other one although the big card could come home."""
    if len(spot.view.hand) != 2 or len(spot.big_held) != 1 or spot.big_lying or spot.has_zwick():
        return
    if any(play.move.card in spot.big_held for play in spot.of_kind("capture")):
        yield from (play for play in spot.plays if play.move.card not in spot.big_held and not spot.is_gift(play))


def build_lost(spot: Spot) -> Iterator[Play]:
    """Putting a big card into a build that the next player may well take, or leaving it in one's own such build."""
    if len(spot.big_held + spot.big_lying) == 1 and not spot.has_zwick():
        for play, table in spot.plays.items():
            for pile in table:
                is_own = pile.is_build and (pile.owner == play.seat or play.move.card in pile.cards)
                if is_own and spot.big(pile.cards) and spot.pile_risk(play, pile) > 0.3:
                    yield play


def build_missed(spot: Spot) -> Iterator[Play]:
    """Laying a card down instead of making a build for a joker in the hand, which nothing else can bring home."""
    if len(spot.big_held) == 1 and not spot.big_lying and not spot.can_score():
        (card,) = spot.big_held
        (value, *_) = spot.view.rules.card_values[card]
        if value > 14 and any(play.move.value == value for play in spot.plays):
            yield from (play for play in spot.plain_trails() if not any(spot.captures_after(play, [card])))


def most_cards(spot: Spot) -> Iterator[Play]:
    """Passing up a capture of four cards or more without points, while two sides are close in cards that count."""
    rules, (own, *others) = spot.view.rules, map(len, spot.view.won)
    is_race = len(others) == 1 and abs(own - others[0]) < 8 and rules.most_cards >= rules.fixed_points / 12
    if is_race and not spot.big_held + spot.big_lying and not spot.can_score():
        richest = max(spot.plays, key=lambda play: len(cards_in(play.taken)))
        if len(cards_in(richest.taken)) >= 3:
            yield from (play for play in spot.plain_trails() if not spot.zwick_risk(play))


def last_capture(spot: Spot) -> Iterator[Play]:
    """In an ending of two, a move that scores as much with its captures as the best, but loses the leftovers."""
    for play, worse, better in _lost_endings(spot):
        if leftovers_side(better) == play.seat != leftovers_side(worse) and _made(worse, play) >= _made(better, play):
            yield play


def chance_missed(spot: Spot) -> Iterator[Play]:
    """Changing or taking the build without points that the partner has made for a joker."""
    view = spot.view
    if not spot.big_held + spot.big_lying and not spot.has_zwick():
        for pile in view.table:
            is_partners = pile.owner is not None and pile.owner == Seating.of(view.rules, view.players).partner_of(
                view.turn or 0
            )
            if is_partners and (pile.value or 0) > 14 and not any(spot.points[card] for card in pile.cards):
                yield from (play for play, table in spot.plays.items() if pile not in table)


def chance_missed_in_ending(spot: Spot) -> Iterator[Play]:
    """In an ending of two, playing the card that is needed for taking points later, while none can be taken now."""
    if spot.can_score():
        return
    for play, worse, better in _lost_endings(spot):
        first, *later = better.history[len(spot.view.history) :]
        is_plain = first.move.kind != "build" and not points_made(spot.view.rules, first)
        if is_plain and play.move.kind != "build" and not spot.points[play.move.card]:
            kept = next((each for each in later if each.move.card == play.move.card), first)
            prizes = {card for card in cards_in(kept.taken) if spot.points[card]}
            if prizes and prizes.isdisjoint(worse.won[play.seat]) and leftovers_side(worse) == leftovers_side(better):
                yield play


def _lost_endings(spot: Spot) -> list[tuple[Play, Deal, Deal]]:
    """Each move that loses points in a short ending of two, with the ends of perfect play after it and without it."""
    ends, best = _ends(spot), _best_plays(spot)
    return [(play, ends[play], ends[best[0]]) for play in ends if play not in best]


def _best_plays(spot: Spot) -> list[Play]:
    leads = {play: lead_of(end.scores(), play.seat) for play, end in _ends(spot).items()}
    return [play for play in leads if leads[play] == max(leads.values())]


@lru_cache(maxsize=8)
def _ends(spot: Spot) -> dict[Play, Deal]:
    return {play: _perfect_end(spot.view.sample(0).play(play.move)) for play in spot.plays}


def _perfect_end(deal: Deal) -> Deal:
    if (seat := deal.turn) is None:
        return deal
    ends = (_perfect_end(deal.play(move)) for move in deal.legal_moves())
    return max(ends, key=lambda end: lead_of(end.scores(), seat))


def _made(end: Deal, play: Play) -> int:
    return sum(points_made(end.rules, each) * (1 if each.seat == play.seat else -1) for each in end.history)


PLANTERS = {
    planter.__name__: planter
    for planter in (
        zwick_allowed,
        zwick_missed,
        points_left,
        card_lost,
        card_stuck,
        build_lost,
        build_missed,
        chance_missed,
        chance_missed_in_ending,
        last_capture,
        most_cards,
    )
}


def dealt_endings(rules: Rules, seed: int) -> list[View]:
    """A few endings of two, with two cards in each hand. Played deals seldom end with anything left to get wrong."""
    dice, views = Random(seed), []
    for _ in range(5):
        cards = dice.sample(rules.pack, len(rules.pack))
        # One side has won all the other cards, so the most cards are settled.
        position = {"hands": [cards[:2], cards[2:4]], "table": cards[4:8], "won": [cards[8:], []]}
        views.append(Deal.from_position({"rules": rules, **position}).view(0))
    return views


def planted(views: list[View], kinds: Iterable[str]) -> Iterator[tuple[str, View, Move]]:
    """At most one mistake of each of these kinds, from these views."""
    spots = [Spot(view) for view in views if len(view.table) <= MOST_PILES and len(view.hand) > 1]
    # In the last stage every move also bears on the last capture, so the other kinds are planted earlier.
    earlier = [spot for spot in spots if spot.view.stock_size]
    endings = [spot for spot in spots if spot.view.players == 2 and len(spot.view.unseen) + len(spot.view.hand) <= 5]
    for kind in kinds:
        suited = endings[::-1] if kind in ENDING_KINDS else earlier
        found = ((kind, spot.view, play.move) for spot in suited for play in PLANTERS[kind](spot))
        if mistake := next(found, None):
            yield mistake
