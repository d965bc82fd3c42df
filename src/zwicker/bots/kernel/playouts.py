"""Entries that try moves in sampled worlds.

`known` holds one fitting world, then the position before each move seen. A world's dice depend only on the key and its
number, so the result is the same however the worlds are shared among threads. All moves get the same worlds and dice.
"""

from math import exp, sqrt

import numpy as np

from zwicker.bots.kernel.bits import fraction, scrambled
from zwicker.bots.kernel.compiling import entry, inner
from zwicker.bots.kernel.greedy import play_out_greedily
from zwicker.bots.kernel.layout import Array, Rules, Sight, State, Work
from zwicker.bots.kernel.moves import add_move
from zwicker.bots.kernel.playing import copy, lead, play, shuffle_into_stock
from zwicker.bots.kernel.policy import judge_stage, play_by_policy, rate_moves
from zwicker.bots.kernel.worlds import likelihood, sample_world

_DRAWS = 12  # for one world, at most
_SHARPNESS = 1.0
_WIN_POINTS = 16  # what winning the match is worth, in Jensen points
_STAGE_SWING = 3.8  # the logistic scale of one stage's lead, in Jensen points


@entry
def try_greedily(
    rules: Array, sight: Array, known: Array, states: Array, work: Array, moves: Array, key: int, leads: Array
) -> None:
    """Fills a row of `leads` for each world: the lead at the end of the deal after each move."""
    world, state = states[0], states[1]
    for number in range(len(leads)):
        world.dice = scrambled(key + number)
        sample_world(rules[0], sight[0], known[0], world)
        shuffle_into_stock(world, world.stock_cards)
        for place in range(world.stock_size):
            state.stock[place] = world.stock[place]
        for move in range(len(moves)):
            copy(world, state)
            state.dice = world.dice
            play(rules[0], state, moves[move, 0], moves[move, 1], moves[move, 2])
            play_out_greedily(rules[0], state, work[0])
            leads[number, move] = lead(rules[0], state, rules[0].side[world.turn])


@entry
def try_by_policy(
    rules: Array,
    nets: Array,
    sight: Array,
    known: Array,
    states: Array,
    work: Array,
    moves: Array,
    key: int,
    typical: float,
    weights: Array,
    worths: Array,
) -> None:
    """Plays each move out to the end of the stage, and lets the value network judge the rest.

    A world less likely than `typical` is kept only in proportion, and then weighs 1: no playout is spent on a world
    that would hardly count. With `typical` 0, `weights` gets the plain likelihoods.
    """
    world, state, after = states[0], states[1], states[2]
    for number in range(len(weights)):
        world.dice = scrambled(key + number)
        weight = 0.0
        for _ in range(_DRAWS):
            sample_world(rules[0], sight[0], known[0], world)
            floor = typical * fraction(world)
            weight = likelihood(rules[0], nets[0], sight[0], known[1:], world, states[1:], work[0], floor)
            if weight > 0:
                break
        weights[number] = weight if typical == 0 or weight == 0 else max(weight / typical, 1.0)
        for move in range(len(moves) if weight > 0 else 0):
            copy(world, state)
            state.dice = world.dice
            play(rules[0], state, moves[move, 0], moves[move, 1], moves[move, 2])
            while state.plies_left:
                play_by_policy(rules[0], nets[0], state, after, work[0], _SHARPNESS)
            judge_stage(rules[0], nets[1], state, work[0])
            worths[number, move] = _worth(rules[0], sight[0], state, work[0])


@inner
def _worth(rules: Rules, sight: Sight, state: State, work: Work) -> float:
    """The expected lead, or in a match's last deal the chance of winning the match."""
    side = rules.side[sight.seat]
    own: float = work.leads[side]
    if not sight.for_the_match:
        return own
    margin = np.inf
    for other in range(rules.sides):
        if other != side:
            ahead = (own - work.leads[other]) * (rules.sides - 1) / rules.sides
            margin = min(margin, sight.totals[side] - sight.totals[other] + ahead)
    swing = 0.1 + _STAGE_SWING * sqrt(state.stock_size / 16) / rules.unit
    # A little for the points, so that it plays on properly when the match is decided.
    return _WIN_POINTS / rules.unit / (1 + exp(min(-margin / swing, 50))) + 0.05 * own


@entry
def rate(rules: Array, nets: Array, known: Array, states: Array, work: Array, moves: Array) -> None:
    """The policy's ratings of at most MOST_RATED moves, into `work`."""
    work[0].moves = 0
    for move in range(len(moves)):
        add_move(work[0], moves[move, 0], moves[move, 1], moves[move, 2])
    rate_moves(rules[0], nets[0], known[0], states[0], work[0])
