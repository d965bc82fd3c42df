"""Score sheets and house rules that two devices have changed."""

import time

import pytest

from tests.app.club import tally
from tests.pocket.owners import NOTHING_NEW, Owner, exchange


@pytest.fixture
def two():
    one = Owner()
    sheet = one.begin_sheet()
    one.enter(sheet, "first", 20, 10)
    return one, one.twin(), sheet


@pytest.mark.parametrize("clock", [0, -86_400, 86_400])
def test_more_deals_and_a_corrected_name_both_stay_whatever_the_clocks_say(two, monkeypatch, clock):
    a, b, sheet = two
    for key in "xyz":
        a.enter(sheet, key, 18, 12)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + clock)
    b.rename(sheet, "Anna", "Heinz")
    for report in exchange(a, b):
        assert report == NOTHING_NEW | {"changed": ["Score sheet of Anna, Heinz"]}
    assert a.sheet(sheet) == b.sheet(sheet) == (["Anna", "Heinz"], [[20, 10], [18, 12], [18, 12], [18, 12]])
    assert (a.clashes(), a.load(b)) == ({}, NOTHING_NEW)


def test_an_old_backup_undoes_no_correction_and_no_removal(two):
    a, _, sheet = two
    a.enter(sheet, "second", 15, 15)
    old = a.backup()
    a.do("correct_deal", sheet=sheet, key="first", tally=tally(10, 20))
    a.do("remove_deal", sheet=sheet, key="second")
    assert (a.load(old), a.sheet(sheet)[1]) == (NOTHING_NEW, [[10, 20]])


def test_two_corrections_of_one_deal_are_both_shown_until_one_is_chosen(two):
    a, b, sheet = two
    a.do("correct_deal", sheet=sheet, key="first", tally=tally(21, 9))
    b.do("correct_deal", sheet=sheet, key="first", tally=tally(22, 8))
    exchange(a, b)
    assert a.clashes() == b.clashes() == {"Deal 1": ["Anna – Hein, 21 : 9", "Anna – Hein, 22 : 8"]}
    assert a.sheet(sheet) == b.sheet(sheet)
    assert a.data(f"sheets/{sheet}")["has_clashes"]
    a.keep("Deal 1", "21 : 9")
    b.load(a)
    assert (b.clashes(), b.sheet(sheet)[1], b.data("evenings")["has_doubts"]) == ({}, [[21, 9]], False)


def test_a_correction_during_a_clash_counts_and_leaves_the_unseen_value_alone(two):
    a, b, sheet = two
    a.rename(sheet, "Anne", "Hein")
    b.rename(sheet, "Anke", "Hein")
    a.load(b)
    (unseen,) = {"Anne", "Anke"} - set(a.sheet(sheet)[0])
    a.rename(sheet, "Antje", "Hein")
    assert (a.sheet(sheet)[0][0], a.clashes()) == ("Antje", {"Player 1": [unseen, "Antje"]})


def test_opposite_choices_on_two_devices_lose_neither_value(two):
    a, b, sheet = two
    a.rename(sheet, "Anne", "Hein")
    b.rename(sheet, "Anke", "Hein")
    exchange(a, b)
    a.keep("Player 1", "Anne")
    b.keep("Player 1", "Anke")
    a.load(b)
    assert a.clashes() == {"Player 1": ["Anke", "Anne"]}


@pytest.mark.parametrize(("kept", "scores"), [(["18 : 12"], [18]), (["17 : 13"], [17]), ([":"], [17, 18])])
def test_a_deal_that_both_have_added_is_asked_about(two, kept, scores):
    a, b, sheet = two
    a.enter(sheet, "x", 17, 13)
    a.enter(sheet, "next", 30, 0)
    b.enter(sheet, "y", 18, 12)
    a.load(b)
    assert a.clashes() == {"Deal 2": ["Anna – Hein, 17 : 13", "Anna – Hein, 18 : 12"]}
    a.keep("Deal 2", *kept)
    b.load(a)
    assert (b.clashes(), [deal[0] for deal in b.sheet(sheet)[1]]) == ({}, [20, *scores, 30])


def test_it_is_asked_about_even_if_one_has_removed_a_deal_before_it(two):
    a, b, sheet = two
    for key in ("wrong", "right"):
        a.enter(sheet, key, 17, 13)
    a.do("remove_deal", sheet=sheet, key="wrong")
    b.enter(sheet, "y", 17, 13)
    exchange(a, b)
    assert list(a.clashes()) == list(b.clashes()) == ["Deal 2"]
    assert exchange(a, b) == (NOTHING_NEW, NOTHING_NEW)


