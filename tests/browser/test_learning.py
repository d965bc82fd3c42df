"""Lessons and puzzles on a phone."""

from datetime import datetime, timedelta, timezone
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.app.test_learning import choice_of
from tests.browser.players import DESKTOP, PHONE, SIDEWAYS
from tests.puzzles import first_on, puzzle_at, wrong_move
from zwicker import Rules
from zwicker.coach.lessons import lessons_for
from zwicker.coach.puzzles import HARDEST, Label, puzzle_by_id, puzzle_of_the_day, shelves
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.text.language import first_known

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
    player.tab.goto("/learn")
    assert not player.spills()
    chapter = None
    for key, lesson in lessons.items():
        if lesson.chapter != chapter:
            chapter = lesson.chapter
            expect(player.page.locator(f".chapter:has(.scene.{chapter}) .lead")).to_be_in_viewport()
            player.page.locator(".lead").click()
        player.page.wait_for_url(f"**/learn/{key}")
        solve(player, lesson)
        player.page.locator(".outcomes .primary").click()
    table = player.table_id
    player.open("/learn")
    expect(player.page.locator(".mark.done")).to_have_count(len(lessons))
    player.open("/")
    player.page.locator(f'[href$="/t/{table}"]').first.click()
    expect(player.page.locator(".prompt")).to_contain_text("Vorschlag:", timeout=60_000)


def test_the_task_is_beside_the_hand_and_all_is_in_view(visit):
    endings = map(puzzle_by_id, shelves()[Label("jensen", "ending", HARDEST)])
    player, ending = visit(locale="de-DE"), max(endings, key=lambda it: len(it.start.table))
    for address in ("/learn/matching", "/learn/partner", f"/puzzles/{ending.id}"):
        player.open(address)
        for (width, height), text in product([(320, 568), PHONE, SIDEWAYS, (820, 1180), DESKTOP], (200, 100)):
            player.page.set_viewport_size({"width": width, "height": height})
            player.enlarge_text(text)
            player.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
            note, hand = (player.page.locator(part).bounding_box() for part in (".note", ".hand"))
            gap = hand["y"] - note["y"] - note["height"]
            assert fits(player) and hand["y"] + hand["height"] <= height and gap < height / 7, (address, width, text)


def test_the_rules_lead_back_to_the_lesson_or_puzzle(visit):
    player = visit()
    for address in ("learn/sums", f"puzzles/{first_on('zwick', 1).id}"):
        player.open(f"/{address}?rules=french")
        player.page.get_by_role("link", name="Rules").click()
        player.page.locator(".rulebook").wait_for()
        player.page.get_by_role("link", name="Back").click()
        player.page.wait_for_url(f"**/{address}?rules=french")


def test_a_wrong_move_gets_its_reason_and_another_try(visit):
    player = visit()
    player.tab.goto("/learn/promise?rules=big-ten")
    player.select("8S")
    expect(player.page.locator(".prompt")).to_contain_text("You must keep a card that counts 8")
    player.page.locator('[data-pile="5D"]').click()
    player.button("Take 8").click()
    expect(player.page.locator("#note")).to_contain_text("let the build wait")
    solve(player, lessons_for(Rules.preset("big-ten"))["promise"])
    player.button("Next lesson").click()
    player.page.wait_for_url("**/learn/partner?rules=big-ten")


def test_a_puzzle_of_each_kind_is_solved_in_turn_and_counted(visit):
    player, met = visit(), []
    player.open("/puzzles")
    player.page.locator("#next").click()
    for title in (kind.title for kind in KINDS.values()):
        expect(player.page.locator("h1")).to_have_text(title)
        solve(player, puzzle_at(player.page.url))
        met.append(player.page.url)
        player.page.locator(".outcomes .primary").click()
    expect(player.page.locator(".heading")).to_contain_text("Difficulty 1 of 9")
    player.page.locator(".my-turn").wait_for()
    player.page.go_back()
    player.page.wait_for_url(met[-1])
    player.open("/puzzles")
    expect(player.page.locator(".kind .solved")).to_have_text(["1 puzzle solved"] * 3)
    assert fits(player)


def test_the_puzzles_fit_a_phone_whichever_is_the_days(visit):
    player = visit(locale="de-DE")
    player.open("/puzzles")
    titles = player.page.locator(".kind h3").all_text_contents()
    assert len(titles) == 3
    for title in titles:
        player.page.locator(".offer .title").evaluate_all(
            "(all, text) => all.forEach(it => it.textContent = text)", title
        )
        assert fits(player)


def test_an_ending_lies_open_and_its_solution_is_offered_after_a_miss(visit):
    player, puzzle = visit(), first_on("ending", 5)
    player.tab.goto(f"/puzzles/{puzzle.id}")
    expect(player.page.locator(".open-hand .card")).to_have_count(len(puzzle.start.hands[1]))
    expect(player.button("Show the solution")).to_be_hidden()
    make(player, wrong_move(puzzle))
    expect(player.page.locator("#note")).to_contain_text("That does not win")
    assert fits(player)
    player.button("Show the solution").click()
    expect(player.button("Next puzzle")).to_be_visible()
    assert player.hand() == []


