"""Seasons at the inn, the rooms that they open, and the shelf."""

from functools import partial

import pytest

from tests.app.inn import seated
from zwicker.app.inn.career import career_of, result_of
from zwicker.app.inn.programmes import drawn_rounds
from zwicker.app.inn.slate import compared
from zwicker.app.inn.venues import company
from zwicker.store.progress import save_progress

DRAWS = {}


def add_evening(device, points):
    """The player's side makes so many points in each round, and everybody else's 15."""
    caller = device.caller()
    career = career_of(caller)
    venue = career["venue"]
    rounds = DRAWS[venue] = DRAWS.get(venue) or drawn_rounds(list(company(venue)), 1)
    slate = [compared(it["tables"], [[points, 30 - points], [15, 15], [15, 15]]) for it in rounds]
    result = result_of(career, venue, slate, 1_800_000_000 + career["evenings"])
    caller.write(partial(save_progress, kind="inn_result", key=f"{career['evenings'] + 1:06}-a", value=result))
    return result


def add_season(device, points):
    return [add_evening(device, points) for _ in range(6)]


def open_rooms(device):
    return [it["venue"] for it in device.page("inn")["venues"] if it["is_open"]]


def shelf(device):
    return {it["prize"]: it["count"] for it in device.page("inn/shelf")["places"] if it["count"]}


def test_won_seasons_lead_to_the_championship_and_a_poor_one_costs_nothing(device):
    assert [it["season_place"] for it in add_season(device, 20)] == [None] * 5 + [1]
    assert (open_rooms(device), shelf(device)) == (["village", "district"], {"village_cup": 1, "ham": 6})
    assert add_season(device, 5)[-1]["season_place"] == 12
    assert (open_rooms(device), device.page("inn")["next_venue"]) == (["village", "district"], "district")
    assert device.page("")["inn"] == {"title": "The district hall", "state": "Prize evening 1 of 6"}
    for _ in range(3):
        add_season(device, 20)
    assert open_rooms(device) == ["village", "district", "state"]
    assert shelf(device) == {"village_cup": 1, "district_cup": 1, "state_cup": 2, "ham": 24, "marzipan": 6}


def test_the_worst_evening_is_struck_out(device):
    for points in (20, 0, 20):
        add_evening(device, points)
    own = next(line for line in device.page("inn")["season"]["lines"] if line["name"] == "you")
    assert own == {"place": 1, "name": "you", "figures": [12, 1, 12], "dropped": [1], "points": 24}


def test_the_player_can_go_back_to_a_room_and_each_keeps_its_season(device):
    add_season(device, 20)
    add_evening(device, 10)
    page = device.page("inn?room=village")
    assert (page["venue"], page["next_venue"]) == ("village", "village")
    assert [it["next_evening"] for it in page["venues"]] == [1, 2, 1]
    assert device.page("inn?room=state")["next_venue"] == "district"
    device.do("begin_prize_evening", venue="village")
    assert {seat["character"] for seat in seated(device).view()["seats"][1:]} <= company("village").keys()
    assert device.page("inn?room=district")["season"]["number"] == 2


@pytest.mark.parametrize("evenings", [3, 64])
def test_the_shelf_keeps_the_best_moments_however_long_ago(device, evenings):
    for points in [17, 22, *[16] * (evenings - 2)]:
        add_evening(device, points)
    page = device.page("inn/shelf")
    assert (page["evenings"], page["best_round"]["points"], page["best_evening"]["points"]) == (evenings, 14, 70)
    assert page["best_evening"]["when"] == 1_800_000_001


@pytest.mark.parametrize("last_evenings", [(20, 5), (5, 20)])
def test_no_merge_takes_a_prize_back(host, last_evenings):
    devices = [host.device(), host.device()]
    for device, last in zip(devices, last_evenings, strict=True):
        for points in (*[20] * 4, 5, last):
            add_evening(device, points)
    best = shelf(devices[last_evenings.index(20)])
    assert best["village_cup"] == 1
    devices[0].send("restore_backup", devices[1].download("backup").content)
    assert shelf(devices[0]) == best
