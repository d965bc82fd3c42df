"""Score sheets for real cards: what they accept, what they catch and how they add up."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

from tests.positions import new_deals, played_out, seeded
from zwicker import Rules
from zwicker.game.deal import itemised_scores
from zwicker.game.errors import InputError
from zwicker.game.match import Length
from zwicker.scoring.sheet import MOST_LINES, Sheet
from zwicker.scoring.tally import Tally, Tapped, Typed, scoring_cards

NAMES = ("Anna", "Bernd", "Carl", "Dörte")
JENSEN = Rules.preset("jensen")
ALL_TO_ANNA = dict.fromkeys(scoring_cards(JENSEN), 0)


def typed(*points, tie=False, zwicks=None, captures=None):
    return Tally(Typed(points, tie), zwicks or [0] * len(points), captures)


def refusal(tally, **options):
    sheet = Sheet(Rules.from_mapping(options), NAMES[: len(tally.zwicks)], 0)
    try:
        sheet.with_deal("a", tally)
    except InputError as error:
        return error.reason.code
    return None


@seeded(60)
@given(new_deals())
def test_a_real_deal_is_accepted_both_ways_and_scores_the_same(deal):
    *_, end = played_out(deal)
    sides = itemised_scores(end)
    most = next((number for number, side in enumerate(sides) if side.most_cards_points), None)
    owners = {card: number for number, side in enumerate(sides) for card in side.scoring_cards}
    points = [side.card_points + side.most_cards_points for side in sides]
    sheet = Sheet(end.rules, NAMES[: end.players], end.dealer)
    for cards in (Typed(points, most is None), Tapped(owners, most)):
        tally = Tally(cards, [side.zwicks for side in sides], [side.captures for side in sides])
        assert sheet.with_deal("a", tally).scores == [list(end.scores())]


@pytest.mark.parametrize(
    ("tally", "options", "code"),
    [
        (typed(18, 13), {}, "wrong_sum"),
        (typed(15, 12), {}, "wrong_sum"),
        (typed(15, 12, tie=True), {}, "no_tie"),
        (typed(15, 12, tie=True), {"most_cards_minimum": 29}, None),
        (typed(10, 10, tie=True), {"base": "huelsemann"}, None),
        (typed(9, 9, 9), {}, "wrong_sum"),
        (typed(9, 9, 9, tie=True), {}, None),
        (typed(31, -1), {}, "bad_numbers"),
        (typed(30, zwicks=[0, 0]), {}, "bad_numbers"),
        (typed(7, 7, 7), {"base": "huelsemann"}, "no_division"),
        (typed(18, 12, zwicks=[27, 0]), {}, "too_many_captures"),
        (typed(18, 12, zwicks=[14, 14]), {}, "too_many_captures"),
        (typed(18, 12), {"per_capture": 1}, "captures_missing"),
        (typed(18, 12, zwicks=[3, 0], captures=[2, 9]), {"per_capture": 1}, "zwicks_over_captures"),
        (typed(18, 12, captures=[0, 0]), {"per_capture": 1}, "no_captures"),
        (typed(30, 0, captures=[0, 0]), {"per_capture": 1}, None),
        (Tally(Tapped({"10D": 0}, 0), [0, 0]), {}, "cards_missing"),
        (Tally(Tapped(ALL_TO_ANNA | {"5H": 0}, 0), [0, 0]), {}, "not_scoring"),
        (Tally(Tapped(ALL_TO_ANNA, 2), [0, 0]), {}, "out_of_range"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(tally, options, code):
    assert refusal(tally, **options) == code


def test_exactly_the_totals_of_some_division_are_accepted():
    options, prizes = {"points": {"10D": 3, "AS": 1}}, (7, 6, 5, 3, 3, 1)
    possible = {
        tuple(sum(prize for prize, owner in zip(prizes, owners, strict=True) if owner == side) for side in range(3))
        for owners in product(range(3), repeat=len(prizes))
    }
    shares = [(a, b, 25 - a - b) for a in range(26) for b in range(26 - a)]
    assert {points for points in shares if refusal(typed(*points), **options) is None} == possible


def test_a_shared_lead_takes_another_deal_and_a_correction_can_reopen_the_match():
    sheet = Sheet(JENSEN, NAMES, 3, Length(1, None)).with_deal("a", typed(15, 15))
    assert (sheet.is_over, sheet.dealer(1)) == (False, "Anna")
    sheet = sheet.with_deal("b", typed(14, 16))
    assert (sheet.running, sheet.winner) == ([[15, 15], [29, 31]], 1)
    with pytest.raises(InputError, match="over"):
        sheet.with_deal("c", typed(15, 15))
    assert not sheet.with_deal("b", typed(15, 15)).is_over
    assert sheet.with_deal("a", typed(16, 14)).totals == [16, 14]


def test_a_sheet_is_bounded():
    full = replace(Sheet(JENSEN, NAMES, 0), deals=dict.fromkeys(map(str, range(MOST_LINES)), typed(15, 15)))
    with pytest.raises(InputError, match="full"):
        full.with_deal("a", typed(15, 15))