def test_a_deal_goes_to_no_other_player_and_stays_in_the_match_unasked(two):
    a, b, sheet = two
    a.enter(sheet, "x", 25, 5)
    a.rename(sheet, "Anke", "Hein")
    b.do("change_heading", sheet=sheet, names=["Hein", "Anna"], deals=1)
    a.load(b)
    assert list(a.clashes()) == ["Players", "Length"]
    a.keep("Length", "Open end")
    assert a.clashes() == {"Players": ["Anke – Hein, 45 : 15", "Hein – Anke, 45 : 15"]}


def test_deals_outlast_a_change_to_rules_with_other_sides():
    a = Owner()
    sheet = a.begin_sheet(*"ABCD")
    b = a.twin()
    a.enter(sheet, "x", 17, 13)
    b.do("change_heading", sheet=sheet, names=[*"ABCD"], rules={"name": "Solo", "partnerships": False})
    b.load(a)
    assert b.sheet(sheet)[1] == [[17, 13]]
    assert [value.split(" | ")[1:] for value in b.clashes()["Rules"]] == [["1 deal"], []]


def test_one_name_for_two_seats_leaves_the_sheet_readable(two):
    a, b, sheet = two
    a.rename(sheet, "Kim", "Hein")
    b.rename(sheet, "Anna", "Kim")
    a.load(b)
    assert a.sheet(sheet)[0] == ["Kim (1)", "Kim (2)"]


def test_a_deleted_sheet_is_erased_and_stays_away_unless_it_is_asked_for(two):
    a, b, sheet = two
    a.do("delete_sheet", sheet=sheet)
    assert b"Hein" not in a.image
    deleted = {"id": sheet, "title": "Score sheet of Anna, Hein"}
    assert [it["deleted"] for it in exchange(a, b)] == [[deleted | {"was_here": it}] for it in (False, True)]
    assert a.data("sheets")["sheets"] == b.data("sheets")["sheets"] == []
    for _twice in range(2):
        b.do("bring_back", thing=sheet)
    exchange(a, b)
    assert a.sheet(sheet) == b.sheet(sheet) == (["Anna", "Hein"], [[20, 10]])


def test_a_sheet_that_was_used_further_outlives_its_deletion_whole(two):
    a, b, sheet = two
    a.rename(sheet, "Anke", "Hein")
    a.do("delete_sheet", sheet=sheet)
    b.enter(sheet, "x", 17, 13)
    exchange(a, b)
    assert a.sheet(sheet) == b.sheet(sheet) == (["Anna", "Hein"], [[20, 10], [17, 13]])


def test_two_families_keep_their_rules_of_one_name():
    a, b = Owner(), Owner()
    a.keep_rules("Unsere Regeln", zwick=3)
    b.keep_rules("Unsere Regeln", zwick=5)
    assert "“Unsere Regeln (2)”" in a.load(b)["kept_both"][0]
    assert a.own_rules() == {"Unsere Regeln": 3, "Unsere Regeln (2)": 5}
    a.keep_rules("Andere", zwick=7)
    assert b.load(a)["deleted"] == []
    assert b.own_rules() == {"Andere": 7, "Unsere Regeln": 5, "Unsere Regeln (2)": 3}
    a.do("delete_rules", name="Unsere Regeln")
    a.load(b)
    assert a.own_rules() == {"Andere": 7, "Unsere Regeln": 5}


def test_house_rules_follow_a_change_and_two_changes_make_two_sets():
    a = Owner()
    a.keep_rules("Oma", zwick=2)
    b = a.twin()
    b.keep_rules("Oma", zwick=3)
    a.load(b)
    assert a.own_rules() == {"Oma": 3}
    a.keep_rules("Oma", zwick=4)
    b.keep_rules("Oma", zwick=5)
    a.load(b)
    before = a.own_rules()
    assert sorted(before.values()) == [4, 5]
    a.keep_rules("Oma (2)", zwick=6)
    assert a.own_rules() == before | {"Oma (2)": 6}


def test_of_two_settings_the_later_stays_even_if_the_clock_was_set_back(monkeypatch):
    a = Owner()
    a.do("save_preferences", pace="slow")
    b = a.twin()
    monkeypatch.setattr(time, "time", lambda now=time.time: now() - 86_400)
    b.do("save_preferences", pace="fast")
    assert [it["changed"] for it in exchange(a, b)] == [["Settings"], []]
    assert a.page("")["preferences"] == b.page("")["preferences"] == {"pace": "fast"}
