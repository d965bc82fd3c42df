"""Lessons and puzzles."""

from datetime import UTC, datetime, timedelta
from functools import partial
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.app.harness import Table, outcome, refusal
from tests.puzzles import first_on, puzzle_at
from zwicker import Rules
from zwicker.app.house_rules.built_in import built_in
from zwicker.coach.puzzles import puzzle_of_the_day
from zwicker.files.house_rules import write_link
from zwicker.store.progress import progress_of

OWN_RULES = write_link(Rules.from_mapping({"name": "Oma", "zwick": 2}))
SUM = {"key": "sums", "earlier": [], "move": "9H takes 5C 4D"}


def first(kind, rules="jensen"):
    return first_on(kind, 4, rules)


def choice_of(rules):
    """As the start page stores it."""
    return {
        "rules": rules,
        "players": "4",
        "partner": "level3",
        "opponents": "level1",
        "length": "deals 4",
        "aids": True,
    }


def kept(device, kind):
    return device.caller().read(partial(progress_of, kind=kind))


def test_a_lesson_is_remembered_only_after_its_last_step(device):
    answer = device.do("move_in_lesson", key="matching", earlier=[], move="7H takes 7C")
    assert [play["move"] for play in answer["record"]["history"]] == ["7H takes 7C", "8S"]
    assert (kept(device, "lesson"), device.page("learn")["has_begun"]) == ({}, False)
    assert device.do("move_in_lesson", key="matching", earlier=["7H takes 7C"], move="9S")["done"]
    assert kept(device, "lesson") == {"matching": True}
    page = device.page("learn")
    assert (page["has_begun"], page["upcoming"], page["chapters"][0]["lessons"][0]["done"]) == (True, "sums", True)


def test_lessons_follow_the_rule_set_and_links_keep_it(device):
    page = device.page("learn?rules=huelsemann")
    assert {it["key"] for chapter in page["chapters"] for it in chapter["lessons"]} & {"sums", "jokers"} == {"sums"}
    assert page["query"] == "?rules=huelsemann"
    assert device.page("learn/matching?rules=huelsemann")["next"] == "learn/sums?rules=huelsemann"
    assert device.open("learn/jokers?rules=huelsemann")["moved_to"] == "learn?rules=huelsemann"


@pytest.mark.parametrize("asked", ["", "jensen", "french", OWN_RULES], ids=lambda value: value[:6])
@pytest.mark.parametrize("usual", ["jensen", "french", OWN_RULES], ids=lambda value: value[:6])
def test_links_carry_the_rules_exactly_when_they_are_not_the_usual_ones(device, usual, asked):
    def page(path):
        return device.page(f"{path}?rules={asked}")

    def rules_in(link):
        return parse_qs(urlsplit(link).query).get("rules")

    device.do("keep_rules", rules=OWN_RULES)
    device.do("save_preferences", choice=choice_of(usual))
    lesson, puzzle, house = page("learn/matching"), page(f"puzzles/{first('zwick').id}"), page("house")
    links = [page(path)["query"] for path in ("learn", "puzzles", "rules", "house/compare")]
    links += [lesson["next"], lesson["back"], lesson["rules_link"], device.page(lesson["rules_link"])["exercise"]]
    links += [page("learn/zwick")["next"], puzzle["next"], puzzle["back"], house["preview"]["query"]]
    assert [rules_in(link) for link in links] == [None if asked in ("", usual) else [asked]] * len(links)
    assert device.page(puzzle["rules_link"])["value"] == "jensen"
    for other in page("rules")["others"] + page("house/compare")["others"] + house["presets"]:
        assert rules_in(other["query"]) == (None if other["value"] == usual else [other["value"]])


def test_a_chapter_ends_at_the_picture_of_the_next(device):
    last = device.page("learn/zwick?rules=french")
    assert (last["chapter"], last["number"], last["count"]) == (1, 5, 5)
    assert last["next"] == "learn?rules=french&chapter=building"
    assert device.page(last["next"])["upcoming"] == "building-up"
    assert device.page("learn?chapter=nothing")["upcoming"] == "matching"
    assert device.page("learn/last-cards")["next"] is None


@pytest.mark.parametrize("rules", built_in())
def test_only_the_first_lesson_points_the_way(device, rules):
    first_step, second_step = device.page(f"learn/matching?rules={rules}")["pointed"]
    assert first_step == [{"move": "7H takes 7C", "card": "7H", "piles": ["7C"]}]
    assert {each["move"] for each in second_step} == {"3C", "9S"}
    assert device.page(f"learn/sums?rules={rules}")["pointed"] == []


