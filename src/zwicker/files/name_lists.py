"""Reads a list of names that has been typed, or pasted from a spreadsheet or a message."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

_NAME_HEADINGS = {
    *("name", "names", "first name", "last name", "surname", "player", "players"),
    *("namen", "vorname", "nachname", "familienname", "spieler", "spielerin", "teilnehmer"),
    *("nom", "noms", "prénom", "joueur", "joueurs"),
    *("namn", "förnamn", "efternamn", "spelare", "navn", "fornavn", "efternavn", "spiller"),
}
_NUMBERING = re.compile(r"^(\d+[.)]|[-*•–])\s+")
_MOST_COLUMNS = 30
_MOST_TITLES = 5  # rows above the headings


class Column(NamedTuple):
    """A column that holds words."""

    number: int
    sample: str
    is_likely: bool  # to hold a name, or a part of it


class NameList(NamedTuple):
    rows: list[list[str]]
    columns: list[Column]

    def names(self, numbers: Sequence[int]) -> list[str]:
        """Each row's cells in these columns make one name. "Anna & Bernd" are two."""
        joined = (" ".join(row[number] for number in dict.fromkeys(numbers) if number < len(row)) for row in self.rows)
        return [name.strip() for text in joined for name in re.split(r"\s[&+]\s", text) if name.strip()]


def read_name_list(text: str) -> NameList:
    """Several lines are rows. A single line is a list, whatever parts its names."""
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    if len(lines) == 1:
        cells = _cells(lines[0], next((mark for mark in "\t;" if mark in lines[0]), ","))
        # Two cells from a spreadsheet are more often one person's two names.
        rows = [cells] if "\t" in lines[0] and len(cells) == 2 else [[cell] for cell in cells]
    else:
        # One comma is part of a name, as in "Hansen, Jörn".
        has_commas = any(line.count(",") > 1 or ("," in line and _name_columns(line.split(","))) for line in lines)
        separator = next((mark for mark in "\t;" if mark in text), "," if has_commas else "\t")
        rows = [row[:_MOST_COLUMNS] for row in _rows(lines, separator)]
    named, rows = _below_headings(rows) if len(lines) > 1 else ([], rows)
    width = max(map(len, rows), default=0)
    filled = {number: [row[number] for row in rows if number < len(row) and row[number]] for number in range(width)}
    worded = [number for number, cells in filled.items() if width == 1 or any(map(_is_words, cells))]
    if not named and worded:
        has_whole_names = any(" " in cell for cell in filled[worded[0]])
        named = worded[: 1 if has_whole_names else 2]
    return NameList(rows, [Column(it, ", ".join(filled[it][:2]), it in named) for it in worded])


def _below_headings(rows: list[list[str]]) -> tuple[list[int], list[list[str]]]:
    """The columns that are headed as names, and the rows below. Rows above are titles if they fill fewer cells."""
    widest = 0
    for index, row in enumerate(rows[: _MOST_TITLES + 1]):
        width = sum(map(bool, row))
        if width > widest and (named := _name_columns(row)):
            return named, rows[index + 1 :]
        widest = max(widest, width)
    return [], rows


def _name_columns(row: list[str]) -> list[int]:
    return [number for number, cell in enumerate(row) if cell.casefold().strip(": ") in _NAME_HEADINGS]


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    """A spreadsheet puts a cell of several lines into quotation marks."""
    try:
        return _read("\n".join(lines), separator)
    except csv.Error:
        return [_cells(line, separator) for line in lines]


def _cells(line: str, separator: str) -> list[str]:
    try:
        return _read(line, separator)[0]
    except csv.Error:  # A nickname in quotation marks, perhaps.
        return list(map(_tidied, line.split(separator)))


def _read(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    return [list(map(_tidied, row)) for row in rows]


def _tidied(cell: str) -> str:
    return _NUMBERING.sub("", " ".join(cell.split())).rstrip(",")


def _is_words(cell: str) -> bool:
    return "@" not in cell and any(map(str.isalpha, cell))
