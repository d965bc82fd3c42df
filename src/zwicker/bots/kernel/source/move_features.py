"""The features of one move, and of the table after it."""

from math import comb

import numpy as np

from zwicker.bots.kernel.layout import CARDS, LATER, NEXT, NOBODY, PARTNER, Others, Rules, State, Work
from zwicker.bots.kernel.source import features
from zwicker.bots.kernel.source.bits import count, lowest
from zwicker.bots.kernel.source.captures import cards_matching, takers_of, values_of
from zwicker.bots.kernel.source.compiling import inlined, inner
from zwicker.bots.kernel.source.features import kind, note, points_of
from zwicker.bots.kernel.source.moves import build_values

_Seven = tuple[float, float, float, float, float, float, float]
_FAITH_IN_PASSES = 0.8


def _chance_of_none(unseen: int, held: int, wanted: int) -> float:
    """The chance that a hand of `held` cards, drawn from the unseen ones, has none of the wanted ones."""
    return comb(max(unseen - wanted, 0), held) / max(comb(unseen, held), 1) if wanted else 1


_NONE = np.array(
    [
        [[_chance_of_none(unseen, held, wanted) for wanted in range(CARDS + 1)] for held in range(11)]
        for unseen in range(CARDS + 1)
    ],
    np.float32,
)


@inner
def describe_move(rules: Rules, state: State, after: State, work: Work, row: int) -> None:
    """Notes the features of one listed move, and of the table after it."""
    seat = state.turn
    card = work.move_card[row]
    places = work.move_places[row]
    value = work.move_value[row]
    side = rules.side[seat]
    work.noted[row] = 0
    note(work, row, features.PLAYED + kind(rules.low[card], rules.low[card] != rules.high[card]), 1)
    if places == 0:
        note(work, row, features.MOVE, 1)
    elif value == 0:
        note(work, row, features.MOVE + 1, 1)
        note(work, row, features.MOVE + 2, (after.score[side] - state.score[side]) * rules.unit / 4)
        note(work, row, features.MOVE + 3, (after.won[side] - state.won[side]) / 4)
        while places:
            owner = state.owner[lowest(places)]
            places &= places - 1
            if owner != NOBODY:
                note(work, row, features.MOVE + (4 if owner == seat else 5 if rules.side[owner] == side else 6), 1)
    else:
        note(work, row, features.MOVE + 7, 1)
        owner = state.owner[lowest(places)]
        if owner != NOBODY and owner != seat:
            note(work, row, features.MOVE + (8 if rules.side[owner] == side else 9), 1)
    describe_table(rules, after, work, row, seat)


@inner
def _clearing_values(state: State, work: Work) -> int:
    """The values that make a Zwick in one group or two, or on equal piles."""
    whole = 1
    equal = -1
    for place in range(state.piles):
        whole = whole << state.low[place] | whole << state.high[place]
        equal &= 1 << state.low[place] | 1 << state.high[place]
    if 3 <= state.piles <= 5:
        sums = work.subset_sums
        everything = (1 << state.piles) - 1
        sums[0] = 1
        for subset in range(1, everything):
            rest = sums[subset & subset - 1]
            place = lowest(subset)
            sums[subset] = rest << state.low[place] | rest << state.high[place]
        for subset in range(1, everything, 2):
            whole |= sums[subset] & sums[everything ^ subset]
    return whole | equal if state.piles else 0


