"""Putting typed and pasted names on an evening's list."""

import csv

import pytest

from tests.app.club import Club, tally
from tests.app.harness import refusal
from tests.servers import sql
from zwicker import Rules
from zwicker.files.house_rules import write_link
from zwicker.text.language import LANGUAGES


def partners(club):
    names = {entry["id"]: entry["name"] for entry in club.desk["entries"]}
    return {entry["name"]: names.get(entry["partner"]) for entry in club.desk["entries"]}


def test_a_table_is_proposed_with_its_columns_and_nobody_is_added_twice(device):
    club = Club(device, ["anna  hansen"])
    text = "Nr\tOrt\tVorname\tName\n1\tHusum\tAnna\tHansen\n2\tHeide\tJörn\tBoysen\n"
    proposed = club.do("propose_names", text=text)
    assert [(it["number"], it["is_chosen"]) for it in proposed["columns"]] == [(1, False), (2, True), (3, True)]
    assert (proposed["left_out"], proposed["is_plain"]) == (["Nr Ort Vorname Name"], False)
    assert club.do("propose_names", text=text, columns=[2] * 30)["text"] == "Anna\nJörn"
    assert club.names == ["anna hansen"]
    answer = club.add(proposed["text"])
    assert (answer["added"], answer["repeated"], club.names) == (1, ["Anna Hansen"], ["anna hansen", "Jörn Boysen"])


def test_checked_names_are_taken_as_they_stand(device):
    assert Club(device, ["Iwers, Ida", "Name", "1. Anna"]).names == ["Iwers, Ida", "Name", "1. Anna"]


def test_pairs_are_stored_as_pairs_whoever_stands_between_them(device):
    club = Club(device, ["Eke", "Anna & Bernd", "Carla & Dirk"], partners="fixed")
    assert partners(club) == {"Eke": None, "Anna": "Bernd", "Bernd": "Anna", "Carla": "Dirk", "Dirk": "Carla"}
    club.add("Eke & Inge", first=2)
    assert partners(club)["Eke"] == "Inge"
    assert [entry["first"] for entry in club.desk["entries"]] == [1, 1, 1, 1, 1, 2]
    assert refusal(club.add, "Hein", "Jo & Bo & Mo") == (422, "not_a_pair")
    assert refusal(club.add, "Hein", "Jo & jo") == (422, "same_name")
    assert len(club.names) == 6


def test_of_two_players_of_one_name_none_is_picked_unasked(host, device):
    (one,) = Club(device, ["Anna"], day="2027-01-01").ids("Anna")
    (other,) = Club(device, ["Other"], day="2027-01-08").ids("Other")
    sql(host, "UPDATE changes SET value = json_quote('Anna') WHERE thing = ?", other)
    club = Club(device)
    days = {one: "2027-01-01", other: "2027-01-08"}
    assert {it["id"]: it["latest"]["day"] for it in club.do("club_members")} == days
    for meant in ([], ["nobody"], [other]):
        asked = club.do("add_names", text="Bo\nanna\nAnna", meant=meant)
        assert {it["id"]: it["latest"]["day"] for it in asked["namesakes"]} == days
        assert (asked["added"], club.names) == (0, [])
    assert club.do("add_names", text="Bo\nanna\nAnna", meant=[other, one])["added"] == 3
    assert [entry["id"] for entry in club.desk["entries"]][1:] == [other, one]


@pytest.mark.parametrize(
    ("language", "order"),
    [
        *((it, ["Åsa", "Émile", "hans 2", "Hans 10", "Øle", "Özlem", "Paul", "Zoe"]) for it in ("de", "en", "fr")),
        ("sv", ["Émile", "hans 2", "Hans 10", "Paul", "Zoe", "Åsa", "Øle", "Özlem"]),
    ],
)
def test_names_are_sorted_by_the_readers_language(host, language, order):
    device, names = host.device(language=language), sorted(order)
    Club(device, names, day="2027-02-01")
    assert [it["name"] for it in Club(device).do("club_members")] == order
    for name in names:
        device.do("keep_rules", rules=write_link(Rules.from_mapping({"name": name})))
    assert [it["name"] for it in device.page("house")["kept"]] == order


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_csv_file_repeats_a_heading(host, language):
    device = host.device(language=language)
    season = device.do("begin_season", name="2027", added=[], removed=[])["id"]
    clubs = [Club(device, ["Anna", "Bo", "Carl", "Dirk"], season=season).draw() for _ in range(2)]
    for club in clubs:
        club.type(1, 1, 70, 55)
    sheet = device.do("begin_sheet", names=["Anna", "Bo"])["id"]
    device.do("enter_deal", sheet=sheet, key="a", tally=tally(18, 12))
    files = (f"sheets/{sheet}.csv", f"evenings/{club.id}.csv")
    for address in (*files, f"seasons/{season}.csv"):
        headings = next(csv.reader(device.text_of(address).splitlines(), delimiter=";"))
        assert len(set(headings)) == len(headings) > 5, headings
