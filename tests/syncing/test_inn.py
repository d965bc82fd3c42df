"""A prize evening goes on at any of the player's devices, with or without a server."""

from tests.app import inn
from tests.pocket.owners import Owner, exchange
from tests.syncing.devices import settle


def sit_down(tablet):
    tablet.do("begin_prize_evening", venue="village")
    evening = tablet.data("inn")["evening"]
    made = tablet.do("sit_down_at_inn", evening=evening["key"], number=evening["coming"]["number"])
    tablet.let_bots_play()
    return made["id"]


def play_round(tablet):
    tablet.play_deals(sit_down(tablet), 1)
    while tablet.do("play_other_tables")["are_behind"]:
        pass


def test_an_evening_moves_from_device_to_device_at_any_card(online, tablet, phone):
    table = sit_down(tablet)
    tablet.play_a_card(table, tablet.seat_at(table))
    tablet.let_bots_play()
    settle(tablet, phone)
    assert sit_down(phone) == table
    assert phone.call("look", table)["history"] == tablet.call("look", table)["history"]
    play_round(phone)
    settle(tablet, phone)
    on_server = inn.seated(online)
    settle(tablet, phone)
    assert sit_down(tablet) == on_server.id
    assert [it["rules"] for it in tablet.data("")["unfinished"]] == ["Prize evening"] * 2
    on_server.finish()
    settle(tablet, phone)
    for _ in range(3):
        play_round(tablet)
    settle(tablet, phone)
    assert phone.data("inn") == tablet.data("inn")
    assert phone.data("inn/shelf") == online.page("inn/shelf")
    assert online.page("inn")["evening"]["prize_giving"] == tablet.data("inn")["evening"]["prize_giving"] is not None


def test_a_round_that_two_devices_have_played_counts_once(tablet, phone):
    table = sit_down(tablet)
    settle(tablet, phone)
    view = phone.call("look", table, token := phone.seat_at(table))
    phone.call("send_move", table, token, ply=view["ply"], move=view["hand"][-1])
    for device in (tablet, phone):
        play_round(device)
    settle(tablet, phone)
    one, other = (device.data("inn")["evening"] for device in (tablet, phone))
    assert (one["slate"], len(one["rounds"]), one["coming"]) == (other["slate"], 1, other["coming"])


def test_an_unfinished_try_can_be_removed_once_its_round_has_ended_elsewhere(tablet, phone):
    table = sit_down(tablet)
    settle(tablet, phone)
    for device, card in ((tablet, 0), (phone, -1)):
        view = device.call("look", table, token := device.seat_at(table))
        device.call("send_move", table, token, ply=view["ply"], move=view["hand"][card])
        device.let_bots_play()
    play_round(tablet)
    settle(tablet, phone)
    (left,) = (it for it in phone.data("")["unfinished"] if not it["is_over"])
    assert left["is_removable"]
    phone.do("remove_table", table=left["id"])
    assert left["id"] not in phone.matches()


def test_two_evenings_that_were_begun_apart_are_both_kept_and_a_backup_has_them(tablet, phone):
    for device in (tablet, phone):
        play_round(device)
    keys = {device.data("inn")["evening"]["key"] for device in (tablet, phone)}
    settle(tablet, phone)
    for _ in range(4):
        play_round(tablet)
    waiting = tablet.data("inn")["evening"]
    assert (waiting["key"], waiting["coming"]["number"]) == (min(keys), 2)
    other = Owner()
    assert exchange(tablet, other)[1]["left_out"] == []
    assert (other.data("inn")["evening"], other.data("inn/shelf")) == (waiting, tablet.data("inn/shelf"))


def test_the_older_of_two_evenings_has_its_prize_giving_when_it_ends(tablet, phone):
    for device in (tablet, phone):
        device.do("begin_prize_evening", venue="village")
    keys = {device.data("inn")["evening"]["key"] for device in (tablet, phone)}
    settle(tablet, phone)
    for _ in range(10):
        play_round(tablet)
    page = tablet.data("inn")
    assert (page["evening"]["key"], page["season"]["played"]) == (min(keys), 2)
    assert page["evening"]["prize_giving"]
