"""Fixed pairs as they are entered, and as format 4 stored them."""

from dataclasses import replace
from datetime import date

from zwicker import Rules
from zwicker.scoring.entries import with_entry, with_players
from zwicker.scoring.evening import ClubTable, Entry, Evening, Round, Settings
from zwicker.scoring.standings import standings
from zwicker.store.format_4 import spelt_out

EMPTY = Evening("", date(2027, 1, 15), None, Rules.from_mapping({}), Settings(2, partners="fixed"))


def partners(evening):
    return "".join(entry.partner or "-" for entry in evening.entries.values())


def test_two_who_are_entered_as_a_pair_leave_the_others_as_they_were():
    evening = with_entry(with_players(EMPTY, "ABC", 1), "B", Entry(last=1, partner="A"))
    for one, other in ("DE", "FG"):
        evening = with_entry(with_players(evening, [one, other], 2), one, Entry(2, partner=other))
    assert partners(evening) == "BA-EDGF"


def test_a_releases_evening_has_the_pairs_that_it_showed():
    entries = dict.fromkeys("ABCDEFG", Entry()) | {"B": Entry(partner="E"), "E": Entry(partner="B")}
    assert partners(spelt_out(replace(EMPTY, entries=entries))) == "CEAFBD-"


def test_in_a_releases_evening_a_seated_latecomer_keeps_their_points_and_a_leavers_partner_has_no_bye():
    entries = dict.fromkeys("ABCDEF", Entry()) | {"B": Entry(last=1), "C": Entry(first=2)}
    rounds = (
        Round((ClubTable("1", tuple("ACBD"), (100, 25)),), ("E", "F")),
        Round((ClubTable("2", tuple("CEDF"), (65, 60)),), ("A",)),
    )
    rows = standings(spelt_out(replace(EMPTY, entries=entries, rounds=rounds)))
    assert {"".join(row.players): row.points for row in rows} == {"EF": 120, "AB": 100, "CD": 90}
