"""The pocket edition on a phone that has been to the site once. Its file server is then stopped."""

import inspect
import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import MY_TURN
from tests.browser.pocket import CALL, SCORE, PocketPlayer
from tests.browser.test_art import TRADITIONAL
from tests.browser.test_club import pages_printed, run_a_round
from tests.browser.test_learning import solve
from tests.browser.test_scroll_position import settled_position
from tests.puzzles import first_on
from tests.sites import FileServer
from zwicker import Rules
from zwicker.app.catalogue import PAGES
from zwicker.coach.lessons import lessons_for
from zwicker.files.records import read_records
from zwicker.game.rules import PRESETS

JENSEN = Rules.preset("jensen")


@pytest.fixture(scope="module")
def phone(browser, built_site):
    with FileServer(built_site) as site:
        player = PocketPlayer(browser.new_context(**PocketPlayer.context_options()), site)
        hosts = set()
        player.context.on("request", lambda request: hosts.add(request.url.removeprefix("blob:").split("/")[2]))
        player.first_visit()
    # A new visit, so Python starts from its snapshot.
    player.tab.close()
    player.new_tab()
    yield player
    player.context.close()
    assert hosts == {f"127.0.0.1:{site.port}"}
    assert [path for path in site.requests if not f"{path}/".startswith("/family/zwicker/")] == []


@pytest.fixture
def player(phone):
    phone.open("?lang=en")
    yield phone
    assert phone.errors == []


def downloaded(player, link):
    with player.tab.expect_download() as download:
        link.click()
    return download.value


def test_a_whole_match_with_master_a_hint_its_review_and_its_record(player):
    player.play(players="4", opponents="level6", length="deals 1")
    player.button("Hint").click()
    expect(player.page.locator("[data-move]")).to_have_count(1)
    player.commit(player.page.locator("[data-move]"))
    player.play_until_a_score()
    while not player.page.locator("#rematch").count():
        player.page.locator("#next-deal").click()
        expect(player.page.locator(SCORE)).to_have_count(0)
        player.play_until_a_score()
    view = player.view()
    assert view["over"]

    player.page.locator("#review").click()
    player.page.locator("#findings .chart").wait_for(timeout=240_000)
    file = downloaded(player, player.link("Download the record")).path()
    (record,) = read_records(file.read_text("utf-8"))
    assert [list(deal.scores()) for deal in record.match.finished] == [it["scores"] for it in view["results"]]

    player.open("progress")
    expect(player.page.locator("#levels th")).to_have_text(["Master"])
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.page.get_by_role("heading", name="Review of deal 1")).to_be_visible()


def test_a_lesson_and_a_puzzle_are_solved_and_remembered(player):
    player.link("Lessons").click()
    player.link("Begin the first lesson").click()
    player.page.locator("#rules-link").click()
    player.page.locator("#print").wait_for()
    player.page.locator("#back").click()
    solve(player, lessons_for(JENSEN)["matching"])
    puzzle = first_on("ending", 5)
    player.open(f"puzzles/{puzzle.id}")
    solve(player, puzzle)
    player.open("learn")
    player.tab.reload()
    expect(player.page.locator(".mark.done")).to_have_count(1)
    player.button("Play a guided deal").click()
    expect(player.page.locator(".prompt")).to_contain_text("Suggestion:", timeout=60_000)


def test_a_score_sheet_is_kept_and_exported(player):
    player.open("sheets")
    player.page.locator("[name=players]").select_option("2")
    for number, name in enumerate(("Anna", "Jörn"), 1):
        player.page.get_by_role("textbox", name=f"Player {number}").fill(name)
    player.button("Start the sheet").click()
    player.button("Enter deal 1").click()
    player.page.get_by_label("Card points: Anna").fill("18")
    player.button("Write it down").click()
    expect(player.page.locator("tfoot td")).to_have_text(["18", "12"])
    player.tab.reload()
    expect(player.page.locator("tfoot td")).to_have_text(["18", "12"])
    file = downloaded(player, player.link("Download as CSV"))
    assert file.suggested_filename.endswith(".csv")
    assert "Jörn" in file.path().read_text("utf-8-sig")


def test_a_club_evening_is_run_printed_and_exported(player):
    player.open("evenings")
    run_a_round(player.page)
    player.tab.reload()
    file = downloaded(player, player.link("Download as CSV"))
    assert '"Jörn";' in file.path().read_text("utf-8-sig")
    player.link("Print the list").click()
    player.page.get_by_role("combobox", name="What to print").select_option("slips")
    expect(player.page.locator(".slip")).to_contain_text("Round 1 · Table 1")
    expect(player.page.locator(".qr")).to_have_count(0)
    assert pages_printed(player.page) == 1


