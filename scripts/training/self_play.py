"""Plays deals with the policy, and finds out what a rival of each move would have brought with the same cards."""

from ctypes import Structure, c_double, c_int64

import numba

from training.examples import Array, fill
from zwicker.bots.kernel import layout
from zwicker.bots.kernel.layout import MOST_PILES, SEATS, STAGE_PLIES, Net, Nets, Rules, State, Work
from zwicker.bots.kernel.source.bits import below, fraction, scrambled
from zwicker.bots.kernel.source.compiling import OPTIONS, inner
from zwicker.bots.kernel.source.floats import exp
from zwicker.bots.kernel.source.playing import copy, lead, move_on, new_deal, shuffle_into_stock
from zwicker.bots.kernel.source.policy import VALUE_POINTS, judge_stage, lead_to_come, play_by_policy, play_openly

_CAREFUL = 12.0  # the policy's sharpness, for each Jensen point
_CARELESS = 1.0
_CARELESS_DEALS = 0.25  # have one careless seat, because a person's passes and builds mean less
_RIVALRY = 0.5  # A move that rates this many points lower is the rival less often by the factor e.
_CLEAR_TURNS = 0.08  # the share of turns without a close rival that still give an example


class Fork(Structure):
    """A turn at which the rival move is still to be played out."""

    _fields_ = (("position", layout.State), ("move", c_int64 * 3), ("example", c_int64))


class Table(Structure):
    """All the memory of self-play."""

    _fields_ = (
        ("work", layout.Work),
        ("state", layout.State),
        ("after", layout.State),
        ("branch", layout.State),
        ("forks", Fork * STAGE_PLIES),
        ("sharpness", c_double * SEATS),
        ("leads", c_double * SEATS),
        ("made", c_int64 * 2),  # how many examples the policy and the value network have had
    )


@inner
def _rival(state: State, work: Work, chosen: int) -> int:
    """Draws another move, mostly one that rates nearly as well. Returns -1 if this turn is to be left out."""
    total = 0.0
    for move in range(work.moves):
        work.odds[move] = 0 if move == chosen else exp(min(work.rating[move] - work.rating[chosen], 0) / _RIVALRY)
        total += work.odds[move]
    if fraction(state) > _CLEAR_TURNS + 2 * total:
        return -1
    luck = fraction(state) * total
    for move in range(work.moves):
        luck -= work.odds[move]
        if luck < 0:
            return move
    return -1


@inner
def _play_stage(rules: Rules, policy: Net, table: Table, examples: Array) -> int:
    """Plays the stage, and returns how many forks it has noted."""
    state = table.state
    work = table.work
    forks = 0
    while state.plies_left:
        fork = table.forks[forks]
        copy(state, fork.position)
        sharpness = table.sharpness[state.turn]
        chosen = play_by_policy(rules, policy, state, table.after, work, sharpness)
        rival = _rival(state, work, chosen) if chosen >= 0 and sharpness == _CAREFUL else -1
        fork.example = table.made[0] % len(examples)
        if rival >= 0 and fill(examples[fork.example], work, chosen, rival):
            fork.move[0], fork.move[1] = work.move_card[rival], work.move_places[rival]
            fork.move[2] = work.move_value[rival]
            table.made[0] += 1
            forks += 1
    return forks


@inner
def _judge_forks(rules: Rules, nets: Nets, table: Table, forks: int, examples: Array) -> None:
    branch = table.branch
    work = table.work
    copy(table.state, branch)
    judge_stage(rules, nets.value, branch, work)
    for side in range(rules.sides):
        table.leads[side] = work.leads[side]
    for number in range(forks):
        fork = table.forks[number]
        side = rules.side[fork.position.turn]
        copy(fork.position, branch)
        play_openly(rules, branch, fork.move[0], fork.move[1], fork.move[2])
        while branch.plies_left:
            play_by_policy(rules, nets.policy, branch, table.after, work, table.sharpness[branch.turn])
        judge_stage(rules, nets.value, branch, work)
        examples[fork.example].target = (table.leads[side] - work.leads[side]) * rules.unit


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def practise(rule_set: Array, all_nets: Array, tables: Array, moves: Array, stages: Array, deals: int) -> None:
    """Plays so many deals, and writes examples over the oldest ones: `moves` for the policy, `stages` for the value."""
    rules = rule_set[0]
    nets = all_nets[0]
    table = tables[0]
    state = table.state
    for _ in range(deals):
        careless = below(state, rules.players) if fraction(state) < _CARELESS_DEALS else -1
        for seat in range(SEATS):
            table.sharpness[seat] = _CARELESS if seat == careless else _CAREFUL
        new_deal(rules, state, 0)
        noted, side, lead_before = False, 0, 0.0
        while True:
            _judge_forks(rules, nets, table, _play_stage(rules, nets.policy, table, moves), moves)
            example = stages[table.made[1] % len(stages)]
            if noted:
                example.target = (table.leads[side] - lead_before) * rules.unit / VALUE_POINTS
                table.made[1] += 1
                example = stages[table.made[1] % len(stages)]
            if state.stock_size == 0:
                break
            noted = careless < 0 and state.piles <= MOST_PILES
            if noted:
                side = rules.side[state.dealer] if rules.sides == 2 else below(state, rules.sides)
                lead_before = lead(rules, state, side)
                lead_to_come(rules, nets.value, state, table.work, side)
                noted = fill(example, table.work, 0, -1)
            shuffle_into_stock(state, state.stock_cards)
            move_on(rules, state)


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def duel(rule_set: Array, nets: Array, tables: Array, decks: int) -> float:
    """The first policy's lead over the second, when both always make their favourite move. The decks are fixed."""
    rules = rule_set[0]
    table = tables[0]
    state = table.branch
    total = 0.0
    for deck in range(decks):
        for side in range(rules.sides):
            state.dice = scrambled(deck)
            new_deal(rules, state, 0)
            while state.plies_left or move_on(rules, state):
                policy = nets[0 if rules.side[state.turn] == side else 1].policy
                play_by_policy(rules, policy, state, table.after, table.work, 1000.0)
            total += lead(rules, state, side)
    return total / decks / rules.sides  # type: ignore[no-any-return]
