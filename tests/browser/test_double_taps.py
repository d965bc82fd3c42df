"""The second half of a double tap does nothing, wherever it lands."""

from playwright.sync_api import expect

from tests.browser.players import MY_TURN
from tests.browser.tables import play, played, sit
from tests.browser.test_sheets import begin
from tests.browser.tour import finished_table
from tests.servers import wait_until


class Finger:
    """Its taps carry their own times, so that a busy machine cannot pull a double tap apart."""

    def __init__(self, player):
        self._page, self._input = player.page, player.context.new_cdp_session(player.page)
        self._time, self._spot = player.page.evaluate("Date.now() / 1000"), None

    def tap(self, target):
        box = target.bounding_box()
        self._spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._time = max(self._time + 0.6, self._page.evaluate("Date.now() / 1000"))
        self._touch()

    def again(self):
        self._time += 0.45  # Too slow for the browser to count it as a double tap.
        self._touch()

    def _touch(self):
        for kind, points in (("touchStart", [self._spot]), ("touchEnd", [])):
            self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self._time})
        self._page.wait_for_timeout(100)


def test_a_slow_double_tap_selects_once_commits_nothing_and_takes_back_one_move(visit):
    player = sit(visit(has_touch=True))
    page = player.page
    for card in ("3C", "6H"):
        player.select(card)
        play(player, "Lay down")
    finger = Finger(player)

    finger.tap(player.button("Take back"))
    expect(page.locator(f"{MY_TURN} .held")).to_have_count(3)
    page.wait_for_timeout(1000)  # The button's own pause is over, so only the rule for taps can stop the next.
    finger.again()
    finger.tap(page.locator('[data-held="KH"]'))
    expect(page.locator(".aid")).to_be_visible()
    finger.again()
    finger.tap(page.locator(".aid"))
    expect(page.locator('[data-kind="capture"]')).to_be_visible()
    finger.again()
    expect(page.locator('[data-held="KH"]')).to_have_attribute("aria-pressed", "true")
    assert played(player)[::2] == ["3C"]


def test_a_second_tap_does_not_reach_the_page_that_the_first_has_opened(visit):
    player = sit(visit(has_touch=True))
    page, finger = player.page, Finger(player)
    finger.tap(page.get_by_role("link", name="Rules"))
    page.locator(".rulebook h2").first.wait_for()
    page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    finger.again()
    finger.tap(page.locator(".rulebook h2").first)
    wait_until(lambda: page.evaluate("clicks"))
    assert page.evaluate("clicks") == 1
    expect(page.get_by_role("link", name="Change")).to_have_count(0)


def test_the_coachs_figures_stay_after_a_double_tap_or_click(visit, server):
    player = visit((820, 1180), has_touch=True)
    player.sit(finished_table(server))
    page, words = player.page, player.page.locator(".coach-words")
    page.click("#review")
    expect(page.locator("#moment-title")).to_have_text("The costliest move", timeout=120_000)
    assert words.bounding_box()["height"] >= 44
    finger = Finger(player)
    finger.tap(words)
    finger.again()
    expect(player.button("In short")).to_be_visible()
    words.dblclick(position={"x": 10, "y": 10})
    expect(player.button("In figures")).to_be_visible()
    assert page.evaluate("getSelection().isCollapsed")


def test_a_counter_counts_every_tap(visit):
    player = visit(has_touch=True)
    page = begin(player, "Anna", "Bernd", length="deals 2")
    finger, more = Finger(player), player.button("Zwicks: Anna, one more")
    more.dblclick()
    finger.tap(more)
    finger.again()
    expect(page.get_by_role("textbox", name="Zwicks: Anna")).to_have_value("4")


def test_a_second_tap_does_not_reach_the_page_that_stays_until_the_next_has_come(visit):
    player = sit(visit(has_touch=True))
    page, finger, held_back = player.page, Finger(player), []
    page.route("**/open_page", lambda route: held_back.append(route))
    finger.tap(page.get_by_role("link", name="Rules"))
    wait_until(lambda: page.wait_for_timeout(20) or held_back)
    page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, { capture: true })")
    finger.again()
    page.touchscreen.tap(2, 400)
    wait_until(lambda: page.evaluate("clicks"))
    assert page.evaluate("clicks") == 1
    held_back[0].continue_()
