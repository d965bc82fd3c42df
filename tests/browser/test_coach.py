import re
from contextlib import closing
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, MY_TURN, PHONE, READY, SIDEWAYS
from tests.browser.tour import DECK, SEATS, finished_table
from tests.servers import store_table, sum_up, wait_until
from zwicker.app.core.tokens import hashed
from zwicker.game.notation import parse_move
from zwicker.server.http.request import DEVICE_COOKIE
from zwicker.store.database import connect
from zwicker.store.progress import save_progress

LONG_REASON = (
    "Joker 20 kann Joker 15, den 2er-Bau und ♦3 nehmen, zusammen 20. Legt man stattdessen ♥4 ab, "
    "bleibt Joker 20 auf der Hand und landet etwa jedes zweite Mal bei der Gegenseite."
)


@pytest.fixture(scope="module", autouse=True)
def ready_coach(server):
    move = {"source": finished_table(server), "deal": 1, "move": 0}
    wait_until(lambda: server.http.post("/api/operations/grade_move", json=move).status_code == 200, 120)


def test_a_hint_selects_the_move_and_says_why_but_plays_nothing(visit, server):
    player = visit()
    player.sit(store_table(server.folder, DECK, SEATS))
    player.page.locator(MY_TURN).wait_for()
    player.button("Hint").click()
    prompt = player.page.locator(".prompt")
    expect(prompt).to_contain_text("Take ♦\ufe0e10 with ♥\ufe0e10.")
    expect(prompt.get_by_role("img").first).to_have_accessible_name("10 of diamonds")
    player.button("In figures").click()
    expect(prompt).to_contain_text("♥\ufe0e10 can take ♦\ufe0e10.")
    assert (player.outcomes(), len(player.hand()), player.scrolls()) == (["Take 10"], 4, False)
    prompt.get_by_role("img").first.click()
    expect(prompt).to_contain_text("Take ♦\ufe0e10 with ♥\ufe0e10.")


def test_a_late_hint_is_only_offered_and_tapping_along_keeps_its_advice(visit, server):
    player, held = visit(), []
    page = player.page
    page.route("**/give_hint*", lambda route: held.append(route))
    player.sit(store_table(server.folder, DECK, SEATS))
    page.locator(MY_TURN).wait_for()
    player.button("Hint").click()
    own = next(card for card in player.hand() if not card.startswith("10"))
    player.select(own)
    held[0].fulfill(json=held[0].fetch().json() | {"reason": LONG_REASON})
    page.locator(".icon.ready").wait_for()
    expect(page.locator('.table [aria-pressed="true"]:is(.held, .pile)')).to_have_attribute("data-held", own)
    player.button("Hint").click()
    expect(page.locator(".prompt")).to_contain_text("Suggestion:")
    player.select(page.get_attribute('.held[aria-pressed="true"]', "data-held"), "10D")
    expect(page.locator(".prompt")).to_contain_text("Suggestion:")
    assert (player.outcomes(), len(held)) == (["Take 10"], 1)
    for (width, height), text in product([SIDEWAYS, PHONE], (200, 100)):
        page.set_viewport_size({"width": width, "height": height})
        player.enlarge_text(text)
        assert page.locator(".felt").bounding_box()["height"] > height / 4, (width, text)
    player.select(own)
    expect(page.locator('.pile[aria-pressed="true"], .icon.ready')).to_have_count(0)


def test_the_guided_deal_shows_a_hint_at_each_turn(visit, server):
    player, held, table = visit(), [], store_table(server.folder, DECK, SEATS)
    player.tab.route("**/give_hint*", lambda route: held.append(route), times=1)
    player.take_seat(table, 0, "")
    device = hashed(next(it["value"] for it in player.context.cookies() if it["name"] == DEVICE_COOKIE))
    with closing(connect(server.folder)) as db:
        save_progress(db, device, "guided", table, True)
    player.open(f"/t/{table}")
    expect(player.page.locator("#notice")).to_have_text("Waiting for the coach …")
    held[0].continue_()
    expect(player.page.locator("#notice")).to_contain_text("only a suggestion")
    for cards in (4, 3):
        expect(player.page.locator(f"{MY_TURN} .held")).to_have_count(cards)
        expect(player.page.locator(".prompt")).not_to_contain_text("Your turn")
        expect(player.page.locator("[data-move]")).to_have_count(1)
        player.commit(player.page.locator("[data-move]"))


def test_the_count_shows_what_is_still_out_and_only_with_aids(visit, server):
    player = visit()
    player.sit(store_table(server.folder, DECK, SEATS))
    player.button("Still out").click()
    expect(player.page.locator("dialog[open] [data-card]")).to_have_count(9)  # All but the ♦10, which lies open.
    expect(player.page.locator(".counts li").nth(9)).to_have_text("102×")
    player.sit(store_table(server.folder, DECK, SEATS, aids=False))
    player.page.locator(MY_TURN).wait_for()
    expect(player.button("Hint")).to_have_count(0)
    expect(player.button("Still out")).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, DESKTOP])
