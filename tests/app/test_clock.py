"""The machine's clock is set back or forward. Nothing that lasts a certain time may notice."""

import time

import pytest

from tests.app.harness import outcome
from tests.servers import TAKE
from zwicker.pocket.scheduler import Chores

HOUR = 3600
steps = pytest.mark.parametrize("step", [-HOUR, HOUR])


@steps
def test_somebody_is_away_after_half_a_minute(host, table, step):
    with table.watching(1, 2, 3) as screen:
        host.scheduler.set_clock(step)
        host.scheduler.pass_time(29)
        table.do("make_remark", 1, remark="moin")
        assert screen.next_view()["away"] == []
        host.scheduler.pass_time(1)
        assert screen.next_view()["away"] == [0]


@steps
def test_a_question_lapses_after_its_minute(host, table, step):
    with table.watching(0, 1, 2, 3):
        table.play(TAKE)
        table.do("take_back", 0)
        host.scheduler.pass_time(20)
        host.scheduler.set_clock(step)
        host.scheduler.pass_time(39)
        table.answer(1)
        assert table.view()["petition"]["waiting"] == [2, 3]
        host.scheduler.pass_time(1)
        assert table.view()["petition"] is None


@steps
def test_a_seats_holder_has_fifteen_seconds_to_refuse(host, table, device, step):
    with table.watching(0, 1, 2, 3):
        table.do("claim_seat", None, device, seat=0)
        host.scheduler.set_clock(step)
        for seat in (1, 2, 3):
            table.answer(seat)
        host.scheduler.pass_time(14)
        assert table.mine(device) == {}
        host.scheduler.pass_time(1)
        assert list(table.mine(device)) == [0]


@pytest.mark.parametrize(("step", "left"), [(0, 40), (-HOUR, 60)])
def test_after_a_restart_a_question_has_what_is_left_of_its_minute_and_never_more(host, table, step, left):
    table.play(TAKE)
    table.do("take_back", 0)
    host.scheduler.pass_time(20)
    host.scheduler.set_clock(step)
    host.restart()
    with table.watching(0, 1, 2, 3):
        host.scheduler.pass_time(left - 1)
        assert table.view()["petition"]
        host.scheduler.pass_time(1)
        assert table.view()["petition"] is None


@steps
def test_allowances_and_idle_rooms_do_not_follow_the_clock(host, make, monkeypatch, step):
    host.restart(tables_per_hour=2)
    make("open", "open")
    stepped = time.time() + step
    monkeypatch.setattr(time, "time", lambda: stepped)
    host.scheduler.set_clock(step)
    host.app.rooms.drop_idle()
    assert len(host.app.rooms) == 1
    assert [outcome(make, "open", "open") for _ in range(2)] == ["done", "too_many"]


@steps
def test_the_pocket_editions_timers_do_not_follow_the_clock(monkeypatch, step):
    chores, done, stepped = Chores(), [], time.time() + step
    monkeypatch.setattr(time, "monotonic", lambda: 100)
    chores.later(30, lambda: done.append(True))
    monkeypatch.setattr(time, "time", lambda: stepped)
    chores.do_next()
    assert (chores.now(), chores.seconds_until_next(), done) == (stepped, 30, [])
    monkeypatch.setattr(time, "monotonic", lambda: 130)
    chores.do_next()
    assert done == [True]
