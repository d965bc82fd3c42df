"""The end of a deal, and its points."""

import pytest

from tests.positions import position
from zwicker import Deal, Rules


def ended(sizes, rules):
    """A finished deal in which the sides have won so many cards."""
    pack = iter(Rules.from_mapping(rules).pack)
    won = [[next(pack) for _ in range(size)] for size in sizes]
    return Deal.from_position({"rules": rules, "hands": [[]] * len(sizes), "won": won})


def points_for_most_cards(sizes, **rules):
    scores, without = ended(sizes, rules).scores(), ended(sizes, rules | {"most_cards": 0}).scores()
    return [score - other for score, other in zip(scores, without, strict=True)]


def test_the_leftovers_go_to_the_last_capture_and_are_no_zwick():
    deal = position(hand="5C", table="5D 10D", others=["AS"]).play("5C takes 5D").play("AS")
    assert (deal.turn, deal.table, deal.zwicks, deal.scores()) == (None, (), (0, 0), (3 + 1 + 3, 0))


def test_without_any_capture_the_dealers_side_gets_the_table():
    assert position(hand="10D", others=["5C"]).play("10D").play("5C").scores() == (0, 3 + 3)


def test_a_card_laid_on_an_empty_table_is_no_zwick():
    assert position(hand="5C 6C").play("5C").zwicks == (0, 0)


def test_clearing_the_table_with_the_last_card_is_a_zwick():
    deal = position(hand="5C", others=["5D"]).play("5C").play("5D takes 5C")
    assert (deal.zwicks, deal.scores()) == ((0, 1), (0, 1 + 3))


def test_the_most_cards_count_only_at_the_end():
    assert position(hand="10D 2C", table="10H 3C").play("10D takes 10H").scores() == (3, 0)


def test_each_capture_may_score_but_the_leftovers_are_none():
    deal = position("5C", "5D 9H", others=["6C"], rules={"per_capture": 10, "most_cards": 0})
    assert deal.play("5C takes 5D").play("6C").scores() == (10, 0)


def test_partners_share_their_winnings():
    deal = position(hand="2C", others=["3C", "10D", "4C"], table="10H")
    assert deal.play("2C").play("3C").play("10D takes 10H").scores() == (3, 0)


@pytest.mark.parametrize(
    ("sizes", "base"),
    [((26, 26), "huelsemann"), ((29, 29), "grossenwiehe"), ((20, 20, 15), "jensen"), ((15, 20, 20), "jensen")],
)
def test_a_tie_for_the_most_cards_scores_nobody(sizes, base):
    assert not any(points_for_most_cards(sizes, base=base))


def test_a_tie_for_second_place_does_not_matter():
    assert points_for_most_cards((18, 19, 18)) == [0, 3, 0]


def test_the_most_cards_may_need_a_minimum():
    assert points_for_most_cards((27, 14, 14), base="french") == [0, 0, 0]
    assert points_for_most_cards((28, 14, 13), base="french") == [1, 0, 0]
