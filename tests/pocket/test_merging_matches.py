"""Matches and progress that two devices have."""

import json
from datetime import UTC, datetime

from tests.pocket.owners import NOTHING_NEW, Owner, exchange
from zwicker import View


def token_at(device, table):
    return device.call("own_seats", table)[0]["token"]


def play(device, table, which, times=1):
    """Plays the first (0) or the last (-1) of the legal moves, until the match is over at the latest."""
    token = token_at(device, table)
    for _ in range(times):
        device.let_bots_play()
        if (view := device.call("look", table, token))["over"]:
            break
        move = list(View.from_json(view).legal_moves())[which]
        device.call("send_move", table, token, ply=view["ply"], move=str(move))
    device.let_bots_play()


def hands(device):
    views = (device.call("look", table, token_at(device, table)) for table in device.matches())
    return sorted(json.dumps([view["ply"], view["hand"], view["table"]]) for view in views)


def test_a_match_that_is_further_on_replaces_its_earlier_state():
    phone = Owner()
    shared, token = phone.sit_down()
    early, tablet = phone.backup(), phone.twin()
    own, _ = tablet.sit_down()
    play(phone, shared, 0)
    tablet.call("look", shared, token)  # So it is in memory.
    assert tablet.load(phone) == NOTHING_NEW | {"changed": ["1 match"]}
    assert tablet.load(early) == NOTHING_NEW
    assert tablet.call("look", shared, token) == phone.call("look", shared, token)
    assert set(tablet.matches()) == {shared, own}


def test_two_continuations_are_two_matches_and_each_goes_on_by_itself():
    a = Owner()
    table, _ = a.sit_down()
    b = a.twin()
    play(a, table, 0)
    play(b, table, -1)
    both = sorted(hands(a) + hands(b))
    assert [len(it["kept_both"]) for it in exchange(a, b)] == [1, 1]
    assert hands(a) == hands(b) == both
    play(b, table, -1)
    exchange(a, b)
    assert (hands(a), len(a.matches())) == (hands(b), 2)


def test_a_move_that_was_taken_back_does_not_return_as_another_match():
    device = Owner()
    table, token = device.sit_down()
    play(device, table, 0)
    old = device.backup()
    device.call("take_back", table, token)
    play(device, table, -1)
    assert (device.load(old), device.matches()) == (NOTHING_NEW, [table])


def test_a_removed_match_stays_away_unless_it_is_asked_for_or_was_played_on():
    a = Owner()
    table, _ = a.sit_down()
    old = a.backup()
    play(a, table, 0)
    b, c, before = a.twin(), a.twin(), hands(a)
    a.do("remove_table", table=table)
    assert ([it["was_here"] for it in a.load(old)["deleted"]], a.matches()) == ([False], [])
    assert ([it["was_here"] for it in b.load(a)["deleted"]], b.matches()) == ([True], [])
    b.do("bring_back", thing=table)
    b.load(a)
    assert (b.load(old)["deleted"], hands(b)) == ([], before)
    play(c, table, 0)
    a.load(c)
    assert hands(a) == hands(c)


def test_two_people_both_keep_their_deal_of_the_day():
    a, b, today = Owner(), Owner(), datetime.now(UTC).date().isoformat()
    for device, which in ((a, 0), (b, -1)):
        play(device, device.do("open_day", date=today)["id"], which, times=30)
    days = [device.data("")["days"]["results"] for device in (a, b)]
    leads = sorted(deal["lead"] for device in (a, b) for deal in device.data("progress")["deals"])
    tables = [device.matches() for device in (a, b)]
    assert days[0] != days[1]
    exchange(a, b)
    assert exchange(a, b) == (NOTHING_NEW, NOTHING_NEW)
    for device, own_day, (own_table,) in zip((a, b), days, tables, strict=True):
        deals = device.data("progress")["deals"]
        assert sorted(deal["lead"] for deal in deals) == leads
        assert sorted(deal["table"] for deal in deals) == sorted(device.matches())
        assert (device.data("")["days"]["results"], device.do("open_day", date=today)["id"]) == (own_day, own_table)
    third = Owner()
    third.load(a)
    assert third.load(b) == NOTHING_NEW
