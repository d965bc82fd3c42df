"""Proposes the names in a list that has been typed, or pasted from a spreadsheet or a message.

No guess is always right, so whatever is not taken for a name is handed back too.
"""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from zwicker.files.list_words import Heading, heading_of, is_farewell, words_of
from zwicker.files.name_lines import MARKER, Found, Party, is_whole_name, names_in
from zwicker.game.errors import N_, InputError
from zwicker.game.names import without_stray_marks

MOST_COLUMNS = 30
_MOST_LINES = 1000
_MOST_CELLS = 8000
_MOST_TITLES = 5  # rows above the headings
# What mail puts before quoted lines and recipients, or the time and the sender of a copied chat message.
_SENDER = re.compile(
    r"^[> ]*>|^(?:To|Cc|An|À|Till|Kopia) ?:|^\[?\d[\d./:, -]{9,20}(?:[AP]M)?(?:\]| -) [^:\n]{1,40}: ", re.MULTILINE
)
_RECIPIENT = re.compile(r"<[^<>@\s]*@[^<>\s]*>[,;]?")

Row = list[str]


class Column(NamedTuple):
    """A column that holds words."""

    number: int
    sample: str
    is_chosen: bool


class NameList(NamedTuple):
    parties: list[Party]
    left_out: list[str]
    columns: list[Column]  # none unless the list is a table


def read_name_list(text: str, columns: Collection[int] | None = None) -> NameList:
    """`columns` says where a table has its names. Without it, they are guessed."""
    text = "\n".join(map(without_stray_marks, text.splitlines()))
    text = _SENDER.sub("", text)
    if "\t" not in text:
        text = _RECIPIENT.sub("\n", text)
    lines = text.strip("\n").split("\n")
    if len(lines) > _MOST_LINES or sum(map(text.count, "\t;|,")) > _MOST_CELLS:
        raise InputError("long_list", N_("This list is too long. Please paste only the part with the names."))
    if rows := _table(lines):
        return _read_table(rows, columns)
    return _listed(_read_message([_tidied(piece) for line in lines for piece in re.split("[\t;]", line)]), [])


def is_one_plain_name(text: str) -> bool:
    """Whether there is nothing to guess."""
    name = " ".join(without_stray_marks(text).split())
    is_simple = len(name) < 100 and "," not in name and "\t" not in text and name.count(" ") < 3
    return is_simple and read_name_list(text) == ([(name,)], [], [])


def write_parties(parties: Iterable[Party]) -> str:
    return "\n".join(map(" & ".join, parties))


def read_parties(text: str) -> list[Party]:
    """A list that somebody has checked, taken as it stands: a line is one name, or a pair as "Anna & Bernd"."""
    lines = (tuple(filter(None, map(str.strip, line.split("&")))) for line in text.splitlines())
    return list(filter(None, lines))


def _listed(found: Sequence[Found], columns: list[Column]) -> NameList:
    rest = (text for it in found for text in it.rest if any(map(str.isalnum, text)) and not MARKER.fullmatch(text))
    return NameList([party for it in found for party in it.parties], list(rest), columns)


def _read_message(lines: list[str]) -> list[Found]:
    """What stands before the list is a title or a greeting, and what follows a farewell is a signature."""
    found = list(map(names_in, lines))
    named = [index for index, it in enumerate(found) if it.parties]
    if not named:
        return found
    marked = [index for index in named if MARKER.match(lines[index])]
    headed = [index for index, line in enumerate(lines[: _MOST_TITLES + 1]) if heading_of(line) and index < named[-1]]
    if len(marked) * 2 > len(named):
        start = marked[0]
    elif headed and not lines[headed[0] - 1]:
        start = headed[0]
    elif len(named) > 3 and not lines[named[0] + 1] and named[-1] - named[1] == len(named) - 2:
        start = named[1]  # One line stands apart above a block of names.
    else:
        start = 0
    others = (index for index in range(named[0], len(lines)) if not found[index].parties)
    end = next((it for it in others if is_farewell(lines[it]) or lines[it].endswith((",", "--"))), len(lines))
    return [it if start <= index < end else Found([], [lines[index]]) for index, it in enumerate(found)]


