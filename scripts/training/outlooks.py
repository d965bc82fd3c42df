"""Plays deals with the finished policy, and notes for each turn how the deal went on from there."""

import numba
import numpy as np

from training.examples import Array, fill
from training.self_play import Table
from zwicker.bots.kernel.layout import MOST_PILES, Nets, Rules
from zwicker.bots.kernel.source.bits import below
from zwicker.bots.kernel.source.compiling import OPTIONS, inner
from zwicker.bots.kernel.source.playing import copy, lead, move_on, new_deal
from zwicker.bots.kernel.source.policy import VALUE_POINTS, favourite, judge_stage, outlook, play_by_policy, play_openly

_SLIP = 1.0  # The policy's sharpness for one move of each stage, because a search also tries moves that are worse.
# A target is in part the network's own estimate at the seat's next turn. That leaves out much of the later luck.
_OWN_ESTIMATE = 0.5


@inner
def _play_stage(rules: Rules, nets: Nets, table: Table, examples: Array, estimates: Array) -> int:
    """Plays the stage, with a fork for each ply. Returns how many those are."""
    state = table.state
    work = table.work
    plies: int = state.plies_left
    slip = below(state, plies)
    for ply in range(plies):
        fork = table.forks[ply]
        copy(state, fork.position)
        fork.example, estimates[ply] = -1, np.nan
        if state.piles <= MOST_PILES:
            row = favourite(rules, nets.policy, state, table.after, work)
            estimates[ply] = outlook(rules, nets, state, work, row)
            if ply != slip:
                if fill(examples[table.made[0] % len(examples)], work, row, -1):
                    fork.example = table.made[0] % len(examples)
                    table.made[0] += 1
                play_openly(rules, state, work.move_card[row], work.move_places[row], work.move_value[row])
                continue
        play_by_policy(rules, nets.policy, state, table.after, work, _SLIP)
    return plies


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def look_ahead(rule_set: Array, all_nets: Array, tables: Array, examples: Array, estimates: Array, deals: int) -> None:
    """Plays so many deals, and writes examples over the oldest ones. `estimates` is scratch space."""
    rules = rule_set[0]
    nets = all_nets[0]
    table = tables[0]
    for _ in range(deals):
        new_deal(rules, table.state, 0)
        while table.state.plies_left or move_on(rules, table.state):
            plies = _play_stage(rules, nets, table, examples, estimates)
            copy(table.state, table.branch)
            judge_stage(rules, nets.value, table.branch, table.work)
            for last in range(plies - rules.players, plies):
                side = rules.side[table.forks[last].position.turn]
                target = table.work.leads[side]
                for ply in range(last, -1, -rules.players):
                    fork = table.forks[ply]
                    if fork.example >= 0:
                        to_come = target - lead(rules, fork.position, side)
                        examples[fork.example].target = to_come * rules.unit / VALUE_POINTS
                    if not np.isnan(estimates[ply]):
                        target += _OWN_ESTIMATE * (estimates[ply] - target)
