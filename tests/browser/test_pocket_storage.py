"""What the pocket edition stores: killed tabs, two tabs, storage that is full or forbidden, and backups."""

import base64
from contextlib import suppress
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from tests.browser.players import MY_TURN
from tests.browser.pocket import PocketPlayer
from tests.pocket.samples import SAMPLE_TABLE, sample_image
from tests.sites import FileServer

FAIL_WRITES = """name => {
    self.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = name ? () => { throw new DOMException("", name) } : self.realPut;
}"""

# What main.js does while Python is starting.
EARLY_START_PAGE = """async () => {
    const load = (name) => import(new URL(name, document.querySelector("script[type=module]").src));
    const [{ keptStart, startKey }, { storedRevision }] = await Promise.all(["kept-start.js", "storage.js"].map(load));
    return JSON.stringify((await keptStart(startKey(await storedRevision(), "en"))) ?? null);
}"""
START_PAGE_IS_KEPT = f"""async (table) => {{
    for (let tries = 0; tries < 300; tries++) {{
        if ((await ({EARLY_START_PAGE})()).includes(table)) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }}
    throw new Error("The start page was not kept.");
}}"""


@pytest.fixture(scope="module")
def phone(browser, built_site):
    with FileServer(built_site) as site, browser.new_context(**PocketPlayer.context_options()) as context:
        player = PocketPlayer(context, site)
        player.first_visit()
        yield player


@pytest.fixture
def player(phone):
    """At a new table. These tests share one browser, because a first visit takes long."""
    phone.open("?lang=en")
    phone.play(players="2")
    yield phone
    assert phone.errors == []


def own_cards_played(view):
    return [play["card"] for play in view["history"] if play["seat"] == 0]


def test_play_can_be_pressed_before_python_is_there_and_the_browser_is_asked_to_keep_the_match(pocket, site):
    go_on = Event()
    site.meddle = lambda name, content: (name.endswith(".asm.wasm") and not go_on.wait(60)) or content
    player = pocket()
    player.context.add_init_script("navigator.storage.persist = async () => { top.askedToPersist = true }")
    player.open()
    expect(player.tab.get_by_role("progressbar")).to_be_visible()
    player.page.locator("#play").dblclick()
    go_on.set()
    player.page.locator(".held").first.wait_for()
    expect(player.tab.get_by_role("progressbar")).to_be_hidden()
    assert len(player.call("open_page", address="")["data"]["unfinished"]) == 1
    assert player.tab.evaluate("window.askedToPersist")


def test_the_start_page_is_kept_when_the_tab_is_hidden_and_not_after_each_move(player):
    player.tab.evaluate(START_PAGE_IS_KEPT, player.table_id)
    player.play_a_card()
    player.page.locator(MY_TURN).wait_for()
    player.tab.wait_for_timeout(1000)
    assert player.tab.evaluate(EARLY_START_PAGE) == "null"
    player.tab.evaluate("zwickerWorker.postMessage({ hidden: true })")
    player.tab.evaluate(START_PAGE_IS_KEPT, player.table_id)


def test_a_killed_tab_has_lost_no_move_that_it_showed(player):
    address = f"t/{player.table_id}"
    for played in (1, 2):
        hand = player.hand()
        player.play_a_card()
        expect(player.page.locator(".held")).to_have_count(len(hand) - 1)
        left = player.hand()
        with player.tab.expect_event("crash"), suppress(Error):
            player.tab.goto("chrome://crash")
        player.new_tab()
        player.open(address)
        player.page.locator(MY_TURN).wait_for()
        assert (player.hand(), len(own_cards_played(player.view()))) == (left, played)


def test_a_later_visit_shows_the_start_page_before_python_runs_but_never_a_stale_one(player):
    player.page.locator(MY_TURN).wait_for()
    player.tab.evaluate(START_PAGE_IS_KEPT, player.table_id)
    tab = player.context.new_page()
    tab.add_init_script("window.Worker = class { postMessage() {} }")
    tab.goto(player.tab.url.split("#")[0])
    expect(tab.frame_locator("iframe").locator(f'#unfinished a[href*="{player.table_id}"]')).to_be_visible()
    tab.close()

    player.tab.workers[0].evaluate(
        "() => { self.realKeep = Cache.prototype.put; Cache.prototype.put = async () => {} }"
    )
    player.call("save_preferences", four_colours=True)
    assert player.tab.evaluate(EARLY_START_PAGE) == "null"
    player.tab.workers[0].evaluate("() => { Cache.prototype.put = self.realKeep }")


def test_forgetting_the_device_deletes_the_kept_start_page_at_once(player):
    player.tab.evaluate(START_PAGE_IS_KEPT, player.table_id)
    player.call("forget_device")
    assert player.table_id not in player.tab.evaluate("async () => (await caches.match('kept-start'))?.text() ?? ''")


def test_two_tabs_follow_each_other_and_overwrite_nothing(player):
    first = player
    second = PocketPlayer(first.context, first.site)
    second.open(f"t/{first.table_id}")
    for mover, other in ((first, second), (second, first)):
        mover.play_a_card()
        mover.page.locator(MY_TURN).wait_for()
        expect(other.page.locator(f"{MY_TURN} .held")).to_have_count(len(mover.hand()))
    assert len(own_cards_played(first.view())) == 2

    make_many = """() => {
        const make = () => parent.zwickerHost(window).call("make_table", { seats: ["open", "open"] }, {});
        window.made = Promise.all(Array.from({ length: 15 }, make));
    }"""
    for player in (first, second):
        player.page.evaluate(make_many)
    tables = [it["answer"]["id"] for player in (first, second) for it in player.page.evaluate("() => window.made")]
    first.tab.reload()
    first.wait_until_ready()
    assert [first.call("look", {"table": table})["id"] for table in tables] == tables
    assert second.errors == []
    second.tab.close()


