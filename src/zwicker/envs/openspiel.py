"""Importing this registers one deal of Zwicker with OpenSpiel as `python_zwicker`. Needs `zwicker[openspiel]`."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pyspiel

from zwicker.envs.actions import ACTIONS, CARDS, Draft, action_text, reward_bound, rewards, rules_from
from zwicker.envs.observations import as_text, blank, tensor_of, with_draft
from zwicker.game.cards import Card, Pile, in_order
from zwicker.game.deal import Deal
from zwicker.game.dealing import bild_size, stages_of
from zwicker.game.errors import IllegalMove, whole_number
from zwicker.game.rules import Rules

__all__: list[str] = []

_DEFAULTS = {"rules": "jensen", "players": 4}
_TYPE = pyspiel.GameType(
    short_name="python_zwicker",
    long_name="Zwicker",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None, rules: Rules | None = None) -> None:
        chosen: dict[str, Any] = _DEFAULTS | (params or {})
        rules = rules or rules_from(chosen["rules"])
        players = whole_number("players", chosen["players"], 2, 4)
        most = reward_bound(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=CARDS,
            num_players=players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=3 * len(rules.pack),  # A move is a card and an outcome, and adds at most one pile named.
        )
        super().__init__(_TYPE, info, chosen)
        self._undealt = replace(
            Deal.new(rules, players, seed=0), hands=((),) * players, table=(), bild=(), stock=rules.pack
        )

    def __reduce__(self) -> tuple[object, ...]:
        """Copy or pickle the game through `__init__`, which OpenSpiel's own copy skips.

        The rules are included, since their file may change or be missing elsewhere.
        """
        return _Game, (self.get_parameters(), self._undealt.rules)

    def new_initial_state(self) -> "_State":
        return _State(self, self._undealt)

    def max_chance_nodes_in_history(self) -> int:
        return len(self._undealt.rules.pack)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "_Observer":
        own_view = iig_obs_type is None or (
            iig_obs_type.public_info and iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not own_view:
            raise ValueError("python_zwicker has one kind of observation: a player's own, without parameters.")
        return _Observer(recall=bool(iig_obs_type and iig_obs_type.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    """An OpenSpiel state. Chance deals one card at a time when it is needed, so the stock's order means nothing."""

    def __init__(self, game: _Game, undealt: Deal) -> None:
        super().__init__(game)
        self.draft = Draft(undealt)
        self._to_deal = _receivers(undealt)

    def current_player(self) -> int:
        turn = self.draft.deal.turn
        return int(pyspiel.PlayerId.CHANCE if self._to_deal else pyspiel.PlayerId.TERMINAL if turn is None else turn)

    def is_terminal(self) -> bool:
        return self.draft.deal.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        deal = self.draft.deal
        return [(deal.rules.pack.index(card), 1 / len(deal.stock)) for card in deal.stock]

    def returns(self) -> list[float]:
        return rewards(self.draft.deal)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one, with a whole legal history."""
        rng = random.Random(sampler())
        while True:
            hands = self.draft.deal.view(player).sample(rng.getrandbits(64)).hands
            swaps: dict[Card, Card] = {}
            for held, sampled in zip(self.draft.deal.hands, hands, strict=True):
                swaps |= zip(held, sampled, strict=True)
            try:
                return self._replayed(swaps, player)
            except IllegalMove:
                continue  # These hands would have broken a promise that has since been released.

    def __str__(self) -> str:
        deal = self.draft.deal
        hands = "".join(f"hand {seat}: {' '.join(hand)}\n" for seat, hand in enumerate(deal.hands))
        return hands + as_text(deal.view(None), self.draft.cards, history=True)

    def _legal_actions(self, player: int) -> list[int]:
        return self.draft.actions()

    def _action_to_string(self, player: int, action: int) -> str:
        return ("deal " if player == pyspiel.PlayerId.CHANCE else "") + action_text(self.draft.deal.rules, action)

    def _apply_action(self, action: int) -> None:
        deal = self.draft.deal
        if self._to_deal:
            self.draft = Draft(_dealt(deal, deal.rules.pack[action], self._to_deal[0]))
            self._to_deal = self._to_deal[1:]
            return
        self.draft = self.draft.after(action)
        if (after := self.draft.deal).stage > deal.stage:
            # The game has dealt a new stage. The cards go back, for chance to deal.
            self.draft = Draft(replace(after, hands=((),) * deal.players, stock=deal.stock))
            self._to_deal = _receivers(after)

    def _replayed(self, swaps: dict[Card, Card], player: int) -> "_State":
        """A new state with the same history, in which the dealt cards are exchanged as `swaps` says."""
        state: _State = self.get_game().new_initial_state()
        pack = self.draft.deal.rules.pack
        # The steps of an unfinished move are the mover's secret, and need not fit another hand.
        history = self.full_history()
        for step in history if player == self.current_player() else history[: len(history) - len(self.draft.cards)]:
            card = pack[step.action] if step.player == pyspiel.PlayerId.CHANCE else None
            state.apply_action(pack.index(swaps[card]) if card in swaps else step.action)
        return state


class _Observer:
    def __init__(self, *, recall: bool) -> None:
        self._recall = recall
        tensor, parts = blank()
        self.tensor, self.dict = (None if recall else tensor), ({} if recall else parts)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            view = state.draft.deal.view(player)
            self.tensor[:] = with_draft(tensor_of(view), view.rules, self._draft(state, player))

    def string_from(self, state: _State, player: int) -> str:
        return as_text(state.draft.deal.view(player), self._draft(state, player), history=self._recall)

    @staticmethod
    def _draft(state: _State, player: int) -> tuple[Card, ...]:
        return state.draft.cards if state.draft.deal.turn == player else ()


def _receivers(deal: Deal) -> tuple[int | None, ...]:
    """The seat that gets each card of this stage, with None for the table. The last seat deals."""
    seats = tuple(range(deal.players)) * stages_of(deal.rules, deal.players)[deal.stage - 1]
    return seats + (None,) * (bild_size(deal.rules, deal.players) if deal.stage == 1 else 0)


def _dealt(deal: Deal, card: Card, seat: int | None) -> Deal:
    if card not in deal.stock:
        raise ValueError(f"{card} has been dealt already.")
    deal = replace(deal, stock=tuple(other for other in deal.stock if other != card))
    if seat is None:
        return replace(deal, table=(*deal.table, Pile((card,))), bild=(*deal.bild, Pile((card,))))
    return replace(
        deal, hands=tuple(in_order((*hand, card)) if n == seat else hand for n, hand in enumerate(deal.hands))
    )


pyspiel.register_game(_TYPE, _Game)
