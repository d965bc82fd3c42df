"""A request at a table arrives twice, because its answer was lost."""

import pytest

from tests.app.harness import outcome, refusal


@pytest.fixture
def alone(stacked):
    """Seat 0 has moved twice, and the bots have answered."""
    table = stacked(["open", "greedy", "greedy", "greedy"]).sit(0)
    table.play_until(lambda view: view["ply"] == 8)
    return table


def moves_at(table):
    return len(table.view()["history"])


def test_a_take_back_that_is_sent_again_undoes_one_move_also_after_a_restart(host, alone):
    for _ in range(3):
        alone.do("take_back", 0, ply=8)
        assert (moves_at(alone), alone.view()["ply"]) == (4, 9)
        host.restart()
    alone.do("take_back", 0, ply=9)
    for ply in (9, 8):
        outcome(alone.do, "take_back", 0, ply=ply)
        assert (moves_at(alone), alone.view()["ply"]) == (0, 10)


def test_a_late_repeat_does_not_undo_the_move_that_was_made_instead(alone):
    alone.do("take_back", 0, ply=8)
    alone.play_until(lambda view: len(view["history"]) == 8)
    alone.do("take_back", 0, ply=8)
    assert moves_at(alone) == 8


@pytest.mark.parametrize("ply", [5, 6, 7, 8])
def test_the_others_moves_since_that_ply_do_not_stop_a_take_back(alone, ply):
    for _twice in range(2):
        alone.do("take_back", 0, ply=ply)
    assert moves_at(alone) == 4


@pytest.mark.parametrize("ply", [-1, 0, 1, 4, 9, 10**30])
def test_a_take_back_from_before_the_seats_last_move_or_from_no_view_is_refused(alone, ply):
    assert refusal(alone.do, "take_back", 0, ply=ply) == (409, "stale_ply")
    assert moves_at(alone) == 8


def test_among_people_a_repeat_neither_asks_again_nor_loses_an_answer(table):
    table.play_until(lambda view: view["ply"] == 5)
    table.do("take_back", 0, ply=5)
    for seat in (1, 2, 3):
        assert refusal(table.do, "take_back", 1, ply=5) == (409, "already_asking")
        table.answer(seat)
        table.do("take_back", 0, ply=5)
    assert (moves_at(table), table.view()["questions"]) == (4, [])


def test_somebody_elses_take_back_is_not_taken_for_ones_own(table):
    table.play_until(lambda view: view["ply"] == 2)
    table.do("take_back", 1, ply=2)
    for seat in (0, 2, 3):
        table.answer(seat)
    assert refusal(table.do, "take_back", 0, ply=2) == (409, "stale_ply")


@pytest.mark.parametrize(
    ("is_started", "name", "seat", "body"),
    [
        (False, "sit_down", None, {"name": "Carl"}),
        (False, "take_seat", None, {"seat": 2}),
        (False, "change_name", 0, {"name": "Eke"}),
        (False, "swap_seats", 0, {"seat": 1}),
        (False, "vacate_seat", 0, {"seat": 0}),
        (False, "vacate_seat", 0, {"seat": 1}),
        (False, "set_bot", 0, {"seat": 2, "level": "club"}),
        (False, "set_aids", 0, {"aids": True}),
        (False, "start_match", 0, {}),
        (True, "call_stand_in", 0, {"seat": 1}),
        (True, "claim_seat", None, {"seat": 1}),
        (True, "ask_to_join", None, {"seat": 2, "name": "Carl"}),
    ],
)
def test_other_requests_change_nothing_the_second_time(host, make, device, is_started, name, seat, body):
    table = make("open", "open", "open", "open", lobby=True).sit(0, 1)
    if is_started:
        table.do("start_match", 0)
    with table.watching(0):
        host.scheduler.pass_time(30)
        before = table.view()
        table.do(name, seat, device, **body)
        once = table.view()
        outcome(table.do, name, seat, device, **body)
        assert before != once == table.view()
