"""The rule sets that pages offer, and the one that a page's address asks for."""

from functools import cache

from starlette.requests import Request

from zwicker.files.house_rules import is_link, read_link, write_link
from zwicker.game.rules import PRESETS, Rules
from zwicker.server.asking import device_of, hall_of
from zwicker.store.house_rules import house_rules_of
from zwicker.text.names import FRENCH_LITERAL


@cache
def built_in() -> dict[str, Rules]:
    presets = [Rules.preset(name) for name in PRESETS]
    presets.insert(PRESETS.index("french") + 1, Rules.from_mapping(FRENCH_LITERAL))
    return {rules.name: rules for rules in presets}


async def kept_rules(request: Request) -> dict[str, Rules]:
    """The device's own sets, each under its value for `?rules=`."""
    device = device_of(request)
    kept = await hall_of(request).storage.read(lambda db: house_rules_of(db, device))
    return {rules_value(rules): rules for rules in kept}


async def offered_rules(request: Request) -> dict[str, Rules]:
    """The built-in sets and then the device's own, each under its value for `?rules=`. `rules_title` names them."""
    return built_in() | await kept_rules(request)


def rules_value(rules: Rules) -> str:
    """What `?rules=` must say to ask for these rules."""
    return rules.name if built_in().get(rules.name) == rules else write_link(rules)


def rules_from(value: str) -> Rules:
    """A built-in set's name, or a whole rule set as a link carries it."""
    return read_link(value) if is_link(value) else built_in().get(value) or Rules.preset(value)


def chosen_rules(request: Request) -> Rules:
    """From `?rules=`; Jensen's without it."""
    return rules_from(request.query_params.get("rules") or "jensen")
