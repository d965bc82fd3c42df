"""A round of a prize evening, from the start page to the slate."""

from playwright.sync_api import expect

from tests.browser.inn import play_down_to


def test_a_round_leads_to_the_slate_and_a_stale_tab_follows(visit):
    player = visit()
    page = player.page
    page.click("#inn")
    page.dblclick("#begin-evening")
    expect(page.locator(".says small")).to_have_count(2)
    player.call("save_preferences", meanings=False)
    stale = player.context.new_page()
    stale.goto("/inn")
    expect(stale.locator(".says")).to_have_count(2)
    expect(stale.locator(".says small")).to_have_count(0)

    page.bring_to_front()
    page.click("#sit-down")
    play_down_to(player, player.table_id, 1)
    page.reload()
    expect(page.locator(".facts")).to_contain_text("Prize evening, round 1")
    expect(page.get_by_role("button", name="Take back")).to_have_count(0)
    player.play_until_a_score()
    page.click("#to-slate")
    expect(page.locator("#slate tbody tr")).to_have_count(12)
    expect(page.locator("#slate .own td").last).to_have_text(page.locator("#same-cards .sum b").inner_text())
    page.locator("#same-cards a").last.click()
    expect(page.locator("#moment .choice")).to_have_count(2)
    page.click("#back")
    expect(page.locator("#coming h2")).to_have_text("Round 2 of 5")

    stale.click("#sit-down")
    expect(stale.locator("#coming h2")).to_have_text("Round 2 of 5")
