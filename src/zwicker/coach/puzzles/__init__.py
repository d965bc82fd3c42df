"""The puzzles of puzzles.txt, which scripts/mine_puzzles.py writes. A position is set up only when it is wanted.

The file has a shelf for each preset, kind and difficulty: a heading such as `[jensen zwick 3]`, and then a line for
each puzzle. Stored progress names a puzzle by its id, which is the checksum of its line unless it stands before that.
"""

from collections.abc import Mapping
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from zwicker.coach.puzzles.kinds import KINDS, Puzzle
from zwicker.coach.puzzles.lines import read_line
from zwicker.game.rules import Rules

FILE = Path(__file__).with_name("puzzles.txt")
HARDEST = 9
DIFFICULTIES = range(1, HARDEST + 1)
BEST_KNOWN = "jensen"  # the rules that most people know
_DAILY = 52  # So many at the front of a shelf take turns as the day's puzzle, so adding puzzles changes no day's.


class Label(NamedTuple):
    """What a shelf holds."""

    rules: str
    kind: str
    difficulty: int


Shelves = Mapping[Label, Mapping[str, str]]  # the lines by their ids


def id_of(rules: str, kind: str, line: str) -> str:
    return f"{crc32(f'{rules} {kind} {line}'.encode()):08x}"


@cache
def shelves() -> Shelves:
    found: dict[Label, dict[str, str]] = {}
    for section in FILE.read_text("ascii").split("[")[1:]:
        heading, *lines = section.splitlines()
        rules, kind, difficulty = heading.rstrip("]").split()
        parts = (line.rpartition("=") for line in lines)
        found[Label(rules, kind, int(difficulty))] = {key or id_of(rules, kind, line): line for key, _, line in parts}
    return found


def label_of(key: str) -> Label | None:
    return next((label for label, lines in shelves().items() if key in lines), None)


@lru_cache(maxsize=500)  # An ending remembers its searches.
def puzzle_by_id(key: str) -> Puzzle:
    """Raises KeyError."""
    if (label := label_of(key)) is None:
        raise KeyError(key)
    return KINDS[label.kind](read_line(shelves()[label][key], Rules.preset(label.rules)), key, label.difficulty)


def puzzle_of_the_day(day: date) -> Puzzle:
    """The kinds take turns, and the difficulty rises from Monday to Sunday."""
    kinds = list(KINDS)
    lap, place = divmod(day.toordinal(), 7 * len(kinds))
    label = Label(BEST_KNOWN, kinds[place % len(kinds)], day.isoweekday())
    return puzzle_by_id(list(shelves()[label])[lap % _DAILY])
