"""Reads text files and TOML, tolerating what editors and word processors do to them."""

import codecs
import json
import re
from os import PathLike
from pathlib import Path
from typing import Any

from zwicker.game.errors import N_, InputError, Reason, excerpt
from zwicker.game.marks import DOUBLE_QUOTED, INVISIBLE, SINGLE_QUOTED, inside_quotes

NOT_A_RECORD = N_("This is not a record. {cause}")
NOT_HOUSE_RULES = N_("This is not a house rules file. {cause}")

# Strings and comments come first, so that nothing inside them is touched. An open string runs as far as it can.
_TOML_PIECE = re.compile(
    r"""(?P<kept>"{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}[\s\S]*?(?:'{3,5}|\Z)"""
    r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)|(?P<switch>\b(?:true|false)\b)|(?P<dot>\.)|[^\S\n]"""
    rf"|(?P<curled>{DOUBLE_QUOTED}|{SINGLE_QUOTED})|(?P<unseen>[{INVISIBLE}]+)",
    re.IGNORECASE,
)
# tomllib takes quadratic time and memory over a dotted key. All the options together need 58 dots.
_MOST_DOTS = 200


def read_bytes(path: str | PathLike[str], most_bytes: int) -> bytes:
    """The content of a file, up to one byte over the limit, so that `decode` can tell that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most_bytes + 1)
    except FileNotFoundError:
        raise InputError("no_file", N_("There is no file “{path}”."), path=path) from None
    except OSError as error:
        raise InputError(
            "unreadable_file", N_("“{path}” cannot be read: {cause}."), path=path, cause=error.strerror
        ) from None


def decode(data: bytes, most_bytes: int, refusal: str) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with Unix line ends.

    `refusal` is the message for a file that is empty or no text, such as NOT_A_RECORD.
    """
    # A photo is refused as no text, and not as too large.
    text = _text_of(data[:most_bytes], refusal, whole=len(data) <= most_bytes).lstrip("\ufeff")
    refuse_larger(len(data), most_bytes)
    if not text or text.isspace():
        raise not_a(refusal, "empty_file", N_("The file is empty."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def not_a(refusal: str, code: str, cause: str, **values: object) -> InputError:
    """An error that says "This is not a ..." (the `refusal`), followed by the cause."""
    return InputError(code, refusal, cause=Reason(code, cause, values))


def _text_of(data: bytes, refusal: str, *, whole: bool) -> str:
    """Unicode if it is valid as such. A statistical guesser takes some UTF-8, such as `name = "Sjöö"`, for another."""
    for encoding in (json.detect_encoding(data), "cp1252"):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(data, final=whole)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text
    raise not_a(refusal, "not_text", N_("It is not a text file."))


def refuse_larger(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError("too_large", N_("The file is larger than {size} kB."), size=most_bytes // 1000)


def on_line(line: int, error: InputError) -> InputError:
    """The same error, with the number of its line put before the message."""
    return type(error)(error.reason.code, N_("Line {line}: {cause}"), line=line, cause=error.reason)


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML leniently.

    True and false may be in any letter case, any kind of space or quotation mark will do, and invisible marks are
    ignored.
    """
    import tomllib

    tidy = _tidy_toml(text)
    try:
        return tomllib.loads(tidy)
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14, only the message tells the line.
        place = re.search(r"at line ([0-9]+), column [0-9]+\)$", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise _not_toml(text, line, repeated=str(error).startswith(("Cannot ", "Duplicate "))) from None
    except (ValueError, RecursionError):  # Thousands of digits or brackets.
        lines = tidy.split("\n")
        raise _not_toml(text, lines.index(max(lines, key=len)) + 1) from None


def _tidy_toml(text: str) -> str:
    dots = 0

    def tidy(piece: re.Match[str]) -> str:
        nonlocal dots
        dots += piece.lastgroup == "dot"
        if dots > _MOST_DOTS:
            raise _not_toml(text, text.count("\n", 0, piece.start()) + 1)
        if piece["curled"]:
            return json.dumps(inside_quotes(piece["curled"]), ensure_ascii=False)
        if piece["unseen"]:
            return ""
        return piece["kept"] or piece["dot"] or (piece["switch"] or " ").lower()

    return _TOML_PIECE.sub(tidy, text)


def _not_toml(text: str, line: int, *, repeated: bool = False) -> InputError:
    written = excerpt(text.split("\n")[line - 1].strip())
    if repeated:
        return on_line(line, InputError("repeated_key", N_("“{text}” sets something a second time."), text=written))
    template = N_('“{text}” is not valid TOML. Write options like zwick = 2 or subtract = "none".')
    return on_line(line, InputError("not_toml", template, text=written))