def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_again(player):
    (worker,) = player.tab.workers
    hand, ply = player.hand(), player.view()["ply"]
    worker.evaluate(FAIL_WRITES, "QuotaExceededError")
    player.select(hand[0])
    player.page.locator('[data-kind="trail"]').click()
    expect(player.page.locator(".prompt")).to_contain_text("no room left")
    assert (player.hand(), player.view()["ply"]) == (hand, ply)

    worker.evaluate(FAIL_WRITES, None)
    player.tab.keyboard.press("Escape")
    player.play_a_card()
    player.page.locator(MY_TURN).wait_for()
    assert player.view()["ply"] == ply + 2


def test_a_browser_that_really_is_full_says_so(pocket, site):
    player = pocket()
    quota = {"origin": site.url.split("/family")[0], "quotaSize": 30_000}
    player.context.new_cdp_session(player.tab).send("Storage.overrideQuotaForOrigin", quota)
    player.open()
    player.tab.locator("html[data-state=running]").wait_for(state="attached")
    player.page.locator("#play").click()
    expect(player.page.locator("#notice")).to_contain_text("no room left")
    expect(player.page.locator(".offline p")).to_be_hidden()


def test_forbidden_storage_is_explained_and_the_rules_can_still_be_read(pocket, site):
    forbid = b'\nObject.defineProperty(self, "indexedDB", { get() { throw new DOMException("", "SecurityError") } });'
    site.meddle = lambda name, content: content + forbid if name.endswith("pocket/storage.js") else content
    player = pocket()
    player.open()
    expect(player.tab.locator("#notice")).to_contain_text("does not let Zwicker save anything")
    player.page.locator("#play").click()
    expect(player.page.locator("#notice")).to_contain_text("does not let Zwicker save anything")
    player.link("Rules").click()
    expect(player.page.locator("h1:visible")).to_contain_text("Jensen")


def load_backup(player, file):
    if not player.button("Load a backup").is_visible():
        player.page.get_by_text("More", exact=True).click()
    with player.tab.expect_file_chooser() as chooser:
        player.button("Load a backup").click()
    chooser.value.set_files(file)


def test_a_backup_carries_a_match_to_another_device_and_a_bad_one_changes_nothing(player, pocket, tmp_path):
    old = player
    old.play_a_card()
    old.page.locator(MY_TURN).wait_for()
    hand, table = old.hand(), old.table_id
    old.open()
    old.page.get_by_text("More", exact=True).click()
    with old.tab.expect_download() as download:
        old.link("Save a backup").click()
    good = tmp_path / download.value.suggested_filename
    download.value.save_as(good)
    assert good.suffix == ".zwicker-backup"

    new = pocket()
    new.first_visit()
    bad = tmp_path / "bad"
    for content, reason in {
        good.read_bytes()[:-1]: "This backup is damaged",
        good.read_bytes().replace(b"backup 1", b"backup 2", 1): "from a newer Zwicker",
        b"": "This is not a backup",
    }.items():
        bad.write_bytes(content)
        load_backup(new, bad)
        expect(new.page.locator("#notice")).to_contain_text(reason)
    assert new.call("open_page", address="")["data"]["unfinished"] == []
    load_backup(new, good)
    expect(new.page.locator("#report")).to_contain_text("New on this device")
    new.page.locator(".back").click()
    new.page.locator(f'#unfinished a[href="t/{table}"]').click()
    new.page.locator(MY_TURN).wait_for()
    assert new.hand() == hand

    new.open()
    new.page.get_by_text("More", exact=True).click()
    new.button("Forget this device").click()
    new.button("Delete").click()
    expect(new.page.locator("#welcome")).to_be_visible()


def test_storage_of_format_1_opens(pocket):
    """This writes what the first pocket edition wrote, so it must never be changed to fit a later one."""
    write = """([name, image]) => new Promise((resolve) => {
        const bytes = Uint8Array.fromBase64(image);
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
            const chunks = request.result.createObjectStore("chunks");
            for (let at = 0; at < bytes.length; at += 8192) chunks.put(bytes.slice(at, at + 8192), at / 8192);
            request.result.createObjectStore("state").put("1-2", "revision");
        };
        request.onsuccess = () => resolve(request.result.close());
    })"""
    player = pocket()
    player.tab.goto(f"{player.site.url}nothing")
    player.errors.clear()
    player.tab.evaluate(write, ["zwicker /family/zwicker/", base64.b64encode(sample_image()).decode()])
    player.tab.evaluate("localStorage.setItem('zwicker language', 'de')")
    player.open()
    expect(player.page.locator("#play")).to_have_text("Spielen")
    player.page.locator(f'#unfinished a[href="t/{SAMPLE_TABLE}"]').click()
    expect(player.page.locator(f"{MY_TURN} .held")).to_have_count(3)
    player.errors[:] = [error for error in player.errors if "404" not in error]
