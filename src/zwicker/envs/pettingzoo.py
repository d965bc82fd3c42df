"""One deal of Zwicker as a PettingZoo AEC environment. Needs `zwicker[pettingzoo]`."""

import random
from typing import Any, ClassVar

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from zwicker.envs.actions import Draft, rewards, rules_from
from zwicker.envs.observations import Tensor, as_text, observed, tensor_of
from zwicker.envs.spaces import action_space, checked_render_mode, observation_space
from zwicker.game.deal import Deal
from zwicker.game.errors import whole_number

__all__ = ["env"]


def env(rules: object = "jensen", players: int = 4, render_mode: str | None = None) -> Any:
    """A new environment. `rules` is a Rules, a preset's name, a mapping of options or a .toml file."""
    return _Ordered(_Zwicker(rules, players, render_mode))


class _Ordered(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> Any:
        """Asks the environment once. The wrapper would forward six attributes, which takes longer than observing."""
        return self.env.last(observe) if self._has_reset else super().last(observe)


class _Zwicker(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "zwicker_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: object, players: int, render_mode: str | None) -> None:
        super().__init__()
        self._rules = rules_from(rules)
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self._rng = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(whole_number("players", players, 2, 4))]
        self.action_spaces = {agent: action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start a new deal. A seed deals as in `Deal.new`, and also fixes the deals of later resets."""
        if seed is not None:
            self._rng.seed(int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_to(
            Draft(Deal.new(self._rules, len(self.agents), self._rng.getrandbits(256) if seed is None else seed))
        )

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        deal = self._draft.deal
        if seat not in self._tensors:
            self._tensors[seat] = tensor_of(deal.view(seat))
        draft, actions = (self._draft.cards, self._actions) if seat == deal.turn else ((), [])
        return observed(self._tensors[seat], self._rules, draft, actions)

    def step(self, action: int | None) -> None:
        if self._draft.deal.is_over:
            self._was_dead_step(action)
            return
        if action is None or action not in self._actions:
            raise ValueError(f"Action {action} is not in the mask, which allows {self._actions}.")
        self._go_to(self._draft.after(int(action)))
        if self._draft.deal.is_over:
            scores = self._draft.deal.scores()
            self.rewards = dict(zip(self.agents, rewards(self._draft.deal), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"scores": scores} for agent in self.agents}
            self._accumulate_rewards()

    def render(self) -> str | None:
        """The view of the seat to move, as text. The mode "human" prints it, also after every step."""
        view = self._draft.deal.view(self._draft.deal.turn)
        text = as_text(view, self._draft.cards, history=False)
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_to(self, draft: Draft) -> None:
        self._draft = draft
        if not draft.cards:
            self._tensors: dict[int, Tensor] = {}  # by seat, until the next move
        self._actions = draft.actions()
        self.agent_selection = self.possible_agents[draft.deal.turn or 0]
        if self.render_mode == "human":
            self.render()
