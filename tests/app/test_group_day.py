"""The deal of the day among a group's members."""

import json
import time
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from tests.app.days import a_try, open_day, play_out
from tests.app.groups import family_of
from tests.app.harness import Table, refusal
from tests.pocket.test_merging_matches import play
from tests.syncing.devices import Tablet, settle
from zwicker import Rules
from zwicker.app.merging.joining import absorb
from zwicker.app.tables.moves import played
from zwicker.store.progress import save_progress

DAY = date(2027, 3, 10)
NOON = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
HOUR = 3600


@pytest.fixture
def family(host, monkeypatch):
    """Three members at noon. Their tablets go by the server's clock."""
    host.scheduler.set_clock(NOON - host.scheduler.now())
    monkeypatch.setattr(time, "time", lambda: host.scheduler.now())
    return family_of(host, 3)


def listed(family, *keys, day=DAY, reader=0):
    """Each line of the ranking: the member's number, and these of its values."""
    return [(family.ids.index(it["member"]), *(it[key] for key in keys)) for it in family.page(reader)["day"][str(day)]]


def compare(family, reader, other, day=DAY):
    return family.devices[reader].page(f"g/{family.id}/day/{day}/{family.ids[other]}")


def keep(family, member, value, kind="day_try", key=f"{DAY}/a"):
    family.devices[member].caller().write(partial(save_progress, kind=kind, key=key, value=value))


def play_on(tablet, which):
    table = tablet.do("open_day", date=str(DAY), utc_offset=60)["id"]
    play(tablet, table, which, times=13)
    return tablet.call("look", table)["results"][0]["scores"]


def test_the_greatest_lead_is_first_and_equal_leads_share_a_place(family):
    family.add()
    family.add()
    for member, scores in enumerate([[10, 22], [20, 12], [21, 13], [30, 2]]):
        keep(family, member, a_try(DAY, scores=scores, help=["hint"] if member == 3 else []))
    assert listed(family, "place", reader=4) == [(1, 1), (2, 1), (0, 3), (3, None)]
    family.leave(1)
    assert listed(family, "place") == [(2, 1), (0, 2), (3, None)]


def test_every_kind_of_help_is_listed_and_not_ranked(family, host):
    tables = [open_day(device, DAY) for device in family.devices]
    tables[0].do("give_hint", 0)
    view = tables[1].view(0)
    tables[1].send(0, view["ply"], view["hand"][0])
    tables[1].do("take_back", 0)
    room = host.app.rooms.get(tables[2].id)
    room.change(played(room.table, 0, room.table.ply, view["hand"][0], by_bot=True))
    host.scheduler.play_bots()
    for table in tables:
        play_out(table)
    assert sorted(listed(family, "place", "help")) == [
        (0, None, ["hint"]),
        (1, None, ["take_back"]),
        (2, None, ["taken_over"]),
    ]


def test_a_day_ends_at_each_members_own_midnight(family, host):
    in_time, too_late = (open_day(device, DAY) for device in family.devices[:2])
    in_new_york = open_day(family.devices[2], DAY, utc_offset=-300)
    host.scheduler.pass_time(11 * HOUR - 1)
    play_out(in_time)
    host.scheduler.pass_time(1)
    play_out(too_late)
    host.scheduler.pass_time(5 * HOUR)
    play_out(in_new_york)
    assert listed(family, "place", "is_late") == [(0, 1, False), (2, 1, False), (1, None, True)]


def test_a_deal_played_without_signal_and_sent_next_morning_is_not_late(family, host):
    (tablet := Tablet(family.devices[1])).sync()
    scores = play_on(tablet, 0)
    host.scheduler.pass_time(20 * HOUR)
    assert listed(family) == []
    tablet.sync()
    assert listed(family, "scores", "place", "is_late") == [(1, scores, 1, False)]


def test_of_two_devices_the_first_counts_though_it_is_sent_last(family, host):
    tablet, phone = Tablet(family.devices[1]), Tablet(family.devices[1])
    settle(tablet, phone)
    first = play_on(tablet, 0)
    host.scheduler.pass_time(HOUR)
    assert play_on(phone, -1) != first
    settle(phone, tablet)
    assert listed(family, "scores", "place") == [(1, first, 1)]