def test_walking_through_a_review(visit, server, size):
    player = visit(size)
    page = player.page
    player.sit(finished_table(server))
    page.click("#review")
    page.locator("#moves button").first.wait_for()
    list_before = page.locator("#moves").bounding_box()
    expect(page.locator("#moment-title")).to_have_text("The costliest move", timeout=120_000)
    losses = [float(loss) for loss in re.findall(r"\(-([0-9.]+)\)", page.locator("#moves").inner_text())]
    expect(page.locator("#moment .verdict")).to_contain_text(f"(-{max(losses)})")
    for part in ("#played", "#better", "#reason", ".felt", *(["#chart", "#praised"] if size == DESKTOP else [])):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.locator("#moves").bounding_box()["height"] == list_before["height"]
    assert player.spills() == []

    hand = player.hand()
    page.click("#better")
    page.click("#go-on")
    expect(page.locator(".facts")).to_contain_text("An example, not what happened")
    expect(page.locator("#example li").last).to_have_attribute("aria-current", "step")
    assert len(player.hand()) < len(hand)
    player.button("Next move").click()
    expect(page.locator(".facts")).not_to_contain_text("example")
    page.keyboard.press("ArrowLeft")
    assert player.hand() == hand

    page.get_by_label("Show all hands").check()
    expect(page.locator('[data-seat="1"] .last .token')).to_have_count(len(hand))
    page.click("#again")
    page.wait_for_url("**/t/*")
    page.locator(MY_TURN).wait_for()
    assert player.hand() == hand


def test_progress_opens_with_good_news_charts_the_losses_and_takes_a_record(visit, server, tmp_path):
    player = visit()
    page, table = player.page, finished_table(server)
    player.sit(table)
    sum_up(server)
    page.goto("/progress")
    expect(page.locator("#results h2").first).to_have_text("What is going well")
    expect(page.locator("#levels th")).to_have_text(["Casual"])
    page.locator("#chart .chart").wait_for(timeout=120_000)
    loss = page.locator("#latest td").last.inner_text()
    page.locator("#latest a").click()
    expect(page.locator("#loss")).to_have_text(f"Points given up: {loss}", timeout=120_000)
    expect(page.locator("#overview a:visible")).to_have_text(["Download the record"])
    expect(page.get_by_role("link", name="Back", exact=True)).to_have_attribute("href", f"{server.url}/progress")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    download.value.save_as(tmp_path / "match.zwicker")

    player.open("/progress")
    page.locator("#missed a").first.click()
    page.locator(MY_TURN).wait_for()
    key = page.url.rpartition("/")[2]
    (best,) = player.call("solve_missed", key=key, earlier=[])["record"]["history"]
    move = parse_move(best["move"])
    player.select(move.card, *move.piles)
    page.locator(f'[data-move="{move}"]').click()
    expect(page.locator("#note")).to_contain_text("That is a good move.")
    player.open("/progress")
    expect(page.locator(f'#missed [href$="{key}"]').get_by_role("img")).to_have_accessible_name("Solved")
    expect(page.locator("#learned")).to_contain_text("1 puzzle solved")
    player.call("remove_table", table=table)
    player.open("/progress")
    expect(page.locator("#latest td").last).to_have_text(loss)
    expect(page.locator("#latest a")).to_have_count(0)

    with page.expect_file_chooser() as chooser:
        page.get_by_text("Choose a file").click()
    chooser.value.set_files(tmp_path / "match.zwicker")
    expect(page.get_by_role("heading", name="Review of deal 1")).to_be_visible()
    expect(page.locator("#back")).to_have_attribute("href", f"{server.url}/progress")
    page.locator("#seats").get_by_role("button").nth(1).click()
    page.reload()
    expect(page.locator("#moves b").first).to_have_text("2")


@pytest.mark.parametrize(("address", "operation"), [("/review/{}/1", "grade_move"), ("/progress", "add_up_loss")])
def test_leaving_a_page_ends_its_searches(visit, server, address, operation):
    player, held, table = visit(), [], finished_table(server)
    page = player.tab
    player.take_seat(table, 0, "")
    sum_up(server)
    page.clock.install()
    page.route(f"**/{operation}", lambda route: held.append(route))
    with page.expect_request(f"**/{operation}"):
        player.open(address.format(table))
    with page.expect_event("requestfailed", lambda request: request.url.endswith(operation), timeout=5000):
        page.locator('#back, .sections a[href$="/learn"]').click()
    page.clock.run_for(10_000)
    page.locator(READY).wait_for()
    expect(page.locator("#notice")).to_be_empty()
    assert len(held) == 1


def test_a_tap_on_the_graph_opens_that_move_and_the_address_keeps_it(visit, server):
    player, table = visit(DESKTOP, pace="slow"), finished_table(server)
    page = player.tab
    player.open(f"/review/{table}/1?seat=0&from=matches")
    expect(page.locator("#back")).to_have_attribute("href", f"{server.url}/matches")
    page.locator("#chart .chart").wait_for(timeout=120_000)
    page.click("#go-on")
    page.locator(".flyer").first.wait_for()
    page.locator("#chart circle").nth(2).click()
    assert page.locator(".flyer, .table.example").count() == 0
    expect(page.locator("#moves [aria-current] b")).to_have_text("9")
    expect(page.locator("#moment-title")).to_be_focused()
    page.wait_for_url("**move=9")
    page.reload()
    expect(page.locator("#moment").get_by_role("status")).to_contain_text("Player 1 lays down the 10 of hearts.")
    expect(page.locator("#moves [aria-current] b")).to_have_text("9")


def test_a_new_players_progress_invites_to_play_and_names_a_files_fault(visit):
    player = visit()
    page = player.tab
    player.open("/progress")
    page.set_input_files("#record", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Dear Oma"})
    expect(page.locator("#upload-result")).to_contain_text("record")
    player.errors[:] = [error for error in player.errors if "422" not in error]
    page.locator("#no-results").get_by_role("link", name="Play").click()
    page.wait_for_url(f"{player.server.url}/")
