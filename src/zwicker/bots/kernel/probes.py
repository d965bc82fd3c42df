"""Entries that show the kernel at work: for the benchmark, and for the test that compares it with `game`."""

from zwicker.bots.kernel.compiling import entry
from zwicker.bots.kernel.greedy import greedy_move, play_out_greedily
from zwicker.bots.kernel.layout import Array
from zwicker.bots.kernel.moves import list_moves
from zwicker.bots.kernel.playing import move_on, new_deal, play


@entry
def play_greedy_deals(rules: Array, states: Array, work: Array, deals: int) -> int:
    """Whole deals, shuffle included. Returns all points scored, which shows that they were played."""
    state, points = states[0], 0
    for deal in range(deals):
        new_deal(rules[0], state, deal % rules[0].players)
        play_out_greedily(rules[0], state, work[0])
        points += state.score[0] + state.score[1] + state.score[2] + state.score[3]
    return points


@entry
def list_and_choose(rules: Array, states: Array, work: Array) -> tuple[int, int]:
    """Lists all moves into `work`, and returns greedy's."""
    list_moves(rules[0], states[0], work[0], states[0].hands[states[0].turn])
    return greedy_move(rules[0], states[0], work[0])


@entry
def step(rules: Array, states: Array, card: int, places: int, value: int) -> None:
    play(rules[0], states[0], card, places, value)
    if states[0].plies_left == 0:
        move_on(rules[0], states[0])
