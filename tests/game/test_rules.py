"""Presets and house rules."""

import json

import pytest
from hypothesis import given

from tests.positions import rule_sets, seeded
from zwicker import Rules
from zwicker.game.rules import as_rules


@pytest.mark.parametrize(
    ("name", "jokers", "pack", "fixed_points", "zwick"),
    [
        ("jensen", [15, 20, 25], 55, 30, 1),
        ("french", [15, 20, 25], 55, 28, 1),
        ("big-ten", [15, 20, 25], 55, 41, 3),
        ("huelsemann", [], 52, 21, 3),
        ("grossenwiehe", [15, 17, 20, 22, 25, 30], 58, 83, 1),
        ("christiansen", [15, 20, 25, 30], 56, 38, 1),
    ],
)
def test_a_preset_has_its_pack_and_points(name, jokers, pack, fixed_points, zwick):
    rules = Rules.preset(name)
    assert (rules.name, list(rules.jokers), len(set(rules.pack))) == (name, jokers, pack)
    assert (rules.fixed_points, rules.zwick) == (fixed_points, zwick)


def test_a_preset_answers_to_its_own_spelling():
    names = [Rules.preset(name).name for name in ("Hülsemann", "Großenwiehe", "Big Ten")]
    assert names == ["huelsemann", "grossenwiehe", "big-ten"]


def test_a_table_of_points_replaces_the_whole_table_of_the_base():
    rules = Rules.from_mapping({"base": "big-ten", "points": {"♥7": 2}})
    assert (dict(rules.points), rules.zwick) == ({"7H": 2}, 3)


@seeded(30)
@given(rule_sets())
def test_a_rule_set_survives_json(rules):
    assert Rules.from_mapping(json.loads(json.dumps(rules.to_mapping()))) == rules


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"zwik": 1}, "Did you mean “zwick”"),
        ({"base": "jenson"}, "no preset “jenson”"),
        ({"zwick": 1, "Zwick": 2}, "zwick is given twice"),
        *[({"zwick": value}, "zwick must be a whole number from 0 to 100") for value in (-1, 101, 1.5, True, "1")],
        *[({"layout": value}, "from 1 to 4") for value in (0, 5)],
        *[({"build_limit": value}, "from 14 to 40") for value in (13, 41)],
        ({"most_cards_minimum": 59}, "from 0 to 58"),
        ({"pairing": 1}, "true, false"),
        ({"subtract": "always"}, "from-pile, none, either-way"),
        *[({"name": value}, "one line") for value in ("", "two\nlines", "x" * 61, 7)],
        ({"jokers": [15]}, "must be a table"),
        *[({"jokers": {value: 1}}, "from 15 to 40") for value in (14, 41, "big")],
        ({"jokers": {15: 101}}, "jokers.15"),
        ({"jokers": {15: 1, "J15": 1}}, "15 is given twice"),
        ({"jokers": dict.fromkeys(range(15, 22), 1)}, "6 jokers at most"),
        ({"points": {"11D": 1}}, "11D"),
        ({"points": {"J15": 1}}, "under jokers"),
        ({"points": {"10D": 1, "TD": 1}}, "10D is given twice"),
        ({"points": {"10D": 0}, "jokers": {}}, "Some card must score"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, words):
    with pytest.raises(ValueError, match=words):
        Rules.from_mapping(options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_house_rules_load_as_any_editor_saves_them(tmp_path, encoding):
    path = tmp_path / "house.toml"
    path.write_bytes('name = "Büsum"\r\nbase = "french"\r\njokers = {15 = 9}\r\n'.encode(encoding))
    rules = Rules.load(path)
    assert (rules.name, dict(rules.jokers), rules.pairing) == ("Büsum", {15: 9}, False)


@pytest.mark.parametrize(
    ("content", "words"),
    [(b"zwick =", "not valid TOML"), (b"\x89PNG\0\0", "not a text file"), (b"#" * 70_000, "larger than")],
    ids=["syntax", "binary", "huge"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, words):
    (tmp_path / "house.toml").write_bytes(content)
    with pytest.raises(ValueError, match=words):
        Rules.load(tmp_path / "house.toml")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(ValueError, match="no file"):
        Rules.load(tmp_path / "house.toml")
    with pytest.raises(ValueError, match="cannot be read"):
        Rules.load(tmp_path)


def test_rules_given_as_data_are_never_a_path(tmp_path):
    (tmp_path / "house.toml").write_text("zwick = 2")
    with pytest.raises(ValueError, match="no preset"):
        as_rules(str(tmp_path / "house.toml"))
