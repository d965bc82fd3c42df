"""One seat's turn: which moves are legal, and why another is not. It needs no hidden card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from zwicker.game.captures.judging import Group, divide
from zwicker.game.captures.listing import CaptureSearch, Shape, expand, sums_of
from zwicker.game.cards import Card, Pile, in_order
from zwicker.game.errors import N_, IllegalMove, excerpt
from zwicker.game.knowledge import Knowledge
from zwicker.game.moves import Move, Play
from zwicker.game.promise import promised_values, uncovered
from zwicker.game.rules import Rules
from zwicker.game.seating import Seating


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat's hand and the table, which is all that decides whether a move is legal.

    Throughout, a `place` is a pile's index in `table`.
    """

    rules: Rules
    players: int
    seat: int
    hand: tuple[Card, ...]
    table: tuple[Pile, ...]

    @staticmethod
    def of(view: Knowledge) -> "Turn":
        """The turn of the seat whose view this is. Raises ValueError unless that seat is to move."""
        if view.seat is None or view.seat != view.turn:
            raise ValueError("It is not this seat's turn.")
        return Turn(view.rules, view.players, view.seat, view.hand, view.table)

    def legal_moves(self) -> Iterator[Move]:
        """Yield every legal move.

        Trails and builds come first. Then the cards take turns with their captures, so that the first few moves already
        show every card.
        """
        for card in self.hand:
            if self.may_trail(card):
                yield Move(card)
            yield from self.builds(card)
        lists = [self.captures(card) for card in self.hand]
        while lists:
            for captures in lists.copy():
                if (move := next(captures, None)) is None:
                    lists.remove(captures)
                else:
                    yield move

    def may_trail(self, card: Card) -> bool:
        return self._broken_promise(card, self.table) is None

    def builds(self, card: Card, places: Iterable[int] | None = None) -> Iterator[Move]:
        """The card's legal builds on the piles at these places, by default on all."""
        # Most values are neither held nor the partner's, and this spares the full check of the promise for those.
        values_built = [pile.value for pile in self.table if pile.value]
        backed = {value for kept in self.hand if kept != card for value in self.rules.card_values[kept]}
        backed.update(values_built)
        for place in range(len(self.table)) if places is None else places:
            pile = self.table[place]
            for value in self.build_values(card, pile):
                if value > self.rules.build_limit or (self.rules.owned_builds and value not in backed):
                    continue
                # With no build on the table, a backed value is the only promise, and it is kept.
                if not values_built or self._broken_promise(card, self._with_build(card, place, value)) is None:
                    yield Move(card, "build", (pile.bottom,), value)

    def captures(self, card: Card) -> Iterator[Move]:
        for shape in self.capture_shapes(card):
            for places in expand(shape):
                yield self.capture_of(card, places)

    def capture_shapes(self, card: Card) -> Iterator[Shape]:
        """The card's legal captures as shapes. One shape stands for all captures that differ only in like piles."""
        piles = {target: self.counted(self.table, target) for target in self.rules.card_values[card]}
        piles = {target: values for target, values in piles.items() if sums_of(values) >> target & 1}
        return CaptureSearch(piles, self.must_take(card)).shapes() if piles else iter(())

    def capture_of(self, card: Card, places: Iterable[int]) -> Move:
        return Move(card, "capture", in_order(self.table[place].bottom for place in places))

    def may_grow_into_capture(
        self, card: Card, places: Iterable[int], steps: int, among: Iterable[int] | None = None
    ) -> bool:
        """Whether some legal capture may include the piles at these places.

        The capture's other piles must be at the places `among`, by default anywhere. False is certain. True is also the
        answer when the search runs out of steps.
        """
        chosen = frozenset(places)
        usable = chosen.union(range(len(self.table)) if among is None else among)
        piles = {
            target: [values if place in usable else () for place, values in enumerate(self.counted(self.table, target))]
            for target in self.rules.card_values[card]
        }
        return CaptureSearch(piles, [owed | chosen for owed in self.must_take(card)]).may_exist(steps)

    def must_take(self, card: Card) -> list[frozenset[int]]:
        """Sets of places, one of which a capture with this card must hold to keep the promise."""
        if self.may_trail(card):
            return [frozenset()]
        own = [(place, pile.value) for place, pile in enumerate(self.table) if pile.owner == self.seat]
        sets = [frozenset(p for p, v in own if v == value) for value in promised_values(self.table, self.seat)]
        return [places for places in sets if self._broken_promise(card, self._without(places)) is None]

    def counted(self, piles: Iterable[Pile], target: int) -> list[tuple[int, ...]]:
        """For each pile, the values that it may count as in a capture of `target`; none if it cannot take part."""
        card_values, in_sums = self.rules.card_values, self.rules.builds_in_sums
        counted = []
        for pile in piles:
            if pile.value is None:
                values = card_values[pile.cards[0]]
                counted.append(values if values[-1] <= target else values[:1] if values[0] <= target else ())
            else:
                counted.append((pile.value,) if pile.value == target or (in_sums and pile.value < target) else ())
        return counted

    def groups(self, card: Card, piles: Sequence[Pile]) -> list[Group] | None:
        """One way to divide the piles into groups that this card takes, or None if there is no way."""
        for target in self.rules.card_values[card]:
            if (groups := divide(self.counted(piles, target), target)) is not None:
                return groups
        return None

    def build_values(self, card: Card, pile: Pile) -> list[int]:
        """The values that this card can make on this pile, before the build limit and the promise are applied."""
        rules = self.rules
        values = set()
        for below in rules.pile_values(pile):
            for above in rules.card_values[card]:
                values.add(below + above)
                if below == above:
                    if rules.pairing:
                        values.add(below)
                elif rules.subtract == "either-way" or (rules.subtract == "from-pile" and below > above):
                    values.add(abs(below - above))
        return sorted(values)

    def judge(self, move: Move) -> tuple[Play, tuple[Pile, ...]]:
        """Check a move, and return its entry for the history and the table after it. Raises IllegalMove."""
        card = move.card
        if card not in self.hand:
            raise self._absent(card, IllegalMove("not_in_hand", N_("You do not hold {card}."), card=card))
        places = self.places_of(move.piles)
        if move.kind == "trail" and not places and move.value is None:
            play, table = Play(self.seat, Move(card)), (*self.table, Pile((card,)))
        elif move.kind == "capture" and places and move.value is None:
            taken = tuple(self.table[place] for place in sorted(places))
            self._check_sums(card, taken)
            table = self._without(places)
            play = Play(self.seat, self.capture_of(card, places), taken, zwick=not table)
        elif move.kind == "build" and len(places) == 1 and type(move.value) is int:
            pile = self.table[places[0]]
            self._check_arithmetic(card, pile, move.value)
            table = self._with_build(card, places[0], move.value)
            play = Play(self.seat, Move(card, "build", (pile.bottom,), move.value), owner=table[places[0]].owner)
        else:
            raise IllegalMove("malformed", N_("A move lays a card down, takes piles, or builds on one pile."))
        self._check_promise(play, table)
        return play, table

    def places_of(self, cards: Iterable[Card]) -> list[int]:
        """The places of the piles that these cards name. Raises IllegalMove."""
        where = {card: place for place, pile in enumerate(self.table) for card in pile.cards}
        places: list[int] = []
        for card in cards:
            if card not in where:
                raise self._absent(card, IllegalMove("not_on_table", N_("{card} is not on the table."), card=card))
            if where[card] in places:
                raise IllegalMove("pile_twice", N_("The pile with {card} is named twice."), card=card)
            places.append(where[card])
        return places

    def _absent(self, card: Card, usual: IllegalMove) -> IllegalMove:
        """The error for a card that is not where the move says: `usual`, unless the pack has no such card."""
        if card in self.rules.card_values:
            return usual
        return IllegalMove("not_in_pack", N_("{card} is not in this pack."), card=excerpt(card))

    def _check_sums(self, card: Card, taken: tuple[Pile, ...]) -> None:
        if self.groups(card, taken) is not None:
            return
        targets = self.rules.card_values[card]
        if not self.rules.builds_in_sums and any(pile.is_build and pile.value not in targets for pile in taken):
            raise IllegalMove(
                "build_in_sum", N_("Under these rules a build is taken only at its own value, never in a sum.")
            )
        if len(taken) == 1:
            template = N_("{card} counts {values}, and this pile counts {pile}.")
            pile = _either(self.rules.pile_values(taken[0]))
            raise IllegalMove("no_match", template, card=card, values=_either(targets), pile=pile)
        template = N_("{card} counts {values}. These piles do not divide into groups that each add up to that.")
        raise IllegalMove("no_sum", template, card=card, values=_either(targets))

    def _check_arithmetic(self, card: Card, pile: Pile, value: int) -> None:
        possible = self.build_values(card, pile)
        if value in possible:
            if value > self.rules.build_limit:
                raise IllegalMove(
                    "build_limit", N_("No build may be higher than {limit}."), limit=self.rules.build_limit
                )
            return
        pairs = [(below, above) for below in self.rules.pile_values(pile) for above in self.rules.card_values[card]]
        if (value, value) in pairs:
            raise IllegalMove("no_pairing", N_("Under these rules an equal card may not be added to keep the value."))
        if value > 0 and any(abs(below - above) == value for below, above in pairs):
            if self.rules.subtract == "none":
                raise IllegalMove("no_subtraction", N_("Under these rules you may only build upwards."))
            raise IllegalMove(
                "wrong_subtraction", N_("The card is subtracted from the pile, never the pile from the card.")
            )
        template = N_("{card} on this pile makes {values}, not {value}.")
        raise IllegalMove("wrong_value", template, card=card, values=_either(possible), value=value)

    def _check_promise(self, play: Play, table: tuple[Pile, ...]) -> None:
        value = self._broken_promise(play.move.card, table)
        if value is None:
            return
        rest = [card for card in self.hand if card != play.move.card]
        lacking = [v for v in promised_values(table, self.seat) if uncovered(self.rules, rest, [v]) is not None]
        if not lacking:
            template = N_("One card cannot stand for two builds: you would need one for {low} and one for {high}.")
            raise IllegalMove("promise_shared", template, low=value - 10, high=value)
        # If an earlier promise is broken too, name that one and not the one that this move would add.
        broken = [owed for owed in lacking if owed in promised_values(self.table, self.seat)]
        if not broken:
            template = N_("To build {value}, you must hold another card that counts {value}.")
            raise IllegalMove("promise_needed", template, value=play.move.value)
        raise IllegalMove(
            "promise_kept", N_("You must keep a card that counts {value} for your build."), value=broken[0]
        )

    def _broken_promise(self, card: Card, table: tuple[Pile, ...]) -> int | None:
        """A promised value that the hand could not cover after playing this card to leave this table, or None."""
        values = promised_values(table, self.seat)
        return uncovered(self.rules, [kept for kept in self.hand if kept != card], values) if values else None

    def _without(self, places: Iterable[int]) -> tuple[Pile, ...]:
        gone = set(places)
        return tuple(pile for place, pile in enumerate(self.table) if place not in gone)

    def _with_build(self, card: Card, place: int, value: int) -> tuple[Pile, ...]:
        build = Pile((*self.table[place].cards, card), value, self._owner_of_new_build(value))
        return (*self.table[:place], build, *self.table[place + 1 :])

    def _owner_of_new_build(self, value: int) -> int | None:
        if not self.rules.owned_builds:
            return None
        partner = Seating.of(self.rules, self.players).partner_of(self.seat)
        if partner is not None and any(pile.owner == partner and pile.value == value for pile in self.table):
            return partner
        return self.seat


def _either(values: Iterable[int]) -> str:
    return "/".join(map(str, values))
