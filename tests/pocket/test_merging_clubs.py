"""A club that two devices have worked on."""

from copy import copy

import pytest

from tests.app.club import NAMES, Club, tally
from tests.pocket.owners import NOTHING_NEW, OLD_EVENING, OLD_SEASON, Owner, exchange, old_club

TABLE_1 = "Anna & Carl – Bernd & Dörte"


def on(device, club):
    club = copy(club)
    club.device = device
    return club


@pytest.fixture
def two():
    """One drawn evening, on two devices."""
    club = Club(Owner(), NAMES[:8], rounds=2).draw()
    club.seat(1, NAMES[:8])
    return club, on(club.device.twin(), club)


def totals(club, number=1):
    return [table["totals"] for table in club.desk["board"]["rounds"][number - 1]["tables"]]


def test_two_tablets_type_different_tables(two):
    a, b = two
    a.type(1, 1, 70, 55)
    b.type(1, 2, 60, 62)
    for report in exchange(a.device, b.device):
        assert report == NOTHING_NEW | {"changed": ["Evening “Preiszwickern, 15/01/2027”"]}
    assert totals(a) == totals(b) == [[70, 55], [60, 62]]
    assert a.device.clashes() == {}


def test_the_same_totals_on_both_are_no_clash_and_others_are_one(two):
    a, b = two
    for club, first in ((a, 70), (b, 71)):
        club.type(1, 1, first, 55)
        club.type(1, 2, 60, 62)
    season = a.device.do("begin_season", name="2027", added=[a.id], removed=[])["id"]
    a.device.load(b.device)
    assert a.device.clashes() == {"Round 1 · Table 1": [f"{TABLE_1}, 70 : 55", f"{TABLE_1}, 71 : 55"]}
    assert a.desk["board"]["has_clashes"]
    assert "yet to choose" in a.device.data(f"seasons/{season}")["warnings"][0]
    a.device.keep("Round 1 · Table 1", "70 : 55")
    assert (totals(a), a.desk["board"]["has_clashes"]) == ([[70, 55], [60, 62]], False)


def test_a_new_draw_takes_no_result_away(two):
    a, b = two
    seats = a.seats(1)
    a.type(1, 1, 70, 55)
    b.draw(1)
    b.device.load(a.device)
    assert (b.seats(1), totals(b), list(b.device.clashes())) == (seats, [[70, 55], None], ["Round 1"])


def test_two_draws_with_results_are_a_clash_that_shows_both(two):
    a, b = two
    a.type(1, 1, 70, 55)
    b.draw(1).type(1, 2, 60, 62)
    seats = b.seats(1)
    a.device.load(b.device)
    assert sorted(("70 : 55" in it, "60 : 62" in it) for it in a.device.clashes()["Round 1"]) == [
        (False, True),
        (True, False),
    ]
    a.device.keep("Round 1", "60 : 62")
    assert (a.seats(1), totals(a), a.device.clashes()) == (seats, [None, [60, 62]], {})


def test_totals_never_land_on_players_whom_the_other_device_has_swapped_in(two):
    a, b = two
    a.type(1, 1, 70, 55)
    b.swap(1, "Anna", "Hein")
    b.device.load(a.device)
    assert (b.points()["Anna"], b.points()["Hein"], list(b.device.clashes())) == (70, 0, ["Round 1"])


def test_a_result_keeps_a_player_and_a_round_that_the_other_device_has_removed(two):
    a, b = two
    a.type(2, 1, 70, 55)
    name = a.seats(2)[0][0]
    b.do("remove_player", player=b.ids(name)[0])
    b.do("change_evening", **b.heading | {"settings": b.heading["settings"] | {"rounds": 1}})
    b.device.load(a.device)
    assert b.points()[name] == 70


def test_a_slips_deals_join_the_other_devices_totals(two):
    a, b = two
    a.do("send_deal", table=a.key(1, 1), key="x", number=1, tally=tally(20, 10))
    b.type(1, 2, 60, 62)
    b.device.load(a.device)
    assert (totals(b), b.device.clashes()) == ([[20, 10], [60, 62]], {})


def test_settings_that_each_has_changed_join_and_one_that_both_have_clashes(two):
    a, b = two
    for club, name, changes in ((a, "Skat", {"ranking": "wins"}), (b, "Zwick", {"missed": "lowest"})):
        club.do("change_evening", **club.heading | {"name": name, "settings": club.heading["settings"] | changes})
    a.device.load(b.device)
    assert a.desk["board"]["settings"] == a.heading["settings"] | {"ranking": "wins", "missed": "lowest"}
    assert a.device.clashes() == {"Name": ["Skat", "Zwick"]}


def test_two_people_of_one_name_stay_two_and_the_organiser_is_asked():
    clubs = [Club(Owner(), names, rounds=1).draw() for names in (NAMES[:4], ["Anna", *NAMES[4:7]])]
    for club in clubs:
        club.type(1, 1, 60, 60)
    device = clubs[0].device
    assert "now called Anna" in device.load(clubs[1].device)["kept_both"][0]
    season = device.do("begin_season", name="2027", added=[club.id for club in clubs], removed=[])["id"]
    assert [row["points"] for row in device.data(f"seasons/{season}")["rows"] if row["name"] == "Anna"] == [60, 60]
    assert [[it["name"] for it in two] for two in clubs[0].desk["twins"]] == [["Anna", "Anna"]]


