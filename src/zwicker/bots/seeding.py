"""The random numbers of a bot."""

import random

from zwicker.game.deal import View


def random_for(seed: int | None, view: View) -> random.Random:
    """A random number generator for one move.

    With a seed it depends only on that seed and the view, so a bot need remember nothing between moves.
    """
    if seed is None:
        return random.Random()
    return random.Random(f"{seed:x} {view.seat} {view.hand} {' '.join(map(str, view.table))} {view.unseen}")
