"""The spaces that the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from zwicker.envs.actions import ACTIONS
from zwicker.envs.observations import SIZE


def action_space() -> Any:
    return spaces.Discrete(ACTIONS)


def observation_space() -> Any:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE,), np.float32), action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8)
    )


def checked_render_mode(mode: str | None, known: list[str]) -> str | None:
    if mode not in (None, *known):
        raise ValueError(f"render_mode must be None or {' or '.join(map(repr, known))}, not {mode!r}.")
    return mode
