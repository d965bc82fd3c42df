"""The calendar of the deals of the day."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_coming_back import finish


def test_a_missed_day_is_begun_carried_on_and_marked_and_no_later_day_is_offered(visit):
    now = datetime.now(UTC)
    player = visit(timezone_id=f"Etc/GMT{now.hour - 12:+d}")  # It is noon there.
    page, missed = player.page, now.date().replace(day=1) - timedelta(1)
    page.get_by_role("link", name="Calendar").click()
    expect(page.locator(".days button:enabled")).to_have_count(now.day)
    expect(player.button("The month after")).to_be_disabled()
    expect(page.locator(".weekdays span").first).to_have_text("Mon")
    player.button("The month before").click()
    expect(page.locator(".leaf h2")).to_have_text(f"{missed:%B %Y}")
    player.button("Play it now").click()
    table = player.table_id
    page.click("#back")
    player.button("Carry on").click()
    assert player.table_id == table
    scores = finish(player, table)["results"][0]["scores"]

    player.open(f"/days?day={missed}")
    expect(page.locator(".days .late")).to_contain_text(f"{missed.day} {missed:%B}, {scores[0]} : {scores[1]}")
    page.locator(".days .late .day-stars").wait_for(timeout=120_000)
    expect(page.locator(".chosen")).to_contain_text("Played later")
    expect(page.locator(".chosen")).to_contain_text("of your")


def test_the_week_begins_on_sunday_in_american_english(visit):
    player = visit(locale="en-US")
    player.open("/days?day=2025-06-02")
    expect(player.page.locator(".weekdays span").first).to_have_text("Sun")
    sunday, first = (player.page.locator(it).first.bounding_box() for it in (".weekdays span", ".days button"))
    assert first["x"] == sunday["x"]
