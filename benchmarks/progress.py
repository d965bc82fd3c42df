"""Whether My progress tells those who get better from those who do not. `uv run python benchmarks/progress.py`

Each level plays one seat of a pool of four-player Jensen deals, with `level2` in the others. A simulated player draws
the first half of their deals from one level's pool, and the second half from the same or from another.
"""

import random
import sys
from statistics import fmean

from level_deals import played

from zwicker import Rules
from zwicker.app.progress.counts import counts_of
from zwicker.app.progress.judging import judged_moves
from zwicker.app.progress.rating import RatedDeal
from zwicker.app.progress.summaries import DealSummary
from zwicker.app.progress.trends import OF_RATED, OF_SUMMARIES, Mark, gains, rated_marks, summary_marks
from zwicker.game.scoring import lead_of

POOL = 250
TRIALS = 1000
HISTORIES = (20, 50, 120, 300)  # deals
PLAYERS = ((1, 1), (2, 2), (3, 3), (4, 4), (3, 2), (1, 2), (2, 3), (3, 4), (1, 3), (2, 4))  # their level, then and now
MOST_BY_CHANCE = 0.1


def marks_of(level: int, seed: int) -> tuple[Mark, Mark]:
    start, deal = played(Rules.preset("jensen"), [level, 2, 2, 2], seed)
    lead, zwicks = lead_of(deal.scores(), 0), sum(play.zwick for play in deal.history if play.seat == 0)
    summary = DealSummary(table="", deal=1, seat=0, when=0, level="", lead=lead, won=lead > 0, zwicks=zwicks, loss=None)
    summary["counts"], summary["setting"] = counts_of(deal, 0), ""
    rated = RatedDeal(table="", deal=1, seat=0, when=0, lead=lead, chosen=2)
    return summary_marks(summary)[0], rated_marks(judged_moves(rated, start, deal))[0]


def is_told_of_a_gain(deals: list[tuple[Mark, Mark]]) -> bool:
    summaries, rated = zip(*deals, strict=True)
    return bool(gains(summaries, OF_SUMMARIES) or gains(rated, OF_RATED))


def main() -> int:
    pools = {level: [marks_of(level, seed) for seed in range(POOL)] for level in (1, 2, 3, 4)}
    dice, by_chance = random.Random(1), []
    print("Told that something is getting better, after", ", ".join(map(str, HISTORIES)), "deals:")
    for levels in PLAYERS:
        shares = [
            fmean(
                is_told_of_a_gain([deal for level in levels for deal in dice.choices(pools[level], k=deals // 2)])
                for _trial in range(TRIALS)
            )
            for deals in HISTORIES
        ]
        print("Level {} and then {}:".format(*levels), ", ".join(f"{share:.1%}" for share in shares))
        by_chance += shares if levels[0] == levels[1] else []
    return int(max(by_chance) > MOST_BY_CHANCE)


if __name__ == "__main__":
    sys.exit(main())
