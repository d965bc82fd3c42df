"""The arrow keys lead back to the cards from the table's other buttons."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import holds, lay_down
from tests.browser.players import MY_TURN
from tests.browser.tables import HANDS, sit


@pytest.mark.parametrize(("key", "reached"), [("ArrowLeft", ".held"), ("ArrowUp", ".pile")])
def test_the_arrows_work_after_a_take_back_and_a_hint(visit, key, reached):
    player = sit(visit())
    lay_down(player, "3C")
    for button, outcome in (("Take back", f'{MY_TURN} [data-held="3C"]'), ("Hint", "[data-move]")):
        player.page.locator(MY_TURN).wait_for()
        player.button(button).press("Enter")
        player.page.locator(outcome).wait_for()
        player.page.keyboard.press(key)
        expect(player.page.locator(f"{reached}:focus")).to_have_count(1)
    holds(player, HANDS[0])
