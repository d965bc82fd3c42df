"""A move, and a move that has been played."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from zwicker.game.cards import Card, Pile

Kind = Literal["trail", "capture", "build"]
LISTING_ORDER: tuple[Kind, ...] = ("capture", "build", "trail")


@dataclass(frozen=True, slots=True)
class Move:
    """One card played. `piles` names each pile by its bottom card; only a build has a `value`."""

    card: Card
    kind: Kind = "trail"
    piles: tuple[Card, ...] = ()
    value: int | None = None

    def __str__(self) -> str:
        if self.kind == "capture":
            return f"{self.card} takes {' '.join(self.piles)}"
        if self.kind == "build":
            return f"{self.card} on {' '.join(self.piles)} = {self.value}"
        return self.card


@dataclass(frozen=True, slots=True)
class Play:
    """An entry in a deal's history: who made which move, and what everybody saw it do."""

    seat: int
    move: Move
    taken: tuple[Pile, ...] = ()
    zwick: bool = False
    owner: int | None = None  # of the build that the move made

    def to_json(self) -> dict[str, object]:
        line: dict[str, object] = {"seat": self.seat, "move": str(self.move), "card": self.move.card}
        if self.move.kind == "capture":
            line |= {"taken": [pile.to_json() for pile in self.taken], "zwick": self.zwick}
        elif self.move.kind == "build":
            line |= {"on": self.move.piles[0], "value": self.move.value, "owner": self.owner}
        return line


def piles_under(table: Iterable[Pile], move: Move) -> tuple[Pile, ...]:
    """The piles that a move takes or builds on, in the table's order."""
    return tuple(pile for pile in table if pile.bottom in move.piles)


def table_after(table: tuple[Pile, ...], play: Play) -> tuple[Pile, ...]:
    """The table after a move from a deal's history. The move is known to be legal, so it is not judged again."""
    move = play.move
    if move.kind == "trail":
        return (*table, Pile((move.card,)))
    if move.kind == "capture":
        return tuple(pile for pile in table if pile.bottom not in move.piles)
    return tuple(
        Pile((*pile.cards, move.card), move.value, play.owner) if pile.bottom in move.piles else pile for pile in table
    )
