"""The start page's lists of tables, and removing one."""

import pytest

from tests.app.harness import Table, refusal
from tests.servers import sql
from zwicker.game.rules import PRESETS


def listed(device, key="unfinished"):
    return [it["id"] for it in device.page("matches")[key]]


def test_an_unfinished_match_shows_the_level_and_the_running_points(stacked, device):
    table = stacked(("open", "level2", "level4", "level2")).sit(0, device=device)
    view = table.play_until(lambda view: sum(view["gains"]) > 0)
    gains = list(zip(view["gains"], view["history"], strict=True))
    points = [sum(gain for gain, play in gains if play["seat"] % 2 == side) for side in (0, 1)]
    (shown,) = device.page("")["unfinished"]
    assert (shown["level"], shown["score"]) == ("Level 2", "{} : {}".format(*points))


def test_old_matches_against_bots_leave_the_start_page_and_one_with_a_friend_stays(host, make, device):
    shared = make("open", "open").sit(0, device=device).sit(1, device=host.device())
    own = [make("open", "level1").sit(0, device=device).id for _ in range(22)]
    assert {it["id"] for it in device.page("")["unfinished"]} == {shared.id, *own[2:]}
    assert len(listed(device)) == 23


def test_a_result_stays_under_carry_on_until_it_has_been_shown(host, make, device):
    other = host.device()
    table = make("open", "open", deals=1).sit(0, device=device).sit(1, device=other)
    view = table.finish()
    assert (listed(device), listed(device, "finished")) == ([table.id], [])
    table.do("show_score", 0, device, number=len(view["results"]))
    assert (listed(device), listed(device, "finished"), listed(other)) == ([], [table.id], [table.id])
    again = Table(host, table.do("rematch", 0)["id"])
    again.tokens = table.tokens
    again.finish()
    assert listed(device) == [again.id]


def test_removing_a_match_keeps_its_finished_deals_and_can_be_repeated(host, make, device):
    table = make("open", "level1", deals=2).sit(0, device=device)
    table.play_until(lambda view: view["results"])
    host.device().do("remove_table", table=table.id)
    assert listed(device) == [table.id]
    for _tap in range(2):
        device.do("remove_table", table=table.id)
    assert (listed(device), refusal(table.view)) == ([], (404, "no_table"))
    assert len(device.page("progress")["deals"]) == 1


@pytest.mark.parametrize(("moves", "rated"), [(0, 0), (10, 1)])
def test_the_moves_of_a_removed_deal_still_count_for_the_rating(stacked, device, moves, rated):
    table = stacked(("open", "level1", "level1", "level1")).sit(0, device=device)
    table.play_until(lambda view: len(view["history"]) >= moves)
    device.do("remove_table", table=table.id)
    assert (device.page("")["rating"]["deals"], device.page("progress")["deals"]) == (rated, [])


def test_a_shared_table_stays_with_the_others(host, make, device):
    other = host.device()
    table = make("open", "open").sit(0, device=device).sit(1, device=other)
    assert device.page("")["unfinished"][0]["is_shared"]
    device.do("remove_table", table=table.id)
    assert (listed(device), listed(other)) == ([], [table.id])
    assert table.view()["seats"][0] == {"name": "", "bot": "club", "person": False}


def test_after_a_rematch_is_removed_another_can_be_had(make, device):
    table = make("open", "greedy", deals=1).sit(0, device=device)
    table.finish()
    removed = table.do("rematch", 0)["id"]
    device.do("remove_table", table=removed)
    assert table.view()["rematch"] is None
    assert table.do("rematch", 0)["id"] != removed


def test_the_literal_french_scoring_is_offered_only_to_those_who_use_it(device):
    def offered(address, key="rule_sets"):
        return [it["value"] for it in device.page(address)[key]]

    assert offered("") == offered("sheets") == list(PRESETS)
    assert "french-literal" in offered("house", "presets")
    assert offered("?rules=french-literal")[-1] == "french-literal"
    choice = {"players": "4", "partner": "club", "opponents": "greedy", "length": "deals 1", "aids": True}
    device.do("save_preferences", choice=choice | {"rules": "french-literal"})
    assert offered("")[-1] == "french-literal"


def test_somebody_who_leaves_gives_up_no_other_persons_deal(host, stacked, device):
    table, guest = stacked(("open", "level1", "level1", "level1")).sit(0, device=device), host.device()
    table.play_until(lambda view: len(view["history"]) > 3)
    with table.watching(0):
        table.do("ask_to_join", None, guest, seat=1, name="Eke")
        guest.do("remove_table", table=table.id)
    assert (listed(device), sql(host, "SELECT kind FROM progress")) == ([table.id], [])


def test_the_start_page_tells_of_the_latest_win_and_never_of_a_loss(host, make):
    devices, wins = [host.device(), host.device()], [None, None]
    while not all(wins):
        table = make("open", "open", deals=1).sit(0, device=devices[0]).sit(1, device=devices[1])
        view = table.finish()
        assert [it.page("")["last_win"] for it in devices] == wins  # The result has not been seen yet.
        for seat, device in enumerate(devices):
            table.do("show_score", seat, device, number=len(view["results"]))
        totals = view["standing"]["totals"]
        sql(host, "UPDATE tables SET updated = updated - 60")
        wins[totals.index(max(totals))] = f"Your latest win: {max(totals)}\u00a0:\u00a0{min(totals)}"
        assert [it.page("")["last_win"] for it in devices] == wins


def test_a_deal_that_was_tried_again_is_no_win(host, make, device):
    table = make("open", "greedy", deals=1).sit(0)
    table.finish()
    practice = Table(host, device.do("try_again", source=table.id, deal=1, move=40)["id"])
    practice.tokens = practice.mine(device)
    practice.do("show_score", min(practice.tokens), device, number=len(practice.finish()["results"]))
    assert (listed(device, "finished"), device.page("")["last_win"]) == ([practice.id], None)


@pytest.mark.parametrize("name", ["", "Eke", "fiete", "Meta"])
@pytest.mark.parametrize(
    ("rules", "key"),
    [
        ("jensen", "2 level1"),
        ("jensen", "3 level1"),
        ("jensen", "4 level1 level1"),
        ("jensen", "4 level2 level1"),
        ({"partnerships": False}, "4 level1"),
    ],
)
def test_the_company_on_the_start_page_is_the_one_that_sits_down(host, device, name, rules, key):
    device.do("save_preferences", name=name)
    players, opponents, partner, *_ = [*key.split(), "level6"]
    wish = {"players": int(players), "rules": rules, "partner": partner, "opponents": opponents, "aids": False}
    table = Table(host, device.do("play_against_bots", **wish)["id"])
    view = table.view()
    assert (list(table.mine(device)), view["started"], view["aids"]) == ([0], True, False)
    assert [seat["character"] for seat in view["seats"][1:]] == device.page("")["companies"][key]
    assert (view["seats"][0]["name"], view["seats"][-1]["bot"]) == (name, opponents)
