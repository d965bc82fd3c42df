"""What the organiser is told about seats that no longer fit."""

from collections.abc import Mapping
from itertools import count
from typing import TypedDict

from zwicker.scoring.evening import Evening, Round
from zwicker.scoring.mending import latecomers, mended
from zwicker.scoring.misfits import digest
from zwicker.scoring.pairs import first_left_over


class SeatChange(TypedDict):
    name: str
    table: int | None  # None for somebody who sits out


class Mend(TypedDict):
    """What is wrong with a round's seats, and what mending them would do."""

    digest: str
    unseated: list[str]  # names, like the next three
    absent: list[str]
    latecomers: list[str]  # who could begin with the next round instead
    left_out: list[str]  # who lose their place for want of a partner
    moves: list[SeatChange]
    keeps_seats: bool  # whether it only fills free seats


class LeftOver(TypedDict):
    name: str
    round: int


def mend_json(evening: Evening, number: int, names: Mapping[str, str]) -> Mend:
    each, there = evening.rounds[number - 1], evening.attending(number)
    trial = mended(evening, number, map(str, count()).__next__, last=number)
    old, new = _places(each), _places(trial.rounds[number - 1])
    moved = [player for player in new if player not in old or old[player] != new[player]]
    return {
        "digest": digest(evening, number),
        "unseated": [names[player] for player in there if player not in old],
        "absent": [names[player] for player in old if player not in new and player not in there],
        "latecomers": [names[player] for player in latecomers(evening, number)],
        "left_out": [names[player] for player in there if player in old and player not in new],
        "moves": [{"name": names[player], "table": new[player]} for player in moved],
        "keeps_seats": all(new[player] and not old.get(player) for player in moved),
    }


def left_over_json(evening: Evening, names: Mapping[str, str]) -> LeftOver | None:
    found = first_left_over(evening)
    return {"round": found[0], "name": names[found[1]]} if found else None


def _places(each: Round) -> dict[str, int | None]:
    """Each player's table, or None for a bye."""
    seated = {player: place for place, table in enumerate(each.tables, 1) for player in table.players}
    return {**seated, **dict.fromkeys(each.byes)}
