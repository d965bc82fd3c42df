"""The calendar of the deals of the day, and the days that are played later."""

import time
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from tests.app.days import a_try, open_day, play_out
from tests.app.groups import family_of
from tests.app.harness import outcome, refusal
from tests.pocket.owners import Owner, exchange
from tests.pocket.test_merging_matches import play
from tests.syncing.devices import Tablet, settle
from zwicker.store.progress import save_progress

DAY = date(2027, 3, 10)
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
HOUR = 3600


@pytest.fixture(autouse=True)
def at_noon(host, monkeypatch):
    """Tablets go by the server's clock."""
    host.scheduler.set_clock(NOON - host.scheduler.now())
    monkeypatch.setattr(time, "time", lambda: host.scheduler.now())


def ago(days):
    return DAY - timedelta(days)


def marks(page):
    return {day: (it["scores"], it["is_late"]) for day, it in page["played"].items()}


def play_on(tablet, day, which=0, times=13, utc_offset=60):
    table = tablet.do("open_day", date=str(day), utc_offset=utc_offset)["id"]
    play(tablet, table, which, times=times)
    return next((it["scores"] for it in tablet.call("look", table)["results"]), None)


def test_a_month_has_its_own_days_played_or_begun(host, device):
    on_the_day, later, in_february = (play_out(open_day(device, ago(days))) for days in (0, 9, 10))
    begun = open_day(device, ago(3))
    play_out(open_day(host.device(), ago(1)))
    page = device.page("days")
    assert marks(page) == {"2027-03-01": (later, True), "2027-03-10": (on_the_day, False)}
    assert (page["months"], page["tables"]) == (["2027-03"], ["2027-03-01", "2027-03-07", "2027-03-10"])
    assert marks(device.page("days?day=2027-02-01")) == {"2027-02-28": (in_february, True)}
    assert open_day(device, ago(3)).id == begun.id
    assert "Deal of 07/03/2027" in [it["rules"] for it in device.page("")["unfinished"]]


def test_the_page_has_both_months_in_which_today_may_be_and_none_outside_the_calendar(host, device):
    host.scheduler.pass_time(21 * 24 * HOUR)
    assert device.page("days")["months"] == ["2027-03", "2027-04"]
    assert [device.page(f"days?day={day}")["months"] for day in (date.min, date.max)] == [["2025-01"], ["2027-04"]]
    assert refusal(device.page, "days?day=soon") == (422, "bad_date")


def test_a_day_can_be_played_once_it_has_come_where_the_player_is(host):
    def answers(day, *offsets):
        return [outcome(host.device().do, "open_day", date=str(day), utc_offset=it) for it in offsets]

    assert answers(ago(-1), 60, -300, 13 * 60, None) == ["other_day", "other_day", "done", "done"]
    assert answers(ago(-2), 14 * 60, None) == answers(date.max, 0, 60) == ["other_day"] * 2
    assert answers(date(2025, 1, 1), 60) + answers(date(2024, 12, 31), 60) == ["done", "other_day"]
    host.scheduler.pass_time(10 * HOUR)  # midnight in Berlin, if its clocks were to go back that night
    assert answers(ago(-1), 60, 0) == ["done", "other_day"]


def test_a_day_played_later_neither_mends_a_streak_nor_is_ranked(host):
    family = family_of(host, 2)
    device = family.devices[0]
    play_out(open_day(device, DAY))
    host.scheduler.pass_time(48 * HOUR)
    play_out(open_day(device, ago(-2)))
    before = device.page("")["days"]
    table = open_day(device, ago(-1))
    play_out(table)
    assert (device.page("")["days"], before["streak"]) == (before, 1)
    assert [(it["place"], it["is_late"]) for it in family.page(1)["day"][str(ago(-1))]] == [(None, True)]
    assert table.do("show_score", 0, device, number=1)["day"]["is_late"]


