"""The next puzzle follows from stored progress."""

from functools import partial

import pytest

from tests.app.harness import refusal
from tests.pocket.owners import Owner, exchange
from tests.puzzles import first_on, miss, puzzle_at, solve
from tests.syncing.devices import Tablet, settle
from zwicker.app.learning.puzzle_tries import trail_of
from zwicker.coach.puzzles import shelves
from zwicker.store.progress import save_progress


def data(player, address="puzzles"):
    return player.do("open_page", address=address)["data"]


def offered(player):
    return puzzle_at(data(player)["next"]["address"])


def offered_zwick(player):
    return puzzle_at(data(player)["kinds"][0]["address"])


def solve_zwicks(player, count):
    for _ in range(count):
        solve(player, offered_zwick(player))


def walk(device, address, count):
    """The addresses that somebody comes to who solves each puzzle and asks for the next."""
    for _ in range(count):
        yield address
        following = device.page(address)["next"]
        solve(device, puzzle_at(address))
        address = device.open(following)["moved_to"]


def test_the_kinds_take_turns_and_get_harder_and_a_restart_changes_nothing(host, device):
    met = list(map(puzzle_at, walk(device, data(device)["next"]["address"], 9)))
    assert [it.kind for it in met] == ["zwick", "richest", "ending"] * 3
    assert [it.difficulty for it in met] == [1] * 6 + [2] * 3
    page = data(device)
    assert [(kind["difficulty"], kind["solved"]) for kind in page["kinds"]] == [(3, 3)] * 3
    host.restart()
    assert data(device) == page == data(device.second_device())


def test_a_chosen_kind_and_other_rules_are_kept(device):
    start = data(device, "puzzles?rules=french")["kinds"][1]["address"]
    for address in walk(device, start, 3):
        puzzle, page = puzzle_at(address), device.page(address)
        assert (puzzle.kind, puzzle.start.rules.name, page["back"]) == ("richest", "french", "puzzles?rules=french")
        assert device.page(page["rules_link"])["exercise"] == address
    assert refusal(device.open, "puzzles/next?kind=nothing") == (404, "no_puzzle")


@pytest.mark.parametrize("fail", [miss, lambda device, it: device.do("solve_puzzle", key=it.id, earlier=[])])
def test_a_miss_or_a_shown_solution_eases_the_next_once(device, fail):
    solve_zwicks(device, 4)
    puzzle = offered_zwick(device)
    for step in (fail, fail, solve, solve):
        step(device, puzzle)
        assert (puzzle.difficulty, offered_zwick(device).difficulty) == (4, 3)
    assert data(device)["kinds"][0]["solved"] == 5


def test_a_miss_after_a_solution_costs_nothing(device):
    solve_zwicks(device, 3)
    solve(device, puzzle := offered_zwick(device))
    miss(device, puzzle)
    assert offered_zwick(device).difficulty == 4


def test_a_clock_that_is_set_back_keeps_the_order(host, device):
    solve(device, first := offered(device))
    host.scheduler.set_clock(-3600)
    solve(device, second := offered(device))
    assert trail_of(device.caller())["ids"] == [first.id, second.id]


def test_puzzles_go_on_when_all_are_solved(device):
    def solve_all(db, owner):
        for label, lines in shelves().items():
            for key in lines:
                save_progress(db, owner, "puzzle", key, {"grade": 1, "kind": label.kind})

    device.caller().write(solve_all)
    met = list(map(puzzle_at, walk(device, data(device)["kinds"][0]["address"], 60)))
    assert len({it.id for it in met}) == 60 and met[-1].difficulty > 7


def test_puzzles_go_on_without_a_cookie(host):
    visitor = host.program()
    assert len(set(walk(visitor, data(visitor)["next"]["address"], 5))) == 5


def test_a_wrong_move_gets_its_verdict_although_it_cannot_be_stored(host):
    host.restart(tables_per_hour=1)
    for device in (host.device(), host.device()):
        miss(device, first_on("zwick", 1))
    assert trail_of(device.caller())["ids"] == []


@pytest.mark.parametrize("damage", [{"difficulty": 99}, {"kind": "nothing"}, {"right": None}])
def test_a_damaged_try_is_passed_over(device, damage):
    before = data(device)
    value = {"id": "x", "kind": "zwick", "difficulty": 1, "right": True, "when": 0} | damage
    device.caller().write(partial(save_progress, kind="puzzle_try", key="x/0", value=value))
    assert data(device) == before


def test_devices_that_have_loaded_each_others_backups_offer_the_same():
    one, other = Owner(), Owner()
    solve_zwicks(one, 4)
    miss(other, offered(other))  # the first that `one` has solved
    solve(other, offered(other))
    exchange(one, other)
    assert data(one) == data(other)
    assert [(kind["difficulty"], kind["solved"]) for kind in data(one)["kinds"]] == [(4, 4), (1, 1), (1, 0)]


def test_a_device_and_its_server_offer_the_same(device):
    tablet = Tablet(device)
    solve_zwicks(tablet, 4)
    settle(tablet)
    miss(device, offered_zwick(device))
    settle(tablet)
    assert offered_zwick(tablet).id == offered_zwick(device).id
    assert offered_zwick(tablet).difficulty == 3
