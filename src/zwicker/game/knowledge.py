"""The data of a view: what one seat may know of a deal and its match."""

from dataclasses import dataclass

from zwicker.game.cards import Card, Pile
from zwicker.game.dealing import stage_sizes
from zwicker.game.moves import Play
from zwicker.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a match stands: each side's total over the finished deals, and this deal's number, from 1."""

    totals: tuple[int, ...]
    deal: int
    deals: int | None
    target: int | None


@dataclass(frozen=True, slots=True)
class Knowledge:
    """The fields of a `View`, apart from its methods, so that the modules behind those methods need not import it."""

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
