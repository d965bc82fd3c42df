"""A forced move is already selected."""

from playwright.sync_api import expect

from tests.browser.friends import lay_down, prompt
from tests.browser.players import MY_TURN
from tests.browser.tables import pile, played, sit

HANDS, BILD = ["4C 4D 4H 2C", "7C 7D 7H 7S"], "9H 10S 8S"
LAID = ["4C", "7C", "4D", "7D", "4H", "7H"]
# The first player has built 9, and so must keep the nine until it takes that.
BUILDER, BUILT = ["3C 9D 2D 2H", "KC KD KH KS"], ["2D", "KC", "2H", "KD", "3C on 6S = 9", "KH"]


def test_one_tap_plays_a_forced_move_and_a_tap_on_its_card_does_not(visit):
    player = sit(visit(), HANDS, BILD, LAID)
    expect(prompt(player)).to_have_text("Your turn. This is your only move.")
    player.select("2C")
    assert played(player) == LAID
    player.commit(player.page.locator('[data-move="2C"]'))
    assert played(player)[len(LAID)] == "2C"


def test_a_forced_capture_stays_selected_when_it_is_tapped_as_usual(visit):
    player = sit(visit(), BUILDER, "6S 10S 8S", BUILT)
    expect(pile(player, "6S")).to_have_attribute("aria-pressed", "true")
    player.select("9D", "6S")
    expect(player.page.locator("[data-move]")).to_have_attribute("data-kind", "capture")


def test_a_slow_second_tap_finds_no_forced_move_under_it(visit):
    player = visit()
    player.tab.clock.install()
    sit(player, HANDS, BILD, LAID[:4])
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 1"))
    lay_down(player, "4H")
    player.page.locator(MY_TURN).wait_for()
    player.page.clock.run_for(900)
    expect(player.page.locator('[aria-pressed="true"], [data-move]')).to_have_count(0)
    player.page.clock.run_for(200)
    expect(player.page.locator('[data-move="2C"]')).to_be_visible()
