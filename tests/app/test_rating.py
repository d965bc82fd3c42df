"""The rating: its arithmetic, which deals count for it, and the suggestion to move."""

import hashlib
import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from tests.app.harness import Table
from tests.servers import sql
from zwicker import Deal, Rules, bot, bots
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.progress import fitted, rating_json
from zwicker.app.progress.rating import Estimate, Rating, level_of, ratings_after, suggested_move
from zwicker.app.progress.yardsticks import has_yardstick, nearest_built_in, yardstick_of
from zwicker.coach.advantage import advantages

ADVANTAGES = (-0.24, -0.18, -0.11, -0.01, 0.06, 0.1)  # what deals without a yardstick have always been held against
CHOICE = {"rules": "jensen", "players": "2", "partner": "level3", "length": "deals 1", "aids": True}


def deal(like, lead=5, chosen=3):
    """A deal whose moves were as good as that level's."""
    judged = {"moves": 13, "advantage": 13 * ADVANTAGES[like - 1]}
    return {"table": "", "deal": 1, "seat": 0, "when": 0, "lead": lead, "chosen": chosen, **judged}


def deal_in(rules, players, like):
    yardstick = yardstick_of(rules, players)
    return deal(like) | {"advantage": 13 * yardstick["levels"][like - 1] / 1000, "yardstick": yardstick}


def rating(deals):
    return list(ratings_after(deals))[-1]


def rated(host):
    return [json.loads(value) for (value,) in sql(host, "SELECT value FROM progress WHERE kind = 'rated'")]


def test_each_levels_advantage_is_its_place_and_the_ladder_has_ends():
    assert [level_of(it, ADVANTAGES) for it in (-9, *ADVANTAGES, 9)] == [1, 1, 2, 3, 4, 5, 6, 6]
    assert level_of(sum(ADVANTAGES[3:5]) / 2, ADVANTAGES) == pytest.approx(4.5)


def test_the_yardsticks_were_fitted_with_the_shipped_weights():
    weights = hashlib.sha256(Path(bots.__file__).with_name("master.safetensors").read_bytes()).hexdigest()
    assert weights.startswith(fitted.WEIGHTS), "Run: uv run python benchmarks/fit_rating.py"


@pytest.mark.parametrize("like", range(1, 7))
def test_a_levels_moves_get_its_rating_in_every_game_and_in_any_mix_with_old_deals(like):
    rule_sets = [replace(it, partnerships=paired) for it in built_in().values() for paired in (True, False)]
    games = [deal_in(rules, players, like) for rules in rule_sets for players in (2, 3, 4)]
    for deals in (*([it] * 40 for it in games), games + [deal(like)] * 20):
        assert rating(deals).level == pytest.approx(like, abs=0.1)
    assert all(a < b for it in games for a, b in pairwise(it["yardstick"]["levels"]))


def test_deals_without_a_yardstick_keep_the_rating_that_they_had():
    deals = [deal(3) | {"advantage": advantage} for advantage in (-4, 1.5, -2, 0, -3.2, 0.7)]
    assert rating(deals) == pytest.approx((3.189, 2.0984, 4.013), abs=1e-4)


def test_a_deal_is_stored_with_the_yardstick_of_its_own_game(host, make, device):
    make("open", "level1", deals=1, rules="french").sit(0, device=device).play_until(lambda view: view["results"])
    device.do("update_rating")
    ((stored,), jensen) = rated(host), yardstick_of(Rules.preset("jensen"), 2)
    assert stored["yardstick"] == yardstick_of(Rules.preset("french"), 2)
    assert stored["yardstick"]["levels"][0] < 1.3 * jensen["levels"][0]


@pytest.mark.parametrize(
    ("options", "nearest"),
    [
        *((rules.to_mapping(), name) for name, rules in built_in().items()),
        ({"base": "big-ten", "most_cards": 5, "partnerships": False}, "big-ten"),
        ({"owned_builds": False}, "french"),
        ({"base": "french", "owned_builds": True}, "jensen"),
        ({"base": "huelsemann", "zwick": 1, "layout": 3}, "huelsemann"),
        ({"base": "huelsemann", "face_values": "both", "subtract": "either-way", "build_limit": 30}, "french"),
    ],
)
def test_house_rules_go_by_the_rule_set_that_builds_most_like_them(options, nearest):
    rules = Rules.from_mapping(options)
    assert (has_yardstick(rules), nearest_built_in(rules)) == (True, nearest)


