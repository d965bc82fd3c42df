"""Whether each level gets its own rating. `uv run python benchmarks/rating.py [POOL.json]`

The levels play every game in mixed company, on other seeds than those of the fit, and then some random house rules. A
simulated player is 30 deals drawn from one level's. The deals take minutes to play, so they are kept in the file if one
is named.
"""

import json
import random
import sys
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from level_deals import GAMES, Game, mixed_levels, played, seeded

from zwicker import Rules
from zwicker.app.progress.judging import judged_moves
from zwicker.app.progress.rating import RatedDeal, Rating, ratings_after
from zwicker.app.progress.yardsticks import has_yardstick
from zwicker.bots import LADDER
from zwicker.game.options import CHOICES, SWITCHES
from zwicker.game.rules import PRESETS
from zwicker.game.scoring import lead_of

DEALS = 30
TRIALS = 500
BATCHES = range(1000, 1002)
HOUSE_RULES = range(100, 116)  # their seeds. Those below were used to decide which are rated.
AMONG_LEVEL3 = range(10_000, 10_100)  # the seeds of four-player Jensen with `level3` in the other seats
LEVELS = range(1, len(LADDER) + 1)
MOST_ERROR = 0.5  # of a level's mean rating over all games


class Sample(NamedTuple):
    rules: str
    seating: str
    level: int
    deal: RatedDeal


def house_game(seed: int) -> Game:
    """A preset with four options drawn anew."""
    dice = random.Random(seed)
    options: dict[str, object] = {
        "jokers": {value: dice.randint(0, 12) for value in dice.sample(range(15, 41), dice.randint(0, 6))},
        "zwick": dice.randint(0, 5),
        "per_capture": dice.randint(0, 1),
        "most_cards": dice.randint(0, 10),
        "layout": dice.randint(1, 4),
        "build_limit": dice.randint(14, 40),
        **{key: dice.choice(choices) for key, choices in CHOICES.items()},
        **{key: dice.random() < 0.5 for key in SWITCHES},
    }
    drawn = dict(dice.sample(list(options.items()), 4))
    return Game(Rules.from_mapping({"base": dice.choice(PRESETS), "name": f"house {seed}", **drawn}), 2 + seed % 3)


def samples(game: Game, levels: list[int], seed: int, seats: Iterable[int]) -> list[Sample]:
    start, deal = played(game.rules, levels, seed)
    seating, found = f"{game.players} players on {game.sides} sides", []
    for seat in seats:
        rated = RatedDeal(table="", deal=1, seat=seat, when=0, lead=lead_of(deal.scores(), seat % game.sides), chosen=3)
        found.append(Sample(game.rules.name, seating, levels[seat], judged_moves(rated, start, deal)))
    return found


def in_mixed_company(games: list[Game], batches: range) -> list[Sample]:
    return [
        sample
        for game, seed in seeded(games, batches)
        for sample in samples(game, mixed_levels(game.players, seed), seed, range(game.players))
    ]


def among_level3() -> list[Sample]:
    game = Game(Rules.preset("jensen"), 4)
    return [it for level in LEVELS for seed in AMONG_LEVEL3 for it in samples(game, [level, 3, 3, 3], seed, [0])]


RATED_HOUSE_GAMES = [game for game in map(house_game, HOUSE_RULES) if has_yardstick(game.rules)]
POOLS: dict[str, Callable[[], list[Sample]]] = {
    "all games": lambda: in_mixed_company(GAMES, BATCHES),
    "among level3": among_level3,
    "house rules": lambda: in_mixed_company(RATED_HOUSE_GAMES, range(3000, 3001)),
}


def players_of(pool: list[Sample]) -> list[list[list[RatedDeal]]]:
    """For each level, its simulated players' deals."""
    dice, by_level = random.Random(1), ([it.deal for it in pool if it.level == level] for level in LEVELS)
    return [[dice.choices(deals, k=DEALS) for _trial in range(TRIALS)] for deals in by_level]


def rating_of(deals: list[RatedDeal]) -> Rating:
    return list(ratings_after(deals))[-1]


def in_order(figures: list[list[float]]) -> float:
    """How often neighbouring levels are. A tie counts as half right."""
    return fmean((a < b) + (a == b) / 2 for pair in pairwise(figures) for a, b in zip(*pair, strict=True))


def report(name: str, pool: list[Sample]) -> list[float]:
    players = players_of(pool)
    ratings = [list(map(rating_of, some)) for some in players]
    places = [[it.level for it in some] for some in ratings]
    covered = fmean(it.low <= level <= it.high for level, some in enumerate(ratings, 1) for it in some)
    leads = [[sum(deal["lead"] for deal in deals) for deals in some] for some in players]
    means = list(map(fmean, places))
    print(
        f"{name:22}",
        *(f"{mean:.1f}" for mean in means),
        " medians",
        *(f"{median(some):.1f}" for some in places),
        f" in the band {covered:.0%}; neighbours in order {in_order(places):.0%}, by results {in_order(leads):.0%}",
    )
    return means


def main(file: Path | None = None) -> int:
    kept = json.loads(file.read_text()) if file and file.exists() else {}
    for name, play in POOLS.items():
        kept[name] = [Sample(*it) for it in kept.get(name) or play()]
        if file:
            file.write_text(json.dumps(kept))
    means = {name: report(name, pool) for name, pool in kept.items()}
    games, house = kept["all games"], kept["house rules"]
    for rules in dict.fromkeys(it.rules for it in games + house):
        report(rules, [it for it in games + house if it.rules == rules])
    for seating in dict.fromkeys(it.seating for it in games):
        report(seating, [it for it in games if it.seating == seating])
    return int(any(abs(mean - level) > MOST_ERROR for level, mean in enumerate(means["all games"], 1)))


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
