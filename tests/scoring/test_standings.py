"""How an evening is ranked."""

from datetime import date

import pytest

from zwicker import Rules
from zwicker.scoring.evening import ClubTable, Entry, Evening, Round, Settings
from zwicker.scoring.standings import standings


def ranked(players, *rounds, rules=None, **settings):
    """Each round maps its tables' players to their totals, and "bye" to those who sit out."""
    drawn = tuple(
        Round(tuple(ClubTable(it, tuple(it), each[it]) for it in each if it != "bye"), tuple(each.get("bye", "")))
        for each in rounds
    )
    entries = dict.fromkeys(players, Entry())
    rules = Rules.from_mapping(rules or {})
    evening = Evening("", date(2027, 1, 15), None, rules, Settings(len(rounds), **settings), entries, drawn)
    return {row.players[0]: row for row in standings(evening)}


@pytest.mark.parametrize(("rules", "four"), [({}, (60, 60)), ({"partnerships": False}, (30, 30, 30, 30))])
def test_an_average_player_scores_the_same_at_a_table_of_three(rules, four):
    rows = ranked("ABCDEFG", {"ABCD": four, "EFG": (40, 40, 40)}, rules=rules)
    assert {(row.place, row.points, float(row.wins)) for row in rows.values()} == {(1, four[0], 0.5)}


def test_without_partners_nobody_goes_below_zero_and_tables_of_two_alone_stay_as_they_are():
    rules = {"partnerships": False}
    assert [row.points for row in ranked("ABC", {"ABC": (70, 48, 2)}, rules=rules).values()] == [60, 38, 0]
    assert [row.points for row in ranked("AB", {"AB": (14, 6)}, rules=rules).values()] == [14, 6]


@pytest.mark.parametrize(
    ("settings", "bye", "missed"), [({}, 80, 0), ({"bye": "round"}, 63, 0), ({"missed": "lowest"}, 80, 45)]
)
def test_sitting_out_and_missing_a_round(settings, bye, missed):
    rows = ranked("ABCDE", {"ABCD": (80, 45)}, {"BCDE": (70, 55), "bye": "A"}, **settings)
    assert (rows["A"].scores[1].points, rows["E"].scores[0].points) == (bye, missed)


def test_a_bye_counts_only_once_its_round_has_a_result():
    rows = ranked("ABCDE", {"ABCD": (80, 45), "bye": "E"}, {"BCDE": None, "bye": "A"})
    assert [(rows[it].points, rows[it].scores[1]) for it in "AE"] == [(80, None), (63, None)]


def test_each_tie_break_decides_in_its_turn_and_says_so():
    first = {"Aa": (60, 0), "Bb": (70, 0), "Cc": (60, 0), "Dd": (55, 0), "Ee": (65, 0), "Ff": (60, 0)}
    second = {"Aa": (60, 99), "Bb": (50, 0), "Cc": (60, 0), "Dd": (65, 0), "Ee": (55, 0), "Ff": (60, 0)}
    rows = ranked("ABCDEFabcdef", first, second)
    assert [(name, row.place, row.decided_by) for name, row in rows.items()][:7] == [
        ("B", 1, "best_round"),
        ("D", 2, "last_round"),
        ("E", 3, "last_round"),
        ("C", 4, "best_round"),
        ("F", 4, "wins"),
        ("A", 6, "wins"),
        ("a", 7, None),
    ]


def test_wins_can_come_first():
    rounds = [{"AB": (61, 59), "CD": (120, 0)}, {"AD": (61, 59), "BC": (61, 59)}]
    assert [next(iter(ranked("ABCD", *rounds, ranking=it))) for it in ("points", "wins")] == ["C", "A"]


def test_one_round_does_not_count_three_times():
    others = {"BCDE": (65, 60), "bye": "A"}
    assert [it.points for it in ranked("ABCDE", {"ABCD": (100, 25)}, others, others)["A"].scores] == [100, 63, 63]
