"""A player's own matches go from device to device. Of the server's, a device has only what the lists show."""

import json
from datetime import UTC, datetime

import pytest

from tests.app.harness import Table
from tests.syncing.devices import Tablet, back_up, restore, settle
from zwicker import View, bot
from zwicker.app.syncing.messages import Answer, read_message


def code_of(tablet, name, table="", /, **body):
    return tablet.outcome(name, json.dumps(body).encode(), table)["refusal"]["code"]


def on_server(online, *seats, **wish):
    return Table(online.host, online.do("make_table", seats=seats, **wish)["id"]).sit(0, device=online)


def opened(online, made):
    table = Table(online.host, made["id"])
    table.tokens = table.mine(online)
    return table


def lists_of(page):
    """The order of what has changed within one second is open."""
    return [sorted(page("matches")[it], key=lambda table: table["id"]) for it in ("unfinished", "finished")]


def test_a_match_that_goes_on_at_another_device_stays_one(online, tablet, phone):
    table = tablet.begin_match(deals=3)
    for deals, device in enumerate((tablet, phone, tablet), 1):
        device.sync()
        device.play_deals(table, deals)
        device.sync()
    settle(tablet, phone)
    assert tablet.matches() == phone.matches() == [table]
    assert len(phone.data("progress")["deals"]) == len(online.page("progress")["deals"]) == 3


def test_a_match_is_not_sent_while_its_bots_are_moving(tablet, phone):
    table = tablet.begin_match()
    settle(tablet, phone)
    view = tablet.call("look", table, token := tablet.seat_at(table))
    tablet.call("send_move", table, token, ply=view["ply"], move=str(bot("greedy").choose(View.from_json(view))))
    sheet = tablet.begin_sheet()
    assert [(it["more"], it["unsent"]) for it in tablet.sync()] == [(False, True)]
    phone.sync()
    assert (phone.call("look", table)["ply"], phone.sheet(sheet)[1]) == (view["ply"], [])
    tablet.let_bots_play()
    settle(tablet, phone)
    assert (phone.call("look", table)["ply"], phone.matches()) == (view["ply"] + 2, [table])


def test_the_server_waits_for_its_bots_too(host, online, tablet):
    table = opened(online, {"id": [tablet.begin_match(), tablet.sync()][0]})
    view = table.view(0)
    table.send(0, view["ply"], str(bot("greedy").choose(View.from_json(view))))
    assert [it["more"] for it in tablet.sync()] == [False]
    assert tablet.call("look", table.id)["ply"] == view["ply"]
    host.scheduler.play_bots()
    tablet.sync()
    assert tablet.call("look", table.id)["ply"] == view["ply"] + 2


def test_a_screen_goes_on_from_the_later_state_that_arrives(tablet, phone):
    table = tablet.begin_match(deals=2)
    settle(tablet, phone)
    tablet.device.watch(1, table, json.dumps([token := tablet.seat_at(table)]))
    tablet.device.open_watches()
    tablet.device.views()
    phone.play_deals(table, 1)
    phone.sync()
    tablet.sync()
    shown, there = json.loads(tablet.device.views())["1"]["answer"], phone.call("look", table, phone.seat_at(table))
    assert (shown["ply"], shown["hand"]) == (there["ply"], there["hand"])
    tablet.play_a_card(table, token)
    settle(tablet, phone)
    assert (phone.matches(), phone.call("look", table)["ply"] > there["ply"]) == ([table], True)


def test_two_continuations_are_two_matches_everywhere_and_each_goes_on(tablet, phone):
    table = tablet.begin_match(deals=2)
    settle(tablet, phone)
    for place, device in enumerate((tablet, phone)):
        view = device.call("look", table, token := device.seat_at(table))
        device.call("send_move", table, token, ply=view["ply"], move=view["hand"][place])
        device.play_deals(table, 1)
    settle(tablet, phone)
    tablet.play_deals(table, 2)
    settle(tablet, phone)
    plies = [sorted(it.call("look", each)["ply"] for each in it.matches()) for it in (tablet, phone)]
    assert (len(plies[0]), plies[0]) == (2, plies[1])
    for device in (tablet, phone):
        assert (len(device.data("progress")["deals"]), device.data("progress")["removed"]) == (3, [])


