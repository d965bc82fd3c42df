"""The pages as they are served, before any script runs."""

import html
import json
import re

import httpx
import pytest

from tests.servers import Server
from zwicker import Rules
from zwicker.game.rules import PRESETS
from zwicker.text.language import LANGUAGES, first_known
from zwicker.text.rulebook import Paragraph, rulebook


def language_of(page):
    return re.search('<html lang="(.*?)"', page.text)[1]


def data_of(page):
    return json.loads(re.search('id="data">(.*?)</script>', page.text)[1])


@pytest.mark.parametrize(
    ("wish", "language"),
    [
        ("", "en"),
        ("de-AT", "de"),
        ("DE", "de"),
        ("en-GB,de;q=0.9", "en"),
        ("en;q=0.5, de;q=0.8", "de"),
        ("ja, de;q=0.1", "de"),
        ("ja", "en"),
        ("de;q=0", "en"),
        (";;q=,*", "en"),
    ],
)
def test_the_language_follows_the_browser(device, wish, language):
    page = device.get("/", headers={"Accept-Language": wish})
    assert language_of(page) == language
    assert {"de": ">Spielen<", "en": ">Play<"}[language] in page.text


def test_the_switch_overrules_the_browser_and_is_remembered(device):
    device.headers["Accept-Language"] = "en"
    assert [language_of(device.get(path)) for path in ("/?lang=de", "/rules", "/?lang=xx")] == ["de"] * 3
    assert [language_of(device.get(path)) for path in ("/?lang=en", "/rules")] == ["en"] * 2


def test_the_switch_stays_on_the_same_rules(device):
    assert 'href="?rules=french&amp;lang=de"' in device.get("/rules?rules=french&lang=en").text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_page_has_the_whole_rulebook(device, preset, language):
    page = device.get("/rules", params={"rules": preset, "lang": language})
    text = html.unescape(page.text)
    assert language_of(page) == language
    for section in rulebook(Rules.preset(preset), first_known([language])):
        assert f"<h2>{section.title}</h2>" in text
        for part in section.parts:
            assert (part.text if isinstance(part, Paragraph) else part.caption) in text
    assert set() < set(re.findall('data-card="(.*?)"', text)) <= data_of(page)["pack"].keys()


def test_a_tables_rules_page_shows_the_rules_in_play(device, make):
    table = make("open", "open", rules={"zwick": 17})
    page = device.get("/rules", params={"table": table.id}).text
    assert "Each Zwick adds 17 points." in page
    assert f'href="/t/{table.id}"' in page


def test_names_are_shown_as_text(device, make):
    table = make("open", "open", rules={"name": "<i>ours</i>"})
    device.get("/")
    device.post(f"{table.path}/seats", json={})
    table.call("POST", "/seats", json={"name": "<i>Bo</i>"})
    for path in ("/", f"/t/{table.id}", f"/rules?table={table.id}"):
        page = device.get(path).text
        assert "&lt;i&gt;ours" in page
        assert "<i>" not in page


@pytest.mark.parametrize("path", ["/t/nothing", "/rules?table=nothing", "/nothing"])
def test_a_wrong_address_gives_a_page_that_leads_home(device, path):
    page = device.get(path)
    assert (page.status_code, language_of(page)) == (404, "en")
    assert 'href="/"' in page.text


def test_all_that_a_page_names_is_served_from_here(device, table):
    for path in ("/", "/rules", f"/t/{table.id}"):
        page = device.get(path)
        assert "default-src 'none'" in page.headers["content-security-policy"]
        files = re.findall('<(?:link|script)[^>]* (?:href|src)="(.*?)"', page.text)
        assert files
        assert all(file.startswith("/static/") and device.get(file).status_code == 200 for file in files)


def test_a_device_lists_its_own_tables_open_and_finished(server, device, make):
    table = make("open", "random", deals=1)
    device.get("/")
    table.tokens[0] = device.post(f"{table.path}/seats", json={}).json()["token"]
    assert f"/t/{table.id}" in device.get("/").text
    assert table.id not in httpx.get(server.url, trust_env=False).text
    assert table.call("GET", "/mine").json() == []
    while_open = device.get("/").text
    table.finish()
    assert f"/t/{table.id}" in device.get("/").text != while_open


def test_seats_and_preferences_survive_a_change_of_port(stacked, tmp_path):
    with httpx.Client(trust_env=False, timeout=60) as browser:
        with Server(tmp_path / "data") as first:
            table = stacked(at=first)
            browser.get(first.url)
            token = browser.post(f"{first.url}{table.path}/seats", json={"seat": 2}).json()["token"]
            browser.patch(f"{first.url}/api/device/preferences", json={"pace": "slow"})
        with Server(tmp_path / "data") as second:
            page = browser.get(second.url)
            assert f"/t/{table.id}" in page.text
            assert data_of(page)["preferences"] == {"pace": "slow"}
            (mine,) = browser.get(f"{second.url}{table.path}/mine").json()
            assert (mine["seat"], mine["token"]) == (2, token)
        stored = b"".join(path.read_bytes() for path in second.folder.iterdir())
        assert token.encode() not in stored
        assert browser.cookies["zwicker_device"].encode() not in stored