def _table(lines: list[str]) -> list[Row]:
    """The rows, or none if the lines are no table."""
    filled = [line for line in lines if line.strip()]
    for separator in "\t;|,":
        parted = [line for line in filled if separator in line]
        rows = [row[:MOST_COLUMNS] for row in _rows(filled, separator)] if parted else []
        if not any(sum(map(bool, row)) > 1 for row in rows):
            continue
        if _heading_row(rows) is not None:
            return rows
        if len(filled) == 1:
            # Cells that are all names are several people, unless they are one person's two names.
            cells = list(filter(None, rows[0]))
            is_row = not all(names_in(cell).parties for cell in cells) or (separator == "\t" and len(cells) == 2)
            return rows if is_row and separator != "," else []
        # People put a space after a comma, and programs do not.
        if len(parted) * 2 >= len(filled) and not (separator == "," and any(", " in line for line in parted)):
            return rows
    return []


def _heading_row(rows: list[Row]) -> int | None:
    """Rows above the headings are titles, which fill fewer cells."""
    widths = [sum(map(bool, row)) for row in rows[: _MOST_TITLES + 1]]
    headed = [index for index, row in enumerate(rows[: len(widths)]) if any(map(heading_of, row))]
    best = max(headed, key=widths.__getitem__, default=None)
    return best if best is not None and widths[best] > max([1, *widths[:best]]) else None


def _read_table(rows: list[Row], chosen: Collection[int] | None) -> NameList:
    width, head = max(map(len, rows)), _heading_row(rows)
    start = 0 if head is None else head + 1
    padded = [row + [""] * (width - len(row)) for row in rows]
    headings = [None if head is None else heading_of(padded[head][number]) for number in range(width)]
    cells = [[row[number] for row in padded[start:] if row[number]] for number in range(width)]
    worded = [it for it in range(width) if cells[it] and (headings[it] or _mostly(map(words_of, cells[it])))]
    if chosen is None:
        chosen = [it for it in worded if headings[it]] or _likely_columns(worded, cells)
    people = _people([it for it in worded if it in chosen], headings, cells)
    found = [Found([], [_joined(row)]) for row in rows[:start]] + [_read_row(row, people) for row in padded[start:]]
    return _listed(found, [Column(it, ", ".join(cells[it][:2]), it in chosen) for it in worded])


def _likely_columns(worded: list[int], cells: list[Row]) -> list[int]:
    """Without headings: a column of whole names, two such for pairs, or first names and surnames."""
    named = [it for it in worded if _mostly(names_in(cell).parties for cell in cells[it])]
    if len(named) > 1 and _mostly(map(is_whole_name, cells[named[0]])):
        others = cells[named[1]]
        are_partners = len(set(others)) == len(others) and all(is_whole_name(it) and it.istitle() for it in others)
        return named[: 2 if are_partners and not any(re.search(r"\d", it) for it in others) else 1]
    return named[:2]


def _people(chosen: list[int], headings: list[Heading | None], cells: list[Row]) -> list[list[int]]:
    """The columns of each person in a row. The next person begins where a heading, or a whole name, comes again."""
    kinds = {it: headings[it] or ("whole" if _mostly(map(is_whole_name, cells[it])) else None) for it in chosen}
    people: list[list[int]] = []
    for number in chosen:
        if not people or (kinds[number] and kinds[number] in map(kinds.get, people[-1])):
            people.append([])
        people[-1].append(number)
    return people


def _read_row(row: Row, people: list[list[int]]) -> Found:
    found = [names_in(text) for person in people if (text := _joined(row[number] for number in person))]
    parties = [party for it in found for party in it.parties]
    if not parties:
        return Found([], [_joined(row)] if any(map(words_of, row)) else [])
    if len(people) == 2 and list(map(len, parties)) == [1, 1]:
        parties = [parties[0] + parties[1]]
    return Found(parties, [text for it in found for text in it.rest])


def _rows(lines: list[str], separator: str) -> list[Row]:
    """A spreadsheet puts a cell of several lines into quotation marks."""
    try:
        rows = list(csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A nickname in quotation marks, perhaps.
        rows = [line.split(separator) for line in lines]
    return [list(map(_tidied, row)) for row in rows]


def _mostly(truths: Iterable[object]) -> bool:
    votes = list(map(bool, truths))
    return sum(votes) * 2 > len(votes)


def _joined(cells: Iterable[str]) -> str:
    return " ".join(filter(None, cells))


def _tidied(cell: str) -> str:
    return " ".join(cell.split())
