"""The shuffle, the Bild and the stages."""

from collections import Counter

import pytest

from tests.positions import played_out, position
from zwicker import Deal, Rules
from zwicker.game.cards import cards_in
from zwicker.game.dealing import shuffle_key, shuffled

JENSEN = Rules.preset("jensen")
GOLDEN = (
    "2S KS 8H 5C 9D JD 6C 7S 4C 10D KD 9C 3H 4D 5D AC 10H 5H JS KH AS 10C QS 2H KC 9H 4S JH "
    "7H AH 3C AD 2C 7D J20 8D 4H 9S QD JC 2D 3S J25 8C 6H 8S 5S 6D QH QC 7C 6S 10S 3D J15"
)


def test_a_seed_gives_the_same_deck_for_good():
    assert Deal.new(JENSEN, seed=7) == Deal.new(JENSEN, deck=GOLDEN.split())


def test_without_a_seed_every_deal_is_new():
    assert Deal.new(JENSEN).stock != Deal.new(JENSEN).stock


def test_cards_by_position_pass_a_chi_square_test():
    size, expected = len(JENSEN.pack), 50
    decks = (shuffled(JENSEN.pack, shuffle_key(seed)) for seed in range(size * expected))
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    squares = sum((counts[place, card] - expected) ** 2 for place in range(size) for card in JENSEN.pack)
    # Over whole permutations it is this multiple of the statistic that has (size - 1)² degrees of freedom.
    statistic, freedom = squares / expected * (size - 1) / size, (size - 1) ** 2
    assert abs(statistic - freedom) < 3.3 * (2 * freedom) ** 0.5


def test_cards_go_out_singly_from_the_dealers_left_and_then_to_the_bild():
    deal = Deal.new(JENSEN, players=3, deck=JENSEN.pack, dealer=0)
    assert deal.hands == (("AH", "2D", "3C", "3S"), ("AC", "AS", "2H", "3D"), ("AD", "2C", "2S", "3H"))
    assert (deal.turn, cards_in(deal.table)) == (1, ("4C", "4D", "4H", "4S"))


@pytest.mark.parametrize(
    ("preset", "players", "bild", "stages"),
    [
        *[(name, 4, 3, [4, 4, 5]) for name in ("jensen", "french", "big-ten")],
        ("jensen", 3, 4, [4, 4, 4, 5]),
        ("jensen", 2, 3, [4, 4, 4, 4, 5, 5]),
        ("huelsemann", 4, 4, [4, 4, 4]),
        ("huelsemann", 3, 4, [4, 4, 4, 4]),
        ("huelsemann", 2, 4, [4, 4, 4, 4, 4, 4]),
        ("grossenwiehe", 4, 2, [4, 5, 5]),
        ("grossenwiehe", 3, 4, [4, 4, 5, 5]),
        ("grossenwiehe", 2, 2, [4, 4, 4, 4, 4, 4, 4]),
        ("christiansen", 4, 4, [4, 4, 5]),
        ("christiansen", 3, 5, [4, 4, 4, 5]),
        ("christiansen", 2, 4, [4, 4, 4, 4, 5, 5]),
    ],
)
def test_a_pack_divides_into_the_bild_and_stages(preset, players, bild, stages):
    start = Deal.new(Rules.preset(preset), players, seed=1)
    fresh = [deal for deal in played_out(start) if len(deal.history) == deal.stage_start]
    assert (len(start.table), start.view(None).stages) == (bild, len(stages))
    assert [list(map(len, deal.hands)) for deal in fresh] == [[size] * players for size in stages]


def test_the_next_stage_leaves_the_table_as_it_is():
    stock = ["2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D"]
    deal = position("5C", "4H+5H=9", others=["6C"], rules="french", stock=stock).play("5C").play("6C")
    assert " ".join(map(str, deal.table)) == "4H+5H=9 5C 6C"
    assert (deal.turn, deal.hands[0]) == (0, ("2D", "4D", "6D", "8D"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 5}, "players"),
        ({"players": 2, "dealer": 2}, "dealer"),
        ({"seed": "seven"}, "seed"),
        ({"seed": 1, "deck": JENSEN.pack}, "not both"),
        ({"deck": JENSEN.pack[1:]}, "lacks AC"),
        ({"deck": [*JENSEN.pack, "AC"]}, "AC is there twice"),
        ({"deck": [*JENSEN.pack, "J30"]}, "J30 is not in this pack"),
    ],
)
def test_a_deal_that_cannot_be_dealt_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        Deal.new(JENSEN, **arguments)