def test_a_backup_from_before_the_deal_gives_no_second_try(family, host):
    (tablet := Tablet(family.devices[1])).sync()
    before = tablet.twin()
    first = play_on(tablet, 0)
    tablet.sync()
    host.scheduler.pass_time(HOUR)
    assert play_on(before, -1) != first
    family.devices[1].send("restore_backup", before.backup())
    assert listed(family, "scores", "place") == [(1, first, 1)]


def test_practice_and_deleting_the_match_change_nothing(family, host):
    device = family.devices[0]
    tables = [open_day(it, DAY) for it in family.devices[:2]]
    play_out(tables[0], 0)
    play_out(tables[1], -1)
    before = listed(family, "scores", "place"), compare(family, 1, 0)
    again = Table(host, device.do("try_again", source=tables[0].id, deal=1, move=before[1]["parted"])["id"])
    again.tokens = again.mine(device)
    play_out(again, -1)
    host.scheduler.pass_time(48 * HOUR)
    device.do("remove_table", table=tables[0].id)
    assert refusal(open_day, device, DAY) == (409, "one_try")
    assert (listed(family, "scores", "place"), compare(family, 1, 0)) == before


def test_a_result_of_the_release_is_listed_and_is_the_first_try(family, host):
    keep(family, 0, {"scores": [16, 17], "master": [6, 25]}, kind="day", key=str(DAY))
    for member in (0, 1):
        keep(family, member, a_try(DAY, scores=[30, 2], when=int(NOON) + 60))
    assert listed(family, "scores", "place", "has_moves") == [(1, [30, 2], 1, True), (0, [16, 17], None, False)]
    assert refusal(compare, family, 0, 1) == refusal(compare, family, 1, 0) == (404, "no_deal")


def test_the_page_has_a_week_and_names_no_card(family):
    keep(family, 1, a_try(DAY))
    days = family.page()["day"]
    assert list(days) == [str(DAY + timedelta(step)) for step in range(-7, 2)]
    days[str(DAY)][0].pop("member")
    assert [card for card in Rules.preset("jensen").pack if card in json.dumps(days)] == []


def test_only_members_who_have_finished_that_deal_can_compare(family, host):
    play_out(open_day(family.devices[1], DAY))
    play_out(open_day(family.devices[0], DAY - timedelta(1)))
    own = open_day(family.devices[0], DAY)
    assert refusal(compare, family, 0, 1) == (409, "not_over")
    play_out(own)
    assert compare(family, 0, 1)["parted"] is None
    assert refusal(compare, family, 0, 2) == refusal(compare, family, 0, 0) == (404, "no_deal")
    assert refusal(compare, family, 0, 1, "soon") == (404, "not_found")
    assert refusal(compare, family, 0, 1, date.max) == (409, "not_over")
    family.leave(1)
    assert (refusal(compare, family, 0, 1), refusal(compare, family, 1, 0)) == ((404, "no_deal"), (404, "no_group"))


def test_the_comparison_has_both_deals_and_where_they_part(family):
    tables = [open_day(device, DAY) for device in family.devices[:2]]
    play_out(tables[0], 0)
    play_out(tables[1], -1)
    own, other = (table.do("finished_deal", number=1)["history"] for table in tables)
    page = compare(family, 0, 1)
    assert (page["own"]["deal"]["history"], page["other"]["deal"]["history"]) == (own, other)
    parted = page["parted"]
    assert (own[:parted] == other[:parted], own[parted] == other[parted], own[parted]["seat"]) == (True, False, 0)
    assert [it["name"] for it in (page["other"]["seats"][0], *page["others"])] == ["Bernd", "Bernd"]


@pytest.mark.parametrize("moves", [["nonsense"], ["AS"] * 52, a_try(DAY)["moves"][:-1]])
def test_moves_that_make_no_deal_are_refused(family, moves):
    keep(family, 0, a_try(DAY))
    keep(family, 1, a_try(DAY, moves=moves))
    keep(family, 2, a_try(DAY, scores=[1]))
    assert len(listed(family)) == 2
    assert refusal(compare, family, 0, 1) == (404, "no_deal")


def test_the_first_try_follows_a_player_who_is_joined_to_another(family, host):
    earlier = host.device()
    first = play_out(open_day(earlier, DAY), 0)
    host.scheduler.pass_time(HOUR)
    assert play_out(open_day(family.devices[1], DAY), -1) != first
    absorb(host.app, earlier.caller().secret, family.devices[1].caller().secret, earlier.caller().language)
    assert listed(family, "scores", "place") == [(1, first, 1)]
    family.devices[1].do("forget_device")
    assert listed(family) == []