@pytest.mark.parametrize(
    ("options", "is_rated"),
    [({"zwick": 5}, True), ({"face_values": "high"}, False), ({"base": "huelsemann", "build_limit": 24}, False)],
)
def test_house_rules_that_are_like_no_built_in_set_are_not_rated_and_the_score_says_so(
    host, make, device, options, is_rated
):
    table = make("open", "level1", deals=1, rules=options).sit(0, device=device)
    table.play_until(lambda view: view["results"])
    shown = table.do("show_score", 0, device, number=1)
    assert (shown["is_rated"], shown["has_unrated_rules"], len(rated(host))) == (is_rated, not is_rated, is_rated)
    assert len(device.page("progress")["deals"]) == 1


@pytest.mark.parametrize("damage", [{"spread": 0}, {"levels": [1, 2]}, {"levels": [5, 5, 9, -3, 0, 0]}])
def test_a_damaged_yardstick_takes_no_page_down(host, device, damage):
    good = deal_in(Rules.preset("jensen"), 4, 3)
    for number, it in enumerate([good] * 5 + [good | {"yardstick": good["yardstick"] | damage}] * 30):
        sql(host, "INSERT INTO progress VALUES (?, 'rated', ?, ?, 0)", device.key, number, json.dumps(it))
    assert 1 <= device.page("progress")["rating"]["band"]["level"] <= 6


def test_random_moves_lose_points_where_a_good_players_do_not():
    totals = {"random": 0, "level5": 0}
    for name in totals:
        for seed in range(12):
            start = played = Deal.new(Rules.preset("jensen"), 4, seed=seed)
            while not played.is_over:
                played = played.play(bot("greedy" if played.turn else name, 1).choose(played.view(played.turn)))
            totals[name] += sum(advantages(start, played, 0))
    assert totals["random"] < totals["level5"] - 24


def test_the_band_narrows_and_the_rating_follows_a_learner():
    before = [deal(3)] * 300
    widths = [it.high - it.low for it in (rating(before[:5]), rating(before[:30]), rating(before))]
    assert widths[0] > widths[1] > widths[2] > 0.3
    assert rating(before).level == pytest.approx(3)
    assert rating(before + [deal(5)] * 100).level > 4.5


@pytest.mark.parametrize(
    ("deals", "move"),
    [
        ([deal(6)] * 5, (3, 4)),
        ([deal(6)] * 4, None),
        ([deal(1, -5, 5)] * 5, (5, 4)),
        ([deal(3)] * 5, None),
        ([deal(3)] * 8 + [deal(3, -5)] * 2, (3, 4)),
        ([deal(6), deal(6, -5)] * 10, None),
        ([deal(1, -5, 1)] * 30, None),
        ([deal(6, 5, 6)] * 30, None),
        ([deal(6)] * 20 + [deal(6, 5, 4)], None),
        ([deal(6, 5, 1)] * 5 + [deal(6, 5, None)], (1, 2)),
    ],
)
def test_a_move_is_suggested_after_enough_clear_results_at_one_level(deals, move):
    assert suggested_move(deals, rating(deals)) == move


def test_the_pages_show_the_rating_and_drop_a_suggestion_that_was_taken(host, device):
    def store(numbers):
        for number in numbers:
            sql(host, "INSERT INTO progress VALUES (?, 'rated', ?, ?, 0)", device.key, number, json.dumps(deal(5)))

    store(range(4))
    assert (device.page("")["rating"]["band"], "1 more deal " in device.page("")["rating"]["detail"]) == (None, True)
    store(range(4, 30))
    device.do("save_preferences", choice=CHOICE | {"opponents": "level3"})
    shown = device.page("")["rating"]
    assert shown["band"]["low"] < shown["band"]["level"] == device.page("progress")["ratings"][-1]["level"]
    assert (shown["deals"], shown["suggestion"]["level"]) == (30, "level4")
    assert shown["title"] == "You play about as well as Ocke and Inken."
    device.do("save_preferences", choice=CHOICE | {"opponents": "level4"})
    assert device.page("")["rating"]["suggestion"] is None


def test_deals_are_judged_one_at_a_time_and_a_lost_table_holds_up_no_other(host, make, device):
    tables = [make("open", "level1", "level1", "level1", deals=2).sit(0, device=device) for _ in range(2)]
    for table in tables:
        table.play_until(lambda view: view["results"])
    host.app.rooms.delete(tables[0].id)
    first, second, third = (device.do("update_rating")["rating"] for _ in range(3))
    assert (first, second["deals"], third) == (None, 1, second)
    assert {it["table"]: it["moves"] > 0 for it in rated(host)} == {tables[0].id: False, tables[1].id: True}


