"""The rulebook tells the truth about the rule set that it is written for."""

import re

import pytest
from hypothesis import given

from tests.positions import position, rule_sets, seeded
from zwicker import Rules
from zwicker.game.rules import PRESETS
from zwicker.text.language import LANGUAGES, first_known
from zwicker.text.rulebook import Paragraph, Picture, rulebook

ENGLISH = first_known(["en"])


def parts_of(rules, language=ENGLISH):
    return [part for section in rulebook(rules, language) for part in section.parts]


def assert_examples_are_legal(rules):
    moves = [part.move for part in parts_of(rules) if isinstance(part, Picture) and part.move]
    assert {move.kind for move in moves} == {"capture", "build"}
    for move in moves:
        spare = (card for card in rules.pack if card not in (move.card, *move.piles))
        promised = next(card for card in spare if move.value is None or move.value in rules.card_values[card])
        deal = position(f"{move.card} {promised}", " ".join(move.piles), rules=rules).play(move)
        assert [pile.value for pile in deal.table] == ([move.value] if move.kind == "build" else [])


@pytest.mark.parametrize("preset", PRESETS)
def test_every_example_is_legal_under_its_preset(preset):
    assert_examples_are_legal(Rules.preset(preset))


@seeded(100)
@given(rule_sets())
def test_every_example_is_legal_under_any_options(rules):
    assert_examples_are_legal(rules)


@seeded(40)
@given(rule_sets())
def test_the_pictures_of_the_score_show_each_scoring_card_with_its_points(rules):
    (score,) = (section for section in rulebook(rules, ENGLISH) if section.title == "The score")
    pictures = [part for part in score.parts if isinstance(part, Picture)]
    shown = {card: int(picture.caption.split()[0]) for picture in pictures for card in picture.cards}
    assert shown == {card: points for card, points in rules.card_points.items() if points}


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
@seeded(40)
@given(rules=rule_sets())
def test_no_sentence_stays_english(code, rules):
    english, other = (
        {part.text if isinstance(part, Paragraph) else part.caption for part in parts_of(rules, language)}
        for language in (ENGLISH, first_known([code]))
    )
    # French spells a few short captions as English does.
    assert all(re.fullmatch(r"\d+ points?", text) for text in english & other)
