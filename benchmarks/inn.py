"""Where a player of each level settles in the inn's seasons. `uv run python benchmarks/inn.py [POOL.json]`

Real rounds in all three rooms show what each level adds to its side's score, and what is left to luck. A year of
evenings is then simulated with those figures, and scored by the app. A named file keeps the rounds, which take minutes.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from zwicker import Deal, Rules
from zwicker.app.inn.career import add_evening, new_career, result_of
from zwicker.app.inn.other_tables import after_a_step
from zwicker.app.inn.programmes import drawn_rounds
from zwicker.app.inn.rows import YOU, Seating
from zwicker.app.inn.slate import RULES, compared
from zwicker.app.inn.venues import EVENINGS, ROUNDS, VENUES, Venue, company
from zwicker.bots import LADDER

REAL_ROUNDS: dict[Venue, int] = {"village": 400, "district": 400, "state": 60}
DRAWS = 20
PLAYERS = 100  # of each level
SEASONS = 9  # An evening a week makes about so many in a year. The last three are counted.
SETTLED = 3


class RealTable(NamedTuple):
    levels: list[int]  # by seat
    scores: list[int]


@cache
def draw(venue: Venue, number: int) -> list[Seating]:
    return drawn_rounds(list(company(venue)), number % DRAWS) if number < DRAWS else draw(venue, number % DRAWS)


def real_round(venue: Venue, seed: int) -> list[RealTable]:
    """The player takes each level that does not search in turn."""
    seating, levels = draw(venue, seed // ROUNDS)[seed % ROUNDS], company(venue) | {YOU: seed // ROUNDS % 5 + 1}
    tables = []
    for names in seating["tables"]:
        deal = Deal.new(Rules.preset(RULES), 4, seed=10_000 * VENUES.index(venue) + seed, dealer=seating["dealer"])
        while not deal.is_over:
            deal = after_a_step(deal, [LADDER[levels[name] - 1] for name in names], seed)
        tables.append(RealTable([levels[name] for name in names], list(deal.scores())))
    return tables


def _sides(levels: list[int]) -> np.ndarray:
    """How many of each level the first side has more than the second."""
    return np.array([levels[::2].count(it) - levels[1::2].count(it) for it in range(1, len(LADDER) + 1)], float)


class Model:
    def __init__(self, rounds: list[list[RealTable]]) -> None:
        sides = np.array([[_sides(table.levels) for table in tables] for tables in rounds])
        scores = np.array([[table.scores for table in tables] for tables in rounds], float)
        halves = (scores[..., 0] - scores[..., 1]) / 2
        # Each round is compared within itself, since its tables had the same cards.
        apart = (sides - sides.mean(1, keepdims=True)).reshape(-1, len(LADDER))
        fitted = np.linalg.lstsq(apart[:, 1:], (halves - halves.mean(1, keepdims=True)).ravel(), rcond=None)[0]
        self.strengths = np.array([0, *fitted])
        self.luck = scores - (sides @ self.strengths)[..., None] * [1, -1]  # by round, table and side

    def scores(self, tables: list[list[int]], dice: Random) -> list[list[int]]:
        """The luck of a real round, with these levels' strength."""
        luck = self.luck[dice.randrange(len(self.luck))][dice.sample(range(3), 3)][:, :: dice.choice((1, -1))]
        gains = np.array([_sides(levels) for levels in tables]) @ self.strengths
        scores: list[list[int]] = (luck + gains[:, None] * [1, -1]).round().astype(int).tolist()
        return scores


def report_level(level: int, model: Model) -> None:
    won, places, rooms, dice = list[float](), list[int](), Counter[Venue](), Random(level)
    for _ in range(PLAYERS):
        career = new_career()
        for evening in range(SEASONS * EVENINGS):
            venue, slate = career["venue"], []
            levels = company(venue) | {YOU: level}
            for seating in draw(venue, dice.randrange(DRAWS)):
                scores = model.scores([[levels[name] for name in names] for names in seating["tables"]], dice)
                slate.append(compared(seating["tables"], scores))
            result = result_of(career, venue, slate, 0)
            add_evening(career, "", result)
            if evening >= (SEASONS - SETTLED) * EVENINGS:
                won += [(np.sign(tables[0]["points"][0]) + 1) / 2 for tables in slate]
                places.append(result["place"])
                rooms[venue] += 1
    where = ", ".join(f"{venue} {rooms[venue] / rooms.total():.0%}" for venue in VENUES)
    print(f"Level {level}: {where}. Wins {fmean(won):.0%} of rounds, mean place {fmean(places):.1f} of 12", flush=True)


def main(file: Path | None = None) -> None:
    if file and file.exists():
        rounds = [[RealTable(*table) for table in tables] for tables in json.loads(file.read_bytes())]
    else:
        rounds = [real_round(venue, seed) for venue, count in REAL_ROUNDS.items() for seed in range(count)]
        if file:
            file.write_text(json.dumps(rounds))
    model = Model(rounds)
    print(f"What each level adds to its side's score, from {len(rounds)} rounds: {model.strengths.round(1)}")
    own = model.luck[..., 0]
    apart = own.var(1, ddof=1).mean() ** 0.5
    print(f"The standard deviation of a side's luck: {own.std():.1f} points, or {apart:.1f} with the same cards")
    for level in range(1, len(LADDER) + 1):
        report_level(level, model)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