def test_friends_pass_the_device_around_and_see_no_other_hand(player):
    player.change(players="2")
    player.button("Play with friends").click()
    expect(player.page.locator("dialog[open]")).to_contain_text("That would need a server.")
    player.button("Pass this device around").click()
    player.page.locator("#name").fill("Gesche")
    expect(player.page.locator("#invite")).to_be_hidden()
    player.tab.keyboard.press("Enter")
    player.button("Add a player on this device").click()
    player.page.locator("#name").fill("Hinnerk")
    player.tab.keyboard.press("Enter")
    expect(player.page.get_by_role("region", name="Who sits where")).to_contain_text("Hinnerk")
    player.button("Start").click()
    hands = []
    for _ in range(2):
        uncover = player.button("Show my cards")
        uncover.wait_for()
        assert player.hand() == []
        uncover.click()
        player.page.locator(MY_TURN).wait_for()
        hands.append(set(player.hand()))
        player.play_a_card()
    assert hands[0].isdisjoint(hands[1])


def test_house_rules_have_a_link_that_leads_back_to_them(player):
    player.open("house?rules=french")
    player.button("Share by link").click()
    link = player.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{player.site.url}#/")
    player.tab.goto(link)
    player.wait_until_ready()
    expect(player.page.locator("main:visible")).to_contain_text("French")


def test_python_starts_once_for_a_visit_and_back_and_forward_work(player):
    workers = list(player.tab.workers)
    player.link("Rules").click()
    expect(player.tab).to_have_title(re.compile("Jensen"))
    player.tab.go_back()
    player.link("Puzzle of the day").click()
    expect(player.tab).to_have_url(f"{player.site.url}#/puzzles")
    player.tab.go_back()
    expect(player.page.locator("#play")).to_be_enabled()
    player.tab.go_forward()
    expect(player.page.locator("#daily")).to_be_visible()
    assert player.tab.workers == workers
    assert len(workers) == 1


def test_back_and_a_reload_return_to_the_same_place(player):
    player.open("rules")
    player.page.evaluate("scrollTo({ top: 900, behavior: 'instant' })")
    player.section("Settings")
    assert settled_position(player.page) == 0
    player.tab.go_back()
    player.page.locator("#print").wait_for()
    assert settled_position(player.page) == 900
    player.tab.reload()
    assert settled_position(player.page) == 900


def test_the_browsers_own_command_prints_all_of_a_long_page(player):
    player.open("privacy")
    player.link("Licences of the software").wait_for()
    assert len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(width="8cm", height="8cm"))) > 1


@pytest.mark.parametrize("end", ["signal.abort()", "document.querySelector('.sections a').click()"])
def test_searches_that_nobody_waits_for_are_dropped(player, end):
    table = player.call("make_table", seats=["open", "open"], aids=True)["id"]
    tokens = [player.call("take_seat", {"table": table})["token"] for _ in range(2)]
    seat = {"table": table, "token": tokens[player.call("look", {"table": table})["turn"]]}
    count_answers = f"""async (seat) => {{
        const signal = new AbortController();
        let answers = 0;
        zwickerWorker.addEventListener("message", ({{ data }}) => {{ answers += data.id ? 1 : 0 }});
        const ask = () => ({CALL})(["give_hint", undefined, {{ ...seat, signal: signal.signal }}]);
        await Promise.race(Array.from({{ length: 200 }}, ask));
        {end};
        await ({CALL})(["give_hint", undefined, seat]);
        return answers;
    }}"""
    assert player.page.evaluate(count_answers, seat) < 100


def test_a_link_opens_in_a_new_tab(player):
    with player.context.expect_page() as opened:
        player.link("Rules").click(modifiers=["Control"])
    expect(opened.value).to_have_title(re.compile("Jensen"))
    opened.value.close()


@pytest.mark.parametrize(("code", "play"), [("de", "Spielen"), ("fr", "Jouer"), ("sv", "Spela")])
def test_a_language_is_kept_and_has_every_page_without_an_id(player, code, play):
    player.page.locator(f"a[hreflang={code}]").click()
    expect(player.page.locator("#play")).to_have_text(play)
    for address in [page.pattern for page in PAGES if "{" not in page.pattern] + ["privacy"]:
        player.open(address)
        expect(player.page.locator("html")).to_have_attribute("lang", code)


