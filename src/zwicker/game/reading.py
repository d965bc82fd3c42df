"""Text files as people's editors save them."""

import codecs
import re
from os import PathLike
from pathlib import Path
from typing import Any

from zwicker.game.errors import N_, InputError, excerpt

# Strings and comments come first, so that nothing inside them is touched. An open string runs as far as it can.
_TOML_PIECE = re.compile(
    r"""(?P<kept>"{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}[\s\S]*?(?:'{3,5}|\Z)"""
    r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)|(?P<switch>\b(?:true|false)\b)|(?P<dot>\.)|[^\S\n]""",
    re.IGNORECASE,
)
# tomllib takes quadratic time and memory over a dotted key. All the options together need 58 dots.
_MOST_DOTS = 200


def read_file(path: str | PathLike[str], most_bytes: int) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise InputError("no_file", N_("There is no file “{path}”."), path=path) from None
    except OSError as error:
        raise InputError(
            "unreadable_file", N_("“{path}” cannot be read: {cause}."), path=path, cause=error.strerror
        ) from None
    return decode(data, most_bytes)


def decode(data: bytes, most_bytes: int) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    refuse_larger(len(data), most_bytes)
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("not_text", N_("This is not a text file."))


def refuse_larger(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise InputError("too_large", N_("The file is larger than {size} kB."), size=most_bytes // 1000)


def on_line(line: int, error: InputError) -> InputError:
    """The same error, with its place in the file."""
    return type(error)(error.reason.code, N_("Line {line}: {cause}"), line=line, cause=error.reason)


def parse_toml(text: str) -> dict[str, Any]:
    """TOML, with true and false in any letter case and with any kind of space."""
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
        return piece["kept"] or piece["dot"] or (piece["switch"] or " ").lower()

    return _TOML_PIECE.sub(tidy, text)


def _not_toml(text: str, line: int, *, repeated: bool = False) -> InputError:
    written = excerpt(text.split("\n")[line - 1].strip())
    if repeated:
        return on_line(line, InputError("repeated_key", N_("“{text}” sets something a second time."), text=written))
    template = N_('“{text}” is not valid TOML. Write options like zwick = 2 or subtract = "none".')
    return on_line(line, InputError("not_toml", template, text=written))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")
