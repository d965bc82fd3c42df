"""A club's players are people, not spellings."""

from tests.app.club import NAMES, Club, tally
from tests.app.harness import error_of, refusal


def twins(club):
    return [[player["name"] for player in two] for two in club.desk["twins"]]


def members(club):
    return [(member["name"], member["was_last_time"]) for member in club.do("club_members")]


def test_one_bad_name_is_named_and_adds_nobody(device):
    club = Club(device)
    assert "xxxxx" in str(error_of(club.add, "Anna", "x" * 41))
    assert refusal(club.add, " ") == (422, "name_missing")
    assert refusal(club.add, *map(str, range(201))) == (422, "too_many_players")
    assert (club.names, club.desk["has_others"]) == ([], False)


def test_players_are_taken_from_last_time_and_a_new_name_holds_everywhere(device):
    Club(device, ["Zoe", "Anna"], day="2027-01-01")
    last, tonight = Club(device, ["Carl", "ANNA"], day="2027-01-08"), Club(device)
    assert members(tonight) == [("Carl", True), ("Anna", True), ("Zoe", False)]
    tonight.do("add_members", players=last.ids("Anna"))
    tonight.change("Anna", name="Anna Hansen")
    assert (last.names, tonight.names) == (["Carl", "Anna Hansen"], ["Anna Hansen"])
    assert refusal(tonight.change, "Anna Hansen", name="zoe") == (422, "same_name")
    last.do("delete_evening")
    assert members(tonight) == [("Zoe", True)]


def test_a_near_twin_is_asked_about_once(device):
    club = Club(device, ["Jörn", "Anna", "Anne", "Joern"])
    assert twins(club) == [["Jörn", "Joern"]]
    player, twin = club.ids("Jörn", "Joern")
    club.do("tell_apart", player=player, twin=twin)
    assert twins(club) == twins(Club(device, ["Joern"])) == []


def test_a_merger_joins_the_results_of_all_evenings(device):
    season = device.do("begin_season", name="2027", added=[], removed=[])["id"]
    clubs = [Club(device, [name, "Anna", "Bo", "Carl"], season=season, rounds=1).draw() for name in ("Jörn", "Joern")]
    for club in clubs:
        club.seat(1, club.names)
        club.type(1, 1, 70, 55)
    assert twins(clubs[1]) == [["Jörn", "Joern"]]
    two = {"player": clubs[1].ids("Joern")[0], "twin": clubs[0].ids("Jörn")[0]}
    assert clubs[1].do("merge_players", **two) == clubs[1].do("merge_players", **two)
    assert (clubs[0].seats(1), twins(clubs[1]), members(clubs[1])) == ([["Joern", "Anna", "Bo", "Carl"]], [], [])
    assert device.text_of(f"seasons/{season}.csv").splitlines()[1] == '1;"Joern";70;70;0;2;140'


def test_a_sheet_that_is_added_again_does_not_bring_back_a_merged_spelling(device):
    club, sheet = Club(device, ["Jörn"]), device.do("begin_sheet", names=["Joern", "Anna"])["id"]
    club.do("copy_sheet", sheet=sheet, identities=[{"name": "Joern", "player": None}])
    player, twin = club.ids("Jörn", "Joern")
    club.do("merge_players", player=player, twin=twin)
    device.do("enter_deal", sheet=sheet, key="a", tally=tally(20, 10))
    club.do("copy_sheet", sheet=sheet)
    assert (club.points(), twins(club), members(club)) == ({"Jörn": 20, "Anna": 10}, [], [])


def test_an_evening_that_everybody_has_left_is_not_over(device):
    club = Club(device, NAMES[:3]).draw()
    for player in club.ids(*NAMES[:3]):
        club.do("remove_player", player=player)
    assert not club.desk["board"]["over"]


def test_twins_who_were_both_drawn_keep_one_seat_unless_both_have_played(device):
    club = Club(device, NAMES[:8], rounds=2).draw()
    club.seat(1, NAMES[:8])
    club.type(1, 1, 70, 55)
    anna, bernd, eke = club.ids("Anna", "Bernd", "Eke")
    assert refusal(club.do, "merge_players", player=anna, twin=bernd) == (422, "two_people")
    club.do("merge_players", player=eke, twin=anna)
    assert club.seats(1) == [["Eke", "Bernd", "Carl", "Dörte"], ["Frauke", "Gesche", "Hein"]]
    assert sorted(name for table in club.seats(2) for name in table) == sorted(club.names) == NAMES[1:8]


def test_somebody_with_a_result_leaves_early_but_stays_on_the_list(device):
    club = Club(device, NAMES[:8]).draw()
    club.seat(1, NAMES[:8])
    club.type(1, 1, 70, 55)
    assert refusal(club.do, "remove_player", player=club.ids("Anna")[0]) == (422, "has_result")
    assert refusal(club.change, "Anna", first=2, last=1) == (422, "leaves_first")
    club.do("remove_player", player=club.ids("Hein")[0])
    assert (club.seats(1)[1], club.desk["misfit"], members(club)) == (["Eke", "Frauke", "Gesche"], None, [])
    assert club.change("Anna", last=2)["misfit"] == 3
    assert club.add("Inke", first=2)["desk"]["misfit"] == 2
    first = club.seats(1)
    club.draw(2)
    seated = [{name for table in club.seats(number) for name in table} for number in (2, 3)]
    assert (club.seats(1), club.desk["misfit"]) == (first, None)
    assert seated == [{*NAMES[:7], "Inke"}, {*NAMES[1:7], "Inke"}]
