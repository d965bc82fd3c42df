"""What a thing is called in a report. It need not be readable."""

from contextlib import suppress
from datetime import date

from zwicker.game.names import isolated
from zwicker.store.evening_fields import DAY, NAME
from zwicker.store.fields import DAMAGE, Fields
from zwicker.store.things import Thing
from zwicker.text.language import Language

_LONGEST = 80


def title_of(thing: Thing, _: Language) -> str:
    name = isolated(_name(thing, _)[:_LONGEST] or "?")
    return {
        "sheet": _("Score sheet of {name}", name=name),
        "evening": _("Evening “{name}”", name=name),
        "season": _("Season “{name}”", name=name),
        "house_rules": _("House rules “{name}”", name=name),
    }.get(thing.kind) or _("Player “{name}”", name=name)


def _name(thing: Thing, _: Language) -> str:
    fields = Fields(thing)
    with suppress(*DAMAGE):
        if thing.kind == "sheet":
            return ", ".join(fields.items("names").values())
        if thing.kind == "evening":
            return ", ".join([fields.take(NAME), _.day(date.fromisoformat(fields.take(DAY)))])
        return "".join(fields.take("rules")["name"] if thing.kind == "house_rules" else fields.take("name"))
    return ""
