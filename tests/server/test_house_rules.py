"""House rules: the editor's fields, kept sets, links and files."""

import json
import re
import tomllib
from contextlib import closing
from html import escape

import pytest

from tests.server.clients import as_device, new_cookie, refusal, sql
from tests.servers import Server
from zwicker import Rules
from zwicker.files.house_rules import LONGEST_LINK, read_link, write_link
from zwicker.game.cards import STANDARD_PACK
from zwicker.game.options import KEYS
from zwicker.server.house_form import HouseForm, fields_of
from zwicker.server.rule_sets import built_in
from zwicker.store.database import connect
from zwicker.store.devices import forget_unused
from zwicker.store.house_rules import MOST_KEPT, house_rules_of, keep_house_rules
from zwicker.text.option_words import LABELS

OMA = Rules.from_mapping({"name": "Oma Änne", "zwick": 2, "jokers": {}, "points": {"10D": 9}})
# People have links like this one. It must never be changed.
FORMAT_1 = (
    "1.eyJuYW1lIjoiT21hIMOEbm5lIiwiam9rZXJzIjp7fSwicG9pbnRzIjp7IjEwRCI6OX0sImZhY2VfdmFsdWVzIjoiYm90aCIsIm1vc3RfY2Fy"
    "ZHMiOjMsIm1vc3RfY2FyZHNfbWluaW11bSI6MCwiendpY2siOjIsInBlcl9jYXB0dXJlIjowLCJsYXlvdXQiOjMsInBhcnRuZXJzaGlwcyI6dH"
    "J1ZSwic3VidHJhY3QiOiJmcm9tLXBpbGUiLCJwYWlyaW5nIjp0cnVlLCJvd25lZF9idWlsZHMiOnRydWUsImJ1aWxkX2xpbWl0Ijo0MCwiYnVp"
    "bGRzX2luX3N1bXMiOnRydWV9"
)


def data_of(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page.raise_for_status().text)[1])


def keep(device, rules, **options):
    return device.put("/api/house/kept", json={"rules": write_link(rules)}, **options)


def named(name):
    return Rules.from_mapping({"name": name})


def test_a_link_of_format_1_keeps_its_meaning():
    assert read_link(FORMAT_1) == OMA


def test_the_largest_rule_set_fits_into_a_link():
    points, jokers = dict.fromkeys(STANDARD_PACK, 100), dict.fromkeys(range(35, 41), 100)
    rules = Rules.from_mapping({"name": "🃏" * 60, "points": points, "jokers": jokers})
    assert len(write_link(rules)) < LONGEST_LINK
    assert read_link(write_link(rules)) == rules


@pytest.mark.parametrize("path", ["/", "/rules", "/house", "/house/compare", "/learn", "/puzzles"])
def test_pages_take_a_link(device, path):
    assert device.get(path, params={"rules": FORMAT_1}).status_code == 200


@pytest.mark.parametrize(
    ("value", "code"),
    [(FORMAT_1[:-9], "damaged_link"), ("1.ä", "damaged_link"), ("1.W10", "damaged_link"), ("2.e30", "newer_format")],
)
def test_a_bad_link_gets_its_reason(server, value, code):
    assert refusal(server.http.get("/rules", params={"rules": value})) == (422, code)


def test_the_editor_has_every_option_and_changes_no_preset():
    assert {*LABELS, "name", "base", "jokers", "points"} == set(KEYS)
    for rules in built_in().values():
        assert HouseForm(fields_of(rules)).rules == rules


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("zwick", "101"),
        ("zwick", ""),
        ("layout", "²"),
        ("points-AS", "-1"),
        ("joker-1", "15"),
        ("joker-0", ""),
        ("name", "a\nb"),
    ],
)
def test_a_bad_value_gets_a_reason_at_its_field(device, field, text):
    fields = fields_of(Rules.preset("jensen")) | {field: text}
    answer = device.post("/api/house/preview", json={"fields": fields}).json()
    assert (list(answer["problems"]), answer["preview"]) == ([field], None)


def test_some_card_must_score():
    assert [reason.code for reason in HouseForm(fields_of(OMA) | {"points-10D": ""}).problems.values()] == [
        "nothing_scores"
    ]


def test_a_kept_set_is_offered_to_its_device_alone_until_it_is_deleted_or_forgotten(server, device):
    device.get("/")
    keep(device, OMA).raise_for_status()
    keep(device, named("Opa")).raise_for_status()
    assert data_of(device.get("/"))["rule_sets"][write_link(OMA)]["options"] == OMA.to_mapping()
    assert data_of(server.http.get("/house", headers=as_device(new_cookie())))["kept"] == []
    left = device.request("DELETE", "/api/house/kept", json={"name": OMA.name}).json()
    assert [each["name"] for each in left] == ["Opa"]
    device.delete("/api/device").raise_for_status()
    assert sql(server, "SELECT 1 FROM house_rules WHERE name = 'Opa'") == []


def test_the_start_page_choice_follows_a_replaced_set(device):
    device.get("/")
    keep(device, OMA)
    choice = dict.fromkeys(("players", "partner", "opponents", "length"), "2") | {"aids": True}
    device.patch("/api/device/preferences", json={"choice": choice | {"rules": write_link(OMA)}}).raise_for_status()
    keep(device, named(OMA.name))
    assert data_of(device.get("/"))["preferences"]["choice"]["rules"] == write_link(named(OMA.name))


def test_a_device_keeps_only_so_many(device):
    assert refusal(keep(device, OMA)) == (401, "no_device")
    device.get("/")
    for number in range(MOST_KEPT):
        keep(device, named(f"No. {number}")).raise_for_status()
    assert refusal(keep(device, OMA)) == (422, "too_many_house_rules")
    assert len(keep(device, named("No. 0")).json()) == MOST_KEPT


def test_made_up_cookies_cannot_fill_the_disk(tmp_path):
    with Server(tmp_path / "data", "--limit", "tables_per_hour=2") as server:
        assert [keep(server.http, OMA, headers=as_device(new_cookie())).status_code for _ in "abc"] == [200, 200, 429]


def test_unused_sets_expire(tmp_path):
    with closing(connect(tmp_path)) as db:
        keep_house_rules(db, "device", OMA)
        forget_unused(db, before=1)
        assert house_rules_of(db, "device") == [OMA]
        forget_unused(db, before=2**40)
        assert house_rules_of(db, "device") == []


@pytest.mark.parametrize("name", ['"; zwick = 9 #', "<b>Ä\\ 🃏</b>", "../..", "TRUE"])
def test_a_name_stays_text_in_the_file_its_header_and_the_page(device, name):
    query = {"rules": write_link(named(name))}
    file = device.get("/house/file", params=query)
    assert tomllib.loads(file.text) == named(name).to_mapping()
    assert re.fullmatch(
        r"""attachment; filename="zwicker.toml"; \S+''[\w%-]+\.toml""", file.headers["content-disposition"]
    )
    assert device.post("/api/house/file", content=file.text.encode("utf-16")).json() == {"value": query["rules"]}
    assert f"<h1>{escape(name).replace('&quot;', '&#34;')}</h1>" in device.get("/rules", params=query).text


def test_a_bad_file_gets_its_reason(device):
    assert "“zwick”" in device.post("/api/house/file", content=b"zwik = 2").json()["reason"]


def test_the_comparison_shows_only_what_differs(device):
    big_ten = device.get("/house/compare").text.split("<h2>Big ten</h2>")[1].split("</section>")[0]
    assert re.findall('"rowgroup">(.*?)<', big_ten) == ["Scoring cards", "Points for a Zwick"]