def test_namesakes_at_one_table_have_a_slip(two):
    a, b = two
    a.change("Anna", name="Inke")
    b.change("Bernd", name="Inke")
    a.device.load(b.device)
    assert a.do("read_slip", table=a.key(1, 1))["sheet"]["names"] == ["Inke (1)", "Inke (2)", "Carl", "Dörte"]


def test_an_old_backup_does_not_bring_back_a_merged_spelling():
    club = Club(Owner(), ["Jörn", "Joern"])
    old, (player, twin) = club.device.backup(), club.ids("Jörn", "Joern")
    club.do("merge_players", player=player, twin=twin)
    club.device.load(old)
    assert (club.names, club.desk["has_others"], club.desk["twins"]) == (["Jörn"], False, [])


def test_a_deleted_evening_stays_deleted_with_its_players_until_it_is_asked_for(two):
    a, _ = two
    a.type(1, 1, 70, 55)
    old, points = a.device.backup(), a.points()
    a.do("delete_evening")
    assert [it["id"] for it in a.device.load(old)["deleted"]] == [a.id]
    assert (a.device.do("listed_evenings"), b"Gesche" in a.device.image) == ([], False)
    a.device.do("bring_back", thing=a.id)
    assert a.points() == points


def test_an_evening_with_a_new_result_outlives_its_deletion_with_its_players(two):
    a, b = two
    a.do("delete_evening")
    b.type(1, 1, 70, 55)
    exchange(a.device, b.device)
    assert a.points() == b.points() == dict.fromkeys(NAMES[:8], 0) | {"Anna": 70, "Carl": 70, "Bernd": 55, "Dörte": 55}


def test_copies_of_format_4_join_where_they_agree_and_both_stay_where_they_differ():
    def typed(number, table, *totals):
        place = f"'$.rounds[{number}].tables[{table}].typed'"
        return f"UPDATE evenings SET content = json_set(content, {place}, json_array{totals});"

    device = Owner()
    device.load(old_club(typed(0, 1, 40, 40, 45)))
    assert device.load(old_club(typed(0, 1, 40, 40, 45) + "UPDATE evenings SET updated = 5")) == NOTHING_NEW
    device.load(old_club(typed(0, 0, 71, 55) + typed(1, 0, 61, 62)))
    rounds = device.data(f"evenings/{OLD_EVENING}")["board"]["rounds"]
    assert (rounds[0]["tables"][1]["totals"], rounds[1]["tables"][0]["totals"]) == ([40, 40, 45], [61, 62])
    assert device.clashes() == {"Round 1 · Table 1": [f"{TABLE_1}, 70 : 55", f"{TABLE_1}, 71 : 55"]}


def test_an_unreadable_evening_is_reported_in_its_season_and_a_sound_backup_mends_it():
    device = Owner()
    device.load(old_club("UPDATE evenings SET content = substr(content, 1, 900)"))
    (warning,) = device.data(f"seasons/{OLD_SEASON}")["warnings"]
    assert warning == "The evening “Preiszwickern” (15/01/2027) is damaged, and is missing from these standings."
    assert "is damaged" in device.device.download(f"seasons/{OLD_SEASON}.csv")[1].decode()
    address = device.page(f"evenings/{OLD_EVENING}")["moved_to"]
    assert [(it["id"], it["is_unreadable"]) for it in device.data(address)["doubts"]] == [(OLD_EVENING, True)]
    other = device.twin()
    other.do("delete_unreadable", thing=OLD_EVENING)
    assert other.data(f"seasons/{OLD_SEASON}")["warnings"] == []
    device.load(old_club())
    season = device.data(f"seasons/{OLD_SEASON}")
    assert (season["warnings"], len(season["evenings"]), device.data("clashes")["doubts"]) == ([], 1, [])


def test_a_finished_round_keeps_what_each_device_has_changed_since():
    a = Club(Owner(), NAMES[:4], rounds=2, deals=1).draw()
    a.do("send_deal", table=a.key(1, 1), key="x", number=1, tally=tally(20, 10))
    b, before = on(a.device.twin(), a), a.desk["board"]["standings"]
    for club, changes in ((a, {"deals": 3}), (b, {"missed": "lowest"})):
        club.do("change_evening", **club.heading | {"settings": club.heading["settings"] | changes})
    exchange(a.device, b.device)
    assert a.desk["board"]["standings"] == b.desk["board"]["standings"] == before


def test_rules_and_settings_that_would_count_the_others_totals_differently_are_asked_about(two):
    a, b = two
    a.type(1, 1, 70, 55)
    changes = {"rules": "french", "settings": b.heading["settings"] | {"missed": "lowest", "ranking": "wins"}}
    b.do("change_evening", **b.heading | changes)
    a.device.load(b.device)
    assert list(a.device.clashes()) == ["Rules", "A missed round scores"]


def test_a_season_that_is_brought_back_has_its_evenings(two):
    club, _ = two
    season = club.device.do("begin_season", name="2027", added=[club.id], removed=[])["id"]
    old = club.device.backup()
    club.device.do("delete_season", season=season)
    assert club.type(1, 1, 70, 55)["board"]["season"] is None
    club.do("change_evening", **club.heading | {"name": "Winter"})
    club.device.load(old)
    club.device.do("bring_back", thing=season)
    assert [it["id"] for it in club.device.data(f"seasons/{season}")["evenings"]] == [club.id]
