"""Every lesson, played through by every right answer."""

import re

import pytest
from hypothesis import given

from tests.positions import rule_sets, seeded
from zwicker import Rules
from zwicker.app.house_rules.built_in import built_in
from zwicker.coach.lessons import LESSON_KEYS, chapters_for, lessons_for
from zwicker.game.notation import parse_move
from zwicker.text.language import LANGUAGES, first_known

ENGLISH = first_known(["en"])
JENSEN = lessons_for(Rules.preset("jensen"))


def play_through(lesson, deal, _):
    """Yields every text that the learner can meet."""
    if lesson.is_done(deal):
        yield lesson.praise(deal, _)
        return
    assert deal.turn == 0
    yield lesson.task(deal, _)
    verdicts = [lesson.judge(deal, move, _) for move in deal.legal_moves()]
    assert any(verdict.course for verdict in verdicts), lesson.key
    for verdict in verdicts:
        yield from play_through(lesson, verdict.course[-1], _) if verdict.course else [verdict.objection]


def check(rules, _):
    chapters = chapters_for(rules)
    assert [lesson.key for chapter in chapters for lesson in chapter.lessons] == list(lessons_for(rules))
    assert [bool(chapter.lessons) and set(chapter.cards) <= set(rules.pack) for chapter in chapters] == [True] * 3
    for lesson in lessons_for(rules).values():
        cards = {card for pile in lesson.start.table for card in pile.cards} | set(lesson.start.hands[0])
        for text in (lesson.title(_), *play_through(lesson, lesson.start, _)):
            # What is left in braces must be a card that the learner has seen.
            assert text and set(re.findall(r"\{(\w+)\}", text)) <= cards, text


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", built_in())
def test_each_lesson_plays_through_under_each_preset(name, code):
    check(built_in()[name], first_known([code]))


@seeded(100)
@given(rule_sets())
def test_each_lesson_plays_through_under_any_options(rules):
    check(rules, ENGLISH)


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("jensen", set()),
        ("french", {"promise", "partner"}),
        ("french-literal", {"promise", "partner", "zwick"}),
        ("huelsemann", {"promise", "partner", "jokers", "building-down"}),
    ],
)
def test_lessons_that_do_not_apply_are_left_out(name, left_out):
    assert list(lessons_for(built_in()[name])) == [key for key in LESSON_KEYS if key not in left_out]


@pytest.mark.parametrize("rules", built_in().values(), ids=built_in())
def test_no_text_names_a_build_by_its_bottom_card(rules):
    bottoms = 0
    for lesson in lessons_for(rules).values():
        for deal in (lesson.start, *lesson.solution(lesson.start)):
            if deal.turn != 0 or lesson.is_done(deal):
                continue
            texts = " ".join(play_through(lesson, deal, ENGLISH))
            for bottom in (pile.bottom for pile in deal.table if pile.is_build):
                bottoms += 1
                assert f"{{{bottom}}}" not in texts and ENGLISH.card(bottom) not in texts, lesson.key
    assert bottoms >= 3


def test_numbers_come_from_the_rule_set():
    lessons = lessons_for(Rules.from_mapping({"jokers": {"33": 9}, "points": {"7S": 4}, "zwick": 2}))
    texts = {key: " ".join(play_through(lesson, lesson.start, ENGLISH)) for key, lesson in lessons.items()}
    assert "8 + 8 + 8 + 9 makes 33" in texts["jokers"] and "9 points" in texts["jokers"]
    assert "{7S} scores 4 points" in texts["scoring"]
    assert "2 points" in texts["zwick"]


def test_an_illegal_move_gets_the_rules_own_reason():
    lesson = JENSEN["promise"]
    verdict = lesson.judge(lesson.start, parse_move("8S"), ENGLISH)
    assert verdict.objection == "You must keep a card that counts 8 for your build."


def test_a_legal_move_that_misses_the_point_gets_help():
    lesson = JENSEN["groups"]
    assert "three groups" in lesson.judge(lesson.start, parse_move("8H takes 8C"), ENGLISH).objection


def test_any_card_may_be_laid_down_when_the_task_is_to_lay_one_down():
    lesson = JENSEN["matching"]
    assert sorted(map(str, lesson.answers(lesson.reached_by(["7H takes 7C"])))) == ["3C", "9S"]
