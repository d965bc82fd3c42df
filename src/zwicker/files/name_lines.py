"""Finds the names in one line of a message, or in one cell of a table."""

import re
import unicodedata
from typing import NamedTuple

from zwicker.files.list_words import could_be_a_name, own_words

Party = tuple[str, ...]  # one name, or the two of a pair

# What numbers or marks the items of a list. Word's bullets arrive as private characters.
MARKER = re.compile(r"\(?\d{1,3} ?(?:[.):/-]\)?|\ufe0f?\u20e3)(?!\d)|\d{1,3} (?=[^\W\d])|[-*•◦▪·–—\uf000-\uf0ff]")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")
# Remarks follow a colon or a dash. Telephone numbers, sums of money and mail addresses need neither.
_BEFORE_A_REMARK = re.compile(r" ?: | [-–—] | (?=\+ ?\d|\d[\d ./-]{4}|[\d,.]{1,6} ?€|\S{1,64}@)")
_PAIR = re.compile(r" ?& ?| [+/] |(?<=\w)/(?=\w)")
_AND = re.compile(r" (?:und|u\.|and|et|och|og|mit|with|avec|med) ")


class Found(NamedTuple):
    parties: list[Party]
    rest: list[str]


def names_in(line: str) -> Found:
    """The line's names, and its other words. A line without names is left out whole."""
    marker = MARKER.match(line)
    text = _without_pictures(line[marker.end() if marker else 0 :])
    if not text.endswith(":") and not re.fullmatch("~.*~", text):  # Chats strike a name out with tildes.
        pieces = _BEFORE_A_REMARK.split(" ".join(_ASIDE.sub(" ", text).split()))
        for index, piece in enumerate(pieces):
            parties, rest = _enumerated(piece)
            if parties:
                return Found(parties, [*pieces[:index], *rest, *pieces[index + 1 :], *_ASIDE.findall(text)])
    return Found([], [line])


def is_whole_name(text: str) -> bool:
    return len(own_words(text)) > 1


def _without_pictures(text: str) -> str:
    """Also without the stars of bold type, and what joins and tints emoji."""
    plain = "".join(" " if unicodedata.category(sign) in ("So", "Co") else sign for sign in text)
    return " ".join(re.sub("[*\ufe0f\U0001f3fb-\U0001f3ff]|\u200d(?= )", " ", plain).split())


def _enumerated(text: str) -> Found:
    if re.fullmatch("\"[^\"]*\"|'[^']*'", text):
        text = text[1:-1]
    parts = [part.strip() for part in text.split(",") if part.strip()]
    halves = _PAIR.split(text)
    if len(halves) <= 2 and all(map(_is_surname_first, halves)):
        return Found([tuple(halves)], [])
    if len(parts) > 1 and not any(_AND.search(part) for part in parts[:-1]):
        parts[-1:] = _AND.split(parts[-1])  # "Anna, Bernd and Carla" has no pair.
    parties = list(map(_party, parts))
    if len(parts) == 2 and parties[0] and is_whole_name(parts[0]) and len(parts[1].split()) == 1:
        parties[1] = ()  # "Jörn Hansen, Heide"
    return Found(list(filter(None, parties)), [part for part, party in zip(parts, parties, strict=True) if not party])


def _is_surname_first(text: str) -> bool:
    surname, _, first = (part.strip() for part in text.partition(","))
    is_one = "," not in first and not _AND.search(first) and not is_whole_name(surname)
    return is_one and could_be_a_name(surname) and could_be_a_name(first)


def _party(text: str) -> Party:
    names = [_bare(name) for half in _PAIR.split(text) for name in _AND.split(half)]
    if len(names) > 2 or not all(map(could_be_a_name, names)):
        return ()
    if len(names) == 2 and not is_whole_name(names[0]) and is_whole_name(names[1]):
        surname = names[1].split(maxsplit=1)[1]
        if len(surname) > 2:  # "Anna & Bernd Boysen", but not "Anna & Bernd B."
            names[0] += f" {surname}"
    return tuple(names)


def _bare(name: str) -> str:
    """Without a sentence's full stop. An initial keeps its own."""
    name = name.strip(" _;")
    return name if re.search(r"\b(\w|jun|sen|[JjSs]r)\.$", name) else name.removesuffix(".")
