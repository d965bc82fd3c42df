"""Turns a policy that was trained in one of the environments into a bot."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsIndex

from zwicker.bots import Bot
from zwicker.envs.actions import CARDS, actions_after, as_action, finished_move
from zwicker.envs.observations import as_text, observed, tensor_of
from zwicker.game.cards import Card
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn

Policy = Callable[[dict[str, Any]], SupportsIndex]


def as_bot(policy: Policy) -> Bot:
    """A bot that asks the policy for each action of its move, with `{"observation": …, "action_mask": …}`."""
    if not callable(policy):
        raise TypeError(f"The policy must be a function, not {type(policy).__name__}.")
    return _PolicyBot(policy)


@dataclass(frozen=True)
class _PolicyBot:
    policy: Policy

    def choose(self, view: View) -> Move:
        turn, tensor = Turn.of(view), tensor_of(view)
        cards: tuple[Card, ...] = ()
        while True:
            actions = actions_after(turn, cards)
            action = as_action(self.policy(observed(tensor, view.rules, cards, actions)))
            if action not in actions:
                raise ValueError(
                    f"The policy chose {action}, but the mask allows {actions}.\n{as_text(view, cards, history=False)}"
                )
            if action >= CARDS:
                return finished_move(cards, action)
            cards += (view.rules.pack[action],)
