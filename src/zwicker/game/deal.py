"""One deal from the shuffle to the score, and the view that each seat has of it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from zwicker.game.cards import Card, Pile, cards_in, in_order
from zwicker.game.dealing import bild_size, deal_stage, read_deck, shuffle_key, shuffled, stage_sizes, stages_of
from zwicker.game.errors import N_, IllegalMove, InputError, NotationError, excerpt, whole_number
from zwicker.game.knowledge import Knowledge
from zwicker.game.moves import Move, Play
from zwicker.game.notation import parse_move
from zwicker.game.position import read_position
from zwicker.game.rules import Rules, as_rules
from zwicker.game.sampling import deal_unseen
from zwicker.game.scoring import SideScore, score_side, side_with_most_cards
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn
from zwicker.game.view_json import read_view, write_view

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Deal:
    """The full state of a deal, hidden cards included. Give players and bots a `view` instead."""

    rules: Rules
    dealer: int
    turn: int | None
    hands: tuple[tuple[Card, ...], ...]
    table: tuple[Pile, ...]
    stock: tuple[Card, ...]
    won: tuple[tuple[Card, ...], ...]  # by side, as are the next two
    zwicks: tuple[int, ...]
    captures: tuple[int, ...]
    bild: tuple[Pile, ...]  # the table before the first move
    last_capture: int | None = None  # a side
    history: tuple[Play, ...] = ()
    stage: int = 1
    stage_start: int = 0  # how many moves earlier stages had
    leftovers: tuple[Pile, ...] = ()  # what lay on the table after the last card

    @staticmethod
    def new(
        rules: Rules,
        players: int = 4,
        seed: int | None = None,
        deck: Iterable[str] | None = None,
        dealer: int | None = None,
    ) -> "Deal":
        """Deal from a seed, from a deck (top card first), or at random. By default the last seat deals."""
        rules = as_rules(rules)
        players = whole_number("players", players, 2, 4)
        dealer = players - 1 if dealer is None else whole_number("dealer", dealer, 0, players - 1)
        if seed is not None and deck is not None:
            raise InputError("seed_and_deck", N_("Give a seed or a deck, not both."))
        cards = shuffled(rules.pack, shuffle_key(seed)) if deck is None else read_deck(rules, deck)
        size = stages_of(rules, players)[0]
        stock_start = size * players + bild_size(rules, players)
        bild = tuple(Pile((card,)) for card in cards[size * players : stock_start])
        sides = rules.sides(players)
        return Deal(
            rules=rules,
            dealer=dealer,
            turn=(dealer + 1) % players,
            hands=deal_stage(cards, size, players, dealer),
            table=bild,
            stock=cards[stock_start:],
            won=((),) * sides,
            zwicks=(0,) * sides,
            captures=(0,) * sides,
            bild=bild,
        )

    @staticmethod
    def from_position(position: Mapping[str, Any]) -> "Deal":
        """Set up a position, in the format of docs/library.md. Cards that it does not name are out of play."""
        return _moved_on(Deal(**read_position(position)))

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    def legal_moves(self) -> Iterator[Move]:
        """An iterator over every legal move, each once. It is lazy, because a crowded table has millions."""
        return iter(()) if self.turn is None else turn_of(self, self.turn).legal_moves()

    def play(self, move: Move | str) -> "Deal":
        """The deal after this move. Raises NotationError or IllegalMove."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise NotationError("not_a_move", N_("“{text}” is neither a move nor its text."), text=excerpt(move))
        if self.turn is None:
            raise IllegalMove("over", N_("The last card has been played."))
        seat = self.turn
        play, table = turn_of(self, seat).judge(move)
        after = replace(
            self,
            turn=(seat + 1) % self.players,
            hands=_with(self.hands, seat, tuple(card for card in self.hands[seat] if card != move.card)),
            table=table,
            history=(*self.history, play),
        )
        if play.taken:
            side = Seating.of(self.rules, self.players).side_of(seat)
            after = replace(
                after,
                won=_with(self.won, side, (*self.won[side], move.card, *cards_in(play.taken))),
                zwicks=_with(self.zwicks, side, self.zwicks[side] + play.zwick),
                captures=_with(self.captures, side, self.captures[side] + 1),
                last_capture=side,
            )
        return _moved_on(after)

    def is_legal(self, move: Move | str) -> bool:
        """Whether `play` would accept this move. Text that is no move is not legal."""
        try:
            self.play(move)
        except (NotationError, IllegalMove):
            return False
        return True

    def scores(self) -> tuple[int, ...]:
        """Each side's points so far. The points for the most cards are added only once the deal is over."""
        return tuple(side.total for side in itemised_scores(self))

    def view(self, seat: int | None) -> "View":
        """The view of what that seat may know. A seat of None is a spectator."""
        if seat is not None:
            seat = whole_number("seat", seat, 0, self.players - 1)
        others = (card for other, hand in enumerate(self.hands) if other != seat for card in hand)
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            table=self.table,
            turn=self.turn,
            dealer=self.dealer,
            history=self.history,
            hand_sizes=tuple(map(len, self.hands)),
            unseen=in_order((*others, *self.stock)),
            won=self.won,
            zwicks=self.zwicks,
            captures=self.captures,
            last_capture=self.last_capture,
            bild=self.bild,
            stage=self.stage,
            stage_start=self.stage_start,
        )


