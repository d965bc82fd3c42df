"""Errors whose reasons can be translated: an English template plus the values that fill it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral


def N_(template: str) -> str:
    """Mark a text for the catalogues, without translating it here."""
    return template


@dataclass(frozen=True)
class Reason:
    """A translatable sentence that says why input was refused, or why a move is good.

    `code` is stable, `template` is the English key in the catalogues, and `values` fill its placeholders.
    """

    code: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map(self.values)


class InputError(ValueError):
    """Input that cannot be used, with a `reason` that names the cause."""

    def __init__(self, code: str, template: str, /, **values: object) -> None:
        super().__init__(code, template)
        self.reason = Reason(code, template, values)

    def __str__(self) -> str:
        return str(self.reason)


class NotationError(InputError):
    """Text that cannot be read as a card, a pile or a move."""


class IllegalMove(InputError):
    """A move against the rules."""


def excerpt(value: object) -> str:
    """Any input as a short, printable text that can be quoted in a one-line message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Python refuses to print huge numbers and deep nests.
        return "…"
    text = "".join(letter if letter.isprintable() else " " for letter in text[:61])
    return text if len(text) <= 60 else text[:59] + "…"


def whole_number(key: str, value: object, low: int, high: int) -> int:
    """An integer from `low` to `high`, NumPy's too, as an int. Anything else raises an InputError with the key."""
    if isinstance(value, bool) or not isinstance(value, int | Integral) or not low <= int(value) <= high:
        raise InputError(
            "out_of_range",
            N_("{key} must be a whole number from {low} to {high}, not “{value}”."),
            key=key,
            low=low,
            high=high,
            value=excerpt(value),
        )
    return int(value)


def unknown_name(template: str, name: object, known: list[str]) -> InputError:
    """An error for a misspelt name. The template may use {name}, {nearest} and {known}."""
    from difflib import get_close_matches

    nearest = get_close_matches(excerpt(name), known, n=1, cutoff=0)[0]
    return InputError("unknown_name", template, name=excerpt(name), nearest=nearest, known=", ".join(known))
