"""The rules read literally, however slowly. It shares no logic with the engine."""

from itertools import combinations, permutations, product

from zwicker import Move

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def values_of(rules, card):
    if card[1:].isdigit():
        return [int(card[1:])]
    both = {"A": [1, 11], "J": [2, 12], "Q": [3, 13], "K": [4, 14]}.get(card[:-1]) or [int(card[:-1])]
    return both if rules.face_values == "both" else both[-1:]


def pile_values(rules, pile):
    return values_of(rules, pile.cards[0]) if pile.value is None else [pile.value]


def divides(piles, target):
    """Whether piles, each a list of possible values, fall into groups that make the target."""
    # Laid in a row, the groups are stretches. So try every order, keeping each set's possible unfinished sums.
    unfinished = [set() for _ in range(1 << len(piles))]
    unfinished[0].add(0)
    for used, sums in enumerate(unfinished):
        for place, values in enumerate(piles):
            if sums and not used >> place & 1:
                unfinished[used | 1 << place] |= {(s + v) % target for s in sums for v in values if s + v <= target}
    return 0 in unfinished[-1]


def keeps_promise(rules, hand, builds, seat):
    """`builds` are pairs of value and owner."""
    owed = list({value for value, owner in builds if owner == seat})
    return any(
        all(value in values_of(rules, card) for value, card in zip(owed, cards, strict=True))
        for cards in permutations(hand, len(owed))
    )


def subsets(items):
    return [subset for size in range(1, len(items) + 1) for subset in combinations(items, size)]


def capture(card, piles):
    def order(name):
        return (13, int(name[1:])) if name[1:].isdigit() else (RANKS.index(name[:-1]), name[-1])

    return Move(card, "capture", tuple(sorted((pile.cards[0] for pile in piles), key=order)))


def announcements(rules, card, pile):
    values = set()
    for below, above in product(pile_values(rules, pile), values_of(rules, card)):
        values.add(below + above)
        if rules.subtract != "none":
            values.add(below - above)
        if rules.subtract == "either-way":
            values.add(above - below)
        if rules.pairing and below == above:
            values.add(below)
    return [value for value in values if 1 <= value <= rules.build_limit]


def legal_moves(deal):
    rules, seat, table = deal.rules, deal.turn, deal.table
    partner = (seat + 2) % 4 if deal.players == 4 and rules.partnerships else "nobody"

    def allowed(card, gone=(), new=()):
        builds = [(pile.value, pile.owner) for pile in table if pile not in gone]
        return keeps_promise(rules, [kept for kept in deal.hands[seat] if kept != card], [*builds, *new], seat)

    for card in deal.hands[seat]:
        if allowed(card):
            yield Move(card)
        for piles in subsets(table):
            adds_up = any(
                divides([pile_values(rules, pile) for pile in piles], target)
                for target in values_of(rules, card)
                if rules.builds_in_sums or all(pile.value in (None, target) for pile in piles)
            )
            if adds_up and allowed(card, piles):
                yield capture(card, piles)
        for pile in table:
            for value in announcements(rules, card, pile):
                owner = partner if any((other.value, other.owner) == (value, partner) for other in table) else seat
                if allowed(card, [pile], [(value, owner if rules.owned_builds else None)]):
                    yield Move(card, "build", (pile.cards[0],), value)
