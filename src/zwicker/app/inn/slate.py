"""Scores each pair against those who held its cards, and has the club's standings rank the outcome."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from zwicker.app.inn.rows import YOU, Compared, Slate
from zwicker.game.rules import Rules
from zwicker.scoring.evening import ClubTable, Entry, Evening, Round, Settings
from zwicker.scoring.season import Season, SeasonRow, season_standings
from zwicker.scoring.standings import standings

RULES = "jensen"
_PAR = 400  # A club's totals cannot be negative, so it gets ours with this added.
_SEASON = Season("", counts="places", dropped=1)


class Line(NamedTuple):
    place: int
    name: str
    rounds: list[int]

    @property
    def points(self) -> int:
        return sum(self.rounds)


def compared(tables: Sequence[list[str]], scores: Sequence[Sequence[int]]) -> list[Compared]:
    """A pair gets the points that it made more than each pair with the same cards."""
    return [
        {"names": names, "points": [sum(own[side] - other[side] for other in scores) for side in (0, 1)]}
        for names, own in zip(tables, scores, strict=True)
    ]


def evening_lines(slate: Slate) -> list[Line]:
    return [
        Line(row.place, row.players[0], [score.points - _PAR if score else 0 for score in row.scores])
        for row in standings(_as_at_a_club(slate))
    ]


def season_lines(slates: Sequence[Slate]) -> list[SeasonRow]:
    return season_standings(_SEASON, list(map(_as_at_a_club, slates)))


def evening_place(slate: Slate) -> int:
    return next(line.place for line in evening_lines(slate) if line.name == YOU)


def season_place(slates: Sequence[Slate]) -> int:
    return next(row.place for row in season_lines(slates) if row.player == YOU)


def _as_at_a_club(slate: Slate) -> Evening:
    def typed(table: Compared) -> ClubTable:
        return ClubTable("", tuple(table["names"]), tuple(_PAR + points for points in table["points"]))

    rounds = tuple(Round(tuple(map(typed, tables))) for tables in slate)
    entries = {name: Entry() for tables in slate for table in tables for name in table["names"]}
    return Evening("", date.min, None, Rules.preset(RULES), Settings(len(slate), deals=1), entries, rounds)
