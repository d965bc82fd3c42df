"""Renders a page's shell. It depends on the language and the edition alone, and its script fetches everything else."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zwicker.bots import LADDER
from zwicker.game.cards import STANDARD_PACK
from zwicker.game.names import LONGEST_RULES_NAME
from zwicker.game.options import CHOICES, MOST_JOKERS, NUMBERS
from zwicker.scoring.evening import LONGEST_TITLE, MOST_DEALS_IN_A_ROUND, MOST_ROUNDS
from zwicker.text.characters import CHARACTERS, REGULARS
from zwicker.text.language import LANGUAGES, Language, first_known
from zwicker.text.moves import build_templates, leftovers_templates, move_templates, moved_build_templates
from zwicker.text.names import BOT_NAMES, level_titles
from zwicker.text.option_words import WORDS
from zwicker.text.rulebook import SOURCE_MARKS
from zwicker.web.assets import STATIC
from zwicker.web.edition import Edition

# What is the same under all rules can stand in a shell: the rulebook's footnotes, and the forms' fields.
_CONSTANTS = {
    "source_marks": SOURCE_MARKS,
    "option_words": WORDS,
    "option_ranges": NUMBERS,
    "option_choices": CHOICES,
    "card_ranks": list(dict.fromkeys(card[:-1] for card in STANDARD_PACK)),
    "most_jokers": MOST_JOKERS,
    "longest_rules_name": LONGEST_RULES_NAME,
    "longest_title": LONGEST_TITLE,
    "most_rounds": MOST_ROUNDS,
    "most_deals_in_a_round": MOST_DEALS_IN_A_ROUND,
}


@lru_cache(maxsize=256)
def render_shell(name: str, language: Language, top: str, edition: Edition) -> str:
    """`top` is the start page's address, relative to this page's."""
    return _render(name, language, top, edition)


def render_error(reason: str, language: Language, top: str, edition: Edition) -> str:
    return _render("base", language, top, edition, reason=reason)


def render_pocket_top(edition: Edition, context: Mapping[str, object]) -> str:
    """The pocket edition's one real page, which shows the shells in a frame."""
    translators = [first_known([code]) for code in LANGUAGES]
    return _templates().get_template("pocket_top.html").render(context, edition=edition, translators=translators)


def modules_of(folder: Path, *entries: str) -> list[str]:
    """These scripts and all that they import. A page names them, or the browser would find them one level at a time."""
    found = list(entries)
    for name in found:
        found += [imported for imported in _imported_by(folder, name) if imported not in found]
    return found


def _messages_for(modules: Sequence[str], _: Language) -> dict[str, list[str]]:
    """The translations that these scripts use. All of them would be most of a shell's size."""
    source = "".join((STATIC / name).read_text("utf-8") for name in modules).replace("\\", "")
    return {message: forms for message, forms in _.script_messages.items() if message in source}


@cache
def _imported_by(folder: Path, name: str) -> list[str]:
    paths = re.findall(r'^(?:import |export |\} ).*"(\.[^"]+)";$', (folder / name).read_text("utf-8"), re.MULTILINE)
    return [posixpath.normpath(posixpath.join(name, "..", path)) for path in paths]


def _render(name: str, _: Language, top: str, edition: Edition, **context: object) -> str:
    words = {
        "ranks": _.ranks(),
        "levels": level_titles(_),
        "ladder": {level: [character.name for character in REGULARS[level]] for level in LADDER},
        "characters": {name: _(character.line) for name, character in CHARACTERS.items()},
        "bot_names": BOT_NAMES,
        "moves": move_templates(_),
        "builds": build_templates(_),
        "moved_builds": moved_build_templates(_),
        "leftovers": leftovers_templates(_),
    }
    template = _templates().get_template(f"{name}.html")
    return template.render(context, _=_, ngettext=_.ngettext, top=top, words=words, edition=edition)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("templates"))
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.globals.update(
        _CONSTANTS, languages=LANGUAGES, modules_of=partial(modules_of, STATIC), messages_for=_messages_for
    )
    return environment