def test_a_device_lists_the_servers_tables_beside_its_own_and_has_none_of_their_cards(host, online, tablet):
    assert tablet.data("")["is_new"]
    friend = host.device()
    shared = on_server(online, "open", "open", deals=2).sit(1, device=friend)
    lobby = on_server(online, "open", "open", lobby=True)
    shared.play_until(lambda view: (view["ply"] > 20 and any(view["standing"]["totals"])) or view["results"])
    answer = tablet.ask()
    assert read_message(Answer, answer)[1].keys() <= {""}
    tablet.take(answer)
    assert not tablet.data("")["is_new"]
    tablet.begin_match()
    tablet.sync()
    assert lists_of(lambda address: tablet.page(address)["data"]) == lists_of(online.page)
    assert len(tablet.matches()) == 3
    assert [code_of(tablet, "look", it.id) for it in (shared, lobby)] == ["no_table"] * 2
    assert not any(it.key.encode() in answer + tablet.image for it in (online, friend))


def test_the_lists_follow_a_table_on_the_server_to_its_end(host, online, tablet):
    table = on_server(online, "open", "open", deals=1)
    steps = [
        lambda: table.sit(1, device=host.device()),
        lambda: table.play_until(lambda _view: online.page("matches")["unfinished"][0]["score"]),
        table.finish,
        lambda: table.do("show_score", 0, number=len(table.view()["results"])),
        lambda: table.do("rematch", 1),
    ]
    for step in steps:
        step()
        assert tablet.sync()[-1]["changed"]
        assert lists_of(lambda address: tablet.page(address)["data"]) == lists_of(online.page)
    assert tablet.page("")["data"]["last_win"] == online.page("")["last_win"]


def test_the_server_removes_its_own_tables(online, tablet):
    table = on_server(online, "open", "level1", deals=1)
    table.finish()
    tablet.sync()
    assert (code_of(tablet, "remove_table", table=table.id), tablet.data("progress")["removed"]) == ("no_table", [])
    online.do("remove_table", table=table.id)
    tablet.sync()
    assert (tablet.matches(), tablet.data("progress")["removed"]) == ([], [table.id])


def test_only_the_server_judges_a_deal_at_its_table(online, tablet):
    table = on_server(online, "open", "level1", deals=1)
    table.finish()
    for _before_and_after in range(2):
        assert code_of(tablet, "update_rating", table=table.id) == "no_table"
        assert code_of(tablet, "add_up_loss", table=table.id, deal=1, step=0) == "no_table"
        tablet.sync()
    unjudged = tablet.do("update_rating")["rating"]
    assert not tablet.device.has_unsent()
    while not (judged := online.do("update_rating", table=table.id)["rating"]):
        pass
    tablet.sync()
    assert tablet.page("")["data"]["rating"] == judged != unjudged


@pytest.mark.parametrize("is_begun_on_server", [True, False])
def test_there_is_one_try_at_the_deal_of_the_day(online, tablet, phone, is_begun_on_server):
    today = datetime.now(UTC).date().isoformat()
    made = (online if is_begun_on_server else tablet).do("open_day", date=today)
    tablet.let_bots_play()
    settle(tablet, phone)
    assert [it.do("open_day", date=today) for it in (online, tablet, phone)] == [made] * 3
    assert [it["is_removable"] for it in phone.data("")["unfinished"]] == [False]


def test_a_guided_deal_that_was_begun_on_the_server_goes_on_there(online, tablet):
    made = online.do("begin_guided_deal")
    tablet.sync()
    assert tablet.do("begin_guided_deal") == made
    before = tablet.data("learn")
    opened(online, made).finish()
    tablet.sync()
    assert tablet.page("learn")["data"] == online.page("learn")
    assert (tablet.data("learn") != before, tablet.do("begin_guided_deal") != made) == (True, True)


def test_after_a_restore_only_the_servers_tables_go_back(host, online, tablet):
    last_night = back_up(host)
    on_server(online, "open", "open")
    own = tablet.begin_match()
    tablet.sync()
    restore(host, last_night)
    settle(tablet, phone := Tablet(online))
    assert tablet.matches() == phone.matches() == [own]
