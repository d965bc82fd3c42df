"""Rules, moves and deals as JSON for pages and programs. A deal in play is written from a View and nothing else."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any, NotRequired, TypedDict, cast

from zwicker.game.cards import Card, Pile
from zwicker.game.deal import Deal, View, itemised_scores, leftovers_side
from zwicker.game.dealing import stages_of
from zwicker.game.moves import Play
from zwicker.game.rules import Rules
from zwicker.game.scoring import SideScore, points_made
from zwicker.game.seating import Seating
from zwicker.game.shapes import Json, write
from zwicker.game.view_json import write_public


class BuildJson(TypedDict):
    """A build: its cards from the bottom up, its value, and its owner's seat."""

    cards: list[Card]
    value: int
    owner: int | None


PileJson = Card | BuildJson


class PlayJson(TypedDict):
    """A move that was played. A capture has `taken` and `zwick`; a build has `on`, `value` and `owner`."""

    seat: int
    move: str
    card: Card
    taken: NotRequired[list[PileJson]]
    zwick: NotRequired[bool]
    on: NotRequired[Card]
    value: NotRequired[int]
    owner: NotRequired[int | None]


class CardFace(TypedDict):
    values: list[int]
    points: int


Pack = dict[Card, CardFace]


class SeatingJson(TypedDict):
    """Who plays with whom: each side's seats, and for each seat its side and its partner."""

    sides: list[list[int]]
    side_of: list[int]
    partner_of: list[int | None]


class StandingJson(TypedDict):
    """Where a match stands: each side's total over the finished deals, this deal's number, and the match's length."""

    totals: list[int]
    deal: int
    deals: int | None
    target: int | None


class DealRecord(TypedDict):
    """What a page needs to show any moment of a deal."""

    seating: SeatingJson
    dealer: int
    leader: int  # the seat that made the first move
    stage_ends: list[int]  # how many moves have been made when each stage ends
    bild: list[PileJson]
    history: list[PlayJson]
    gains: list[int]  # the points that each move scored


class PublicDeal(DealRecord):
    """What everybody knows of a deal."""

    rules: Json[Rules]
    table: list[PileJson]
    turn: int | None
    hand_sizes: list[int]
    won: list[list[Card]]
    zwicks: list[int]
    captures: list[int]
    last_capture: int | None
    stage: int
    stages: int
    stage_start: int


class FinishedDeal(PublicDeal):
    """A finished deal, with all its moves and each side's itemised score."""

    standing: StandingJson | None
    leftovers: list[PileJson]
    leftovers_side: int
    sides: list[Json[SideScore]]


class History:
    """A deal's history as JSON. It is kept between moves, so that each move is written only once."""

    def __init__(self) -> None:
        self._plays: tuple[Play, ...] = ()
        self.lines: list[PlayJson] = []
        self.gains: list[int] = []

    def follow(self, rules: Rules, plays: tuple[Play, ...]) -> "History":
        kept = len(self._plays) if plays[: len(self._plays)] == self._plays else 0
        # New lists, because each watcher compares them with the ones that it last sent.
        self.lines = [*self.lines[:kept], *map(play_json, plays[kept:])]
        self.gains = [*self.gains[:kept], *(points_made(rules, play) for play in plays[kept:])]
        self._plays = plays
        return self


def public_deal_json(view: View, history: History) -> dict[str, Any]:
    """A `PublicDeal` with its `standing`, to which callers add their own keys."""
    sizes = stages_of(view.rules, view.players)
    history.follow(view.rules, view.history)
    return write_public(replace(view, history=())) | {
        "seating": seating_json(view.rules, view.players),
        "leader": (view.dealer + 1) % view.players,
        "stage_ends": list(accumulate(size * view.players for size in sizes)),
        "history": history.lines,
        "gains": history.gains,
    }


def finished_deal_json(deal: Deal) -> FinishedDeal:
    """A finished deal as JSON. It may be written from the Deal, because no card is hidden any more."""
    ending = {
        "leftovers": piles_json(deal.leftovers),
        "leftovers_side": leftovers_side(deal),
        "sides": [write(side) for side in itemised_scores(deal)],
    }
    return cast(FinishedDeal, public_deal_json(deal.view(None), History()) | ending)


def piles_json(piles: Iterable[Pile]) -> list[PileJson]:
    return [cast(PileJson, pile.to_json()) for pile in piles]


def play_json(play: Play) -> PlayJson:
    return cast(PlayJson, play.to_json())


def pack_json(rules: Rules) -> Pack:
    """What is printed on each card, in the order of a sorted hand."""
    return {card: {"values": list(rules.card_values[card]), "points": rules.card_points[card]} for card in rules.pack}


def seating_json(rules: Rules, players: int) -> SeatingJson:
    seating = Seating.of(rules, players)
    return {
        "sides": [list(seating.seats_of(side)) for side in range(seating.sides)],
        "side_of": [seating.side_of(seat) for seat in range(players)],
        "partner_of": [seating.partner_of(seat) for seat in range(players)],
    }
