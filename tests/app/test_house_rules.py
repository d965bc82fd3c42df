"""House rules: the editor's fields, kept sets, links and files."""

import tomllib
from contextlib import closing

import pytest

from tests.app.harness import error_of, outcome, refusal
from tests.servers import sql
from zwicker import Rules
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.house_rules.form import HouseForm, fields_of
from zwicker.files.house_rules import LONGEST_LINK, read_link, write_link
from zwicker.game.cards import STANDARD_PACK
from zwicker.game.options import CHOICES, KEYS, SWITCHES
from zwicker.store.database import connect
from zwicker.store.house_rules import MOST_KEPT, house_rules_of, keep_house_rules
from zwicker.store.owners import forget_unused
from zwicker.text.option_words import WORDS

OMA = Rules.from_mapping({"name": "Oma Änne", "zwick": 2, "jokers": {}, "points": {"10D": 9}})
# People have links like this one. It must never be changed.
FORMAT_1 = (
    "1.eyJuYW1lIjoiT21hIMOEbm5lIiwiam9rZXJzIjp7fSwicG9pbnRzIjp7IjEwRCI6OX0sImZhY2VfdmFsdWVzIjoiYm90aCIsIm1vc3RfY2Fy"
    "ZHMiOjMsIm1vc3RfY2FyZHNfbWluaW11bSI6MCwiendpY2siOjIsInBlcl9jYXB0dXJlIjowLCJsYXlvdXQiOjMsInBhcnRuZXJzaGlwcyI6dH"
    "J1ZSwic3VidHJhY3QiOiJmcm9tLXBpbGUiLCJwYWlyaW5nIjp0cnVlLCJvd25lZF9idWlsZHMiOnRydWUsImJ1aWxkX2xpbWl0Ijo0MCwiYnVp"
    "bGRzX2luX3N1bXMiOnRydWV9"
)


def keep(device, rules, replacing=None):
    return device.do("keep_rules", rules=write_link(rules), replacing=write_link(replacing) if replacing else "")


def named(name):
    return Rules.from_mapping({"name": name})


def test_a_link_of_format_1_keeps_its_meaning():
    assert read_link(FORMAT_1) == OMA


def test_the_largest_rule_set_fits_into_a_link():
    points, jokers = dict.fromkeys(STANDARD_PACK, 100), dict.fromkeys(range(35, 41), 100)
    rules = Rules.from_mapping({"name": "🃏" * 60, "points": points, "jokers": jokers})
    assert len(write_link(rules)) < LONGEST_LINK
    assert read_link(write_link(rules)) == rules


def test_pages_take_a_link(device):
    def page(path):
        return device.page(f"{path}?rules={FORMAT_1}")

    value = write_link(OMA)
    assert page("")["asked"] == page("referee")["chosen"] == value
    for shown in (page("rules"), page("house")["preview"], page("house/compare"), page("learn")["rules"]):
        assert (shown["title"], shown["value"]) == ("Oma Änne", value)
    assert page("puzzles")["query"] == f"?rules={FORMAT_1}"
    assert page("sheets")["rule_sets"][page("sheets")["chosen"]]["value"] == value


@pytest.mark.parametrize(
    ("value", "code"),
    [(FORMAT_1[:-9], "damaged_link"), ("1.ä", "damaged_link"), ("1.W10", "damaged_link"), ("2.e30", "newer_format")],
)
def test_a_bad_link_gets_its_reason(device, value, code):
    assert refusal(device.open, f"rules?rules={value}") == (422, code)


def test_the_editor_has_every_option_and_changes_no_preset():
    assert {*WORDS, "name", "base", "jokers", "points"} == set(KEYS)
    assert all(set(WORDS[key].choices) == set(WORDS[key].rule) == set(values) for key, values in CHOICES.items())
    assert all(set(WORDS[key].rule) == {True, False} for key in SWITCHES)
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
    answer = device.do("preview_rules", fields=fields)
    assert (list(answer["problems"]), answer["preview"]) == ([field], None)


