"""Positions drawn in a line, and random rule sets and deals, for every part's tests."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from zwicker import Deal, Rules
from zwicker.game.cards import STANDARD_PACK, cards_in
from zwicker.game.notation import parse_cards, parse_piles
from zwicker.game.options import CHOICES, SWITCHES
from zwicker.game.promise import promised_values, uncovered
from zwicker.game.rules import as_rules


def position(hand: str, table: str = "", *, rules="jensen", players=2, others=(), **keys) -> Deal:
    """Seat 0 is to move, on a table such as "3H 4D+5D=9@1". Further keys are those of `Deal.from_position`.

    `others` are the hands from seat 1 on. Where they are short, they get what their builds promise, then any cards.
    """
    rules, piles = as_rules(rules), parse_piles(table)
    hands = [list(parse_cards(text)) for text in (hand, *others)]
    hands += [[] for _ in range(players - len(hands))]
    named = set(cards_in(piles)).union(*hands, keys.get("stock", ()), *keys.get("won", ()))
    spare = [card for card in rules.pack if card not in named]
    for seat, cards in enumerate(hands[1:], 1):
        while (value := uncovered(rules, cards, promised_values(piles, seat))) is not None:
            cards.append(next(card for card in spare if value in rules.card_values[card]))
            spare.remove(cards[-1])
    for cards in hands:
        cards.extend(spare.pop(0) for _ in range(len(hands[0]) - len(cards)))
    return Deal.from_position({"rules": rules, "hands": hands, "table": [pile.to_json() for pile in piles], **keys})


def seeded(examples: int) -> settings:
    """Hypothesis settings under which every run tries the same examples."""
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


def rule_sets() -> st.SearchStrategy[Rules]:
    """Rule sets with every option drawn from its whole range."""
    points = st.integers(0, 100)
    options = {
        "jokers": st.dictionaries(st.integers(15, 40), points, max_size=6),
        "points": st.dictionaries(st.sampled_from(STANDARD_PACK), st.integers(1, 100), min_size=1, max_size=8),
        "most_cards": points,
        "most_cards_minimum": st.integers(0, 58),
        "zwick": points,
        "per_capture": points,
        "layout": st.integers(1, 4),
        "build_limit": st.integers(14, 40),
        **{key: st.sampled_from(choices) for key, choices in CHOICES.items()},
        **{key: st.sampled_from([True, False]) for key in SWITCHES},
    }
    return st.fixed_dictionaries(options).map(Rules.from_mapping)


def new_deals() -> st.SearchStrategy[Deal]:
    """Fresh deals of random rule sets, for two to four players, with any dealer."""

    def new(rules: Rules, players: int, seed: int) -> Deal:
        return Deal.new(rules, players, seed=seed, dealer=seed % players)

    return st.builds(new, rule_sets(), st.sampled_from([4, 2, 3]), st.integers(0, 10**6))


def played_out(deal: Deal, seed: int = 0) -> Iterator[Deal]:
    """This deal and each one after it, to the end. Kinds of move are equally likely, so promises abound."""
    rng = Random(f"{seed} {deal.hands}")
    yield deal
    while not deal.is_over:
        moves = list(islice(deal.legal_moves(), 150))
        assert moves, f"seat {deal.turn} has cards and no move: {deal}"
        kind = rng.choice(sorted({move.kind for move in moves}))
        deal = deal.play(rng.choice([move for move in moves if move.kind == kind]))
        yield deal
