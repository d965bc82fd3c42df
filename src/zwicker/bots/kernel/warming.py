"""Calls each entry that the bots use, which compiles it or loads it from the cache."""

import random

from filelock import FileLock

from zwicker.bots.kernel.loading import DONE_MARK, cache_folder
from zwicker.bots.kernel.trial import Trial
from zwicker.game.deal import Deal


def warm_up() -> None:
    view = Deal.from_position({"hands": [["3H"], ["9S"]], "table": ["3C"]}).view(0)
    moves, trial = list(view.legal_moves()), Trial(view, random.Random(0), cores=1)
    trial.greedily(moves, 1)
    trial.by_policy(moves, 1)
    trial.ratings(moves)
    trial.solved(moves, 10)


if __name__ == "__main__" and (folder := cache_folder()):
    # Processes that start together compile once.
    with FileLock(folder / "lock"):
        warm_up()
        (folder / DONE_MARK).touch()
