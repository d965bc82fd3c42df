"""What one seat may know. It is built from what is public, never by deleting from the full state."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from zwicker.game.cards import Card, Pile
from zwicker.game.dealing import stage_sizes
from zwicker.game.moves import Move, Play
from zwicker.game.rules import Rules
from zwicker.game.turn import Turn

if TYPE_CHECKING:
    from zwicker.game.deal import Deal


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a match stands: each side's total over the finished deals, and this deal's number, from 1."""

    totals: tuple[int, ...]
    deal: int
    deals: int | None
    target: int | None


@dataclass(frozen=True, slots=True)
class View:
    """One seat's knowledge of a deal, or with `seat` None a spectator's."""

    rules: Rules
    seat: int | None
    hand: tuple[Card, ...]
    table: tuple[Pile, ...]
    turn: int | None
    dealer: int
    history: tuple[Play, ...]
    hand_sizes: tuple[int, ...]
    unseen: tuple[Card, ...]  # the other hands and the stock together, sorted
    won: tuple[tuple[Card, ...], ...]  # by side, as are the next two
    zwicks: tuple[int, ...]
    captures: tuple[int, ...]
    last_capture: int | None  # a side
    bild: tuple[Pile, ...]  # the table before the first move
    stage: int
    stage_start: int  # how many moves earlier stages had
    standing: Standing | None = None

    @staticmethod
    def from_json(data: Mapping[str, Any] | str | bytes) -> "View":
        """The view that the server sends, as text or already parsed."""
        from zwicker.game.view_json import read_view

        return read_view(data)

    def to_json(self) -> dict[str, Any]:
        from zwicker.game.view_json import write_view

        return write_view(self)

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def stock_size(self) -> int:
        return len(self.unseen) + len(self.hand) - sum(self.hand_sizes)

    @property
    def stages(self) -> int:
        """How many stages the deal has in all."""
        return self.stage + len(stage_sizes(self.stock_size // self.players))

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, lazily; none unless it is this seat's turn."""
        return self._turn().legal_moves() if self.seat is not None and self.seat == self.turn else iter(())

    def sample(self, seed: int | None = None) -> "Deal":
        """A deal that fits this view: the unseen cards dealt at random, with every promise kept."""
        from zwicker.game.sampling import sample

        return sample(self, seed)

    def _turn(self) -> Turn:
        if self.seat is None or self.seat != self.turn:
            raise ValueError("It is not this seat's turn.")
        return Turn(self.rules, self.players, self.seat, self.hand, self.table)
