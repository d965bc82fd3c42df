"""The rule sets that pages offer, and the one that a page's address asks for."""

from typing import TypedDict
from urllib.parse import urlencode

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import SeatingJson, seating_json
from zwicker.app.core.operations import Address
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.players.preferences import preferences
from zwicker.files.house_rules import is_link, read_link, write_link
from zwicker.game.rules import PRESETS, Rules
from zwicker.game.shapes import Json, write
from zwicker.store.house_rules import house_rules_of
from zwicker.text.language import Language
from zwicker.text.names import rules_title


class NamedRules(TypedDict):
    title: str
    value: str  # what `?rules=` must say to ask for them


class LinkedRules(NamedRules):
    query: str  # for links to pages under these rules


class OfferedRules(NamedRules):
    """A rule set with all that a page needs to make a table or a score sheet for it."""

    options: Json[Rules]
    seatings: dict[str, SeatingJson]  # by the number of players


def offered_rules(caller: Caller) -> dict[str, Rules]:
    """The presets and then the player's own sets, each under its value for `?rules=`.

    The literal French scoring is offered only in the editor, as a set to begin house rules with.
    """
    presets = {name: rules for name, rules in built_in().items() if name in PRESETS}
    return presets | {rules_value(rules): rules for rules in kept_rules(caller)}


def kept_rules(caller: Caller) -> list[Rules]:
    return sorted(caller.read(house_rules_of), key=lambda rules: caller.language.alphabetical(rules.name))


def offers_with(caller: Caller, chosen: Rules) -> tuple[list[OfferedRules], int]:
    """The rule sets for a picker, and the index of the chosen one, which is added if the player does not keep it."""
    offered = list(offered_rules(caller).values())
    if chosen not in offered:
        offered.append(chosen)
    return [offer(rules, caller.language) for rules in offered], offered.index(chosen)


def rules_value(rules: Rules) -> str:
    """What `?rules=` must say to ask for these rules: a built-in set's name, or else the whole set."""
    return rules.name if built_in().get(rules.name) == rules else write_link(rules)


def rules_from(value: str) -> Rules:
    """The rule set that `?rules=` asks for with this value. An empty one asks for Jensen's."""
    value = value or "jensen"
    return read_link(value) if is_link(value) else built_in().get(value) or Rules.preset(value)


def usual_rules(caller: Caller) -> Rules:
    """Those that are chosen on the start page, as long as the player keeps them."""
    choice = preferences(caller).get("choice")
    value = choice["rules"] if choice else ""
    return built_in().get(value) or (value and offered_rules(caller).get(value)) or rules_from("")


def chosen_rules(caller: Caller, address: Address) -> Rules:
    return rules_from(address.get("rules")) if address.get("rules") else usual_rules(caller)


def rules_query(caller: Caller, rules: Rules, **others: str) -> str:
    """A link's query with its question mark, or an empty text. It names the rules unless they are the usual ones."""
    query = ({} if rules == usual_rules(caller) else {"rules": rules_value(rules)}) | others
    return f"?{urlencode(query)}" if query else ""


def linked(caller: Caller, rules: Rules) -> LinkedRules:
    return {**named(rules, caller.language), "query": rules_query(caller, rules)}


def named(rules: Rules, _: Language) -> NamedRules:
    return {"title": rules_title(rules, _), "value": rules_value(rules)}


def offer(rules: Rules, _: Language) -> OfferedRules:
    seatings = {str(players): seating_json(rules, players) for players in (2, 3, 4)}
    return {**named(rules, _), "options": write(rules), "seatings": seatings}
