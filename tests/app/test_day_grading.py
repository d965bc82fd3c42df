"""How well the deal of the day was played. benchmarks/day.py asks the same of many more days."""

from datetime import date, timedelta
from functools import partial

import pytest

from tests.app.days import a_try, open_day
from tests.app.harness import refusal
from tests.servers import sql
from tests.syncing.devices import Tablet
from zwicker import View
from zwicker.app.day import grading
from zwicker.app.day.grading import beside_master, stars_of
from zwicker.coach.weighing import Scales
from zwicker.store.progress import save_progress
from zwicker.text.language import first_known

DAY = date(2025, 1, 3)


def leftmost(view):
    return view.hand[0]


def played(device, day, choose):
    """The table, and the key of its try."""
    table = open_day(device, day)
    while not (view := table.view(0))["results"]:
        table.do("send_move", 0, ply=view["ply"], move=str(choose(View.from_json(view))))
        device.host.scheduler.play_bots()
    return table, table.do("show_score", 0, device, number=1)["day"]["key"]


def steps_of(device, key):
    steps = [device.do("grade_day", key=key)]
    while not steps[-1]["judgement"]:
        assert len(steps) < 13
        steps.append(device.do("grade_day", key=key))
    return steps


def keep(device, kind, key, value):
    device.caller().write(partial(save_progress, kind=kind, key=str(key), value=value))


def test_the_leftmost_card_earns_no_praise_though_it_scores_more_than_master(device):
    for day in (DAY + timedelta(step) for step in range(4)):
        keep(device, "day_master", day, [0, 99])
        last = steps_of(device, played(device, day, leftmost)[1])[-1]
        assert last["judgement"]["stars"] < grading.PRAISED
        assert last["beside_master"] == "You scored more than Master, but with luck."


def test_the_best_moves_earn_all_stars_though_master_scores_more(device):
    keep(device, "day_master", DAY, [99, 0])
    last = steps_of(device, played(device, DAY, lambda view: Scales(view).advice())[1])[-1]
    assert last["judgement"] == {
        "stars": 3,
        "title": "Played without a fault",
        "detail": "All 13 of your moves were good.",
    }
    assert last["beside_master"] == "Master scored more, but that was mostly luck."


def test_the_score_waits_for_no_grade_and_the_grades_are_the_reviews_and_are_kept(host, device, monkeypatch):
    day = DAY - timedelta(1)  # No other test has had its moves graded.
    table, key = played(device, day, leftmost)
    assert device.page(f"days?day={day}")["played"][str(day)]["judgement"] is None
    *steps, last = steps_of(device, key)
    assert [it["verdicts"].count(None) for it in steps] == list(range(12, 0, -1))
    own = [number for number, it in enumerate(table.do("finished_deal", number=1)["history"]) if it["seat"] == 0]
    assert last["verdicts"] == [device.do("grade_move", source=table.id, deal=1, move=it)["verdict"] for it in own]
    assert last["beside_master"] == ""

    device.do("remove_table", table=table.id)
    monkeypatch.delattr(grading, "graded")
    (tablet := Tablet(device)).sync()
    assert tablet.do("grade_day", key=key) == last
    assert tablet.data(f"days?day={day}")["played"][str(day)]["judgement"] == last["judgement"]


def test_the_grade_is_shown_on_a_full_disk(host, device):
    _table, key = played(device, DAY, leftmost)
    sql(host, "CREATE TRIGGER full BEFORE INSERT ON progress BEGIN SELECT RAISE(ABORT, 'full'); END")
    assert None not in steps_of(device, key)[-1]["verdicts"]


def test_only_an_own_whole_try_is_graded(host, device):
    keep(device, "day_try", f"{DAY}/whole", a_try(DAY))
    keep(device, "day_try", f"{DAY}/short", a_try(DAY, moves=a_try(DAY)["moves"][:-1]))
    assert refusal(host.device().do, "grade_day", key=f"{DAY}/whole") == (404, "no_deal")
    assert refusal(device.do, "grade_day", key=f"{DAY}/short") == (404, "no_deal")
    assert refusal(device.do, "grade_day", key="some day or other") == (422, "bad_date")


@pytest.mark.parametrize(
    ("verdict", "loss", "stars", "ahead", "said"),
    [
        ("good", 2.1, 3, 1, "You even scored more than Master!"),
        ("inaccuracy", 1.9, 2, 0, "You scored as much as Master."),
        ("inaccuracy", 1.9, 2, -3, "Master made more of these cards."),
        ("inaccuracy", 1.9, 2, -4, "Master scored more, but that was mostly luck."),
        ("mistake", 2, 1, 1, "You scored more than Master, but with luck."),
        ("blunder", 5.9, 1, 0, "You scored as much as Master, but with luck."),
        ("blunder", 6, 0, -20, "Master made more of these cards."),
    ],
)
def test_the_stars_and_the_word_on_luck(verdict, loss, stars, ahead, said):
    grades = {"verdicts": ["good", verdict], "loss": loss}
    assert (stars_of(grades), beside_master(grades, [20 + ahead, 9], [20, 9], first_known(["en"]))) == (stars, said)
