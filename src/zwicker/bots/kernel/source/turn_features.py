"""The features that all moves of a turn share, and what the seat believes about the other hands."""

from zwicker.bots.kernel.layout import LATER, NEXT, PARTNER, ROLES, SHARED_ROW, Others, Rules, State, Work
from zwicker.bots.kernel.source import features
from zwicker.bots.kernel.source.bits import count, lowest
from zwicker.bots.kernel.source.compiling import inlined, inner
from zwicker.bots.kernel.source.features import FIRST_JOKER_KIND, kind, note, points_of
from zwicker.bots.kernel.source.playing import card_lead, left_of

# The odds that a place in a hand holds a joker, beside a place in the stock.
_DESPITE_A_PASS = 0.04
_WITH_A_PROMISE = 100.0


@inner
def describe_turn(rules: Rules, state: State, work: Work, seat: int, side: int, minds_passes: int) -> None:
    """Notes the features that all moves of a turn share, and fills `work.others`."""
    row = SHARED_ROW
    _guess_others(rules, state, work.others, seat, minds_passes)
    unseen = work.others.unseen
    size = count(state.hands[seat])
    work.noted[row] = 0
    note(work, row, features.ALWAYS, 1)
    note(work, row, features.HAND_SIZE + min(size, 5), 1)
    note(work, row, features.LAST_STAGE + min(size, 5), state.stock_size == 0)
    note(work, row, features.SEAT + (state.dealer - seat + rules.players) % rules.players, 1)
    note(work, row, features.COMPANY + (3 if rules.sides < rules.players else rules.players - 2), 1)
    note(work, row, features.SIDE + (side - rules.side[seat] + rules.sides) % rules.sides, 1)
    cards_ahead = card_lead(rules, state, side)
    race = max(-1.0, min(cards_ahead / (count(unseen) + size + state.piles + 1.0), 1.0))
    setting = (
        state.stock_size / 32,
        1.0 - rules.owned_builds,
        1.0 * (rules.subtract == 0),
        min(rules.zwick * rules.unit, 6) / 2,
        min(rules.per_capture * rules.unit, 3),
        min(rules.most_cards * rules.unit, 9) / 3,
        points_of(rules, unseen & rules.jokers) / 3,
        points_of(rules, unseen & ~rules.jokers) / 2,
        cards_ahead / 12,
        race,
        abs(race),
    )
    for number in range(len(setting)):
        note(work, row, features.SETTING + number, setting[number])
    _describe_jokers(rules, work)
    for role in range(ROLES):
        note(work, row, features.PASSED + role, 2 - 2 * work.others.pool[role] / max(count(unseen), 1))
        note(work, row, features.BOUND + role, work.others.promised[role] != 0)
    note(work, row, features.BOUND + ROLES, state.promised[seat] != 0)
    note(work, row, features.OWN_HAND, points_of(rules, state.hands[seat] & rules.jokers))
    note(work, row, features.OWN_HAND + 1, points_of(rules, state.hands[seat] & ~rules.jokers))


@inlined
def _guess_others(rules: Rules, state: State, others: Others, seat: int, minds_passes: int) -> None:
    hands = state.hands
    unseen = others.unseen = (hands[0] | hands[1] | hands[2] | hands[3] | state.stock_cards) ^ hands[seat]
    for role in range(ROLES):
        others.size[role] = others.promised[role] = others.likely[role] = 0
    other = following = left_of(rules, seat)
    while other != seat:
        role = NEXT if other == following else PARTNER if rules.side[other] == rules.side[seat] else LATER
        # An empty hand is dealt again before its next turn, unless the stock is empty.
        others.size[role] += min(count(hands[other]), 5) if hands[other] else 4 * (state.stock_size > 0)
        others.promised[role] |= state.promised[other]
        others.likely[role] |= unseen & ~state.passed[other] if minds_passes and hands[other] else unseen
        other = left_of(rules, other)
    for role in range(ROLES):
        if others.size[role] == 0 or count(others.likely[role]) < others.size[role]:
            others.likely[role] = unseen
        others.pool[role] = count(others.likely[role])


@inlined
def _describe_jokers(rules: Rules, work: Work) -> None:
    """Works out where each unseen joker is likely to be."""
    others = work.others
    jokers = others.unseen & rules.jokers
    undealt = max(count(others.unseen) - others.size[NEXT] - others.size[PARTNER] - others.size[LATER], 0)
    others.jokers = count(jokers)
    for number in range(others.jokers):
        card = lowest(jokers)
        jokers &= jokers - 1
        value = others.joker_value[number] = rules.low[card]
        size = kind(value, False) - FIRST_JOKER_KIND
        note(work, SHARED_ROW, features.UNSEEN_JOKER + size, min(16 / count(others.unseen), 1.0))
        total = undealt + 1e-9
        for role in range(ROLES):
            odds = 1.0 if others.likely[role] >> card & 1 else _DESPITE_A_PASS
            if others.promised[role] >> value & 1:
                odds = _WITH_A_PROMISE
            others.joker_stake[number, role] = odds * others.size[role]
            total += odds * others.size[role]
        for role in range(ROLES):
            chance = others.joker_stake[number, role] / total
            note(work, SHARED_ROW, features.JOKER_HOLDER + ROLES * max(size, 0) + role, 2 * chance)
            others.joker_stake[number, role] = chance * rules.points[card] * rules.unit / 4
