"""The score that opens when a deal has ended."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import from_menu
from tests.browser.tables import play, sit, sit_at_the_score, small_targets
from zwicker import Rules


@pytest.mark.parametrize("deals", [1, 2])
def test_the_score_is_closed_by_touch_and_opened_again(visit, deals):
    player = sit_at_the_score(visit(has_touch=True), deals)
    score = player.page.locator("dialog.score")
    assert small_targets(player, "dialog.score") == []
    for open_again in (player.button("Show the score").click, lambda: from_menu(player, "#open-score")):
        player.button("Close the score").tap()
        expect(score).to_have_count(0)
        open_again()
        expect(score.locator(".sheets")).to_be_visible()
        player.page.wait_for_timeout(600)  # The next tap is no double one.


def test_a_visitor_gets_past_the_final_score_to_ask_for_a_seat(visit):
    table = sit_at_the_score(visit(), 1).table_id
    visitor = visit()
    visitor.open(f"/t/{table}")
    visitor.button("Close the score").click()
    visitor.button("I play here").click()
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Which seat is yours?")


def still_out(player):
    """How many cards can count as each value."""
    player.button("Still out").click()
    counts = [int(text[:-1]) for text in player.page.locator(".counts span").all_inner_texts()]
    player.page.keyboard.press("Escape")
    return counts


def test_between_two_deals_no_card_is_still_out(visit):
    player = sit_at_the_score(visit(), 2)
    player.page.keyboard.press("Escape")
    assert set(still_out(player)) == {0}


def test_still_out_counts_what_the_seat_has_not_seen(visit):
    player = sit(visit())
    player.select("KH", "KS")
    play(player, player.outcomes()[0])
    (seat,) = player.call(f"own_seats?table={player.table_id}")
    token = {"Authorization": f"Bearer {seat['token']}"}
    unseen = player.server.http.get(f"/api/tables/{player.table_id}", headers=token).json()["unseen"]
    assert sum(still_out(player)) == sum(len(Rules.preset("jensen").card_values[card]) for card in unseen)
