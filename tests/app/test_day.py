"""The deal of the day."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.app.harness import SITE, Table, refusal
from tests.servers import sql
from zwicker import bot
from zwicker.app.day import deal_of_the_day as day


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(day, "SearchingBot", lambda name, seed, cores: bot(name, seed, playouts=20))


def today(host, offset=0):
    return datetime.fromtimestamp(host.scheduler.now(), UTC).date() + timedelta(offset)


def opened(device, offset=0):
    table = Table(device.host, device.do("open_day", date=str(today(device.host, offset)))["id"])
    table.tokens = table.mine(device)
    return table


def masters_steps(table, device):
    steps = [table.do("let_master_play", 0, device)]
    while steps[-1]["scores"] is None:
        steps.append(table.do("let_master_play", 0, device))
    return steps


def test_a_day_has_the_same_cards_in_every_release():
    deal = day.match_of(date(2026, 12, 25)).deal
    assert (deal.dealer, " ".join(deal.hands[0])) == (0, "2D 8D QC J20")


def test_the_same_play_gets_the_same_answers_on_any_device_and_after_a_restart(host):
    one, other = opened(host.device()), opened(host.device())
    assert one.id != other.id
    assert [seat["bot"] for seat in one.view()["seats"]] == [None, "level3", "level3", "level3"]
    one.finish()
    host.restart()
    other.view()
    assert host.app.rooms.get(other.id).table.seed == int(today(host).strftime("%Y%m%d"))
    other.finish()
    assert one.do("finished_deal", number=1)["history"] == other.do("finished_deal", number=1)["history"]
    assert opened(host.device(), -1).view(0)["unseen"] != opened(host.device()).view(0)["unseen"]


def test_there_is_one_try_whatever_the_taps_and_tabs(host, device):
    with ThreadPoolExecutor(4) as pool:
        (table_id,) = set(pool.map(lambda _: device.do("open_day", date=str(today(host)))["id"], range(8)))
    assert refusal(device.do, "remove_table", table=table_id) == (409, "one_try")
    assert [listed["is_removable"] for listed in device.page("")["unfinished"]] == [False]
    opened(device).finish()
    assert (opened(device).id, sql(host, "SELECT id FROM tables")) == (table_id, [(table_id,)])
    host.app.rooms.delete(table_id)
    assert refusal(opened, device) == (409, "one_try")


def test_a_seat_that_has_moved_gives_neither_device_another_try(host, device):
    table, tablet = opened(device), host.device()
    table.hand_over(0, tablet)
    assert opened(device).id == opened(tablet).id == table.id


def test_only_dates_are_dealt(device):
    assert {refusal(device.do, "open_day", date=text) for text in ("", "soon", "2026-02-30")} == {(422, "bad_date")}


def test_nobody_joins_it_and_playing_again_is_an_ordinary_match(host, device):
    table = opened(device)
    assert refusal(table.do, "ask_to_join", None, host.device(), seat=1, name="Eke") == (409, "seat_taken")
    table.finish()
    again = host.app.rooms.get(table.do("rematch", 0)["id"]).table
    assert (again.day, again.seed) == (None, None)


def test_master_plays_the_seat_in_short_steps_once_the_player_has_finished(host, device):
    table, late = opened(device), opened(host.device())
    assert refusal(table.do, "let_master_play", 0) == (409, "not_over")
    table.finish()
    steps = masters_steps(table, device)
    match, seed = day.match_of(today(host)), int(today(host).strftime("%Y%m%d"))
    while not match.finished:
        match = match.play(bot("level3" if match.turn else "level6", seed, playouts=20).choose(match.view(match.turn)))
    assert (len(steps), steps[-1]["scores"]) == (13, list(match.finished[0].scores()))
    assert refusal(late.do, "let_master_play", 0) == (409, "not_over")
    late.finish()
    assert masters_steps(late, host.program()) == steps[-1:]
    host.restart()
    assert masters_steps(table, device) == steps[-1:]


def test_the_score_has_the_days_result_its_help_and_a_link(host, device):
    table = opened(device)
    table.play_until(lambda view: view["turn"] == 0)
    table.do("give_hint", 0)
    scores = table.finish()["results"][0]["scores"]
    shown = table.do("show_score", 0, device, number=1)["day"]
    assert (shown.pop("is_late"), shown.pop("key")[:10]) == (False, str(today(host)))
    assert shown == {"date": str(today(host)), "scores": scores, "help": ["hint"], "link": f"{SITE}?day={today(host)}"}


def test_the_streak_counts_the_days_in_a_row(host, device, monkeypatch):
    monkeypatch.setattr("time.time", lambda: host.scheduler.now())
    streaks = []
    for days in (0, 1, 2):
        host.scheduler.pass_time(days * 86400)
        opened(device).finish()
        streaks.append(device.page("")["days"]["streak"])
    assert (streaks, len(device.page("")["days"]["results"])) == ([1, 2, 1], 3)


def test_the_score_and_masters_result_are_shown_on_a_full_disk(host, device):
    table = opened(device)
    number = len(table.finish()["results"])
    for name in ("seats", "progress"):
        sql(host, f"CREATE TRIGGER no_{name} BEFORE INSERT ON {name} BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert table.do("show_score", 0, device, number=number)["day"]["date"] == str(today(host))
    assert len(masters_steps(table, device)[-1]["scores"]) == 2
