"""The comments that say which bots played a match. Format 1 has no setting for that."""

import re
from collections.abc import Iterator, Sequence

from zwicker.bots import LEVELS, check_bot_name

_NOTE = re.compile(r"^# Bot in seat ([0-3]): (\w{1,40})[ \t]*$", re.MULTILINE)


def bot_notes(bots: Sequence[str | None]) -> list[str]:
    for bot in filter(None, bots):
        check_bot_name(bot)
    return [f"# Bot in seat {seat}: {bot}" for seat, bot in enumerate(bots) if bot]


class BotNotes:
    """Reads a text's notes in step with its matches. An unknown bot is passed over, like any other comment."""

    def __init__(self, text: str, first_line: int) -> None:
        self._notes = _notes(text, first_line)
        self._next = next(self._notes, None)

    def between(self, first: int, last: int | None, players: int) -> tuple[str | None, ...]:
        """Each seat's bot, from the notes between these lines. Without a last line, they run to the text's end."""
        found = {}
        while self._next and (last is None or self._next[0] < last):
            line, seat, bot = self._next
            if line > first and bot in LEVELS:
                found[seat] = bot
            self._next = next(self._notes, None)
        return tuple(map(found.get, range(players)))


def _notes(text: str, line: int) -> Iterator[tuple[int, int, str]]:
    counted = 0
    for note in _NOTE.finditer(text):
        line += text.count("\n", counted, note.start())
        counted = note.start()
        yield line, int(note[1]), note[2]
