"""The table says which match this is."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.tables import sit_at_the_score


def facts(player):
    return player.page.locator(".facts")


def test_the_deal_of_the_day_names_its_day(visit):
    player, today = visit(), date.today()
    player.tab.goto(f"/?day={today}")
    expect(facts(player)).to_contain_text(f"Deal of {today.day} {today:%B}")


def test_a_guided_deal_says_so(visit):
    player = visit()
    player.open(f"/t/{player.call('begin_guided_deal')['id']}")
    expect(facts(player)).to_contain_text("Guided deal")


def test_a_deal_that_is_tried_again_says_so(visit):
    player = sit_at_the_score(visit(), 1)
    expect(facts(player)).not_to_contain_text("Deal")
    player.open(f"/t/{player.call('try_again', source=player.table_id, deal=1, move=3)['id']}")
    expect(facts(player)).to_contain_text("Deal tried again")
