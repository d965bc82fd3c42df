"""The rule sets that everybody has."""

from functools import cache

from zwicker.game.rules import PRESETS, Rules
from zwicker.text.names import FRENCH_LITERAL


@cache
def built_in() -> dict[str, Rules]:
    presets = [Rules.preset(name) for name in PRESETS]
    presets.insert(PRESETS.index("french") + 1, Rules.from_mapping(FRENCH_LITERAL))
    return {rules.name: rules for rules in presets}
