"""How the characters take each move. It is worked out from the moves that everybody saw, so it can betray no card."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypedDict

from zwicker.app.tables.seats import own_bots
from zwicker.bots import LADDER
from zwicker.game.cards import Card
from zwicker.game.dealing import stages_of
from zwicker.game.moves import Play
from zwicker.game.rules import Rules
from zwicker.game.scoring import points_made
from zwicker.game.seating import Seating
from zwicker.store.table import Table

Mood = Literal["pleased", "vexed"]
Phrase = Literal[
    "hello", "lets_go", "all_mine", "as_it_should_be", "going_well", "taking_that", "it_worked", "many_thanks",
    "no_offence", "for_you", "well_done", "very_nice", "goodness", "dear_me", "not_bad", "that_was_mine", "bother",
    "needs_must", "clean_table", "there_we_go", "thats_how", "good_partner", "oh_no", "you_rascal", "fine_catch",
    "all_gone",
]  # fmt: skip

_QUIET_MOVES = 9  # after a remark
_QUIET_MOVES_AT_INN = 14  # There the phrases must last for a whole evening.
_RICH_SHARE = 1 / 6  # of a deal's points


class Reaction(TypedDict):
    """A character's face after the move at this place in `history`, and what they say, if anything."""

    move: int
    seat: int
    mood: Mood
    phrase: Phrase | None


class _Feeling(NamedTuple):
    seat: int
    mood: Mood
    phrases: tuple[Phrase, ...]


def reactions_at(table: Table, deal_index: int, history: Sequence[Play]) -> list[Reaction]:
    return Reactions().follow(table, deal_index, history)


class Reactions:
    """The reactions to a deal's moves so far. A later move never changes them, so they are kept between moves."""

    _plays: Sequence[Play]
    _found: list[Reaction]

    def __init__(self) -> None:
        self._begin(-1, [])

    def follow(self, table: Table, deal_index: int, history: Sequence[Play]) -> list[Reaction]:
        characters = [seat for seat, bot in enumerate(own_bots(table.seats)) if bot in LADDER]
        if not characters:
            return []
        if (deal_index, characters, history[: len(self._plays)]) != (self._deal_index, self._characters, self._plays):
            self._begin(deal_index, characters)
        for number in range(len(self._plays), len(history)):
            # A new list, because each watcher compares it with the one that it last sent.
            self._found = self._found + self._to_move(table, number, history[number])
        self._plays = history
        return self._found

    def _begin(self, deal_index: int, characters: list[int]) -> None:
        self._deal_index, self._characters = deal_index, characters
        self._plays = ()
        self._found = []
        self._owners: dict[Card, int | None] = {}  # of the builds, by bottom card
        self._said: set[str] = set()
        self._quiet_until = 0

    def _to_move(self, table: Table, number: int, play: Play) -> list[Reaction]:
        rules, players = table.match.rules, len(table.seats)
        seating = Seating.of(rules, players)
        stage_ends = accumulate(size * players for size in stages_of(rules, players))
        is_last_card = any(end - players <= number < end for end in stage_ends)
        owners = [owner for pile in play.move.piles if (owner := self._owners.get(pile)) is not None]
        if play.move.kind == "build":
            self._owners[play.move.piles[0]] = play.owner
        feelings = [
            feeling
            for seat in self._characters
            for feeling in _feelings(seat, play, rules, seating, owners, is_last_card=is_last_card)
        ]
        if number < players and not self._found and not feelings and play.seat in self._characters:
            feelings = [_Feeling(play.seat, "pleased", ("lets_go",) if self._deal_index else ("hello", "lets_go"))]
        said = self._said.union(table.inn.said if table.inn else ())
        choices = [(it.seat, phrase) for it in feelings for phrase in it.phrases if phrase not in said]
        spoken = {}
        if choices and number >= self._quiet_until:
            speaker, phrase = choices[zlib.crc32(f"{table.id} {self._deal_index} {number}".encode()) % len(choices)]
            spoken[speaker] = phrase
            self._said.add(phrase)
            self._quiet_until = number + (_QUIET_MOVES_AT_INN if table.inn else _QUIET_MOVES)
        return [{"move": number, "seat": it.seat, "mood": it.mood, "phrase": spoken.get(it.seat)} for it in feelings]


def _feelings(
    seat: int, play: Play, rules: Rules, seating: Seating, owners: Sequence[int], *, is_last_card: bool
) -> Iterator[_Feeling]:
    """Yields the one thing that this seat feels about a move, if any. `owners` are those of the builds that it met."""
    is_rich = points_made(rules, play) >= _RICH_SHARE * rules.fixed_points
    side = seating.side_of(play.seat)
    if seating.side_of(seat) != side:
        if seat in owners:
            yield _Feeling(seat, "vexed", ("that_was_mine", "bother", "you_rascal"))
        elif play.zwick:
            yield _Feeling(seat, "vexed", ("goodness", "dear_me", "all_gone"))
        elif is_rich:
            yield _Feeling(seat, "vexed", ("not_bad", "dear_me", "oh_no"))
    elif seat != play.seat:
        if play.zwick or is_rich:
            yield _Feeling(seat, "pleased", ("well_done", "very_nice", "thats_how", "good_partner"))
    elif play.zwick:
        yield _Feeling(seat, "pleased", ("all_mine", "as_it_should_be", "clean_table"))
    elif any(seating.side_of(owner) != side for owner in owners):
        yield _Feeling(seat, "pleased", ("many_thanks", "no_offence"))
    elif is_rich:
        yield _Feeling(seat, "pleased", ("going_well", "taking_that", "fine_catch"))
    elif play.taken and seat in owners:
        yield _Feeling(seat, "pleased", ("it_worked", "there_we_go"))
    elif play.owner not in (None, seat):
        yield _Feeling(seat, "pleased", ("for_you",))
    # Only for the last card in the hand, or it would tell the table that the rest is no better.
    elif is_last_card and play.move.kind == "trail" and rules.card_points[play.move.card]:
        yield _Feeling(seat, "vexed", ("needs_must",))
