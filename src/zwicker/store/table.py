"""A table as it is stored: its match, its seats, the people around it and their open questions."""

import json
import zlib
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, NamedTuple

from zwicker.game import shapes
from zwicker.game.match import Match
from zwicker.game.shapes import Between

STAND_IN = "club"
DAY = 24 * 3600
NOTICES = ("removed", "displaced")  # the kinds of tie that only tell a player something
QuestionKind = Literal["take_back", "seat", "join", "pace", "stand_in"]
FOR_A_SEAT = ("seat", "join")  # the kinds of question that somebody without a seat can ask
HelpKind = Literal["hint", "take_back", "taken_over"]  # taken over: somebody else began the deal in that seat


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat at a table, which is open, a bot's or a person's.

    If a person's seat has a `bot`, that bot is standing in for them. The field names are the database's columns.
    """

    name: str = ""
    bot: str | None = None
    token_hash: str | None = None
    owner: str | None = None  # the hash of the player's secret
    salt: str | None = None  # the seat's token follows from this and that secret; empty until they first come
    joined: int = 0  # the order in which people sat down; it identifies a person at this table and its rematches
    scores_read: int = 0  # how many deals' scores the person has seen
    foreign_stage: int | None = None  # the `Table.stage` whose hand was dealt to somebody else
    covered: int = 0  # 1 after another player has left this device, until this one asks for their cards
    saw_result: int = 0  # 1 once the person has been shown how the match ended
    portrait: str = ""  # the key of the player's
    companion: int = 0  # 1 for somebody who plays from the owner's device, and is not that player

    @property
    def is_person(self) -> bool:
        return self.token_hash is not None

    @property
    def is_open(self) -> bool:
        return self.bot is None and not self.is_person


@dataclass(frozen=True, slots=True)
class Tie:
    """What binds somebody to a table without a seat. The field names are the database's columns.

    They made the table (`creator`), the host removed them (`removed`), a vote gave their seat away (`former`), or they
    had won a seat by a vote and its former holder took it back (`displaced`).
    """

    kind: Literal["creator", "removed", "former", "displaced"]
    owner: str | None
    name: str = ""  # of the host who removed them
    # The rest is for a former holder.
    joined: int = 0
    token_hash: str | None = None
    salt: str | None = None
    stage: int | None = None  # the `Table.stage` in which they lost a hand that was theirs


@dataclass(frozen=True, slots=True)
class Wish:
    """A seat that a question is about. The field names are a stored format."""

    seat: int
    held_by: str | None  # the token's hash when the question was put; it lapses if that changes
    token_hash: str | None = None  # with `salt`, the token that the asker gets
    salt: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """Something that is done once the people at the table have agreed. The field names are a stored format."""

    id: int
    kind: QuestionKind
    wishes: tuple[Wish, ...]
    owner: str | None  # the asker's
    asked: float  # Unix time
    name: str = ""  # by which the asker's player is known
    ply: int = 0  # of the move to take back, or the table's when a stand-in was asked for
    agreed: tuple[str, ...] = ()  # the hashes of their tokens
    portrait: str = ""  # the asker's
    days_a_move: int | None = None  # the pace that is proposed

    @property
    def seats(self) -> list[int]:
        return [wish.seat for wish in self.wishes]


class Help(NamedTuple):
    """A way in which a seat did not play a deal on its own. The order of the fields is a stored format."""

    deal: int  # counted from 1
    seat: int
    kind: HelpKind


@dataclass(frozen=True, slots=True)
class InnRound:
    """The round of a prize evening that a table plays. The field names are a stored format."""

    evening: Annotated[str, Between(1, 40)]
    number: Annotated[int, Between(1, 20)]
    said: tuple[str, ...] = ()  # the remarks of the evening so far, which nobody makes again
    venue: str = ""

    @staticmethod
    def read(text: str | None) -> "InnRound | None":
        return None if text is None else shapes.read(InnRound, json.loads(text))

    @property
    def key(self) -> str:
        return f"{self.evening}/{self.number:02}"

    @property
    def seed(self) -> int:
        return zlib.crc32(self.key.encode())


@dataclass(frozen=True, slots=True)
class Table:
    """A match with its seats and settings."""

    id: str
    match: Match
    seats: tuple[Seat, ...]
    aids: bool
    lobby: bool = False  # the table waits for its host to start it, even when it is full
    practice: bool = False  # a deal tried again, which counts for nobody's progress
    started: bool = False
    ply: int = 0
    plies: tuple[int, ...] = ()  # the ply at which each move of the match was made; take-backs leave gaps
    rematch: str | None = None
    earlier_wins: tuple[int, ...] = ()  # by side, in the matches that led to this rematch
    stood_in: frozenset[int] = frozenset()  # the plies at which a bot moved for a person
    ties: tuple[Tie, ...] = ()
    questions: tuple[Question, ...] = ()
    day: date | None = None  # It is the deal of this day.
    helped: frozenset[Help] = frozenset()
    alone: bool = False  # It was made on a device. Nobody can ever join it, and its copies are played anywhere.
    days_a_move: int | None = None  # None at a live table
    due: int | None = None  # by turns, the Unix time by which the seat to move should have moved
    group: str | None = None  # Only this group's members may see it.
    inn: InnRound | None = None

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.started else None

    @property
    def stage(self) -> int | None:
        """A number that differs for every hand dealt in the match. It is None while nobody holds cards."""
        return None if self.turn is None else 100 * len(self.match.finished) + self.match.deal.stage

    def has_foreign_hand(self, seat: int) -> bool:
        """Whether the seat's cards were dealt to somebody else. Its person is not shown them, and a bot plays them."""
        stage = self.seats[seat].foreign_stage
        return stage is not None and stage == self.stage

    @property
    def bot_to_move(self) -> str | None:
        """The level of the bot whose turn it is."""
        if (turn := self.turn) is None:
            return None
        return self.seats[turn].bot or (STAND_IN if self.has_foreign_hand(turn) else None)

    @property
    def seed(self) -> int | None:
        """The bots' seed. Only deals that are compared have one, so that the same play gets the same answers."""
        return seed_of(self.day) if self.day else self.inn.seed if self.inn else None

    @property
    def runs_by_itself(self) -> bool:
        """Whether a bot plays every seat, even if only as a stand-in."""
        return all(seat.bot for seat in self.seats)

    @property
    def bots_only(self) -> bool:
        return all(seat.bot and not seat.is_person for seat in self.seats)


def seed_of(day: date) -> int:
    """The date as a number, such as 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day
