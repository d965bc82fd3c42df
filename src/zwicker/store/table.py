"""A table as it is stored: its match, its seats and its settings."""

from dataclasses import dataclass

from zwicker.game.match import Match


@dataclass(frozen=True, slots=True)
class Seat:
    """Open, a bot's or a person's. A person's seat with a `bot` has a stand-in."""

    name: str = ""
    bot: str | None = None
    token_hash: str | None = None
    device: str | None = None  # the hash of its cookie
    salt: str | None = None  # with the cookie, it gives the token again
    joined: int = 0  # the order in which people sat down
    scores_read: int = 0
    moving_hash: str | None = None  # of the link that moves this seat to another device
    moving_until: int = 0

    @property
    def is_person(self) -> bool:
        return self.token_hash is not None

    @property
    def is_open(self) -> bool:
        return self.bot is None and not self.is_person


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    match: Match
    seats: tuple[Seat, ...]
    aids: bool
    lobby: bool = False  # it waits for its host, even when full
    practice: bool = False  # a deal tried again, which counts for nobody's progress
    started: bool = False
    ply: int = 0
    plies: tuple[int, ...] = ()  # the ply at which each move of the match was made; take-backs leave gaps
    rematch: str | None = None

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.started else None

    @property
    def bots_only(self) -> bool:
        return all(seat.bot and not seat.is_person for seat in self.seats)
