"""What a record is made of: statements, comments and quoted text."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from zwicker.game.errors import N_, InputError, excerpt
from zwicker.game.marks import (
    DOUBLE_QUOTED,
    DOUBLE_QUOTES,
    INVISIBLE,
    SINGLE_QUOTED,
    inside_quotes,
    without_invisible,
)
from zwicker.game.names import long_name
from zwicker.game.reading import NOT_A_RECORD, not_a, on_line

VERSION = 1
OPENING = "Zwicker record"
WIDTH = 72  # in bytes; mail programs wrap no line of this length
# This leaves room for the longest name with each letter escaped. A longer statement is neither tidied nor joined.
LONGEST_STATEMENT = 13_000

_QUOTED = re.compile(r'"(?:[^"\\\n]++|\\.)*+"')
_OTHERWISE_QUOTED = re.compile(f"{DOUBLE_QUOTED}|{SINGLE_QUOTED}")
_OPENERS = "".join(DOUBLE_QUOTES)
_GAP = re.compile(rf"(?:[\s;{INVISIBLE}]++|#[^\n]*+)*+")
_PLAIN = re.compile(rf'[^"#;\n{_OPENERS}]*+')
_KEY = re.compile(rf"[\w \t\xa0{INVISIBLE}-]{{1,200}}[:=](?:[^\S\n]|[{INVISIBLE}]){{0,200}}")
_OPEN_LINE = re.compile(r"(?:[^\"\\\n]++|\\.)*+")
_CONTINUED = re.compile(r"\\\n[^\S\n]*+")
_SETTING = re.compile(r"([^\W\d][\w\s-]{0,200}+)[:=](.*)")
_NAME_KEY = re.compile(r"seat|rules[\s_-]*name", re.IGNORECASE)
_OPEN_TABLE = re.compile(r"(?:jokers|points)\s*[:=]\s*\{[^}]*", re.IGNORECASE)
_MIDDLE_OF_A_MOVE = re.compile(r"=|(?:takes|on)\b", re.IGNORECASE)


class Statement(NamedTuple):
    """One setting or move of a record, with the number of its line."""

    line: int
    text: str
    may_continue: bool = False  # only a line break parts it from the statement before

    def setting(self) -> tuple[str, str] | None:
        """A setting's key in its standard spelling and its value as written; None if this is no setting."""
        found = _SETTING.fullmatch(self.text)
        words = re.findall(r"[^\W\d_]+|\d+", found[1].lower()) if found else []
        # A build has an equals sign too.
        return ("_".join(words), found[2].strip()) if found and "on" not in words else None

    def joined(self, rest: "Statement") -> "Statement":
        return self._replace(text=f"{self.text} {rest.text}")


def statements(text: str, first_line: int = 1) -> Iterator[Statement]:
    """Yield the statements of a text with Unix line ends. It is lazy, so reading stops at the first mistake."""
    held = None
    for piece in _pieces(text, first_line):
        if held and piece.may_continue and _runs_on(held, piece):
            held = held.joined(piece)
            continue
        if held:
            yield held
        held = piece
    if held:
        yield held


def first_words(text: str) -> tuple[int, str]:
    """The line where the first statement starts, and how it starts; line 1 if there is none."""
    start = _end_of(_GAP, text, 0)
    return text.count("\n", 0, start) + 1 if start < len(text) else 1, without_invisible(text[start : start + 200])


def _runs_on(first: Statement, second: Statement) -> bool:
    """Whether a line break has split one statement, so that one of the two cannot stand alone."""
    if len(first.text) + len(second.text) > LONGEST_STATEMENT:
        return False
    if _MIDDLE_OF_A_MOVE.match(second.text) or (_OPEN_TABLE.fullmatch(first.text) and ":" not in second.text):
        return True
    if first.text.endswith(":"):
        return second.text.startswith('"')
    if first.text.endswith("="):
        return second.setting() is None and not second.text.lower().startswith(OPENING.lower())
    return first.text[-6:].lower().split()[-1] in ("takes", "on") and first.setting() is None


