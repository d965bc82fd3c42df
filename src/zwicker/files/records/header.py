"""The settings at the top of a record: rules, seats, length and first dealer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from zwicker.files.records.syntax import LONGEST_STATEMENT, Statement, errors_on_line, is_exact, unquote
from zwicker.game import options
from zwicker.game.errors import N_, InputError, excerpt, unknown_name, whole_number
from zwicker.game.match import HIGHEST_TARGET, MOST_DEALS, Length
from zwicker.game.names import LONGEST_PLAYER_NAME, check_length, check_visible, clean_name, long_name, rules_name
from zwicker.game.reading import parse_toml
from zwicker.game.rules import UNNAMED, Rules

OPTIONS = tuple(key for key in options.KEYS if key not in ("name", "base"))
_SEATS = tuple(f"seat_{seat}" for seat in range(4))
_NUMBERS = {"deals": (1, MOST_DEALS), "target": (1, HIGHEST_TARGET), "dealer": (0, 3)}
_LONGEST_WRITTEN_NAME = 12 * LONGEST_PLAYER_NAME + 2  # An escaped letter takes up to 12.
KEYS = ("rules", "rules_name", *OPTIONS, *_SEATS, *_NUMBERS, "deck")


@dataclass(frozen=True)
class Header:
    rules: Rules
    names: tuple[str, ...]
    length: Length
    dealer: int


def read_header(opening: int, settings: Iterable[Statement]) -> Header:
    """Read a match's settings. A mistake that lies in no single setting is reported for the `opening` line."""
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for statement in settings:
        with errors_on_line(statement.line):
            key, text = _key_and_text(statement)
            if key in values:
                raise InputError("repeated_key", N_("{key} is given twice."), key=key)
            values[key], lines[key] = _read_value(key, text), statement.line
    with errors_on_line(opening):
        rules = _rules(values)
        names = _names(values)
    with errors_on_line(lines.get("target", opening)):
        length = Length.chosen(len(names), values.get("deals"), values.get("target"))
    with errors_on_line(lines.get("dealer", opening)):
        dealer = whole_number("dealer", values.get("dealer", len(names) - 1), 0, len(names) - 1)
    return Header(rules, names, length, dealer)


def check_key(key: str) -> None:
    if seat := re.fullmatch("seat_([0-9]{1,9})", key):
        whole_number("seat", int(seat[1]), 0, len(_SEATS) - 1)
    if key not in KEYS:
        raise unknown_name(N_("There is no key “{name}”. Did you mean “{nearest}”?"), key, list(KEYS))


def _key_and_text(statement: Statement) -> tuple[str, str]:
    setting = statement.setting()
    if setting is None:
        raise InputError(
            "not_a_setting",
            N_("“{text}” is not a setting like “Deals: 4”. Moves come after “Deck:” and its cards."),
            text=excerpt(statement.text),
        )
    check_key(setting[0])
    return setting


def _read_value(key: str, text: str) -> object:
    if key in _SEATS:
        return _name(text)
    if key == "rules":
        return Rules.preset(unquote(text[:LONGEST_STATEMENT]))
    if key == "rules_name":
        return rules_name("name", _name(text))
    try:
        value = parse_toml(f"value = {text}")["value"] if len(text) < LONGEST_STATEMENT else text
    except InputError:
        value = text  # A bare word, or a mistake that the key's own check names better.
    return whole_number(key, value, *_NUMBERS[key]) if key in _NUMBERS else options.read_options({key: value})[key]


def _name(text: str) -> str:
    """The name in a setting's value.

    In straight double quotes it is taken letter for letter, so that every record that Zwicker wrote opens.
    """
    if len(text) > _LONGEST_WRITTEN_NAME:
        raise long_name()
    name = unquote(text)
    check_length(name)
    if is_exact(text):
        return name
    check_visible(name)
    return clean_name(name)


def _rules(values: dict[str, Any]) -> Rules:
    base: Rules = values.get("rules") or Rules.preset("jensen")
    changes = {key: values[key] for key in OPTIONS if key in values and values[key] != getattr(base, key)}
    name = values.get("rules_name", UNNAMED if changes else base.name)
    return replace(base, name=name, **changes) if changes or name != base.name else base


def _names(values: dict[str, Any]) -> tuple[str, ...]:
    seats = _SEATS[: max(2, sum(key in values for key in _SEATS))]
    for seat, key in enumerate(seats):
        if key not in values:
            raise InputError(
                "no_seat", N_("This match lacks the line “Seat {seat}: name”. Seats count from 0."), seat=seat
            )
    return tuple(values[key] for key in seats)
