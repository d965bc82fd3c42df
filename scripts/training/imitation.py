"""Lets `club` play, and notes each of its moves beside some that it turned down."""

import random

import numba
import numpy as np

from training.examples import Array, fill
from zwicker import Deal, Rules, bot
from zwicker.bots.kernel.encoding import encode_moves, encode_state
from zwicker.bots.kernel.layout import MOST_PILES, State
from zwicker.bots.kernel.source.bits import below
from zwicker.bots.kernel.source.compiling import OPTIONS, dtype_of
from zwicker.bots.kernel.source.policy import list_choices, rate_moves

_RIVALS = 8  # of one move, at most
_OTHER_MOVES = 0.1  # The deal goes on with so many moves of chance, because Master leaves tables that `club` would not.


def watch_club(rules: Rules, players: int, dice: random.Random) -> tuple[Array, Array]:
    """Plays one deal. Returns its positions, and `club`'s move in each, in the kernel's forms."""
    deal, club = Deal.new(rules, players, seed=dice.getrandbits(60)), bot("club", dice.getrandbits(60))
    states, moves = [], []
    while deal.turn is not None:
        view = deal.view(deal.turn)
        move = club.choose(view)
        if len(deal.table) <= MOST_PILES:
            states.append(bytes(encode_state(deal)))
            moves += encode_moves(rules, deal.table, [move])
        deal = deal.play(bot("random", dice.getrandbits(60)).choose(view) if dice.random() < _OTHER_MOVES else move)
    return np.frombuffer(bytearray(b"".join(states)), dtype_of(State)), np.array(moves)


@numba.njit(**OPTIONS)  # type: ignore[untyped-decorator]
def note_choices(rule_set: Array, nets: Array, tables: Array, examples: Array, states: Array, moves: Array) -> None:
    """Writes examples over the oldest ones. In each, the first row is the move that was chosen."""
    rules = rule_set[0]
    table = tables[0]
    work = table.work
    for turn in range(len(states)):
        card, places, value = moves[turn, 0], moves[turn, 1], moves[turn, 2]
        list_choices(rules, states[turn], work)
        rate_moves(rules, nets[0].plain, states[turn], table.after, work)
        for row in range(work.moves):
            same_card = (1 << card | rules.twins[card]) >> work.move_card[row] & 1
            if same_card and work.move_places[row] == places and work.move_value[row] == value:
                for rival in range(work.moves):
                    example = examples[table.made[0] % len(examples)]
                    if (
                        rival != row
                        and below(table.state, work.moves - 1) < _RIVALS
                        and fill(example, work, row, rival)
                    ):
                        example.target = 1
                        table.made[0] += 1
