"""The options of a rule set: their declaration, and reading them from a mapping."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from zwicker.game.cards import HIGHEST_VALUE, LARGEST_PACK, Card, card_order, is_joker
from zwicker.game.errors import N_, InputError, excerpt, unknown_name, whole_number
from zwicker.game.marks import without_invisible
from zwicker.game.names import rules_name
from zwicker.game.notation import parse_card
from zwicker.game.shapes import Between, members

MOST_POINTS = 100
MOST_JOKERS = 6
LOWEST_JOKER = 15

Points = Annotated[int, Between(0, MOST_POINTS)]


@dataclass(frozen=True)
class Options:
    """Declares each option, with Jensen's rule as its default. docs/rules.md explains them.

    A new number, choice or switch needs a line here, and its words in `text/option_words.py`. Files, links, JSON and
    the editor follow. Rule sets that were stored without it get the default.
    """

    name: str
    jokers: Mapping[int, int]
    points: Mapping[Card, int]
    face_values: Literal["both", "high"] = "both"
    most_cards: Points = 3
    most_cards_minimum: Annotated[int, Between(0, LARGEST_PACK)] = 0
    zwick: Points = 1
    per_capture: Points = 0
    layout: Annotated[int, Between(1, 4)] = 3
    partnerships: bool = True
    subtract: Literal["from-pile", "none", "either-way"] = "from-pile"
    pairing: bool = True
    owned_builds: bool = True
    build_limit: Annotated[int, Between(14, HIGHEST_VALUE)] = 40
    builds_in_sums: bool = True


_KINDS = {key: member.kind for key, member in members(Options).items()}
NUMBERS: dict[str, Between] = {key: get_args(it)[1] for key, it in _KINDS.items() if get_origin(it) is Annotated}
CHOICES: dict[str, tuple[str, ...]] = {key: get_args(it) for key, it in _KINDS.items() if get_origin(it) is Literal}
SWITCHES = tuple(key for key, it in _KINDS.items() if it is bool)
KEYS = ("name", "base", "jokers", "points", *NUMBERS, *CHOICES, *SWITCHES)

_Key = TypeVar("_Key")


class PointsTable(Mapping[_Key, int]):
    """A mapping that cannot change, so that a rule set can be shared, hashed and pickled."""

    def __init__(self, points: Mapping[_Key, int]) -> None:
        self._points = dict(points)

    def __getitem__(self, key: _Key) -> int:
        return self._points[key]

    def __iter__(self) -> Iterator[_Key]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __eq__(self, other: object) -> bool:
        """The inherited one is slow, and each cache that is keyed by a rule set asks this."""
        return self._points == other._points if isinstance(other, PointsTable) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self._points.items()))

    def __repr__(self) -> str:
        return repr(self._points)


def read_options(mapping: Mapping[Any, object]) -> dict[str, Any]:
    """The given options, each checked and brought into its standard spelling."""
    options: dict[str, Any] = {}
    for written, value in mapping.items():
        key = plain_word(written).lower()
        if key not in KEYS:
            raise unknown_name(N_("There is no option “{name}”. Did you mean “{nearest}”?"), key, list(KEYS))
        _refuse_repeat(key, options)
        options[key] = _read_option(key, value)
    return options


def plain_word(value: object) -> str:
    """A key, a choice or a preset's name, with invisible marks and outer spaces removed."""
    return excerpt(without_invisible(value[:1000]).strip() if isinstance(value, str) else value).strip()


def _read_option(key: str, value: object) -> object:
    if key in NUMBERS:
        return _read_number(key, value, *NUMBERS[key])
    if key in SWITCHES:
        if not isinstance(value, bool):
            raise _not_a_choice(key, value, ("true", "false"))
        return value
    if key in CHOICES:
        word = plain_word(value).lower() if isinstance(value, str) else value
        if word not in CHOICES[key]:
            raise _not_a_choice(key, value, CHOICES[key])
        return word
    if key in ("name", "base"):
        return rules_name(key, value)
    if not isinstance(value, Mapping):
        example = "{15 = 5, 20 = 6}" if key == "jokers" else "{10D = 3, AS = 1}"
        raise InputError("not_a_table", N_("{key} must be a table, such as {example}."), key=key, example=example)
    return _read_jokers(value) if key == "jokers" else _read_points(value)


def _read_number(key: str, value: object, low: int, high: int) -> int:
    if isinstance(value, str) and re.fullmatch("[0-9]+", value.strip()):
        template = N_("{key} must be a whole number from {low} to {high}, without quotation marks.")
        raise InputError("out_of_range", template, key=key, low=low, high=high)
    return whole_number(key, value, low, high)


def _read_jokers(table: Mapping[object, object]) -> PointsTable[int]:
    if len(table) > MOST_JOKERS:
        raise InputError("too_many_jokers", N_("jokers has room for {most} jokers at most."), most=MOST_JOKERS)
    jokers: dict[int, int] = {}
    for written, points in table.items():
        digits = re.fullmatch("[Jj]?([0-9]{1,4})", plain_word(written))
        value = whole_number("jokers", int(digits[1]) if digits else written, LOWEST_JOKER, HIGHEST_VALUE)
        _refuse_repeat(value, jokers)
        jokers[value] = _read_number(f"jokers.{value}", points, 0, MOST_POINTS)
    return PointsTable(dict(sorted(jokers.items())))


def _read_points(table: Mapping[object, object]) -> PointsTable[Card]:
    points: dict[Card, int] = {}
    for written, value in table.items():
        try:
            card = parse_card(written)
        except InputError:
            raise InputError(
                "not_a_card", N_("points names “{text}”, which is not a card like 10D or AS."), text=excerpt(written)
            ) from None
        if is_joker(card):
            raise InputError("joker_in_points", N_("A joker's points belong under jokers, not under points."))
        _refuse_repeat(card, points)
        points[card] = _read_number(f"points.{card}", value, 0, MOST_POINTS)
    return PointsTable({card: points[card] for card in sorted(points, key=card_order) if points[card]})


def _refuse_repeat(key: object, earlier: Mapping[Any, object]) -> None:
    if key in earlier:
        raise InputError("repeated_key", N_("{key} is given twice."), key=key)


def _not_a_choice(key: str, value: object, choices: tuple[str, ...]) -> InputError:
    return InputError(
        "not_a_choice",
        N_("{key} must be one of {choices}, not “{value}”."),
        key=key,
        choices=", ".join(choices),
        value=excerpt(value),
    )