def test_a_deal_is_summed_up_with_its_last_move(host, make, device):
    make("level1", "open", "level1", "level2", deals=1).sit(1, device=device).play_until(lambda view: view["results"])
    assert [(it["seat"], it["chosen"]) for it in rated(host)] == [(1, 1)]
    assert sql(host, "SELECT kind FROM progress") == [("deal",), ("rated",)]


@pytest.mark.parametrize(("operation", "kind"), [("give_hint", "hint"), ("take_back", "take_back")])
def test_help_marks_its_own_deal_for_good_and_no_other(host, make, device, operation, kind):
    table = make("open", "level1", deals=2).sit(0, device=device)
    table.play_until(lambda view: view["turn"] == 0 and 0 in view["may_take_back"])
    table.do(operation, 0)
    host.restart()
    table.play_until(lambda view: len(view["results"]) == 2)
    assert [it["help"] for it in device.page("progress")["deals"]] == [[kind], []]
    shown = [table.do("show_score", 0, device, number=number) for number in (1, 2)]
    assert [(it["help"], it["is_rated"]) for it in shown] == [([kind], False), ([], True)]
    assert len(rated(host)) == 1


def test_old_bots_other_people_and_practice_are_not_rated(host, make, device):
    old = make("open", "greedy", deals=1).sit(0, device=device)
    company = make("open", "open", "level1", deals=1).sit(0, device=device).sit(1)
    ladder = make("open", "level1", deals=1).sit(0)
    for table in (old, company, ladder):
        table.finish()
    practice = Table(host, device.do("try_again", source=ladder.id, deal=1, move=40)["id"])
    practice.tokens = practice.mine(device)
    practice.finish()
    for table in (old, company, practice):
        assert not table.do("show_score", min(table.tokens), device, number=1)["is_rated"]
    assert (rated(host), {it["table"] for it in device.page("progress")["deals"]}) == ([], {old.id, company.id})


def test_a_stand_ins_deal_is_not_the_absent_persons(host, make, device):
    absent = host.device()
    table = make("open", "open", deals=1).sit(0, device=device).sit(1, device=absent)
    with table.watching(0):
        host.scheduler.pass_time(60)
        table.do("call_stand_in", 0, seat=1)
        table.play_until(lambda view: view["results"])
    assert [len(each.page("progress")["deals"]) for each in (device, absent)] == [1, 0]


def test_a_deal_that_a_bot_began_is_not_the_latecomers(host, make, device):
    late = host.device()
    table = make("open", "greedy", deals=1).sit(0, device=device)
    table.play_until(lambda view: len(view["history"]) > 3)
    with table.watching(0):
        table.do("ask_to_join", None, late, seat=1, name="Eke")
        table.do("answer_vote", 0, petition=table.view()["questions"][0]["id"], agree=True)
    table.tokens |= table.mine(late)
    table.play_until(lambda view: view["results"])
    assert [len(each.page("progress")["deals"]) for each in (device, late)] == [1, 0]


def test_a_removed_deal_is_neither_won_nor_lost(host, stacked, device):
    for number in range(4):
        sql(host, "INSERT INTO progress VALUES (?, 'rated', ?, ?, 0)", device.key, number, json.dumps(deal(6, 5, 1)))
    table = stacked(("open", "level1", "level1", "level1")).sit(0, device=device)
    table.play_until(lambda view: view["history"])
    device.do("remove_table", table=table.id)
    shown = device.page("")["rating"]
    assert (shown["deals"], shown["suggestion"]) == (5, None)


def test_the_words_name_the_rung_that_the_page_marks_even_halfway_between_two(monkeypatch, device):
    monkeypatch.setattr(Estimate, "rating", lambda estimate: Rating(2.5, 2.5, 3.2))
    shown = rating_json.rating_json(device.caller(), {"deals": 5, "estimate": [], "chosen": []})
    assert ("Hinnerk" in shown["title"], shown["detail"]) == (True, "Probably level 3, judging by 5 deals.")


def test_a_result_is_listed_under_the_strongest_opponent_even_if_that_is_not_on_the_ladder(make, device):
    make("open", "club", "level1", deals=1).sit(0, device=device).play_until(lambda view: view["results"])
    assert [it["level"] for it in device.page("progress")["deals"]] == ["club"]
