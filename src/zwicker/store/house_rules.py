"""The rule sets that a device keeps, by name."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from zwicker.game.errors import N_, InputError
from zwicker.game.rules import Rules
from zwicker.store import things
from zwicker.store.fields import Fields, Form, Unreadable
from zwicker.store.things import Thing

MOST_KEPT = 20
_NAME_BEFORE_NUMBER = 54  # characters, which leaves room for the number

HOUSE_RULES = Form(
    "house_rules", lambda fields: Rules.from_mapping(fields.take("rules")), lambda rules: {"rules": rules.to_mapping()}
)


class _Kept(NamedTuple):
    stored: Rules
    shown: Rules  # A merge can bring different sets of one name. All but the first get a number.
    things: list[Thing]  # those that hold this set


def house_rules_of(db: Connection, device: str) -> list[Rules]:
    return sorted((kept.shown for kept in _kept(db, device)), key=lambda rules: rules.name.casefold())


def numbered_names(db: Connection, device: str) -> set[str]:
    return {kept.shown.name for kept in _kept(db, device) if kept.shown != kept.stored}


def keep_house_rules(db: Connection, device: str, rules: Rules) -> None:
    """Store a rule set for a device, replacing any of the same name."""
    kept = _numbered_for_good(db, device)
    namesake = next((it for it in kept if it.shown.name == rules.name), None)
    if namesake:
        _replace(db, namesake, rules)
    elif len(kept) >= MOST_KEPT:
        template = N_("This device already keeps {most} sets of house rules. Please delete one first.")
        raise InputError("too_many_house_rules", template, most=MOST_KEPT)
    else:
        HOUSE_RULES.add(db, secrets.token_hex(12), device, rules)


def delete_house_rules(db: Connection, device: str, name: str) -> None:
    for kept in _numbered_for_good(db, device):
        if kept.shown.name == name:
            for thing in kept.things:
                things.delete(db, thing.id)


def _kept(db: Connection, device: str) -> list[_Kept]:
    found: list[tuple[Rules, list[Thing]]] = []
    for thing in things.all_of(db, device, "house_rules"):
        for rules in _sets_in(thing):
            if same := next((own for other, own in found if other == rules), None):
                same.append(thing)
            else:
                found.append((rules, [thing]))
    kept: list[_Kept] = []
    taken = {rules.name for rules, _things in found}
    for rules, own in found:
        name = rules.name
        if any(it.stored.name == name for it in kept):
            name = next(it for number in count(2) if (it := f"{name[:_NAME_BEFORE_NUMBER]} ({number})") not in taken)
            taken.add(name)
        shown = rules if name == rules.name else Rules.from_mapping({**rules.to_mapping(), "name": name})
        kept.append(_Kept(rules, shown, own))
    return kept


def _sets_in(thing: Thing) -> Iterator[Rules]:
    """Two copies that have changed one set have made two."""
    for change in thing.changes:
        with suppress(Unreadable):  # One damaged set must not take the start page down.
            yield HOUSE_RULES.read(Fields(Thing(thing.id, thing.device, thing.kind, changes=[change])))


def _numbered_for_good(db: Connection, device: str) -> list[_Kept]:
    """Gives each set a thing and a name of its own, so that changing one renames no other."""
    kept = _kept(db, device)
    for it in kept:
        if it.shown != it.stored or any(len(thing.changes) > 1 for thing in it.things):
            for thing in it.things:
                things.delete(db, thing.id)
            HOUSE_RULES.add(db, secrets.token_hex(12), device, it.shown)
    return _kept(db, device)


def _replace(db: Connection, kept: _Kept, rules: Rules) -> None:
    for thing in kept.things:
        HOUSE_RULES.update(db, thing.id, rules)
