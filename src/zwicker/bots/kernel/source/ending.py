"""Solves the end of a deal with every hand lying open: each side makes the move that is best for its own lead.

With two players that is the truth in the last stage. With more it stands in for the end of a playout, and a plain
player then still makes the plain move. Between two sides, alpha-beta search cuts off most moves.
"""

import numpy as np

from zwicker.bots.kernel.layout import (
    EXACT_PILES,
    MOST_BRANCHES,
    MOST_PILES,
    MOST_PLIES,
    Level,
    Memory,
    Rules,
    State,
    Work,
)
from zwicker.bots.kernel.source.bits import lowest
from zwicker.bots.kernel.source.captures import worth
from zwicker.bots.kernel.source.compiling import inlined, inner
from zwicker.bots.kernel.source.greedy import greedy_move
from zwicker.bots.kernel.source.moves import add_move, distinct_cards, list_moves
from zwicker.bots.kernel.source.playing import copy, lead, move_on, play
from zwicker.bots.kernel.source.policy import favourite


@inner
def solve(memory: Memory) -> int:
    """Returns the number of the first of the job's best moves, or -1 if the job's nodes do not prove one."""
    job = memory.job
    level = memory.levels[0]
    memory.work.plain_seats = 0
    copy(job.position, level.position)
    level.moves = job.moves
    for move in range(job.moves):
        for part in range(3):
            level.move[move, part] = job.move[move, part]
    return _search(memory, job.count)


@inner
def solve_position(memory: Memory, state: State, nodes: int) -> int:
    """Returns the row of a best move in the first level, or -1. That level's `leads` are then the result."""
    level = memory.levels[0]
    copy(state, level.position)
    level.last_best = -1
    return _search(memory, nodes) if _list_branches(memory, level) else -1


@inlined
def _list_branches(memory: Memory, level: Level) -> bool:
    """Lists the moves of the level's position, unless they are too many."""
    rules = memory.job.rules
    work: Work = memory.work
    state = level.position
    work.subsets = 0
    list_moves(rules, state, work, distinct_cards(rules, state.hands[state.turn]))
    if work.moves > MOST_BRANCHES or state.piles > EXACT_PILES:
        return False
    if work.plain_seats >> state.turn & 1 and work.moves > 1 and state.piles <= MOST_PILES:
        state.dice = 0
        row = favourite(rules, memory.nets.plain, state, memory.states[2], work)
        work.moves = 0
        add_move(work, work.move_card[row], work.move_places[row], work.move_value[row])
    level.moves = work.moves
    for move in range(work.moves):
        card, places, value = work.move_card[move], work.move_places[move], work.move_value[move]
        # The sooner the best move is tried, the more of the others are cut off.
        merit = _merit(rules, level, card, places, value)
        row = move
        while row and level.move[row - 1, 3] < merit:
            for part in range(4):
                level.move[row, part] = level.move[row - 1, part]
            row -= 1
        level.move[row, 0], level.move[row, 1], level.move[row, 2], level.move[row, 3] = card, places, value, merit
    return True


@inlined
def _merit(rules: Rules, level: Level, card: int, places: int, value: int) -> int:
    """A guess at how good a move is. The kind of move that was last the best at this depth comes first."""
    merit = 1000 * (level.last_best == _kind(card, places, value))
    if value:
        return merit + 5
    if places == 0:
        return merit - 10 * rules.points[card]
    merit += 10 * rules.points[card]
    while places:
        merit += worth(level.position, lowest(places))
        places &= places - 1
    return merit


@inlined
def _kind(card: int, places: int, value: int) -> int:
    return (card << 8 | value) << 1 | (places != 0)


@inlined
def _begin(rules: Rules, level: Level, above: Level) -> None:
    """Only with two sides does one's gain bound that of the next. That bound is the result if no move beats it."""
    level.tried, level.alpha, level.beta = 0, -np.inf, np.inf
    if rules.sides == 2:
        level.alpha, level.beta = -above.beta, -above.alpha
        level.leads[rules.side[level.position.turn]] = level.alpha
        level.leads[rules.side[above.position.turn]] = above.beta


@inner
def _search(memory: Memory, nodes: int) -> int:
    """Searches from the first level, which has its position and moves. That level's `leads` are then the result."""
    levels = memory.levels
    rules = memory.job.rules
    levels[0].tried, levels[0].alpha, levels[0].beta = 0, -np.inf, np.inf
    for depth in range(MOST_PLIES):
        levels[depth].last_best = -1
    depth = best = 0
    while nodes > 0:
        level = levels[depth]
        if level.tried < level.moves and level.alpha < level.beta:
            below = levels[depth + 1]
            state = below.position
            move = level.tried
            copy(level.position, state)
            play(rules, state, level.move[move, 0], level.move[move, 1], level.move[move, 2])
            level.tried += 1
            if state.plies_left == 1 and state.piles <= EXACT_PILES:  # The last card has no better move than greedy's.
                card, places = greedy_move(rules, state, memory.work)
                play(rules, state, card, places, 0)
            if state.plies_left:
                if not _list_branches(memory, below):
                    return -1
                depth += 1
                nodes -= 1 + memory.work.subsets // 32
                _begin(rules, below, level)
                continue
            move_on(rules, state)
            for side in range(rules.sides):
                below.leads[side] = lead(rules, state, side)
        elif depth == 0:
            return best
        else:
            depth -= 1
        level = levels[depth]
        leads = levels[depth + 1].leads
        if leads[rules.side[level.position.turn]] > level.alpha:
            move = level.tried - 1
            level.alpha = leads[rules.side[level.position.turn]]
            for side in range(rules.sides):
                level.leads[side] = leads[side]
            level.last_best = _kind(level.move[move, 0], level.move[move, 1], level.move[move, 2])
            if depth == 0:
                best = move
    return -1
