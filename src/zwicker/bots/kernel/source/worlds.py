"""Worlds: ways in which the unseen cards may lie, and how well each explains the moves that were seen."""

from zwicker.bots.kernel.layout import MEMOS, MOST_PILES, MOST_RATED, SEATS, Memory, Rules, Sight, State
from zwicker.bots.kernel.source.bits import any_of, count, lowest, scrambled
from zwicker.bots.kernel.source.compiling import inner
from zwicker.bots.kernel.source.playing import copy
from zwicker.bots.kernel.source.policy import list_choices, rate_moves, set_odds

_ATTEMPTS = 30


@inner
def sample_world(rules: Rules, sight: Sight, fitting: State, world: State) -> None:
    """Deals the other seats' hands anew, starting with the promised cards.

    `fitting` is a valid world. It is used instead if no attempt keeps all the promises.
    """
    copy(fitting, world)
    for _ in range(_ATTEMPTS):
        if _deal_hands(rules, sight, world):
            return
    copy(fitting, world)


@inner
def _deal_hands(rules: Rules, sight: Sight, world: State) -> bool:
    unseen = sight.unseen
    for seat in range(rules.players):
        if seat != sight.seat:
            world.hands[seat] = 0
    for promise in range(sight.promises):
        seat = sight.promise_seat[promise]
        matching = rules.matching[sight.promise_value[promise]]
        if sight.promise_standing[promise] or world.hands[seat] & matching == 0:
            if unseen & matching == 0 or count(world.hands[seat]) == sight.hand_sizes[seat]:
                return False
            card = 1 << any_of(world, unseen & matching)
            world.hands[seat] |= card
            unseen ^= card
    for seat in range(rules.players):
        for _ in range(sight.hand_sizes[seat] - count(world.hands[seat])):
            card = 1 << any_of(world, unseen)
            world.hands[seat] |= card
            unseen ^= card
    world.stock_cards = unseen
    return True


@inner
def likelihood(memory: Memory, world: State, floor: float) -> float:
    """How likely the others' moves of this stage were in this world; 0 as soon as it is below the floor.

    A seat's moves depend on its own hand alone, and small hands come up again and again. So each is worked out once.
    """
    job = memory.job
    seat = job.sight.seat
    weight = 1.0
    for _ in range(job.rules.players - 1 if job.belief else 0):
        seat = seat - 1 if seat else job.rules.players - 1  # Who has moved last has the smallest hand.
        # The moves of a seat with an empty hand say nothing about the cards that are still hidden.
        if world.hands[seat]:
            hand = _first_twins(job.rules, world.hands[seat], job.sight.unseen)
            memo = memory.memos[scrambled(hand << 2 | seat) % MEMOS]
            if memo.search != job.search or memo.hand_and_seat != hand << 2 | seat:
                memo.search, memo.hand_and_seat = job.search, hand << 2 | seat
                memo.likelihood = _likelihood_of_hand(memory, seat, hand)
            weight *= memo.likelihood
            if weight < floor:
                return 0.0
    return weight


@inner
def _first_twins(rules: Rules, hand: int, unseen: int) -> int:
    """The same hand, made of the first unseen cards that count and score like its own."""
    first = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        first |= 1 << lowest((rules.twins[card] | 1 << card) & unseen & ~first)
    return first


@inner
def _likelihood_of_hand(memory: Memory, seat: int, hand: int) -> float:
    job = memory.job
    sight = job.sight
    then = memory.states[1]
    held = memory.states[3]
    # The features see only how many cards another seat holds, and which are unseen as a whole. So any cards will do.
    copy(job.position, held)
    held.hands[seat] = hand
    weight = 1.0
    for back in range(sight.seen):
        seen = sight.seen - 1 - back
        earlier = sight.seen_from[seen]
        held.hands[earlier.turn] |= 1 << sight.seen_move[seen, 0]
        if earlier.turn == seat and earlier.piles <= MOST_PILES:
            copy(earlier, then)
            for other in range(SEATS):
                then.hands[other] = held.hands[other]
            then.stock_cards = sight.unseen
            weight *= _chance_of_move(memory, then, seen)
    return weight


@inner
def _chance_of_move(memory: Memory, then: State, seen: int) -> float:
    job = memory.job
    work = memory.work
    move = job.sight.seen_move[seen]
    list_choices(job.rules, then, work)
    if work.moves == MOST_RATED:
        return 1.0
    rate_moves(job.rules, memory.nets.policy, then, memory.states[2], work)
    set_odds(work, work.moves, job.belief)
    odds = 0.0
    for row in range(work.moves):
        same_card = (1 << move[0] | job.rules.twins[move[0]]) >> work.move_card[row] & 1
        if same_card and work.move_places[row] == move[1] and work.move_value[row] == move[2]:
            odds = work.odds[row]
    return (1 - job.whim) * odds + job.whim / max(work.moves, 1)
