"""A text is measured before any work is done on it. Normalising is watched, since it takes quadratic time."""

import json
import unicodedata
from dataclasses import dataclass
from typing import Annotated

import pytest

from tests.app.club import Club
from tests.app.harness import error_of, refusal
from zwicker.app.catalogue import DOWNLOADS, PAGES
from zwicker.files.records import read_records
from zwicker.files.spreadsheets import as_text
from zwicker.game.names import name_key, player_name, shown_name
from zwicker.game.rules import read_house_rules
from zwicker.game.shapes import Between, parse, read
from zwicker.scoring.twins import near_twins

MARKS = "\u0f73" * 21_000


@pytest.fixture(autouse=True)
def _only_short_texts_are_normalised(monkeypatch):
    normalize = unicodedata.normalize

    def watched(form, text):
        assert len(text) <= 2000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)


@dataclass(frozen=True)
class Wish:
    note: str | None = None
    rows: tuple[list[str], ...] = ()
    fields: dict[str, str] | None = None
    pasted: Annotated[str, Between(0, 9000)] = ""
    many: Annotated[tuple[str, ...], Between(0, 2000)] = ()


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"note": "x" * 4001}, "note: its length must be from 0 to 4000"),
        ({"rows": [["x" * 4001]]}, "rows.0.0: its length must be from 0 to 4000"),
        ({"rows": [[""] * 1001]}, "rows.0: its length must be from 0 to 1000"),
        ({"rows": [None] * 1001}, "rows: its length must be from 0 to 1000"),
        ({"fields": dict.fromkeys(range(1001), "")}, "fields: its length must be from 0 to 1000"),
        ({"fields": {"x" * 4001: ""}}, "fields: its length must be from 0 to 4000"),
        ({"many": ["x" * 4001]}, "many.0: its length must be from 0 to 4000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_request_is_bounded_where_its_type_says_nothing(wish, words):
    assert words in str(error_of(parse, Wish, json.dumps(wish)))


def test_a_type_may_allow_more_and_stored_values_have_only_the_bounds_that_it_names():
    assert len(parse(Wish, json.dumps({"pasted": "x" * 9000, "many": [""] * 2000})).many) == 2000
    assert read(Wish, {"note": MARKS, "rows": [[""] * 1001]}).note == MARKS


@pytest.mark.parametrize("place", [*PAGES, *DOWNLOADS], ids=lambda place: place.pattern)
def test_an_address_is_bounded(place):
    path = place.pattern.replace("{number}", "1")
    assert "query.rules.0: its length" in str(error_of(place.match, f"{path}?rules={MARKS}"))
    if "{" in path:
        assert "its length" in str(error_of(place.match, path.replace("{", MARKS)))


@pytest.mark.parametrize("name", [MARKS, MARKS[:3000]], ids=len)
def test_a_huge_name_is_refused_with_its_usual_code(host, device, make, name):
    assert refusal(make("open", "open").do, "take_seat", name=name) == (422, "long_name")
    assert refusal(host.program().do, "make_table", seats=["open"] * 2, rules={"name": name}) == (422, "bad_name")
    assert refusal(Club(device).add, name) == (422, "long_name")


def test_a_huge_name_in_a_file_is_refused():
    assert "60 letters" in str(error_of(read_house_rules, f'name = "{MARKS}"'.encode()))
    assert "1000 letters" in str(error_of(read_records, f"Zwicker record 1\nSeat 0: {MARKS}\nSeat 1: Ben"))


def test_a_huge_name_that_came_in_a_backup_is_shown_compared_and_exported():
    assert len(shown_name(MARKS)) == 60
    assert name_key("A" + MARKS) == name_key("a" + MARKS)
    assert list(near_twins({"1": "A" + MARKS, "2": "a" + MARKS}, ["1"])) == [("1", "2")]
    assert as_text("A" + MARKS) == "A" + MARKS


def test_a_name_is_measured_as_it_will_be_stored():
    name = "\u1f82" * 12 + " " + "\u1f82" * 11
    pasted = "\u200b" * 500 + unicodedata.normalize("NFD", name).replace(" ", " \u200b" * 500)
    assert player_name(pasted, 24) == name
