"""Piles and moves as JSON."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict, cast

from zwicker.game.cards import Card, Pile
from zwicker.game.moves import Play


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


def pile_json(pile: Pile) -> PileJson:
    return cast(PileJson, pile.to_json())


def piles_json(piles: Iterable[Pile]) -> list[PileJson]:
    return list(map(pile_json, piles))


def play_json(play: Play) -> PlayJson:
    return cast(PlayJson, play.to_json())
