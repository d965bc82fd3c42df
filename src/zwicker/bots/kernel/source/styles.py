"""Tells who plays like the policy and who plays plainly, as most people do, by which explains their moves better."""

from zwicker.bots.kernel.layout import MOST_PILES, MOST_RATED, SEATS, Memory, State
from zwicker.bots.kernel.source.bits import fraction
from zwicker.bots.kernel.source.compiling import inlined, inner
from zwicker.bots.kernel.source.policy import list_choices, rate_moves, set_odds
from zwicker.bots.kernel.source.recall import recall


@inner
def compare_styles(memory: Memory) -> None:
    """Puts into the results how many times better the plain network explains each other seat's finished stages."""
    sight = memory.job.sight
    recall(memory)
    for seat in range(SEATS):
        memory.results[seat] = 1
    for ply in range(sight.stage_start):
        then = memory.past[ply]
        if then.turn != sight.seat and then.piles <= MOST_PILES:
            memory.results[then.turn] *= chance_of_move(memory, then, ply, 1) / chance_of_move(memory, then, ply, 0)


@inlined
def sample_styles(memory: Memory, world: State) -> None:
    memory.work.plain_seats = 0
    for seat in range(SEATS):
        chance = memory.job.sight.plain_chance[seat]
        if chance and fraction(world) < chance:
            memory.work.plain_seats |= 1 << seat


@inner
def chance_of_move(memory: Memory, then: State, ply: int, is_plain: int) -> float:
    """How likely a player of this style is to make, in this position, the move that was seen at this ply."""
    job = memory.job
    work = memory.work
    move = job.sight.seen_move[ply]
    list_choices(job.rules, then, work)
    if work.moves == MOST_RATED:
        return 1.0
    rate_moves(job.rules, memory.nets.plain if is_plain else memory.nets.policy, then, memory.states[2], work)
    set_odds(work, work.moves, job.plain_belief if is_plain else job.belief)
    odds = 0.0
    for row in range(work.moves):
        same_card = (1 << move[0] | job.rules.twins[move[0]]) >> work.move_card[row] & 1
        if same_card and work.move_places[row] == move[1] and work.move_value[row] == move[2]:
            odds = work.odds[row]
    return (1 - job.whim) * odds + job.whim / max(work.moves, 1)