def test_some_card_must_score():
    assert [reason.code for reason in HouseForm(fields_of(OMA) | {"points-10D": ""}).problems.values()] == [
        "nothing_scores"
    ]


def test_a_kept_set_is_offered_to_its_device_alone_until_it_is_deleted_or_forgotten(host, device):
    keep(device, OMA)
    keep(device, named("Opa"))
    offered = {each["value"]: each["options"] for each in device.page("")["rule_sets"]}
    assert offered[write_link(OMA)] == OMA.to_mapping()
    assert host.device().page("house")["kept"] == []
    assert [each["name"] for each in device.do("delete_rules", name=OMA.name)] == ["Opa"]
    device.do("forget_device")
    assert sql(host, "SELECT * FROM changes") == []


def test_a_set_is_replaced_only_by_somebody_who_names_it_as_it_is_now(device):
    def after(rules, replacing=None):
        answer = keep(device, rules, replacing)
        return [read_link(each["value"]) for each in answer["kept"]], answer["in_the_way"]

    first, second, third = (Rules.from_mapping({"name": "Oma", "zwick": zwick}) for zwick in (4, 5, 6))
    assert after(first) == ([first], None)
    assert after(first) == ([first], None)
    assert after(second) == ([first], write_link(first))
    assert after(second, replacing=first) == ([second], None)
    assert after(third, replacing=first) == ([second], write_link(second))
    device.do("delete_rules", name="Oma")
    assert after(third, replacing=first) == ([third], None)


def test_the_start_page_choice_follows_a_replaced_set(device):
    keep(device, OMA)
    choice = dict.fromkeys(("players", "partner", "opponents", "length"), "2") | {"aids": True}
    device.do("save_preferences", choice=choice | {"rules": write_link(OMA)})
    keep(device, named(OMA.name))
    assert device.open("")["preferences"]["choice"]["rules"] == write_link(OMA)
    keep(device, named(OMA.name), replacing=OMA)
    assert device.open("")["preferences"]["choice"]["rules"] == write_link(named(OMA.name))


def test_a_device_keeps_only_so_many(host, device):
    assert refusal(keep, host.program(), OMA) == (401, "no_device")
    for number in range(MOST_KEPT):
        keep(device, named(f"No. {number}"))
    assert refusal(keep, device, OMA) == (422, "too_many_house_rules")
    assert len(keep(device, named("No. 0"))["kept"]) == MOST_KEPT


def test_made_up_cookies_cannot_fill_the_disk(host):
    host.restart(tables_per_hour=2)
    assert [outcome(keep, host.device(), OMA) for _ in range(3)] == ["done", "done", "too_many"]


def test_unused_sets_expire(tmp_path):
    with closing(connect(tmp_path)) as db:
        keep_house_rules(db, "device", OMA)
        forget_unused(db, before=1)
        assert house_rules_of(db, "device") == [OMA]
        forget_unused(db, before=2**40)
        assert house_rules_of(db, "device") == []


@pytest.mark.parametrize("name", ['"; zwick = 9 #', "<b>Ä\\ 🃏</b>", "../..", "TRUE"])
def test_a_name_stays_text_in_the_file_and_the_page(device, name):
    value = write_link(named(name))
    text = device.text_of(f"house/file?rules={value}")
    assert tomllib.loads(text) == named(name).to_mapping()
    assert device.send("upload_rules", text.encode("utf-16")) == {
        "value": value,
        "query": f"?rules={value}",
        "title": name,
    }
    assert device.page(f"rules?rules={value}")["title"] == name


def test_a_bad_file_gets_its_reason(device):
    assert "“zwick”" in str(error_of(device.send, "upload_rules", b"zwik = 2"))


def test_the_comparison_shows_only_what_differs(device):
    (big_ten,) = (other for other in device.page("house/compare")["others"] if other["title"] == "Big ten")
    assert [each["label"] for each in big_ten["differences"]] == ["Scoring cards", "Points for a Zwick"]
