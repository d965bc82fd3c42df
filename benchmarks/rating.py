"""Whether the rating ranks the levels rightly. `uv run --group dev python benchmarks/rating.py [POOL.json]`

Each level plays one seat of a pool of deals, with `level3` in the others. A simulated player is 30 deals drawn from a
level's pool. The pool takes minutes to play, so it is kept in the file if one is named.
"""

import json
import random
import sys
from itertools import combinations, pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from zwicker import Deal, Rules, bot
from zwicker.app.progress.rating import RatedDeal, Rating, ratings_after
from zwicker.bots import LADDER
from zwicker.coach.advantage import advantages
from zwicker.game.scoring import lead_of

DEALS = 30
TRIALS = 2000
FIRST_SEED = 1000  # The levels' means were fitted on the deals below this.
POOLS = {(4, level): 200 for level in LADDER}
POOLS |= {(players, level): 30 for players in (2, 3) for level in ("level1", "level4")}


def played(players: int, level: str, seed: int) -> RatedDeal:
    start = deal = Deal.new(Rules.preset("jensen"), players, seed=seed, dealer=seed % players)
    bots = [bot(level if seat == 0 else "level3", seed) for seat in range(players)]
    while deal.turn is not None:
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    found, lead = advantages(start, deal, 0), lead_of(deal.scores(), 0)
    return RatedDeal(table="", deal=1, seat=0, when=0, lead=lead, chosen=3, moves=len(found), advantage=sum(found))


def rating_of(deals: list[RatedDeal]) -> Rating:
    return list(ratings_after(deals))[-1]


def report_order(name: str, trials: list[list[float]]) -> None:
    """Each trial has a figure for each level. A tie counts as half right."""
    pairs = list(combinations(range(len(LADDER)), 2))
    for gap in (1, 2, 3):
        right = fmean((it[a] < it[b]) + (it[a] == it[b]) / 2 for it in trials for a, b in pairs if b - a == gap)
        print(f"{name}: levels that are {gap} apart are in the right order in {right:.0%}")
    print(f"{name}: all six are in {fmean(all(a < b for a, b in pairwise(it)) for it in trials):.0%}")


def main(file: Path | None = None) -> int:
    pools: dict[str, list[RatedDeal]] = json.loads(file.read_text()) if file and file.exists() else {}
    for (players, level), size in POOLS.items():
        pool = pools.setdefault(f"{level} of {players}", [])
        pool += [played(players, level, FIRST_SEED + deal) for deal in range(len(pool), size)]
        if file:
            file.write_text(json.dumps(pools))
    dice = random.Random(1)
    drawn = {name: [dice.choices(pool, k=DEALS) for _ in range(TRIALS)] for name, pool in pools.items()}
    ratings = {name: list(map(rating_of, players)) for name, players in drawn.items()}
    for name, pool in pools.items():
        mean = sum(deal["advantage"] for deal in pool) / sum(deal["moves"] for deal in pool)
        spread = stdev(deal["advantage"] for deal in pool) / sqrt(fmean(deal["moves"] for deal in pool))
        levels, true = [rating.level for rating in ratings[name]], LADDER.index(name.split()[0]) + 1
        covered = fmean(rating.low <= true <= rating.high for rating in ratings[name])
        print(
            f"{name}: advantage {mean:+.3f} a move, spread {spread:.2f};"
            f" rated {fmean(levels):.1f} ± {stdev(levels):.1f}, within the band in {covered:.0%}"
        )
    names = [f"{level} of 4" for level in LADDER]
    by_rating = [[ratings[name][trial].level for name in names] for trial in range(TRIALS)]
    report_order("By the rating", by_rating)
    leads = [[sum(deal["lead"] for deal in drawn[name][trial]) for name in names] for trial in range(TRIALS)]
    report_order("By the results alone", leads)
    return int(any(a >= b for a, b in pairwise(map(fmean, zip(*by_rating, strict=True)))))


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
