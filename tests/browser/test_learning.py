"""Lessons and puzzles on a phone."""

import pytest
from playwright.sync_api import expect

from zwicker import Rules
from zwicker.coach.lessons import lessons_for
from zwicker.coach.puzzles import shelf

JENSEN = Rules.preset("jensen")


def make(player, move):
    player.select(move.card, *move.piles)
    player.commit(player.page.locator(f'[data-move="{move}"]'))


def fits(player):
    return not player.scrolls() and not player.spills()


def solve(player, exercise):
    for deal in exercise.solution(exercise.start):
        if (play := deal.history[-1]).seat == 0:
            player.page.locator(".my-turn").wait_for()
            assert fits(player)
            make(player, play.move)
    player.page.locator(".finished [data-mood=praise]").wait_for()
    assert fits(player)


def test_all_the_lessons_lead_to_a_guided_deal_and_are_remembered(visit):
    player, lessons = visit(locale="de-DE"), lessons_for(JENSEN)
    player.page.goto("/learn")
    assert fits(player)
    player.page.locator(".lead").click()
    for key, lesson in lessons.items():
        player.page.wait_for_url(f"**/learn/{key}")
        solve(player, lesson)
        player.page.locator(".outcomes .primary").click()
    player.page.wait_for_url("**/t/*?guided=1")
    player.page.locator(".my-turn").wait_for()
    player.page.goto("/learn")
    expect(player.page.locator(".mark.done")).to_have_count(len(lessons))


def test_a_wrong_move_gets_its_reason_and_another_try(visit):
    player = visit()
    player.page.goto("/learn/promise?rules=big-ten")
    player.select("8S")
    expect(player.page.locator(".prompt")).to_contain_text("You must keep a card that counts 8")
    player.page.locator('[data-pile="5D"]').click()
    player.button("Take 8").click()
    expect(player.page.locator("#note")).to_contain_text("let the build wait")
    solve(player, lessons_for(Rules.preset("big-ten"))["promise"])
    player.button("Next lesson").click()
    player.page.wait_for_url("**/learn/partner?rules=big-ten")


@pytest.mark.parametrize(("place", "kind"), list(enumerate(["zwick", "richest", "ending"])))
def test_a_puzzle_is_solved_and_counted(visit, place, kind):
    player = visit(locale="de-DE")
    player.page.goto("/puzzles")
    assert fits(player)
    hard = player.page.locator(".shelves").nth(place).locator(".tile").last
    hard.click()
    solve(player, shelf(kind, 3, JENSEN)[0])
    player.page.goto("/puzzles")
    expect(hard).to_contain_text("1 von")


def test_an_ending_lies_open_and_its_solution_is_offered_after_a_miss(visit):
    player, puzzle = visit(), shelf("ending", 2, JENSEN)[0]
    player.page.goto(f"/puzzles/{puzzle.id}")
    expect(player.page.locator(".open-hand .card")).to_have_count(len(puzzle.start.hands[1]))
    expect(player.button("Show the solution")).to_be_hidden()
    make(player, next(move for move in puzzle.start.legal_moves() if not puzzle.accepts(puzzle.start.play(move))))
    expect(player.page.locator("#note")).to_contain_text("That does not win")
    assert fits(player)
    player.button("Show the solution").click()
    expect(player.button("Next puzzle")).to_be_visible()
    assert player.hand() == []
