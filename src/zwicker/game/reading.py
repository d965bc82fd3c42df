"""Text files as people's editors save them."""

import codecs
from os import PathLike
from pathlib import Path

from zwicker.game.errors import N_, InputError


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
    if len(data) > most_bytes:
        raise InputError("too_large", N_("The file is larger than {size} kB."), size=most_bytes // 1000)
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise InputError("not_text", N_("This is not a text file."))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8", "cp1252")
