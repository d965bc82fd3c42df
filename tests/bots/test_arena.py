from functools import partial

import pytest

from zwicker import Rules, bot
from zwicker.bots.arena import lead_of, played_decks, summarise

JENSEN = Rules.preset("jensen")
GREEDY, RANDOM = partial(bot, "greedy"), partial(bot, "random")


class Witness:
    """Plays greedily, and notes the dealer, seat and hand of each of its first turns."""

    def __init__(self):
        self.openings = []

    def choose(self, view):
        if len(view.history) < view.players:
            self.openings.append((view.dealer, view.seat, view.hand))
        return GREEDY(0).choose(view)


@pytest.mark.parametrize(("players", "other_sides"), [(2, 1), (3, 2), (4, 1)])
def test_both_bots_get_every_hand_and_every_seat_deals(players, other_sides):
    a, b = Witness(), Witness()
    list(played_decks(lambda seed: a, lambda seed: b, JENSEN, players, decks=players, seed=1))
    assert sorted(a.openings * other_sides) == sorted(b.openings)
    assert len(set(a.openings)) == players * players
    assert {dealer for dealer, _, _ in a.openings} == set(range(players))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_bot_does_not_lead_itself(players):
    assert [deck.lead for deck in played_decks(RANDOM, RANDOM, JENSEN, players, decks=3, seed=1)] == [0, 0, 0]


def test_the_seed_decides_the_result():
    first, again, other = (
        [deck.lead for deck in played_decks(GREEDY, RANDOM, JENSEN, 4, decks=4, seed=seed)] for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_lead_is_over_the_mean_of_the_other_sides():
    assert lead_of((20, 12), 1) == -8
    assert lead_of((15, 10, 5), 0) == 7.5


@pytest.mark.parametrize(("leads", "margin"), [([1, 3], 12.706), ([1, 2, 3], 2.484), ([1, 3] * 5, 0.754)])
def test_the_interval_is_students(leads, margin):
    result = summarise(leads)
    assert (result.lead, result.decks) == (2, len(leads))
    assert result.interval == pytest.approx((2 - margin, 2 + margin), abs=0.001)


def test_one_deck_gives_no_interval():
    assert summarise([4]).interval is None