def test_back_keeps_the_language_that_was_chosen_last(player):
    for code, play in (("fr", "Jouer"), ("de", "Spielen")):
        player.page.locator(f"a[hreflang={code}]").click()
        expect(player.page.locator("#play")).to_have_text(play)
        player.wait_until_ready()
    player.link("Regeln").first.click()
    player.tab.wait_for_url("**/#/rules*")
    for _ in range(2):
        player.tab.go_back()
    player.open("rules")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")


def test_playing_with_friends_leads_to_the_guide_to_a_server(player):
    player.button("Play with friends").click()
    player.link("Set up a server (guide in German)").click()
    guide = player.page.locator("article[lang=de]")
    expect(guide).to_contain_text("deploy/install.sh zwicker.ts.net")
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    # No other page of the manual is on the site.
    targets = guide.locator("a:not([href^='https://'])").evaluate_all("links => links.map(it => it.href)")
    headings = guide.locator("[id]").evaluate_all("headings => headings.map(it => it.id)")
    assert set(targets) <= {f"{player.site.url}#/guide#{heading}" for heading in headings}
    guide.get_by_role("link", name="Prüfen und einladen").click()
    expect(guide.get_by_role("heading", name="Prüfen und einladen")).to_be_in_viewport()


def test_the_licences_open(player):
    player.open("privacy")
    with player.context.expect_page() as opened:
        player.link("Licences of the software").click()
    expect(opened.value.locator("body")).to_contain_text("Mozilla Public License")
    opened.value.close()


def test_the_address_opens_without_its_last_slash(player):
    player.tab.goto(player.site.url.removesuffix("/"))
    expect(player.page.locator("#play")).to_be_enabled()


@pytest.mark.parametrize("address", ["nowhere", f"t/{'0' * 24}", "imprint", "%zz"])
def test_an_address_that_leads_nowhere_says_so(player, address):
    player.tab.goto(f"{player.site.url}#/{address}")
    expect(player.page.locator("#refusal")).to_have_text(re.compile("nothing at this address|no such table"))
    player.link("Start page").click()
    expect(player.page.locator("#play")).to_be_enabled()


def test_every_visit_shuffles_anew_though_python_starts_from_a_snapshot(player):
    decks, said = set(), []
    player.tab.on("console", lambda message: said.append(message))
    for _ in range(3):
        player.tab.reload()
        player.wait_until_ready()
        table = player.call("make_table", seats=["open", "open"])["id"]
        tokens = [player.call("take_seat", {"table": table})["token"] for _ in range(2)]
        decks.add(tuple(player.call("look", {"table": table, "token": tokens[0]})["hand"]))
    assert len(decks) == 3
    # A snapshot that cannot be restored only makes the start slow, and leaves a warning.
    assert [message.text for message in said if message.type == "warning"] == []


def seeded_deals(presets):
    import zwicker

    moves = []
    for number, preset in enumerate(presets):
        deal = zwicker.Deal.new(zwicker.Rules.preset(preset), players=4 - 2 * (number % 2), seed=7)
        names = ["master", "strong", "club", "greedy", "master", *(f"level{level}" for level in range(1, 7))]
        bots = [zwicker.bot(name, seed=1, playouts=60) for name in names]
        while not deal.is_over:
            deal = deal.play(bots[len(deal.history) % len(bots)].choose(deal.view(deal.turn)))
        moves += [str(play.move) for play in deal.history]
    return "\n".join(moves)


def test_seeded_deals_are_the_same_as_in_cpython(player):
    run = "async (code) => (await (await import(location.href)).startPython()).runPython(code)"
    (worker,) = player.tab.workers
    moves = worker.evaluate(run, f"{inspect.getsource(seeded_deals)}\nseeded_deals({list(PRESETS)})")
    assert moves == seeded_deals(PRESETS)
    assert moves.count("\n") > 40 * len(PRESETS)


def test_the_traditional_deck_is_there_without_a_connection(player):
    player.call("save_preferences", deck="traditional")
    player.open("rules")
    expect(player.page.locator(TRADITIONAL).first).to_be_attached()
    player.call("save_preferences", deck="zwicker")


def test_house_rules_go_up_in_any_encoding_and_come_down(player):
    player.open("house")
    for name, encoding in (("Änne", "cp1252"), ("Sjöö ♥", "utf-16-be"), ("Groß", "utf-32")):
        file = {"name": "oma.toml", "mimeType": "", "buffer": f'name = "{name}"\nzwick = 5'.encode(encoding)}
        player.page.locator("input[type=file]").set_input_files(file)
        expect(player.page.get_by_label("Name of these rules")).to_have_value(name)
    rules = Rules.load(downloaded(player, player.button("Download as a file")).path())
    assert rules == Rules.from_mapping({"name": "Groß", "zwick": 5})
