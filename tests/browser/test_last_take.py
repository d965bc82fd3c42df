"""What has just happened can be seen again: the last take, and the moves beside a wide table."""

from playwright.sync_api import expect

from tests.browser.players import DESKTOP, MY_TURN
from tests.browser.tables import play, sit

JOKER_HANDS = ["6H 3C QS KH", "KD 7D 7H 7S"]
JOKER_LOST = ["6H on J20 = 14", "KD takes J20 9H 5S"]


def sums(player):
    return player.page.locator("dialog .sum").evaluate_all(
        """sums => sums.map(sum => [...sum.querySelectorAll(".card, b")]
            .map(node => node.dataset.card ?? node.textContent.trim()).join(" "))"""
    )


def test_one_tap_opens_a_taken_build_into_its_cards_and_shows_each_sum(visit):
    player = sit(visit(has_touch=True), JOKER_HANDS, "J20 9H 5S", JOKER_LOST)
    player.button("Last take").tap()
    assert sorted(sums(player)) == ["9H 9 + 5S 5 = KD 14", "J20 6H 14 = KD 14"]
    expect(player.page.get_by_role("dialog").get_by_role("img", name="Joker 20").last).to_be_in_viewport()
    assert player.spills() == []


def test_an_opponents_caption_opens_the_last_take_too(visit):
    player = sit(visit(), JOKER_HANDS, "J20 9H 5S", JOKER_LOST)
    player.page.locator(".others .last").click()
    assert len(sums(player)) == 2


def test_each_take_of_the_last_round_is_shown_and_the_keyboard_gets_its_place_back(visit):
    player = sit(visit(), ["3C 6H QS KH", "9D 7D 7H 7S"], moves=["KH takes KS", "9D takes 9H"])
    player.button("Last take").press("Enter")
    assert sums(player) == ["9H 9 = 9D 9", "KS 4 = KH 4"]
    player.page.keyboard.press("Escape")
    expect(player.button("Last take")).to_be_focused()


def test_a_wide_screen_lists_the_moves_and_a_take_back_unsays_them(visit):
    player = sit(visit(DESKTOP))
    moves = player.page.get_by_role("region", name="Moves so far").get_by_role("listitem")
    player.select("KH", "9H", "5S")
    play(player, "Take 9+5")
    expect(moves).to_have_count(2)
    expect(moves.last).to_contain_text("You take")
    player.button("Take back").click()
    expect(moves).to_have_count(0)
    player.page.locator(MY_TURN).wait_for()
    player.button("Last take").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Nobody has taken anything yet.")
