"""The deal of the day, the rating's suggestion, and the start page's company and lists."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.players import MY_TURN
from tests.servers import sql, wait_until
from zwicker import View, bot
from zwicker.app.core.tokens import hashed
from zwicker.app.day import deal_of_the_day as day
from zwicker.server.http.request import DEVICE_COOKIE
from zwicker.store.table import seed_of

ZONE = "Pacific/Kiritimati"  # For most of the day, its date is not the server's.


def finish(player, table):
    """Plays the player's seat as a program would, while no page follows."""
    player.page.goto("about:blank")
    http = player.server.http
    (seat,) = player.context.request.post(f"/api/operations/own_seats?table={table}").json()
    token = {"Authorization": f"Bearer {seat['token']}"}

    def at_own_turn():
        view = http.get(f"/api/tables/{table}", headers=token).json()
        return view if view["turn"] in (None, seat["seat"]) else None

    while not (view := wait_until(at_own_turn))["over"]:
        move = str(bot("greedy", seed=1).choose(View.from_json(view)))
        http.post(f"/api/tables/{table}/moves", headers=token, json={"ply": view["ply"], "move": move})
    player.context.request.post(
        f"/api/operations/mark_score_read?table={table}", headers=token, data={"number": len(view["results"]) - 1}
    )
    return view


def test_a_link_leads_to_the_days_deal_whose_score_has_master_and_a_line_to_send(visit, server):
    player = visit(timezone_id=ZONE, permissions=["clipboard-read", "clipboard-write"])
    page, today = player.tab, datetime.now(ZoneInfo(ZONE)).date()
    page.goto("/?day=2001-01-01")
    table = player.table_id
    assert "422" in player.errors.pop()  # That link is too old, so it leads to today's deal.
    player.button("Hint").wait_for()
    page.locator(MY_TURN).wait_for()
    with page.expect_response("**/give_hint?*"):
        player.button("Hint").click()
    page.go_back()
    page.locator("#day").dblclick()
    assert player.table_id == table
    score = "{}\u00a0:\u00a0{}".format(*finish(player, table)["results"][0]["scores"])

    player.open("/")
    page.get_by_role("link", name="See the result").click()
    expect(page.locator(".line-to-send")).to_contain_text("Master:", timeout=120_000)
    expect(page.locator(".day")).to_contain_text(
        re.compile("than Master|as Master|Master (scored|made)"), timeout=120_000
    )
    player.button("Copy the result").click()
    _title, own, stars, masters, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (own, link) == (f"My result: {score} · With hints", f"{server.url}/?day={today}")
    assert stars[4:] == page.locator(".day-grade b").text_content()
    assert masters == f"Master: {page.locator('.comparison b').last.text_content()}"
    player.open("/")
    expect(page.locator("#unfinished")).to_have_count(0)
    expect(page.locator("#day-state")).to_contain_text(score)


def test_the_pocket_edition_deals_the_same_day_and_its_news_covers_no_button(pocket):
    player = pocket()
    player.open()
    panel = player.page.locator("#offline-news").bounding_box()
    assert panel["y"] + panel["height"] <= player.page.locator("#choice").bounding_box()["y"]
    player.call("save_preferences", pace="instant")
    today = datetime.now().astimezone().date()
    player.tab.goto(f"{player.site.url}#/?day={today}")
    player.page.locator(MY_TURN).wait_for()
    match = day.match_of(today)
    while match.turn:
        match = match.play(bot("level3", seed_of(today)).choose(match.view(match.turn)))
    assert set(player.hand()) == set(match.deal.hands[0])
    assert [play["move"] for play in player.view()["history"]] == [str(play.move) for play in match.deal.history]


def test_an_old_choice_becomes_a_level_whose_company_sits_down_and_the_match_can_be_removed(visit):
    player = visit()
    choice = {"rules": "french-literal", "players": "4", "length": "deals 1", "aids": True}
    player.call("save_preferences", choice=choice | {"partner": "greedy", "opponents": "greedy"})
    player.open("/")
    names = player.page.locator("#company b").all_inner_texts()
    player.button("Play").click()
    view = player.server.http.get(f"/api/tables/{player.table_id}").json()
    assert [(seat["bot"], seat["character"]) for seat in view["seats"][1:]] == [("level2", name) for name in names]
    assert view["rules"]["per_capture"] == 1

    player.open("/")
    for answer, left in (("Keep it", 1), ("Remove", 0)):
        player.page.locator("#unfinished button").dblclick()
        player.button(answer).click()
        expect(player.page.locator("#unfinished li")).to_have_count(left)

    # The list is also empty while the page reloads, when nothing listens yet.
    player.page.locator("html[data-state=ready]:not(:has(#unfinished))").wait_for(state="attached")
    # As if from another tab.
    player.call(f"take_seat?table={player.call('make_table', seats=['open', 'level1'])['id']}")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.page.locator("#unfinished li")).to_have_count(1)


def test_one_tap_on_the_score_moves_up_a_level(visit, server):
    player = visit()
    player.button("Play").click()
    table = player.table_id
    device = hashed(next(it["value"] for it in player.context.cookies() if it["name"] == DEVICE_COOKIE))
    won = json.dumps(
        {"table": "", "deal": 1, "seat": 0, "when": 0, "lead": 9, "chosen": 1, "moves": 13, "advantage": 0}
    )
    for key in range(20):
        sql(server, "INSERT INTO progress VALUES (?, 'rated', ?, ?, 0)", device, key, won)
    finish(player, table)
    player.page.goto(f"/t/{table}")
    expect(player.page.locator(".score-extras .rating")).to_contain_text("You play about as well as")
    player.button("Play against level 2").click()
    player.page.wait_for_url(lambda url: table not in url)
    view = server.http.get(f"/api/tables/{player.table_id}").json()
    assert [seat["bot"] for seat in view["seats"]] == [None, "level2", "level3", "level2"]
    player.open("/")
    expect(player.page.locator("#company b")).to_have_text(["Antje", "Hinnerk", "Kuddel"])
    expect(player.page.locator(".suggestion")).to_have_count(0)
