"""Whether the puzzles' difficulty means something, and where the ladder's levels settle when they play them.

uv run python benchmarks/puzzles.py [--sample N] [--tries N]
"""

import argparse
from functools import cache
from statistics import mean

from zwicker import Rules, bot
from zwicker.bots.ladder import SIGHTS
from zwicker.coach.exercise import LEARNER
from zwicker.coach.puzzles import BEST_KNOWN, DIFFICULTIES, Label, puzzle_by_id, shelves
from zwicker.coach.puzzles.following import FirstTry, add_try, new_trail, next_id
from zwicker.coach.puzzles.kinds import KINDS

_SETTLING = 20  # tries, which are not counted


@cache
def solves(level: str, key: str) -> bool:
    """The level plays an ending out. It knows no other task, so there it must only notice the right capture."""
    puzzle = puzzle_by_id(key)
    deal = puzzle.start
    if puzzle.kind != "ending":
        return any(puzzle.accepts(deal.play(move)) for move in SIGHTS[level].moves(deal.view(LEARNER)))
    while not deal.is_over:
        deal = deal.play(bot(level, seed=0).choose(deal.view(LEARNER)))
        if not puzzle.accepts(deal):
            return False
        for reply in puzzle.replies(deal):
            deal = deal.play(reply)
    return True


def settled(level: str, kind: str, count: int) -> list[FirstTry]:
    trail, tries = new_trail(), []
    for _ in range(_SETTLING + count):
        puzzle = puzzle_by_id(next_id(trail, kind, Rules.preset(BEST_KNOWN), ()))
        tries.append(
            FirstTry(id=puzzle.id, kind=kind, difficulty=puzzle.difficulty, right=solves(level, puzzle.id), when=0)
        )
        add_try(trail, tries[-1])
    return tries[_SETTLING:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=50, help="puzzles of each kind and difficulty")
    parser.add_argument("--tries", type=int, default=80, help="of each level at each kind, once it has settled")
    options = parser.parse_args()
    for kind in KINDS:
        print(f"{kind:8}", *(f"{difficulty:4}" for difficulty in DIFFICULTIES), " settles at, and solves")
        samples = [list(shelves()[Label(BEST_KNOWN, kind, it)])[-options.sample :] for it in DIFFICULTIES]
        shares = {level: [mean(solves(level, key) for key in sample) for sample in samples] for level in SIGHTS}
        for level, row in shares.items():
            tries = settled(level, kind, options.tries)
            difficulty, right = mean(it["difficulty"] for it in tries), mean(it["right"] for it in tries)
            print(f"{level:8}", *(f"{share:4.0%}" for share in row), f"{difficulty:11.1f} {right:11.0%}")
        print(f"{'all':8}", *(f"{mean(column):4.0%}" for column in zip(*shares.values(), strict=True)), flush=True)


if __name__ == "__main__":
    main()
