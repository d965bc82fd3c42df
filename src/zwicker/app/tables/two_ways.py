"""One deal as it was played at two tables."""

from collections.abc import Sequence
from typing import TypedDict

from zwicker.app.core.game_json import Pack, finished_deal_json, pack_json
from zwicker.app.core.refusal import Refusal
from zwicker.app.tables.play import TableDeal
from zwicker.app.tables.views import SeatJson, seats_json
from zwicker.game.deal import Deal
from zwicker.game.errors import N_, InputError
from zwicker.game.match import Match
from zwicker.store.table import Seat

_Played = tuple[Sequence[Seat], Sequence[str]]  # who sat there, and their moves


class OneWay(TypedDict):
    seats: list[SeatJson]
    deal: TableDeal


class TwoWays(TypedDict):
    own: OneWay
    other: OneWay
    parted: int | None  # the first move that differs, counted from 0
    pack: Pack


def two_ways(start: Match, own: _Played, other: _Played) -> TwoWays:
    own_match, other_match = replayed(start, own[1]), replayed(start, other[1])
    if not (own_match and other_match):
        raise not_kept()
    own_deal, other_deal = own_match.finished[0], other_match.finished[0]
    pairs = zip(own_deal.history, other_deal.history, strict=True)
    return {
        "own": _way(own[0], own_deal),
        "other": _way(other[0], other_deal),
        "parted": next((number for number, (one, another) in enumerate(pairs) if one != another), None),
        "pack": pack_json(start.rules),
    }


def not_kept() -> Refusal:
    return Refusal("no_deal", N_("There are no moves to compare."))


def replayed(match: Match, moves: Sequence[str]) -> Match | None:
    """None unless the moves make a whole deal. They come from a device, so they may be anything."""
    try:
        for move in moves:
            match = match.play(move)
    except InputError:
        return None
    return match if match.finished else None


def _way(seats: Sequence[Seat], deal: Deal) -> OneWay:
    return {"seats": seats_json(seats), "deal": {**finished_deal_json(deal), "stood_in": [], "reactions": []}}
