"""Fits the rating's yardsticks, and writes app/progress/fitted.py. `uv run python benchmarks/fit_rating.py`

The levels play each game in mixed company, on all cores. A game's few deals alone would give a rough fit. But once
divided by its spread, each game's means are much like the others', so it borrows from those that share its rules or
its seating.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path
from statistics import fmean, pstdev, pvariance

from level_deals import BATCH, GAMES, Game, mixed_levels, played, seeded

from zwicker import Rules
from zwicker.bots import LADDER
from zwicker.coach.advantage import advantages

SOURCE = Path(__file__).parent.parent / "src" / "zwicker"
# The game that most people play gets more.
DEALS = seeded(GAMES, range(2)) + seeded([Game(Rules.preset("jensen"), 4)], range(100, 108))
LEVELS = range(1, len(LADDER) + 1)
LIKE_PEOPLE = (1, 2, 3)  # Their moves give the spread. `level4` mostly makes the very move that it is compared with.
# In spreads: how far the rules, the seating or the two together are expected to move a mean, and the least step.
USUAL_EFFECT = 0.03
LEAST_STEP = 0.03
KINSHIPS: tuple[Callable[[Game], object], ...] = (
    lambda game: game.rules.name,
    lambda game: (game.players, game.sides),
    lambda game: game,
)
Moves = dict[Game, list[float]]  # the advantages of one level's moves


def judged(game: Game, seed: int) -> list[tuple[int, list[float]]]:
    levels = mixed_levels(game.players, seed)
    start, deal = played(game.rules, levels, seed)
    return [(level, advantages(start, deal, seat)) for seat, level in enumerate(levels)]


def smoothed(moves: Moves) -> dict[Game, float]:
    """Each game's mean, as the common mean plus an effect of each kinship. A ridge regression, by backfitting."""
    caution = pvariance([move for some in moves.values() for move in some]) / USUAL_EFFECT**2  # in moves
    means, fit = {game: fmean(some) for game, some in moves.items()}, dict.fromkeys(moves, 0.0)
    groups = [(0.0, tuple(moves))]
    for kin in KINSHIPS:
        groups += [(caution, tuple(it for it in moves if kin(it) == key)) for key in dict.fromkeys(map(kin, moves))]
    effects = [0.0] * len(groups)
    for _sweep in range(500):
        for number, (held_back, games) in enumerate(groups):
            unexplained = sum(len(moves[game]) * (means[game] - fit[game] + effects[number]) for game in games)
            change = unexplained / (held_back + sum(len(moves[game]) for game in games)) - effects[number]
            effects[number] += change
            fit |= {game: fit[game] + change for game in games}
    return fit


def fitted(deals: Iterable[tuple[Game, list[tuple[int, list[float]]]]]) -> dict[Game, list[float]]:
    """Each game's spread, and then its levels' means."""
    moves: dict[int, Moves] = {level: defaultdict(list) for level in LEVELS}
    for game, seats in deals:
        for level, found in seats:
            moves[level][game] += found
    spreads = {game: pstdev(move for level in LIKE_PEOPLE for move in moves[level][game]) for game in GAMES}
    fits = [smoothed({game: [it / spreads[game] for it in moves[level][game]] for game in GAMES}) for level in LEVELS]
    rising = {game: accumulate([it[game] for it in fits], lambda a, b: max(a + LEAST_STEP, b)) for game in GAMES}
    return {game: [spread, *(mean * spread for mean in rising[game])] for game, spread in spreads.items()}


def write(table: dict[Game, list[float]]) -> None:
    weights = hashlib.sha256((SOURCE / "bots" / "master.safetensors").read_bytes()).hexdigest()[:16]
    rows = (
        f'    ("{game.rules.name}", {game.players}, {game.sides}): {tuple(round(1000 * it) for it in figures)},'
        for game, figures in table.items()
    )
    lines = (
        '"""The rating\'s yardsticks. benchmarks/fit_rating.py writes this file."""\n',
        f'WEIGHTS = "{weights}"  # how the SHA-256 of those that it was fitted with begins',
        "# By rule set, players and sides: the spread, and then each level's mean.",
        "FITTED = {",
        *rows,
        "}\n",
    )
    (SOURCE / "app" / "progress" / "fitted.py").write_text("\n".join(lines))


if __name__ == "__main__":
    games, seeds = zip(*DEALS, strict=True)
    with ProcessPoolExecutor() as pool:
        write(fitted(zip(games, pool.map(judged, games, seeds, chunksize=BATCH), strict=True)))