def test_the_guided_deal_stays_guided_and_its_tick_outlasts_the_table(host, device):
    table = Table(host, device.do("begin_guided_deal")["id"])
    table.tokens = table.mine(device)
    host.restart()
    view = table.view(0)
    assert ([seat["bot"] for seat in view["seats"]], view["turn"]) == ([None, "level1", "level3", "level1"], 0)
    assert [each.page(f"t/{table.id}")["is_guided"] for each in (device, host.device())] == [True, False]
    assert not device.page("learn")["has_played"]
    table.finish()
    assert [each.page("learn")["has_played"] for each in (device, host.device())] == [True, False]
    assert not device.page(f"t/{table.do('rematch', 0)['id']}")["is_guided"]
    host.app.rooms.delete(table.id)
    assert device.page("learn")["has_played"]


def test_an_unfinished_guided_deal_is_carried_on(host, device):
    def begin(by=device, **wish):
        return by.do("begin_guided_deal", **wish)["id"]

    first = begin()
    host.restart()
    assert begin() == first != begin(host.device())
    assert begin(rules="french") == begin(rules="french") != first == begin()
    device.do("remove_table", table=first)
    table = Table(host, begin())
    assert table.id != first
    table.tokens = table.mine(device)
    table.finish()
    assert begin() != table.id


def test_a_guided_deal_needs_a_cookie_and_known_rules(host, device):
    assert outcome(host.program().do, "begin_guided_deal") == "no_device"
    assert refusal(device.do, "begin_guided_deal", rules="nothing")[0] == 422


def test_the_rules_lead_back_to_a_lesson_or_puzzle_and_nowhere_else(device):
    house = write_link(Rules.from_mapping({"zwick": 2}))
    own = ["learn/building-up", f"learn/sums?rules={house}", f"puzzles/{first('zwick').id}?rules=big-ten"]
    foreign = ["", "https://example.org/learn/sums", "//example.org", "javascript:1", "learn/../..", "learn/a\n"]
    ways = [device.page("rules?" + urlencode({"from": address}))["exercise"] for address in own + foreign]
    assert ways == own + [None] * len(foreign)


@pytest.mark.parametrize(
    ("name", "body", "status"),
    [
        ("move_in_lesson", SUM | {"key": "nothing"}, 404),
        ("move_in_puzzle", SUM | {"key": "nothing"}, 404),
        ("move_in_lesson", SUM | {"rules": "nothing"}, 422),
        ("move_in_lesson", SUM | {"move": "what"}, 422),
        ("move_in_lesson", SUM | {"earlier": ["9H"], "move": "3C"}, 422),
        ("move_in_lesson", SUM | {"earlier": [SUM["move"]], "move": "3C"}, 422),
        ("select_in_lesson", {"key": "sums", "earlier": [SUM["move"]], "card": "3C", "piles": []}, 422),
        ("select_in_lesson", {"key": "sums", "earlier": [], "card": "", "piles": []}, 422),
    ],
)
def test_bad_input_is_refused(device, name, body, status):
    assert refusal(device.do, name, **body)[0] == status


def test_made_up_cookies_cannot_fill_the_disk(host):
    host.restart(tables_per_hour=2)
    assert [outcome(host.device().do, "move_in_lesson", **SUM) for _ in range(3)] == ["done", "done", "too_many"]


def test_a_puzzle_has_no_aids_and_is_remembered_when_solved_but_not_when_shown(device):
    puzzle = first("richest")
    do, move = partial(device.do, key=puzzle.id, earlier=[]), next(puzzle.answers(puzzle.start))
    answer = do("select_in_puzzle", card=move.card, piles=[])
    assert answer["joinable"] == answer["richest"] == []
    assert not do("move_in_puzzle", move=move.card)["right"]
    assert do("solve_puzzle")["done"]
    assert kept(device, "puzzle") == {}
    assert do("move_in_puzzle", move=str(move))["done"]
    assert kept(device, "puzzle") == {puzzle.id: {"grade": 2, "kind": "richest"}}


def test_a_puzzle_says_when_it_is_under_other_rules(device):
    address = f"puzzles/{first('zwick', 'french').id}"
    page = device.page(address)
    assert (page["has_other_rules"], page["rules"]["title"]) == (True, "French rules")
    assert not device.page(f"{address}?rules=french")["has_other_rules"]


def test_the_puzzles_of_three_days_are_the_same_under_any_rules(host, device):
    today = datetime.fromtimestamp(host.scheduler.now(), UTC).date()
    days = [today + timedelta(days) for days in (-1, 0, 1)]
    for name in ("jensen", "french"):
        shown = [(it["date"], puzzle_at(it["address"]).id) for it in device.page(f"puzzles?rules={name}")["daily"]]
        assert shown == [(str(day), puzzle_of_the_day(day).id) for day in days]
