import random
from itertools import combinations, product

import pytest

from tests.bots.positions import view_of
from zwicker import Deal, Rules, bot
from zwicker.bots import LADDER
from zwicker.bots.ladder import SIGHTS
from zwicker.bots.sight import Sight
from zwicker.game.rules import PRESETS
from zwicker.game.turn import Turn

BOTS = (*LADDER, "club")


def sees_it_clear(sight, view, card):
    """By brute force: whether the table divides into sums that this sight can do."""
    rules = view.rules
    targets = rules.card_values[card]

    def makes(piles, target):
        values = [rules.pile_values(pile) for pile in piles]
        if len(piles) == 1:
            return target in values[0]
        if not sight.low_values:
            return target == targets[-1] == sum(each[-1] for each in values)
        return target in map(sum, product(*values))

    def divides(piles, target):
        groups = ((piles[0], *more) for size in range(sight.longest_sum) for more in combinations(piles[1:], size))
        return not piles or any(
            makes(group, target) and divides([pile for pile in piles if pile not in group], target) for group in groups
        )

    return any(divides(view.table, target) for target in targets)


def tempting_tables(preset, count):
    """Seat 0's views in which its first card takes all or part of the table. Half are the deal's last round."""
    rules, dice = Rules.preset(preset), random.Random(preset)
    while count:
        cards = dice.sample(rules.pack, len(rules.pack))
        players, held = dice.choice((2, 3, 4)), 1 + count % 2
        hands = [[cards.pop() for _ in range(held)] for _ in range(players)]
        table = [cards.pop() for _ in range(dice.randint(3, 7))]
        stock = cards[: 4 * players] if held > 1 else []
        view = Deal.from_position({"rules": rules, "hands": hands, "table": table, "stock": stock}).view(0)
        sizes = {len(move.piles) for move in Turn.of(view).captures(hands[0][0])}
        if len(table) in sizes and len(sizes) > 1:
            count -= 1
            yield view


@pytest.mark.parametrize("preset", PRESETS)
def test_no_level_takes_part_of_a_table_that_the_same_card_clears_within_its_sight(preset):
    for seed, view in enumerate(tempting_tables(preset, 40)):
        for name in BOTS:
            sight = SIGHTS.get(name, Sight(longest_sum=len(view.table)))
            # What a level thinks of covers every seed and rating.
            moves = sight.moves(view) if name in SIGHTS else [bot(name, seed, playouts=40).choose(view)]
            for move in moves:
                if move.kind == "capture":
                    assert (len(move.piles) == len(view.table)) == sees_it_clear(sight, view, move.card), (name, view)


@pytest.mark.parametrize("name", BOTS[2:])
def test_the_25_regroups_an_ace_and_a_king_to_take_the_20_too(name):
    view = view_of("J25 7C", "AD J20 KH")
    assert {len(bot(name, seed, playouts=200).choose(view).piles) for seed in range(5)} == {3}


def test_a_level_also_regroups_for_a_joker_where_that_is_no_zwick():
    assert "J20" in bot("level3", 1).choose(view_of("J25 7C", "AD J20 KH 9S")).piles


@pytest.mark.parametrize("name", ["level3", "level4", "level5", "club"])
def test_a_crowded_table_is_cleared_too(name):
    view = view_of("J25", "AD J20 KH 10C 10D 5C 10H 9C 6C 10S 8C 7C 9D 9H 7D")
    assert len(bot(name, 1).choose(view).piles) == 15
