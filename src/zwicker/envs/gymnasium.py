"""One learning seat among built-in bots, as a Gymnasium environment. Needs `zwicker[gymnasium]`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from zwicker.bots.entrants import Entrant, factory_for, partner_factory
from zwicker.envs.actions import Draft, as_action, reward_bound, rewards, rules_from
from zwicker.envs.observations import as_text, mask_of, observed, tensor_of
from zwicker.envs.spaces import action_space, checked_render_mode, observation_space
from zwicker.game.deal import Deal
from zwicker.game.errors import whole_number
from zwicker.game.seating import Seating

__all__ = ["env"]

_Observation = dict[str, Any]


def env(
    rules: object = "jensen",
    players: int = 4,
    opponents: Entrant = "club",
    partner: Entrant | None = None,
    render_mode: str | None = None,
) -> Any:
    """A new environment. The bots are named as in the arena, and the partner is by default like the opponents."""
    return _Zwicker(rules, players, opponents, partner, render_mode)


class _Zwicker(Env):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["ansi"], "render_fps": 1}
    _draft: Draft

    def __init__(
        self, rules: object, players: int, opponents: Entrant, partner: Entrant | None, render_mode: str | None
    ) -> None:
        self._rules = rules_from(rules)
        self._seating = Seating.of(self._rules, whole_number("players", players, 2, 4))
        self._opponents = factory_for(opponents)
        self._partner = partner_factory(partner, self._seating) or self._opponents
        self._actions: list[int] = []  # There are none before the first reset and after the end.
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self.action_space, self.observation_space = action_space(), observation_space()

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[_Observation, dict[str, Any]]:
        """Start a new deal, in a random seat. A seed also fixes the bots' moves, and the deals of later resets."""
        super().reset(seed=seed)
        players = self._seating.players
        deck, *seeds = self.np_random.integers(2**63, size=1 + players).tolist()
        self._seat = int(self.np_random.integers(players))
        partner = self._seating.partner_of(self._seat)
        others = (seat for seat in range(players) if seat != self._seat)
        self._bots = {seat: (self._partner if seat == partner else self._opponents)(seeds[seat]) for seat in others}
        self._play_until_own_turn(Deal.new(self._rules, players, deck))
        return self._observation(), {"seat": self._seat}

    def step(self, action: int) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask ends the episode with the lowest reward, so that giving up never pays."""
        if not self._actions:
            raise RuntimeError("No deal is in play. Call reset() first.")
        if (action := as_action(action)) not in self._actions:
            self._actions = []
            return self._observation(), -float(reward_bound(self._rules)), True, False, {"illegal_action": True}
        self._draft = self._draft.after(action)
        if self._draft.cards:
            self._actions = self._draft.actions()
        else:
            self._play_until_own_turn(self._draft.deal)
        deal = self._draft.deal
        info = {"scores": deal.scores()} if deal.is_over else {}
        return self._observation(), rewards(deal)[self._seat], deal.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask under the name that libraries for masked actions look for."""
        return mask_of(self._actions).astype(np.bool_)

    def render(self) -> str | None:
        view = self._draft.deal.view(self._seat)
        return as_text(view, self._draft.cards, history=False) if self.render_mode else None

    def _play_until_own_turn(self, deal: Deal) -> None:
        while deal.turn is not None and deal.turn != self._seat:
            deal = deal.play(self._bots[deal.turn].choose(deal.view(deal.turn)))
        self._draft = Draft(deal)
        self._actions = self._draft.actions()
        self._tensor = tensor_of(deal.view(self._seat))

    def _observation(self) -> _Observation:
        return observed(self._tensor, self._rules, self._draft.cards, self._actions)
