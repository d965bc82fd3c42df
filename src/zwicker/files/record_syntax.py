"""What a record is made of: statements, comments and quoted text."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from zwicker.game.errors import N_, InputError, excerpt
from zwicker.game.reading import on_line

VERSION = 1
OPENING = "Zwicker record"

_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*+"')
_STATEMENT = re.compile(rf'(?:[^"#;]++|{_QUOTED.pattern})*+')
_SETTING = re.compile(r"([^\W\d][\w\s-]*+)[:=](.*)")


class Statement(NamedTuple):
    line: int
    text: str

    def setting(self) -> tuple[str, str] | None:
        """The key, in its one spelling, and the value as written."""
        found = _SETTING.fullmatch(self.text)
        words = re.findall(r"[^\W\d_]+|\d+", found[1].lower()) if found else []
        # A build has an equals sign too.
        return ("_".join(words), found[2].strip()) if found and "on" not in words else None


def statements(text: str) -> Iterator[Statement]:
    # Not splitlines, which also breaks where no editor shows a new line.
    for number, line in enumerate(re.split("\r\n?|\n", text), 1):
        # Files that were joined have byte-order marks in the middle.
        line, place = line.lstrip("\ufeff"), 0
        while found := _STATEMENT.match(line, place):
            stop = line[found.end() : found.end() + 1]
            if stop == '"':
                raise on_line(number, InputError("open_quote", N_("A quotation mark is never closed.")))
            if found[0].strip():
                yield Statement(number, found[0].strip())
            if stop != ";":
                break
            place = found.end() + 1


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise on_line(line, error) from None


def quote(text: str) -> str:
    """A JSON string in which only what cannot be seen is escaped."""
    letters = (letter if letter.isprintable() and letter not in '"\\' else json.dumps(letter)[1:-1] for letter in text)
    return '"' + "".join(letters).replace("\x7f", r"\u007f") + '"'


def unquote(value: str) -> str:
    """Text with or without quotation marks around it."""
    if not _QUOTED.fullmatch(value):
        return value
    try:
        return str(json.loads(re.sub(r"\\.", lambda escape: escape[0].lower(), value), strict=False))
    except ValueError:
        raise InputError(
            "bad_escape", N_("{text} has a stray backslash. Type it twice to keep it."), text=excerpt(value)
        ) from None
