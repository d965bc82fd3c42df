"""The names that are proposed for a pasted list."""

import json
from pathlib import Path

import pytest

from zwicker.files.name_lists import is_one_plain_name, read_name_list, write_parties
from zwicker.game.errors import InputError

CASES = [
    json.loads(line)
    for file in ("name-lists.jsonl", "more-name-lists.jsonl")
    for line in (Path(__file__).parents[1] / "cases" / file).read_text("utf-8").splitlines()
]


def names_in(text):
    return [name for party in read_name_list(text).parties for name in party]


def in_any_order(names):
    return [sorted(name.replace(",", "").split()) for name in names]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=repr)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_list_gives_its_players_or_shows_what_it_left_out(case, line_end):
    text = case["text"].replace("\r\n", "\n").replace("\n", line_end)
    assert not is_one_plain_name(text)
    if "left_out" in case:
        assert set(names_in(text)) <= set(case["players"])
        assert set(case["left_out"]) <= set(read_name_list(text).left_out)
    elif isinstance(case["players"], int):
        assert len(names_in(text)) == case["players"]
    else:
        assert in_any_order(names_in(text)) == in_any_order(case["players"])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Anna", ["Anna"]),
        ("Anna, Bernd,Carl,", ["Anna", "Bernd", "Carl"]),
        ("\ufeffAnna\r\n\r\n  Bernd \r\n", ["Anna", "Bernd"]),
        ("1. Anna\n2) Bernd\n- Carl\nHans 2", ["Anna", "Bernd", "Carl", "Hans 2"]),
        ("Hansen, Jörn\nBoysen, Eke", ["Hansen, Jörn", "Boysen, Eke"]),
        ("Anna & Bernd\nCarl + Dörte", ["Anna", "Bernd", "Carl", "Dörte"]),
        ("Jörn\tHansen", ["Jörn Hansen"]),
        ("Anna\tBernd\tCarl", ["Anna", "Bernd", "Carl"]),
        ("1\tJörn\tHansen\tHusum\n2\tEke\tBoysen\n", ["Jörn Hansen", "Eke Boysen"]),
        ("Jörn Hansen;Husum;5,00\nEke Boysen;Heide;", ["Jörn Hansen", "Eke Boysen"]),
        ('Ort,Name,Mail\nHusum,Jörn,j@example.org\nHeide,"Boysen, Eke",', ["Jörn", "Boysen, Eke"]),
        ('"Hein" Hansen\nEke "Lütt', ['"Hein" Hansen', 'Eke "Lütt']),
        ("Preiszwickern\t\t\n\nNr\tVorname\tName\n1\tJörn\tHansen", ["Jörn Hansen"]),
        ("Stand: Mai\nName;Ort\nJörn;Husum", ["Jörn"]),
        ("Anna\nSpieler\nBernd", ["Anna", "Bernd"]),
        ("Vorname,Name\nJörn,Hansen", ["Jörn Hansen"]),
        ('Name\tAdresse\nJörn\t"Deich 1\nHusum"\n"Eke\nBoysen"\tHeide', ["Jörn", "Eke Boysen"]),
        ("\n\t\n", []),
    ],
)
def test_the_usual_forms_give_their_names(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("Anna & Bernd\nCarla + Dirk\nEke", "Anna & Bernd\nCarla & Dirk\nEke"),
        ("Anna und Bernd, Carla und Dirk", "Anna & Bernd\nCarla & Dirk"),
        ("Anna, Bernd und Carla", "Anna\nBernd\nCarla"),
        ("Anna och Bernd Boysen", "Anna Boysen & Bernd Boysen"),
        ("Iwers, Ida & Holm, Gerd", "Iwers, Ida & Holm, Gerd"),
        ("Spieler 1\tSpieler 2\nAnna\tBernd\nCarla\t", "Anna & Bernd\nCarla"),
    ],
)
def test_pairs_stay_together(text, proposed):
    assert write_parties(read_name_list(text).parties) == proposed


def test_what_is_no_name_is_handed_back():
    found = read_name_list("Preiszwickern 2027\n1. Anna (später)\n2. ~Bernd~\n3. Carl - bezahlt\n4.")
    assert found.left_out == ["Preiszwickern 2027", "(später)", "2. ~Bernd~", "bezahlt"]


@pytest.mark.parametrize("text", ["Anna", " Anna  von Holt\n", "Hans 2", "Hans B.", "李明", "<i>Bo</i>"])
def test_one_plain_name_needs_no_check(text):
    assert is_one_plain_name(text)


@pytest.mark.parametrize("text", ["Anna & Bo", "Anna\nBo", "Anna, Bo", "Anna Bo Carl Dirk", "Name", "1. Anna", "7"])
def test_anything_else_does(text):
    assert not is_one_plain_name(text)


@pytest.mark.parametrize("text", ["Anna\n" * 1001, "Anna;" * 8001], ids=["lines", "cells"])
def test_a_huge_list_is_refused_before_it_is_read(text):
    with pytest.raises(InputError, match="too long"):
        read_name_list(text)
