"""A rule set, from a preset, a mapping or a house rules file."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from zwicker.game.cards import STANDARD_PACK, Card, Pile, matching_values
from zwicker.game.errors import N_, InputError, unknown_name
from zwicker.game.names import check_visible, name_key
from zwicker.game.options import Options, plain_word, read_options
from zwicker.game.reading import NOT_HOUSE_RULES, decode, not_a, parse_toml, read_bytes
from zwicker.game.shapes import write

PRESETS = ("jensen", "french", "big-ten", "huelsemann", "grossenwiehe", "christiansen")
UNNAMED = "house"
LARGEST_FILE = 64_000


@dataclass(frozen=True)
class Rules(Options):
    """Every option of a rule set.

    Make one with `preset`, `load` or `from_mapping`; docs/rules.md lists the options.
    """

    def __post_init__(self) -> None:
        for key, value in read_options({field.name: getattr(self, field.name) for field in fields(self)}).items():
            object.__setattr__(self, key, value)
        if not any(self.card_points.values()):
            raise InputError("nothing_scores", N_("Some card must score: give one points under points or jokers."))

    @staticmethod
    def preset(name: str) -> "Rules":
        """The built-in rule set of that name."""
        key = preset_key(name)
        if key not in PRESETS:
            raise unknown_name(N_("There is no preset “{name}”. The presets are {known}."), name, list(PRESETS))
        return _preset(key)

    @staticmethod
    def load(path: str | PathLike[str]) -> "Rules":
        """Read a rule set from a house rules file in TOML."""
        return read_house_rules(read_bytes(path, LARGEST_FILE))

    @staticmethod
    def from_mapping(options: Mapping[str, object]) -> "Rules":
        """A rule set with the given options. Those that are left out come from the preset that `base` names."""
        given = read_options(options)
        base = Rules.preset(given.pop("base", "jensen"))
        # A mapping with every option was written by Zwicker, and must keep opening even if its name is invisible.
        if len(given) < len(fields(Rules)):
            check_visible(given.get("name", ""))
        return Rules(**{**base.to_mapping(), "name": UNNAMED, **given})

    def to_mapping(self) -> dict[str, Any]:
        """Every option, ready for JSON and for `from_mapping`."""
        return dict(write(self))

    @cached_property
    def pack(self) -> tuple[Card, ...]:
        return STANDARD_PACK + tuple(f"J{value}" for value in self.jokers)

    @cached_property
    def card_values(self) -> Mapping[Card, tuple[int, ...]]:
        """Each card's matching values, lowest first."""
        return {card: matching_values(card, high_only=self.face_values == "high") for card in self.pack}

    @cached_property
    def card_points(self) -> Mapping[Card, int]:
        """What each card of the pack scores."""
        jokers = {f"J{value}": points for value, points in self.jokers.items()}
        return {card: self.points.get(card, 0) for card in STANDARD_PACK} | jokers

    @property
    def is_preset(self) -> bool:
        """Whether this rule set equals a preset in every option, and not only in its name."""
        return self.name in PRESETS and self == Rules.preset(self.name)

    @property
    def fixed_points(self) -> int:
        return sum(self.card_points.values()) + self.most_cards

    def pile_values(self, pile: Pile) -> tuple[int, ...]:
        return self.card_values[pile.cards[0]] if pile.value is None else (pile.value,)

    def sides(self, players: int) -> int:
        """How many sides there are. Seat `s` plays for side `s % sides`."""
        return 2 if players == 4 and self.partnerships else players


def read_house_rules(data: bytes) -> Rules:
    """The rule set in the bytes of a house rules file."""
    options = parse_toml(decode(data, LARGEST_FILE, NOT_HOUSE_RULES))
    if not options:
        raise not_a(NOT_HOUSE_RULES, "no_options", N_("It sets no option."))
    return Rules.from_mapping(options)


def as_rules(rules: object) -> Rules:
    """A rule set from a preset's name or a mapping of options. Never a path, so it is safe for any client's input."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str):
        return Rules.preset(rules)
    if isinstance(rules, Mapping):
        return Rules.from_mapping(rules)
    raise InputError("not_rules", N_("rules must be a preset's name or a table of options."))


def preset_key(name: object) -> str:
    """The standard spelling of a preset's name, such as "huelsemann" for "Hülsemann" and "big-ten" for "Big Ten"."""
    folded = name_key(plain_word(name)).replace("ü", "ue")
    return "-".join(folded.replace("_", " ").split())


@cache
def _preset(key: str) -> Rules:
    options = parse_toml((Path(__file__).parent / "presets" / f"{key}.toml").read_text(encoding="utf-8"))
    return Rules.from_mapping(options) if "base" in options else Rules(**options)
