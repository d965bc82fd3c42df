"""Finds the records in a mail: below a greeting, above a signature, and behind the ">" of a quotation.

Whatever looks like a part of a record is never taken for a greeting or a signature, so a mistake cannot hide there.
"""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from zwicker.files.records.header import KEYS
from zwicker.files.records.syntax import LONGEST_STATEMENT, OPENING, Statement, first_words, not_a_record
from zwicker.game.errors import NotationError
from zwicker.game.marks import INVISIBLE, without_invisible
from zwicker.game.notation import SUITS_BY_SYMBOL, parse_card
from zwicker.game.reading import on_line

_LONGEST_PROSE = 100_000  # characters of a greeting or a signature
_SPACE = rf"(?:[^\S\n]|[{INVISIBLE}])"
# After a backslash, a line continues a name.
_OPENING_LINE = re.compile(
    rf"^(?<!\\\n)(?P<quoting>(?:{_SPACE}|>)*+)zwicker{_SPACE}++record(?:{_SPACE}|[:=])*+[0-9]++{_SPACE}*+(?:[;#]|$)",
    re.IGNORECASE | re.MULTILINE,
)
_WORD = re.compile(r"[^\s,;=!?]+")
_FILLER = re.compile(r"[0-9]+[.)]?|takes|on", re.IGNORECASE)  # what a line of moves has besides cards
_LIKE_A_MOVE = re.compile(rf"\S*[0-9{''.join(SUITS_BY_SYMBOL)}]|[=;]|(?:[AKQJT].|.[CDHS])$")
_DIVIDER = re.compile(r"--|__|—")
_LONG_WORD = re.compile(r"\b(?!takes)[^\W\d]{4}", re.IGNORECASE)


class Part(NamedTuple):
    """The text from one opening line to the next, without the marks of quoting."""

    line: int
    text: str


class Signature(NamedTuple):
    start: int
    is_certain: bool  # It cannot be a mistyped move, even in the middle of a deal.


def parts_of(text: str) -> Iterator[Part]:
    """Each match of a text with Unix line ends. Raises InputError if there is none, or if one lacks its opening."""
    openings = _OPENING_LINE.finditer(text)
    first = next(openings, None)
    above = text[: first.start()] if first else text
    line, words = first_words(above)
    if _OPENING_LINE.match(words):  # It has invisible marks inside, or something like ";" before it.
        yield Part(1, above)
    else:
        _check_greeting(above)
        if first is None:
            raise on_line(line, not_a_record())
    line = 1 + above.count("\n")
    for opening, following in pairwise(chain([first], openings, [None])):
        assert opening is not None
        part = text[opening.start() : following.start() if following else None]
        if depth := opening["quoting"].count(">"):
            # Only so many, since a name may go on with ">". A line that was wrapped later can have fewer.
            part = re.sub(rf"(?m)^(?:{_SPACE}*+>){{1,{depth}}}[ \xa0]?", "", part)
        yield Part(line, part)
        line += part.count("\n")


def signature_in(text: str) -> Signature | None:
    """It begins at the first line of prose below the last line of cards."""
    lines, end, found = text[-_LONGEST_PROSE:].split("\n"), len(text) + 1, None
    for above, line in reversed(list(pairwise(lines))):
        end -= len(line) + 1
        said = _said_in(line)
        if _key_in(said) == "deck" or _is_mostly_cards(said):
            return found
        if _key_in(said):
            return None
        if _is_prose(said):
            is_set_off = not without_invisible(above).strip() and bool(_LONG_WORD.search(said))
            is_certain = _DIVIDER.match(said) or (is_set_off and not any(map(_is_a_card, _WORD.findall(said))))
            found = Signature(end, bool(is_certain))
    return None


def _check_greeting(text: str) -> None:
    """If it holds a piece of a record, the line above that should have been the opening. It may talk about a move."""
    above = 0
    for number, line in enumerate(text[:_LONGEST_PROSE].split("\n"), 1):
        said = _said_in(line)
        if _key_in(said) or (_is_mostly_cards(said) and _LIKE_A_MOVE.match(said.split()[0])):
            raise on_line(above or number, not_a_record())
        above = number if said else above
    number, words = first_words(text)
    if words and len(text) > _LONGEST_PROSE:
        raise on_line(number, not_a_record())


def _said_in(line: str) -> str:
    return without_invisible(line.partition("#")[0][:LONGEST_STATEMENT]).strip().lstrip("> ")


def _key_in(line: str) -> str | None:
    setting = Statement(0, line).setting()
    return setting[0] if setting and setting[0] in KEYS else None


def _is_mostly_cards(line: str) -> bool:
    words = [word for word in _WORD.findall(line) if not _FILLER.fullmatch(word)]
    return 2 * sum(map(_is_a_card, words)) > len(words)


def _is_prose(line: str) -> bool:
    """Neither a mistyped move, nor a line that was cut short."""
    is_cut_short = any(whole.startswith(line.lower()) for whole in ("deck", OPENING.lower()))
    return not is_cut_short and not _LIKE_A_MOVE.match(line)


def _is_a_card(word: str) -> bool:
    try:
        parse_card(word.rpartition(".")[2])  # A move's number may stand right before it.
    except NotationError:
        return False
    return True