def test_the_first_lesson_points_at_each_tap_and_the_list_goes_on_after_it(visit):
    player = visit()
    player.tab.goto("/learn")
    player.page.get_by_role("link", name="Begin the first lesson").click()
    first = lessons_for(JENSEN)["matching"]
    expect(player.page).to_have_title(f"{first.title(first_known(['en']))} · Zwicker")
    for target in ('held="7H"', 'pile="7C"', 'move="7H takes 7C"', 'held="3C"', 'move="3C"'):
        player.page.locator(f".pointed[data-{target}]").click()
    expect(player.button("Next lesson")).to_be_visible()
    expect(player.page.locator(".pointed")).to_have_count(0)
    player.page.get_by_role("link", name="Back").click()
    expect(player.page.locator(".lead")).to_contain_text("Go on: Sums")


def test_lessons_follow_the_rule_set_and_links_keep_it(visit, server):
    page = visit().tab
    page.goto("/learn/jokers?rules=huelsemann", wait_until="commit")
    page.wait_for_url("**/learn?rules=huelsemann")
    page.locator('[href$="/learn/sums?rules=huelsemann"]').wait_for()
    expect(page.locator('[href*="/learn/jokers"]')).to_have_count(0)
    page.click('[href$="/learn/sums?rules=huelsemann"]')
    expect(page.get_by_role("link", name="Back")).to_have_attribute("href", f"{server.url}/learn?rules=huelsemann")
    expect(page.get_by_role("link", name="Rules")).to_have_attribute(
        "href", f"{server.url}/rules?rules=huelsemann&from=learn%2Fsums%3Frules%3Dhuelsemann"
    )


def test_a_puzzle_says_when_it_is_under_other_rules(visit):
    player, path = visit(), f"/puzzles/{first_on('zwick', 1, 'french').id}"
    player.open(path)
    expect(player.page.locator(".note")).to_contain_text("Other rules apply here: French rules")
    player.open(f"{path}?rules=french")
    expect(player.page.locator(".note")).not_to_contain_text("Other rules")


# At any hour, one of the two has another date than the server.
@pytest.mark.parametrize(("rules", "zone", "hours"), [("jensen", "Etc/GMT-14", 14), ("french", "Etc/GMT+12", -12)])
def test_the_puzzle_is_that_of_the_players_own_day_under_any_rules(visit, server, rules, zone, hours):
    clock = timezone(timedelta(hours=hours))
    player, days = visit(timezone_id=zone), [datetime.now(clock).date()]
    player.open(f"/puzzles?rules={rules}")
    days.append(datetime.now(clock).date())  # Midnight may have come between.
    query = "" if rules == "jensen" else f"?rules={rules}"
    links = [f"{server.url}/puzzles/{puzzle_of_the_day(day).id}{query}" for day in days]
    assert player.page.get_attribute("#daily", "href") in links


def test_the_section_keeps_other_rules_and_a_chosen_set_needs_no_query(visit, server):
    player = visit()
    player.call("save_preferences", choice=choice_of("french"))
    player.open("/learn")
    expect(player.page.locator("#rules-title")).to_have_text("French rules")
    expect(player.page.locator(".lead")).to_have_attribute("href", f"{server.url}/learn/matching")
    player.open("/learn?rules=jensen")
    for name in ("Puzzles", "Rules", "Lessons"):
        link = player.page.get_by_role("link", name=name, exact=True)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        assert player.page.url.endswith("?rules=jensen")


def test_a_lesson_that_is_left_in_mid_move_leaves_nothing_behind(visit):
    player = visit(pace="normal")
    player.open("/learn/matching")
    player.select("7H", "7C")
    player.page.locator("[data-move]").click()
    player.page.locator(".flyer").first.wait_for()
    player.page.get_by_role("link", name="Back").click()
    player.page.get_by_role("link", name="Begin the first lesson").click()
    expect(player.page.locator('.pointed[data-held="7H"]')).to_be_visible()
    expect(player.page.locator(".flyer")).to_have_count(0)
    solve(player, lessons_for(JENSEN)["matching"])


def test_a_puzzle_is_played_once_more_by_keyboard(visit):
    player, puzzle = visit(), first_on("zwick", 1)
    player.open(f"/puzzles/{puzzle.id}")
    hand, move = player.hand(), puzzle.solution(puzzle.start)[-1].history[-1].move
    player.select(move.card, *move.piles)
    player.page.locator(f'[data-move="{move}"]').press("Enter")
    expect(player.button("Next puzzle")).to_be_focused()
    player.button("Once more").press("Enter")
    expect(player.page.locator(".held").first).to_be_focused()
    assert player.hand() == hand
