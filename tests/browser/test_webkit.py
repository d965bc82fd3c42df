"""Safari's engine, as WebKitGTK, driven by Selenium."""

import os
import subprocess
from contextlib import ExitStack, suppress

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    NoSuchFrameException,
    NoSuchWindowException,
    StaleElementReferenceException,
)
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.players import ANSWERED, MY_TURN, READY
from tests.machine import program

# Selenium's WebKitGTK driver uses a deprecated argument of Selenium's own.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
FRAME_IS_GONE = (NoSuchFrameException, NoSuchWindowException)
SCORE = "dialog[open] .sheets"


@pytest.fixture(scope="module")
def display():
    """A screen in memory, since WebKitGTK has no headless mode. Xvfb picks a free number and prints it."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


class WebKitPlayer:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 60, 0.05, NOT_YET).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: next((it for it in self.all(selector) if it.is_displayed()), None))

    def tap(self, selector):
        self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, f"{READY} {selector}").click() or True)

    def enter_the_frame(self, selector):
        """Waits in the top page for a frame that has this, because a frame that is entered too early is replaced."""
        self.driver.switch_to.default_content()
        look = """const [frame, older] = document.querySelectorAll("iframe");
            return !older && frame?.contentDocument?.querySelector(arguments[0]) ? frame : null;"""
        self.driver.switch_to.frame(self.until(lambda: self.driver.execute_script(look, selector)))

    def leave_the_frame_by(self, selector):
        """The next page may replace the frame before the driver has finished the tap."""
        with suppress(*FRAME_IS_GONE):
            self.tap(selector)
        self.driver.switch_to.default_content()

    def open(self, address):
        self.driver.get(address)
        self.find(READY)
        self.driver.execute_async_script(
            """const body = JSON.stringify({ pace: "instant" });
            fetch("/api/operations/save_preferences", { method: "POST", body }).then(() => arguments[0]());"""
        )
        self.driver.refresh()

    def sit_down(self, name, seat):
        self.find(f"{READY} #name").send_keys(name)
        self.tap("#name-submit")
        self.until(lambda: name in self.find(f'[data-chair="{seat}"]').text)

    def hand(self):
        return self.driver.execute_script("return [...document.querySelectorAll('.held')].map(it => it.dataset.held)")

    def play_a_card(self):
        """The first card that has a move: alone, or with the piles that the aids offer."""
        self.find(MY_TURN)
        for card in self.hand():
            self.tap(f'[data-held="{card}"]')
            self.find(ANSWERED)
            if self.all(".aid"):
                self.tap(".aid")
                self.find('[data-kind="capture"]')
            if self.all("[data-move]"):
                break
        self.tap("[data-move]")
        self.until(lambda: not self.all(f'[data-held="{card}"][aria-pressed="true"]'))
        return card

    def polls(self):
        return self.driver.execute_script(
            "return performance.getEntriesByType('resource').some(it => it.name.endsWith('/polls'))"
        )


@pytest.fixture
def webkit(display, tmp_path):
    """Opens a browser of its own for each call."""
    folders = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    environment = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8"}
    # Without a graphics card, compositing only costs time.
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with ExitStack() as stack:

        def new_player():
            service = WebKitGTKService(program("WebKitWebDriver"), env=environment)
            driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
            driver.command_executor.client_config.timeout = 90  # Otherwise a browser that hangs is waited for forever.
            return WebKitPlayer(driver)

        yield new_player


def test_a_deal_alone(webkit, server):
    player = webkit()
    player.open(server.url)
    player.tap("#play")
    played = []
    while player.find(f"{MY_TURN}, {SCORE}") and not player.all(SCORE):
        played.append(player.play_a_card())
    table = player.driver.current_url.replace("/t/", "/api/tables/")
    deal = server.http.get(f"{table}/deals/1").json()
    assert played == [play["card"] for play in deal["history"] if play["seat"] == 0]
    assert [int(it.text) for it in player.all(".sheet thead td")] == [side["total"] for side in deal["sides"]]


def test_a_shared_table_by_socket_and_by_polls(webkit, server):
    host, guest = webkit(), webkit()
    host.open(server.url)
    host.tap("#friends")
    host.sit_down("Gesche", 0)
    guest.open(host.driver.current_url)
    guest.find("#name")
    # Sitting down connects afresh, and by then no socket opens.
    guest.driver.execute_script("WebSocket = class { constructor() { throw new DOMException('', 'SecurityError') } }")
    guest.sit_down("Hinnerk", 1)
    host.until(lambda: "Hinnerk" in host.find('[data-chair="1"]').text)
    host.until(lambda: not host.all("#waiting:not(:empty)"))
    host.tap("#start")

    for _ in range(4):
        mover = host.until(lambda: next((it for it in (host, guest) if it.all(MY_TURN)), None))
        other = guest if mover is host else host
        card = mover.play_a_card()
        other.find(MY_TURN)
        assert card not in mover.hand()
        assert not other.all("[data-away]")
    assert (host.polls(), guest.polls()) == (False, True)
    guest.driver.get(server.url)
    host.find('[data-seat="1"][data-away]')


def test_a_deal_in_the_pocket_edition_with_its_host_gone(webkit, site):
    player = webkit()
    driver = player.driver
    driver.get(site.url)
    player.enter_the_frame("[data-offline] .offline")
    site.stop()
    driver.refresh()
    player.enter_the_frame(f"{READY} #play")
    driver.execute_async_script(
        'parent.zwickerHost(window).call("save_preferences", { pace: "instant" }, {}).then(() => arguments[0]())'
    )
    player.tap("#choice summary")
    player.tap("[name=opponents][value=level6]")
    player.leave_the_frame_by("#play")
    player.enter_the_frame(MY_TURN)
    played = [player.play_a_card()]
    player.find(MY_TURN)
    hand = player.hand()
    driver.refresh()
    player.enter_the_frame(MY_TURN)
    assert player.hand() == hand
    while player.find(f"{MY_TURN}, {SCORE}") and not player.all(SCORE):
        played.append(player.play_a_card())
    assert len(set(played)) == 13
    assert sum(int(it.text) for it in player.all(".sheet thead td")) >= 27
