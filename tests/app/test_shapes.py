"""Checking JSON against a type."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import pytest

from tests.app.harness import error_of
from zwicker.game.errors import InputError
from zwicker.game.shapes import Between, Json, parse, part_of, read, read_stored, write
from zwicker.scoring.evening import ClubTable, Entry
from zwicker.scoring.tally import Tally, Tapped, Typed


class Side(TypedDict):
    points: int
    note: NotRequired[str]


@dataclass(frozen=True)
class Form:
    name: Annotated[str, Between(1, 3)] = "Bo"
    age: Annotated[int, Between(0, 9)] | None = None
    share: float = 0
    players: Literal[1, 2] = 2
    sides: tuple[Side, ...] = ()
    flags: dict[str, bool] | None = None
    pile: str | Side = ""
    extra: Any = None


def test_what_is_left_out_gets_its_default_and_no_text_is_an_empty_object():
    assert parse(Form, b"") == parse(Form, "{}") == Form()


def test_every_kind_of_type_is_read():
    values = {"name": "Änn", "age": 9, "share": 1, "players": 1, "flags": {"a": True}, "pile": {"points": 0}}
    values |= {"sides": ({"points": 1}, {"points": 2, "note": "🃏"}), "extra": [{"any": None}]}
    assert parse(Form, json.dumps(values).encode()) == Form(**values)
    assert parse(Form, '{"age": null}').age is None


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ([], "body: it must be an object"),
        ({"nmae": "Bo"}, "nmae: there is no such key"),
        ({"name": 1}, "name: it must be text"),
        ({"name": None}, "name: it must be text"),
        ({"name": ""}, "name: its length must be from 1 to 3"),
        ({"name": "Anna"}, "name: its length must be from 1 to 3"),
        ({"age": -1}, "age: it must be from 0 to 9"),
        ({"age": 10}, "age: it must be from 0 to 9"),
        ({"age": True}, "age: it must be a whole number"),
        ({"age": 1.0}, "age: it must be a whole number"),
        ({"age": "1"}, "age: it must be a whole number"),
        ({"share": True}, "share: it must be a number"),
        ({"players": True}, "players: it must be one of 1, 2"),
        ({"players": 3}, "players: it must be one of 1, 2"),
        ({"sides": {}}, "sides: it must be a list"),
        ({"sides": [{"points": 1}, {}]}, "sides.1.points: it is missing"),
        ({"sides": [{"points": 1, "note": 2}]}, "sides.0.note: it must be text"),
        ({"flags": {"a": 1}}, "flags.a: it must be true or false"),
        ({"pile": 5}, "pile: it must be text"),
    ],
    ids=str,
)
def test_a_wrong_value_is_refused_with_its_place(value, words):
    error = error_of(read, Form, value)
    assert (error.reason.code, str(error)) == ("bad_request", f"The request is not understood. {words}.")


@pytest.mark.parametrize(
    "data",
    [b"{", b"\xff\xfe", b"[" * 50_000, b"9" * 5000, rb'{"extra": ["\ud800"]}', rb'{"extra": {"\udc00": 1}}'],
    ids=lambda data: repr(data[:20]),
)
def test_text_that_could_not_be_stored_is_not_json(data):
    assert str(error_of(parse, Form, data)).endswith("body: it is not JSON.")


def test_a_long_key_is_not_repeated_in_full():
    assert len(str(error_of(read, Form, {"x" * 10_000: 1}))) < 200


@pytest.mark.parametrize(
    ("record", "text"),
    [
        (
            Tally(Typed([20, 10]), [1, 0]),
            '{"cards": {"points": [20, 10], "tie": false}, "zwicks": [1, 0], "captures": null}',
        ),
        (
            Tally(Tapped({"10D": 1}, None), [0, 0], [2, 3]),
            '{"cards": {"owners": {"10D": 1}, "most": null}, "zwicks": [0, 0], "captures": [2, 3]}',
        ),
        (Entry(2, partner="b"), '{"first": 2, "last": null, "partner": "b", "by_sheet": false}'),
    ],
)
def test_a_dataclass_is_written_and_read_alike_for_the_wire_and_the_store(record, text):
    assert json.dumps(write(record)) == text
    assert parse(type(record), text) == read_stored(type(record), json.loads(text)) == record


def test_what_is_stored_opens_beyond_a_range_but_not_with_a_wrong_type():
    assert read_stored(Form, {"age": 10}).age == 10
    with pytest.raises(InputError, match="age: it must be a whole number"):
        read_stored(Form, {"age": "10"})


def test_what_was_written_has_every_key():
    assert read(Entry, {"first": 2}) == Entry(2)
    with pytest.raises(InputError, match="last: it is missing"):
        read(Json[Entry], {"first": 2})


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"typed": [1, 2]}, "players: it is missing"),
        ({"players": ["a"]}, "players: its length must be from 2 to 4"),
        ({"players": ["a", "b"], "key": "c"}, "key: there is no such key"),
    ],
)
def test_a_part_of_a_dataclass_has_its_types_and_ranges(value, words):
    part = part_of(ClubTable, required=["players"], optional=["typed"])
    assert read(part, {"players": ["a", "b"]}) == {"players": ("a", "b")}
    with pytest.raises(InputError, match=words):
        read(part, value)
