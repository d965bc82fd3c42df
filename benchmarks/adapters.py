"""How many deals a second PettingZoo plays at random.

uv run --group dev python benchmarks/adapters.py
"""

import random
import time
from statistics import median

from zwicker.envs.pettingzoo import env

DEALS = 20
ROUNDS = 3


def play() -> float:
    """Deals a second of processor time."""
    game, dice = env(), random.Random(1)
    began = time.process_time()
    for seed in range(DEALS):
        game.reset(seed=seed)
        for _agent in game.agent_iter():
            observation, _reward, is_done, *_rest = game.last()
            game.step(None if is_done else dice.choice(observation["action_mask"].nonzero()[0].tolist()))
    return DEALS / (time.process_time() - began)


if __name__ == "__main__":
    print(f"{median(play() for _ in range(ROUNDS)):.1f} deals a second")
