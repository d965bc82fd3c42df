"""The house rules editor: previewing what is typed, keeping rule sets on a player, and their files."""

import re
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import Pack, pack_json
from zwicker.app.core.operations import Address, File, download, operation, page
from zwicker.app.core.payers import storing
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.house_rules.form import EditorForm, HouseForm, editor_form, fields_of
from zwicker.app.house_rules.rule_sets import LinkedRules, chosen_rules, kept_rules, linked, rules_from, rules_value
from zwicker.app.players.preferences import checked_preferences
from zwicker.files.house_rules import write_toml
from zwicker.game.cards import STANDARD_PACK, Card
from zwicker.game.rules import Rules, read_house_rules
from zwicker.store import house_rules
from zwicker.store.owners import preferences_of, save_preferences
from zwicker.text.option_words import dealing_lines, pack_line


class KeptRules(LinkedRules):
    name: str


class Preview(KeptRules):
    pack: Pack
    shown: list[Card]  # the cards that score, and the jokers
    summary: str
    dealing: list[str]


class HousePage(TypedDict):
    pack: Pack
    preview: Preview
    form: EditorForm
    fields: dict[str, str]
    presets: list[LinkedRules]
    kept: list[KeptRules]
    address: str  # what links for other people begin with
    reachable: bool


class CheckedFields(TypedDict):
    problems: dict[str, str]  # by the name of the field
    preview: Preview | None


class Keeping(TypedDict):
    kept: list[KeptRules]
    in_the_way: str | None  # the value of another set of that name, if nothing was stored because of it


@dataclass(frozen=True)
class TypedFields:
    fields: dict[str, str]


@dataclass(frozen=True)
class RulesToKeep:
    rules: str  # as in ?rules=
    replacing: str = ""  # the value of the set that may be replaced


@dataclass(frozen=True)
class RulesName:
    name: str


@page("house")
def house_page(caller: Caller, address: Address) -> HousePage:
    _, rules = caller.language, chosen_rules(caller, address)
    return {
        "pack": pack_json(rules),
        "preview": _preview(caller, rules),
        "form": editor_form(_),
        "fields": fields_of(rules),
        "presets": [linked(caller, preset) for preset in built_in().values()],
        "kept": _kept(caller),
        "address": caller.site.address,
        "reachable": caller.site.is_reachable,
    }


@operation
def preview_rules(caller: Caller, typed: TypedFields) -> CheckedFields:
    """Describes the rules in the editor's fields. A wrong value is reported in the answer, and is not refused."""
    _ = caller.language
    form = HouseForm(typed.fields)
    problems = {field: _.reason(reason) for field, reason in form.problems.items()}
    return {"problems": problems, "preview": _preview(caller, form.rules) if form.rules else None}


@operation
@storing("new")
def keep_rules(caller: Caller, wish: RulesToKeep) -> Keeping:
    """Keeps a player's rule set. Another of the same name is replaced only if the caller names it as it is now."""
    rules = rules_from(wish.rules)
    value = rules_value(rules)

    def change(db: Connection, owner: str) -> str | None:
        stored = house_rules.house_rules_of(db, owner)
        if namesake := next((rules_value(each) for each in stored if each.name == rules.name), None):
            if namesake not in (value, wish.replacing):
                return namesake
            _move_choice(db, owner, namesake, value)
        house_rules.keep_house_rules(db, owner, rules)
        return None

    in_the_way = caller.write(change)
    return {"kept": _kept(caller), "in_the_way": in_the_way}


@operation
@storing("deletion")
def delete_rules(caller: Caller, unwanted: RulesName) -> list[KeptRules]:
    caller.write(lambda db, owner: house_rules.delete_house_rules(db, owner, unwanted.name))
    return _kept(caller)


@operation
def upload_rules(caller: Caller, file: bytes) -> LinkedRules:
    return linked(caller, read_house_rules(file))


@download("house/file")
def rules_file(caller: Caller, address: Address) -> File:
    rules = chosen_rules(caller, address)
    stem = "-".join(re.findall(r"\w+", rules.name)) or "zwicker"
    return File(f"{stem}.toml", "application/toml", write_toml(rules).encode())


def _move_choice(db: Connection, owner: str, old: str, new: str) -> None:
    """Updates the start page's saved choice when the rule set that it spells out is replaced."""
    choice = checked_preferences(preferences_of(db, owner)).get("choice")
    if choice and choice["rules"] == old:
        save_preferences(db, owner, {"choice": choice | {"rules": new}})


def _kept(caller: Caller) -> list[KeptRules]:
    return [{**linked(caller, rules), "name": rules.name} for rules in kept_rules(caller)]


def _preview(caller: Caller, rules: Rules) -> Preview:
    _ = caller.language
    shown = [card for card, points in rules.card_points.items() if points or card not in STANDARD_PACK]
    return {
        **linked(caller, rules),
        "name": rules.name,
        "pack": pack_json(rules),
        "shown": sorted(shown, key=rules.card_points.__getitem__, reverse=True),
        "summary": pack_line(rules, _),
        "dealing": list(dealing_lines(rules, _).values()),
    }