@pytest.mark.parametrize("utc_offset", [14 * 60, 330, -11 * 60])
def test_a_begun_day_is_late_from_the_players_own_midnight(host, utc_offset):
    day = ago(-1)
    host.scheduler.pass_time(24 * HOUR - utc_offset * 60)
    devices = [host.device(), host.device()]
    in_time, too_late = (open_day(it, day, utc_offset) for it in devices)
    host.scheduler.pass_time(12 * HOUR - 1)
    play_out(in_time)
    host.scheduler.pass_time(1)
    assert open_day(devices[1], day, utc_offset=-12 * 60).id == too_late.id  # Travelling west gains no time.
    play_out(too_late)
    assert [it.page("days")["played"][str(day)]["is_late"] for it in devices] == [False, True]
    assert [it.page("")["days"]["streak"] for it in devices] == [1, 0]


def test_a_try_stays_late_wherever_it_is_sent(host):
    family = family_of(host, 2)
    tablet, phone, stranger = Tablet(family.devices[0]), Tablet(family.devices[0]), Owner()
    settle(tablet, phone)
    play_on(phone, DAY, times=1, utc_offset=60)  # There the day has seven hours to go,
    host.scheduler.pass_time(4 * HOUR)
    scores = play_on(tablet, DAY, -1, utc_offset=540)  # but in Tokyo it is over.
    settle(phone, tablet)
    stranger.load(tablet)
    for read in (tablet.data, phone.data, stranger.data, family.devices[0].page):
        assert (marks(read("days")), read("")["days"]["results"]) == ({str(DAY): (scores, True)}, {})
    assert [it["place"] for it in family.page()["day"][str(DAY)]] == [None]


@pytest.mark.parametrize("which", [0, -1])
def test_a_try_on_the_day_takes_the_place_of_a_later_one_when_it_arrives(host, which):
    forgotten, other = Owner(), Owner()
    scores = play_on(forgotten, DAY, utc_offset=-300)
    host.scheduler.pass_time(72 * HOUR)
    play_on(other, DAY, which)
    exchange(forgotten, other)
    for it in (forgotten, other):
        assert (marks(it.data("days")), it.data("")["days"]["streak"]) == ({str(DAY): (scores, False)}, 1)


def test_a_past_day_that_was_begun_and_removed_can_be_played_and_then_stays(host, device):
    tablet, phone = Tablet(device), Tablet(device)
    play_on(tablet, ago(5), times=2)
    settle(tablet, phone)
    (first,) = tablet.matches()
    tablet.do("remove_table", table=first)
    assert tablet.data("days")["tables"] == []
    play_on(tablet, ago(5), times=1)
    settle(tablet, phone)
    assert list(phone.matches()) == list(tablet.matches()) != []
    scores = play_on(phone, ago(5), times=12)
    (second,) = phone.matches()
    phone.do("remove_table", table=second)
    settle(phone, tablet)
    assert (marks(tablet.data("days")), tablet.data("days")["tables"]) == ({str(ago(5)): (scores, True)}, [])
    assert refusal(open_day, device, ago(5)) == (409, "one_try")


def test_a_device_knows_of_a_day_that_was_begun_on_the_server(device):
    open_day(device, ago(2))
    (tablet := Tablet(device)).sync()
    assert tablet.data("days")["tables"] == [str(ago(2))]


def test_a_result_of_the_release_stays_one_of_its_day_and_only_own_moves_are_graded(device):
    rows = [
        ("day", str(ago(4)), {"scores": [16, 17], "master": [6, 25]}),
        ("day_try", f"{ago(3)}/a", a_try(ago(3), scores=[1, 2], help=["taken_over"])),
        ("day_try", f"{ago(2)}/a", {"scores": "damaged"}),
    ]
    for kind, key, value in rows:
        device.caller().write(partial(save_progress, kind=kind, key=key, value=value))
    page = device.page("days")
    assert marks(page) == {str(ago(4)): ([16, 17], False), str(ago(3)): ([1, 2], False)}
    assert [it["key"] for it in page["played"].values()] == [None, None]