@inner
def describe_table(rules: Rules, state: State, work: Work, row: int, seat: int) -> None:
    """Notes the table's features: who is likely to get each pile, the threats, and this seat's own chances."""
    hand = state.hands[seat]
    others = work.others
    unseen = others.unseen
    side = rules.side[seat]
    next_size = others.size[NEXT]
    partner_size = others.size[PARTNER]
    held_values = values_of(rules, hand)

    all_takers = safe_takers = buildable = 0
    points = cards = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    for place in range(state.piles):
        takers = takers_of(rules, state, place)
        wanted = cards_matching(rules, takers) & unseen
        past_next = _lacks(others, NEXT, takers, wanted)
        past_partner = _lacks(others, PARTNER, takers, wanted)
        past_later = _lacks(others, LATER, takers, wanted)
        builds = 0
        rest = hand if hand & hand - 1 else 0
        while rest:
            builds |= build_values(rules, state, lowest(rest), place)
            rest &= rest - 1
        mine = 1.0 * (takers & held_values != 0)
        fates = (
            1.0,
            1 - past_next,
            past_next * (1 - past_partner),
            past_next * past_partner * (1 - past_later),
            past_next * past_later * mine,
            mine,
            past_next * past_later * (builds & held_values != 0),
        )
        points = _added(points, fates, state.points[place] * rules.unit / 4)
        cards = _added(cards, fates, state.size[place] / 4)
        all_takers = all_takers | takers
        buildable = buildable | builds
        if past_next * past_later > 0.5:
            safe_takers |= takers
        lying = kind(state.low[place], state.low[place] != state.high[place])
        note(work, row, features.LYING + lying, 1)
        note(work, row, features.POINTS_ON + lying, state.points[place] * rules.unit / 4)
        if state.size[place] > 1:
            owner = state.owner[place]
            whose = 0 if owner == seat else 1 if owner != NOBODY and rules.side[owner] == side else 2
            note(work, row, features.BUILDS + whose, 1)
            note(work, row, (features.THEIR_BUILD if whose == 2 else features.OUR_BUILD) + lying, 1)
            note(work, row, features.BUILDS + 3 + whose, state.points[place] * rules.unit / 4)
            note(
                work,
                row,
                features.BUILDS + 6 + whose,
                points_of(rules, rules.matching[state.low[place]] & rules.jokers),
            )
    note(work, row, features.PILES + min(state.piles, 6), 1)
    for number in range(7):
        note(work, row, features.POINTS_AT_STAKE + number, points[number])
        note(work, row, features.CARDS_AT_STAKE + number, cards[number])

    clearing = _clearing_values(state, work)
    takers = cards_matching(rules, all_takers)
    zwick_next = 1.0 - _lacks(others, NEXT, clearing, cards_matching(rules, clearing) & unseen)
    quiet = _lacks(others, NEXT, all_takers, takers & unseen)
    share = 4 / max(count(unseen), 1)
    opposed = others.promised[NEXT] | others.promised[LATER]
    threats = (
        zwick_next,
        zwick_next * min(rules.zwick * rules.unit, 6),
        quiet,
        points_of(rules, takers & unseen & rules.jokers) * share * next_size,
        points_of(rules, takers & unseen & ~rules.jokers) * share * next_size,
        points_of(rules, takers & unseen & rules.jokers) * share * partner_size,
        points_of(rules, cards_matching(rules, all_takers & others.promised[PARTNER]) & unseen & rules.jokers),
        points_of(rules, cards_matching(rules, all_takers & opposed) & unseen & rules.jokers),
    )
    for number in range(len(threats)):
        note(work, row, features.THREATS + number, threats[number])
    jokers = hand & rules.jokers
    chances = (
        points_of(rules, jokers),
        points_of(rules, hand ^ jokers),
        points_of(rules, jokers & takers),
        points_of(rules, (hand ^ jokers) & takers),
        points_of(rules, hand & cards_matching(rules, safe_takers)),
        points_of(rules, jokers & cards_matching(rules, buildable)),
        count(hand & takers) / 2,
        1.0 * (clearing & held_values != 0),
        1.0 * (state.last_capture == side and state.stock_size == 0),
    )
    for number in range(len(chances)):
        note(work, row, features.CHANCES + number, chances[number])
    _describe_joker_sums(rules, work, row, all_takers, jokers)
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        note(work, row, features.HELD + kind(rules.low[card], rules.low[card] != rules.high[card]), 1)


@inlined
def _lacks(others: Others, role: int, values: int, cards: int) -> float:
    """The chance that this role has none of these values, which are those of these unseen cards."""
    if values & others.promised[role]:
        return 0.0
    plain: float = _NONE[count(others.unseen), others.size[role], count(cards)]
    informed: float = _NONE[others.pool[role], others.size[role], count(cards & others.likely[role])]
    return plain + _FAITH_IN_PASSES * (informed - plain)


@inlined
def _describe_joker_sums(rules: Rules, work: Work, row: int, sums: int, own_jokers: int) -> None:
    """Notes whose jokers the table offers a sum, and whose it is one card short of."""
    others = work.others
    for_next = for_partner = for_later = near_theirs = near_partners = near_mine = 0.0
    for number in range(others.jokers):
        stake = others.joker_stake[number]
        offered = sums >> others.joker_value[number] & 1
        near = _nearness(sums, others.joker_value[number])
        for_next += offered * stake[NEXT]
        for_partner += offered * stake[PARTNER]
        for_later += offered * stake[LATER]
        near_theirs += near * (stake[NEXT] + stake[LATER])
        near_partners += near * stake[PARTNER]
    while own_jokers:
        card = lowest(own_jokers)
        own_jokers &= own_jokers - 1
        near_mine += _nearness(sums, rules.low[card]) * rules.points[card] * rules.unit / 4
    amounts = (2 * for_next, 2 * for_partner, 2 * for_later, 2 * near_theirs, 2 * near_partners, near_mine)
    for number in range(len(amounts)):
        note(work, row, features.JOKER_SUMS + number, amounts[number])


@inlined
def _nearness(sums: int, value: int) -> float:
    """How many values of an ordinary card would complete one of these sums to this value, in fifths."""
    return count((sums & (1 << value) - 1) >> max(value - 14, 0)) / 5


@inlined
def _added(sums: _Seven, shares: _Seven, weight: float) -> _Seven:
    a, b, c, d, e, f, g = sums
    h, i, j, k, m, n, o = shares
    w = weight
    return a + h * w, b + i * w, c + j * w, d + k * w, e + m * w, f + n * w, g + o * w