def _pieces(text: str, line: int) -> Iterator[Statement]:
    """Yield the text's pieces between line ends, semicolons and comments. A wrapped statement is several pieces."""
    counted = 0
    end = 0
    while (start := _end_of(_GAP, text, end)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        may_continue = text.find(";", end, start) < 0
        try:
            written, end = _piece_at(text, start)
        except InputError as error:
            raise on_line(line, error) from None
        yield Statement(line, _visible(written).strip(), may_continue)


def _piece_at(text: str, start: int) -> tuple[str, int]:
    """The text up to a comment, a semicolon or the line's end, and where it ends."""
    value = key.end() if (key := _KEY.match(text, start)) else -1
    if value > 0 and (quoted := _OTHERWISE_QUOTED.match(text, value)):
        place = quoted.end()
    elif value > 0 and text.startswith(tuple(_OPENERS), value):
        raise _open_quote()
    else:
        place = start
    written = text[start:place]
    while True:
        end = _end_of(_PLAIN, text, place)
        written += text[place:end]
        if not text.startswith(('"', *_OPENERS), end):
            return written, end
        if len(written) > LONGEST_STATEMENT:
            raise long_name() if _NAME_KEY.match(written) else _open_quote()
        if text[end] == '"':
            inside, place = _quoted_at(text, end)
            written += inside
        else:
            place = quoted.end() if (quoted := _OTHERWISE_QUOTED.match(text, end)) else end + 1
            written += text[end:place]


def _quoted_at(text: str, start: int) -> tuple[str, int]:
    """Text in straight double quotes, put on one line, and where it ends."""
    written, place = '"', start + 1
    while True:
        end = _end_of(_OPEN_LINE, text, place)
        written += text[place:end]
        if text.startswith('"', end):
            return written + '"', end + 1
        if end - start > 2 * LONGEST_STATEMENT:  # The line breaks and indents count too.
            raise long_name()
        if broken := _CONTINUED.match(text, end):
            place = broken.end()
        elif (lost := _lost_in_wrapping(text, end)) is not None:
            written, place = written + lost, end + 1
        else:
            raise _open_quote()


def _lost_in_wrapping(text: str, end: int) -> str | None:
    """What a mail program removed when it broke the line here: a space, or nothing.

    The answer is None if this is no such break, because the line was not full or a setting follows.
    """
    line = text[max(end - 200, 0) : end].rpartition("\n")[2]
    following = text[end + 1 : end + 200].partition("\n")[0]
    size = len((line + following.partition(" ")[0]).encode(errors="replace"))
    if not text.startswith("\n", end) or not following or size < WIDTH or _KEY.match(following):
        return None
    return " " if " " in line and " " not in (line[-1], following[0]) else ""


def _visible(written: str) -> str:
    """A statement without invisible marks. A name keeps its marks, since some are part of its spelling."""
    if written.isascii() or len(written) > LONGEST_STATEMENT:
        return written
    key, sign, value = (*re.split("([:=])", written, maxsplit=1), "", "")[:3]
    key = without_invisible(key)
    return key + sign + (value if _NAME_KEY.match(key) else without_invisible(value))


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def not_a_record() -> InputError:
    cause = N_("A record starts with the line “{opening}”.")
    return not_a(NOT_A_RECORD, "not_a_record", cause, opening=f"{OPENING} {VERSION}")


def _open_quote() -> InputError:
    return InputError("open_quote", N_("A quotation mark is never closed."))


@contextmanager
def errors_on_line(line: int) -> Iterator[None]:
    """Add this line's number to any InputError that is raised in the block."""
    try:
        yield
    except InputError as error:
        raise on_line(line, error) from None


def quoted_lines(key: str, text: str) -> list[str]:
    """The lines of a setting whose value is a quoted text.

    The value is a JSON string that escapes as little as it can. A backslash at the end continues a line.
    """
    lines = [f'{key}: "']
    for letter in text:
        written = letter if letter.isprintable() and letter not in '"\\' else json.dumps(letter)[1:-1]
        written = written.replace("\x7f", r"\u007f")
        if len((lines[-1] + written).encode()) >= WIDTH:
            lines[-1] += "\\"
            # A space would be taken for more of the indent.
            lines.append("  " + written.replace(" ", r"\u0020"))
        else:
            lines[-1] += written
    return [*lines[:-1], lines[-1] + '"']


def is_exact(value: str) -> bool:
    """Whether the text stands in the quotation marks that Zwicker itself writes."""
    return bool(_QUOTED.fullmatch(_without_marks_around(value)))


def unquote(value: str) -> str:
    """A value's text, without the quotation marks around it if it has any."""
    bare = _without_marks_around(value)
    if _OTHERWISE_QUOTED.fullmatch(bare):
        return inside_quotes(bare)
    if not _QUOTED.fullmatch(bare):
        return value
    try:
        return str(json.loads(re.sub(r"\\.", lambda escape: escape[0].lower(), bare), strict=False))
    except ValueError:
        raise InputError(
            "bad_escape", N_("{text} has a stray backslash. Type it twice to keep it."), text=excerpt(value)
        ) from None


def _without_marks_around(value: str) -> str:
    seen = without_invisible(value).strip()
    return value[value.index(seen[0]) : value.rindex(seen[-1]) + 1] if seen else ""