@dataclass(frozen=True, slots=True)
class View(Knowledge):
    """One seat's knowledge of a deal, or with `seat` None a spectator's.

    It is built from what is public, never by deleting from the full state.
    """

    @staticmethod
    def from_json(data: Mapping[str, Any] | str | bytes) -> "View":
        """The view that the server sends, as text or already parsed."""
        return View(**read_view(data))

    def to_json(self) -> dict[str, Any]:
        return write_view(self)

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, lazily; none unless it is this seat's turn."""
        return Turn.of(self).legal_moves() if self.seat is not None and self.seat == self.turn else iter(())

    def sample(self, seed: int | None = None) -> Deal:
        """A deal that fits this view: the unseen cards dealt at random, with every promise kept."""
        hands, stock = deal_unseen(self, seed)
        return Deal(
            rules=self.rules,
            dealer=self.dealer,
            turn=self.turn,
            hands=hands,
            table=self.table,
            stock=stock,
            won=self.won,
            zwicks=self.zwicks,
            captures=self.captures,
            bild=self.bild,
            last_capture=self.last_capture,
            history=self.history,
            stage=self.stage,
            stage_start=self.stage_start,
        )


def turn_of(deal: Deal, seat: int) -> Turn:
    """The choices that a seat has on the deal's table, whether or not it is to move."""
    return Turn(deal.rules, deal.players, seat, deal.hands[seat], deal.table)


def itemised_scores(deal: Deal) -> tuple[SideScore, ...]:
    """Each side's score, with where its points came from."""
    most = side_with_most_cards(deal.rules, [len(cards) for cards in deal.won]) if deal.is_over else None
    return tuple(
        score_side(deal.rules, cards, deal.zwicks[side], deal.captures[side], most_cards=side == most)
        for side, cards in enumerate(deal.won)
    )


def leftovers_side(deal: Deal) -> int:
    """The side that gets what lies on the table after the last card: the last to capture, or else the dealer's."""
    if deal.last_capture is None:
        return Seating.of(deal.rules, deal.players).side_of(deal.dealer)
    return deal.last_capture


def _moved_on(deal: Deal) -> Deal:
    """The deal itself while somebody holds a card. Otherwise its next stage, or its end."""
    if any(deal.hands):
        return deal
    if deal.stock:
        size = stage_sizes(len(deal.stock) // deal.players)[0]
        return replace(
            deal,
            turn=(deal.dealer + 1) % deal.players,
            hands=deal_stage(deal.stock, size, deal.players, deal.dealer),
            stock=deal.stock[size * deal.players :],
            stage=deal.stage + 1,
            stage_start=len(deal.history),
        )
    side = leftovers_side(deal)
    won = _with(deal.won, side, deal.won[side] + cards_in(deal.table))
    return replace(deal, turn=None, table=(), won=won, leftovers=deal.table)


def _with(items: tuple[_Item, ...], place: int, item: _Item) -> tuple[_Item, ...]:
    """A copy of the tuple with one item replaced."""
    return (*items[:place], item, *items[place + 1 :])
