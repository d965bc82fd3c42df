"""Packs, seatings and deals as JSON for pages and programs. A deal in play is written from a View and nothing else."""

from dataclasses import replace
from typing import Any, TypedDict, cast

from zwicker.app.core.moments import History, Moment, Start, Step
from zwicker.app.core.play_json import PileJson, PlayJson, piles_json
from zwicker.game.cards import Card
from zwicker.game.deal import Deal, View, itemised_scores, leftovers_side
from zwicker.game.rules import Rules
from zwicker.game.scoring import SideScore
from zwicker.game.seating import Seating
from zwicker.game.shapes import Json, write
from zwicker.game.view_json import write_public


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
    stage_ends: list[int]  # how many moves have been made when each stage ends
    history: list[PlayJson]
    opening: Moment
    steps: list[Step]  # one for each move of the history


class PublicDeal(DealRecord):
    """What everybody knows of a deal."""

    leader: int  # the seat that made the first move
    bild: list[PileJson]
    gains: list[int]  # the points that each move scored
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


def public_deal_json(view: View, history: History) -> dict[str, Any]:
    """A `PublicDeal` with its `standing`, to which callers add their own keys."""
    history.follow(start := Start.of(view), view.history)
    record = record_json(start, view.dealer, history)
    return {**write_public(replace(view, history=())), **record, "leader": start.leader, "gains": history.gains}


def record_json(start: Start, dealer: int, history: History) -> DealRecord:
    return {
        "seating": seating_json(start.rules, start.players),
        "dealer": dealer,
        "stage_ends": list(start.stage_ends),
        "history": history.lines,
        "opening": history.opening,
        "steps": history.steps,
    }


def finished_deal_json(deal: Deal) -> FinishedDeal:
    """A finished deal as JSON. It may be written from the Deal, because no card is hidden any more."""
    ending = {
        "leftovers": piles_json(deal.leftovers),
        "leftovers_side": leftovers_side(deal),
        "sides": [write(side) for side in itemised_scores(deal)],
    }
    return cast(FinishedDeal, public_deal_json(deal.view(None), History()) | ending)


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
