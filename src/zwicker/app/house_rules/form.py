"""Turns a rule set into the editor's fields, and the text that was typed into them back into a rule set."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from zwicker.app.house_rules.built_in import built_in
from zwicker.game.cards import HIGHEST_VALUE, STANDARD_PACK, Card
from zwicker.game.errors import N_, InputError, Reason
from zwicker.game.marks import without_invisible
from zwicker.game.names import LONGEST_RULES_NAME, check_visible, rules_name
from zwicker.game.options import (
    CHOICES,
    LOWEST_JOKER,
    MOST_JOKERS,
    MOST_POINTS,
    NUMBERS,
    SWITCHES,
)
from zwicker.game.rules import UNNAMED, Rules
from zwicker.text.language import Language
from zwicker.text.option_words import WORDS


class OptionField(TypedDict):
    """With neither limits nor choices, it is a switch."""

    name: str
    group: str
    label: str
    limits: list[int]  # the lowest and the highest number
    choices: dict[str, str]  # the words for each value


class EditorForm(TypedDict):
    options: list[OptionField]
    ranks: list[list[Card]]  # the cards that can be given points
    most_jokers: int
    longest_name: int


def editor_form(_: Language) -> EditorForm:
    ranks = dict.fromkeys(card[:-1] for card in STANDARD_PACK)
    return {
        "options": [
            {
                "name": key,
                "group": option.group,
                "label": _(option.label),
                "limits": list(NUMBERS.get(key, ())),
                "choices": {value: _(option.choices[value]) for value in CHOICES.get(key, ())},
            }
            for key, option in WORDS.items()
        ],
        "ranks": [[card for card in STANDARD_PACK if card[:-1] == rank] for rank in ranks],
        "most_jokers": MOST_JOKERS,
        "longest_name": LONGEST_RULES_NAME,
    }


def fields_of(rules: Rules) -> dict[str, str]:
    """The editor's fields for a rule set. A ticked switch is "on", as in any HTML form."""
    fields = {"name": "" if rules.name == UNNAMED or rules in built_in().values() else rules.name}
    fields |= {key: str(getattr(rules, key)) for key in (*NUMBERS, *CHOICES)}
    fields |= {key: "on" if getattr(rules, key) else "" for key in SWITCHES}
    fields |= {f"points-{card}": str(rules.points.get(card, "")) for card in STANDARD_PACK}
    jokers = [(str(value), str(points)) for value, points in rules.jokers.items()]
    for row, (value, points) in enumerate(jokers + [("", "")] * (MOST_JOKERS - len(jokers))):
        fields |= {f"joker-{row}": value, f"joker-points-{row}": points}
    return fields


def _recognised(rules: Rules) -> Rules:
    """A preset that has been neither changed nor named stays that preset, with its title and its notes."""
    return next((preset for preset in built_in().values() if replace(preset, name=UNNAMED) == rules), rules)


class HouseForm:
    """The result of reading the editor's fields. `rules` is None while there are `problems`, listed by field."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self._fields = {key: without_invisible(text).strip() for key, text in fields.items()}
        self.problems: dict[str, Reason] = {}
        self.rules: Rules | None = None
        options: dict[str, object] = {"name": self._name(fields.get("name", "")), "jokers": self._jokers()}
        options |= {key: self._number(key, *limits) for key, limits in NUMBERS.items()}
        options |= {key: self._fields.get(key) for key in CHOICES}
        options |= {key: bool(self._fields.get(key)) for key in SWITCHES}
        options["points"] = {card: self._points(f"points-{card}") for card in STANDARD_PACK}
        if self.problems:
            return
        try:
            self.rules = _recognised(Rules.from_mapping(options))
        except InputError as error:
            if error.reason.code != "nothing_scores":
                raise
            self.problems["points-10D"] = Reason("nothing_scores", N_("At least one card must score points."))

    def _name(self, typed: str) -> str:
        name = typed.strip() or UNNAMED
        try:
            check_visible(name)
        except InputError as error:
            self.problems["name"] = error.reason
            return name
        try:
            rules_name("name", name)
        except InputError:
            template = N_("The name must be one line of at most {most} letters.")
            self.problems["name"] = Reason("bad_name", template, {"most": LONGEST_RULES_NAME})
        return name

    def _jokers(self) -> dict[int, int]:
        jokers: dict[int, int] = {}
        for row in range(MOST_JOKERS):
            field, points_field = f"joker-{row}", f"joker-points-{row}"
            if self._fields.get(field) or self._fields.get(points_field):
                value = self._number(field, LOWEST_JOKER, HIGHEST_VALUE)
                if value in jokers:
                    self.problems.setdefault(field, Reason("repeated_key", N_("Each joker needs a value of its own.")))
                jokers[value] = self._points(points_field)
        return jokers

    def _points(self, field: str) -> int:
        return self._number(field, 0, MOST_POINTS) if self._fields.get(field) else 0

    def _number(self, field: str, low: int, high: int) -> int:
        text = self._fields.get(field, "")
        if re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high:
            return int(text)
        template = N_("Please enter a whole number from {low} to {high}.")
        self.problems[field] = Reason("out_of_range", template, {"low": low, "high": high})
        return -1
