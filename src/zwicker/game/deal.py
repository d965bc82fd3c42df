"""One deal, from the shuffle to the score. Playing a move returns a new deal."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from zwicker.game.cards import Card, Pile, cards_in, in_order
from zwicker.game.dealing import bild_size, deal_stage, read_deck, shuffle_key, shuffled, stage_sizes, stages_of
from zwicker.game.errors import N_, IllegalMove, InputError, NotationError, excerpt, whole_number
from zwicker.game.moves import Move, Play
from zwicker.game.notation import parse_move
from zwicker.game.rules import Rules, as_rules
from zwicker.game.scoring import SideScore, score_side, side_with_most_cards
from zwicker.game.turn import Turn
from zwicker.game.view import View

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Deal:
    """The whole truth of a deal, hidden cards included. Give players and bots a `view` instead."""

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
        whole_number("players", players, 2, 4)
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
        from zwicker.game.position import read_position

        return Deal(**read_position(position))._moved_on()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, each once. It is lazy, because a crowded table has millions."""
        return iter(()) if self.turn is None else self._turn(self.turn).legal_moves()

    def play(self, move: Move | str) -> "Deal":
        """The deal after this move. Raises NotationError or IllegalMove."""
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise NotationError("not_a_move", N_("“{text}” is neither a move nor its text."), text=excerpt(move))
        if self.turn is None:
            raise IllegalMove("over", N_("The last card has been played."))
        seat, side = self.turn, self.turn % len(self.won)
        play, table = self._turn(seat).judge(move)
        after = replace(
            self,
            turn=(seat + 1) % self.players,
            hands=_with(self.hands, seat, tuple(card for card in self.hands[seat] if card != move.card)),
            table=table,
            history=(*self.history, play),
        )
        if play.taken:
            after = replace(
                after,
                won=_with(self.won, side, (*self.won[side], move.card, *cards_in(play.taken))),
                zwicks=_with(self.zwicks, side, self.zwicks[side] + play.zwick),
                captures=_with(self.captures, side, self.captures[side] + 1),
                last_capture=side,
            )
        return after._moved_on()

    def scores(self) -> tuple[int, ...]:
        """One total for each side. The most cards count only once the deal is over."""
        return tuple(side.total for side in self._itemised())

    def view(self, seat: int | None) -> View:
        """What that seat may know; None is a spectator."""
        if seat is not None:
            whole_number("seat", seat, 0, self.players - 1)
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

    def _itemised(self) -> tuple[SideScore, ...]:
        most = side_with_most_cards(self.rules, [len(cards) for cards in self.won]) if self.is_over else None
        return tuple(
            score_side(self.rules, cards, self.zwicks[side], self.captures[side], most_cards=side == most)
            for side, cards in enumerate(self.won)
        )

    def _leftovers_side(self) -> int:
        return self.dealer % len(self.won) if self.last_capture is None else self.last_capture

    def _turn(self, seat: int) -> Turn:
        return Turn(self.rules, self.players, seat, self.hands[seat], self.table)

    def _moved_on(self) -> "Deal":
        """When all hands are empty: the next stage, or the end."""
        if any(self.hands):
            return self
        if self.stock:
            size = stage_sizes(len(self.stock) // self.players)[0]
            return replace(
                self,
                turn=(self.dealer + 1) % self.players,
                hands=deal_stage(self.stock, size, self.players, self.dealer),
                stock=self.stock[size * self.players :],
                stage=self.stage + 1,
                stage_start=len(self.history),
            )
        side = self._leftovers_side()
        won = _with(self.won, side, self.won[side] + cards_in(self.table))
        return replace(self, turn=None, table=(), won=won, leftovers=self.table)


def _with(items: tuple[_Item, ...], place: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:place], item, *items[place + 1 :])
