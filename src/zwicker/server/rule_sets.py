"""The rule sets that pages offer, and the one that a page's address asks for."""

from functools import cache

from starlette.requests import Request

from zwicker.game.rules import PRESETS, Rules
from zwicker.text.names import FRENCH_LITERAL


@cache
def built_in() -> dict[str, Rules]:
    presets = [Rules.preset(name) for name in PRESETS]
    presets.insert(PRESETS.index("french") + 1, Rules.from_mapping(FRENCH_LITERAL))
    return {rules.name: rules for rules in presets}


def chosen_rules(request: Request) -> Rules:
    """From `?rules=`; Jensen's without it."""
    name = request.query_params.get("rules") or "jensen"
    return built_in().get(name) or Rules.preset(name)
