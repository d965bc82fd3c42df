"""House rules, from the editor to the table and to paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import DESKTOP, PHONE, READY
from zwicker import Rules
from zwicker.app.house_rules.built_in import built_in
from zwicker.files.house_rules import write_link
from zwicker.game.rules import PRESETS
from zwicker.text.language import LANGUAGES, Language
from zwicker.text.rulebook import Paragraph, rulebook


def test_rules_are_edited_kept_shared_and_played(visit):
    player = visit()
    page = player.page
    page.get_by_text("Change", exact=True).click()
    page.select_option("[name=rules]", "christiansen")
    page.get_by_role("link", name="Correct these rules").click()
    page.get_by_role("heading", name="Jokers", exact=True).click()
    player.button("Add a joker").click()
    value = page.get_by_role("group", name="Joker no. 5").get_by_label("Counts as")
    value.fill("99")
    expect(value).to_have_accessible_description("Please enter a whole number from 15 to 40.")
    page.get_by_label("Name of these rules").fill("<Oma>")
    player.button("Keep").click()
    expect(value).to_be_focused()
    expect(value).to_have_value("99")
    value.fill("35")
    expect(page.get_by_role("status")).to_have_text("57 cards, 38 points in the pack")
    page.reload()
    expect(page.get_by_label("Name of these rules")).to_have_value("<Oma>")

    player.button("Share by link").click()
    friend = visit().tab
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(friend.get_by_text("The pack has 57 cards.")).to_be_visible()
    player.button("Close").click()

    player.call("keep_rules", rules=write_link(Rules.from_mapping({"name": "<Oma>"})))  # as another tab would
    player.button("Keep").click()
    expect(page.get_by_role("dialog")).to_contain_text("Replace the kept rules")
    player.button("Replace").click()
    page.get_by_role("link", name="Play by these rules").click()
    player.change(players="2")
    player.button("Play").click()
    page.goto(f"/rules?table={player.table_id}")
    expect(page.get_by_role("heading", level=1)).to_have_text("<Oma>")
    page.goto("/")
    expect(page.locator("#summary")).to_contain_text("<Oma>")

    page.goto("/house")
    player.button("Delete: <Oma>").click()
    player.button("Delete").click()
    expect(page.locator("#mine")).to_be_hidden()


def test_a_file_goes_up_and_comes_down(visit, tmp_path):
    player, path = visit(), tmp_path / "oma.toml"
    path.write_text('name = "Änne"\nbase = "Hülsemann"\nzwick = 5', encoding="cp1252")
    player.open("/house")
    down, up = (player.button(name).bounding_box() for name in ("Download as a file", "Open a rules file"))
    assert down["y"] == up["y"]
    with player.page.expect_file_chooser() as chooser:
        player.button("Open a rules file").click()
    chooser.value.set_files(path)
    expect(player.page.get_by_label("Name of these rules")).to_have_value("Änne")
    with player.page.expect_download() as download:
        player.button("Download as a file").click()
    assert download.value.suggested_filename == "Änne.toml"
    assert Rules.load(download.value.path()) == Rules.load(path)


@pytest.mark.parametrize("language", ["de", "fr", "sv"])
def test_each_preset_prints_on_one_sheet_with_a_score_sheet(visit, language):
    page = visit(locale=language).tab
    page.emulate_media(media="print")
    for name in built_in():
        page.goto(f"/rules?rules={name}")
        page.locator(READY).wait_for()
        expect(page.locator(".rulebook figure").first).to_be_visible()
        expect(page.locator(".blank-sheet")).to_be_visible()
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1, name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_has_the_whole_rulebook(visit, language):
    page = visit().tab
    for preset in PRESETS:
        rules = Rules.preset(preset)
        sections = rulebook(rules, Language(language))
        page.goto(f"/rules?rules={preset}&lang={language}")
        page.locator(READY).wait_for()
        assert page.get_attribute("html", "lang") == language
        assert page.locator(".rulebook h2").all_text_contents() == [section.title for section in sections]
        text = page.locator(".rulebook").text_content()
        for part in (part for section in sections for part in section.parts):
            assert (part.text if isinstance(part, Paragraph) else part.caption) in text
        cards = page.locator(".rulebook .card").evaluate_all("all => all.map(it => it.dataset.card)")
        assert set() < set(cards) <= set(rules.pack)


def test_the_rules_page_has_its_footnotes(visit):
    player = visit()
    player.open("/rules")
    for footnote in ("† Known only second-hand", "* Our own ruling"):
        expect(player.page.locator(".rulebook")).to_contain_text(footnote)


def test_the_language_switch_stays_on_the_same_rules(visit):
    page = visit().tab
    page.goto("/?rules=french&lang=en")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("#summary")).to_contain_text(Language("de")("French rules"))
    page.locator("#rules-link").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(Language("de")("French rules"))


def test_a_tables_rules_page_shows_the_rules_in_play_and_leads_back(visit, server):
    player = visit()
    rules = {"name": "<i>ours</i>", "zwick": 17}
    table = player.call("make_table", seats=["open", "open"], rules=rules)["id"]
    player.tab.goto(f"/rules?table={table}")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("<i>ours</i>")
    expect(player.page.locator(".rulebook")).to_contain_text("Each Zwick adds 17 points.")
    # No link of the page's own leads away from the match, and the way back stays in reach.
    expect(player.page.locator("main a:not([href*='#'])")).to_have_text(["Back"])
    player.page.get_by_role("link", name="The match").click()
    expect(player.page.get_by_role("link", name="Back")).to_be_in_viewport()
    player.page.get_by_role("link", name="Back").click()
    expect(player.page).to_have_url(f"{server.url}/t/{table}")


@pytest.mark.parametrize("name", ['"; zwick = 9 #', "<i>Ä\\ 🃏</i>", "../..", "TRUE"])
def test_the_name_of_house_rules_stays_text(visit, name):
    player = visit()
    page, value = player.tab, write_link(Rules.from_mapping({"name": name}))
    player.call("keep_rules", rules=value)
    for address, place in {
        "/rules?rules=french": "#other-rules a:last-child",
        "/house/compare": "main section:last-of-type h2",
        f"/house/compare?rules={value}": "#question",
        f"/house?rules={value}": "#origin",
        "/house": "#kept a",
        f"/referee?rules={value}": "#rules :checked",
        f"/sheets?rules={value}": "[name=rules] :checked",
        f"/rules?rules={value}": "main h1",
    }.items():
        page.goto(address)
        expect(page.locator(place)).to_contain_text(name)
        assert page.locator("i").count() == 0, address
    expect(page).to_have_title(f"{name} · Zwicker")


def test_the_editor_opens_with_each_preset_unchanged(visit):
    player = visit()
    for name in built_in():
        player.tab.goto(f"/house?rules={name}")
        player.button("Read and print").click()
        expect(player.page).to_have_url("/rules" if name == "jensen" else f"/rules?rules={name}")


def test_the_comparison_shows_only_what_differs(visit):
    page = visit().tab
    page.goto("/house/compare")
    big_ten = page.locator("section", has=page.get_by_role("heading", name="Big ten"))
    expect(big_ten.locator("[scope=rowgroup]")).to_have_text(["Scoring cards", "Points for a Zwick"])
    big_ten.get_by_role("link", name="Compare the others with these").click()
    expect(page.locator("#question")).to_contain_text("“Big ten”")
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Big ten")


def test_back_and_a_reload_return_to_the_same_place_in_the_rules(visit):
    page = visit().tab
    page.goto("/rules")
    link = page.get_by_role("link", name="Compare the rules")
    link.click()
    expect(page.locator("#question")).not_to_be_empty()
    page.go_back()
    expect(link).to_be_in_viewport()
    page.reload()
    expect(link).to_be_in_viewport()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_contents_lead_to_each_part_without_opening_the_page_again(visit, size):
    player, opened = visit(size), []
    player.open("/rules?rules=french")
    page = player.page
    page.on("request", lambda request: "open_page" in request.url and opened.append(request))
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents.get_by_role("link")).to_have_text(page.locator(".rulebook h2").all_text_contents())
    contents.get_by_role("link", name="Building").click()
    heading = page.get_by_role("heading", name="Building")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    if size == DESKTOP:
        expect(contents).to_be_in_viewport(ratio=1)
    assert opened == []
    friend = visit(size).tab
    friend.goto(page.url)
    expect(friend.get_by_role("heading", name="Building")).to_be_in_viewport()


def test_a_removed_joker_leaves_the_pack_and_nameless_rules_are_not_kept(visit):
    player = visit()
    player.open("/house")
    page = player.page
    page.get_by_role("heading", name="Jokers", exact=True).click()
    page.get_by_role("group", name="Joker no. 1").get_by_role("button", name="Remove").click()
    expect(player.button("Add a joker")).to_be_focused()
    expect(page.locator("#summary")).to_contain_text("54 cards")
    player.button("Keep").click()
    name = page.get_by_label("Name of these rules")
    expect(name).to_be_focused()
    expect(name).to_have_accessible_description("Please give these rules a name first.")
    expect(page.locator("#mine")).to_be_hidden()


def test_a_late_answer_to_the_editor_leaves_the_next_page_alone(visit):
    player, held = visit(), []
    player.open("/house")
    page = player.page
    page.route("**/preview_rules", lambda route: held.append(route))
    with page.expect_request("**/preview_rules"):
        player.button("Compare the rules").click()
    page.get_by_role("link", name="Learn").click()
    page.locator(".chapters").wait_for()
    with page.expect_request_finished(lambda request: "preview_rules" in request.url):
        held[0].continue_()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.url.endswith("/learn")


@pytest.mark.parametrize("address", ["/learn", "/puzzles", "/rules", "/house", "/house/compare"])
def test_large_text_loses_nothing(visit, address):
    player = visit(locale="de-DE")
    player.open(address)
    player.enlarge_text(200)
    expect(player.page.locator("details.group:not(:has(.stack))")).to_have_count(0)
    player.page.locator("details").evaluate_all("all => all.forEach(it => { it.open = true })")
    assert not player.spills()
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
