"""The score sheet of a match with real cards. Each change returns a new sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from zwicker.game.errors import N_, InputError, whole_number
from zwicker.game.match import MOST_DEALS, TIE_BREAKS, Length
from zwicker.game.names import name_key
from zwicker.game.rules import Rules
from zwicker.game.scoring import sole_leader
from zwicker.game.seating import Seating
from zwicker.scoring.tally import Tally, check_tally

MOST_LINES = MOST_DEALS + TIE_BREAKS


@dataclass(frozen=True)
class Sheet:
    """The rules, the players and what was entered for each deal of one match."""

    rules: Rules
    names: tuple[str, ...]  # clockwise
    first_dealer: int
    length: Length | None = None
    # In order of play. Whoever enters a deal chooses its key, so entering it again does not count it twice.
    deals: dict[str, Tally] = field(default_factory=dict)
    finished: bool = False  # The players have stopped, whatever the length says.
    # Each player's seat when the sheet was begun, if the names have been put in another order since.
    order: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        whole_number("players", len(self.names), 2, 4)
        whole_number("first_dealer", self.first_dealer, 0, len(self.names) - 1)
        keys = list(map(name_key, self.names))
        if not all(keys):
            raise InputError("name_missing", N_("Every player needs a name."))
        for name, key in zip(self.names, keys, strict=True):
            if keys.count(key) > 1:
                raise InputError("same_name", N_("Two players are called {name}. Please add an initial."), name=name)

    @property
    def seating(self) -> Seating:
        return Seating.of(self.rules, len(self.names))

    @property
    def sides(self) -> list[str]:
        """The name of each side, such as "Anna & Jörn"."""
        return [" & ".join(names) for names in self.names_by_side]

    @property
    def names_by_side(self) -> list[tuple[str, ...]]:
        seating = self.seating
        return [tuple(self.names[seat] for seat in seating.seats_of(side)) for side in range(seating.sides)]

    @cached_property
    def scores(self) -> list[list[int]]:
        """Those of the deals that count. A correction can end the match before the sheet's last deal."""
        scores: list[list[int]] = []
        for tally in self.deals.values():
            if self.length and self.length.is_over(scores):
                break
            scores.append(tally.scores(self.rules))
        return scores

    @property
    def counted(self) -> list[Tally]:
        return list(self.deals.values())[: len(self.scores)]

    @property
    def running(self) -> list[list[int]]:
        """The totals after each deal."""
        return list(accumulate(self.scores, lambda before, deal: [a + b for a, b in zip(before, deal, strict=True)]))

    @property
    def totals(self) -> list[int]:
        return [sum(deal[side] for deal in self.scores) for side in range(len(self.sides))]

    @property
    def is_over(self) -> bool:
        return self.finished or (self.length is not None and self.length.is_over(self.scores))

    @property
    def winner(self) -> int | None:
        """The winning side; None during play and after a draw."""
        return sole_leader(self.totals) if self.is_over else None

    def is_tie_break(self, index: int) -> bool:
        """Whether the deal with this index is played only because the lead was shared at the end."""
        if self.length is None or index >= len(self.scores) + (not self.is_over):
            return False
        if self.length.deals:
            return index >= self.length.deals
        return index > 0 and max(self.running[index - 1]) >= (self.length.target or 0)

    def dealer(self, index: int) -> str:
        """The name of the player who deals the deal with this index."""
        return self.names[(self.first_dealer + index) % len(self.names)]

    def with_deal(self, key: str, tally: Tally) -> "Sheet":
        """The sheet with a deal added, or corrected if its key is already there. Raises InputError."""
        if key not in self.deals and self.is_over:
            raise InputError("match_over", N_("The match is over."))
        if key not in self.deals and len(self.deals) >= MOST_LINES:
            raise InputError("sheet_full", N_("This sheet is full. Please start a new one."))
        check_tally(self.rules, len(self.names), self.sides, tally)
        return replace(self, deals=self.deals | {key: tally})

    def without_deal(self, key: str) -> "Sheet":
        deals = {other: tally for other, tally in self.deals.items() if other != key}
        return replace(self, deals=deals, finished=self.finished and bool(deals))

    def renamed(self, names: tuple[str, ...]) -> "Sheet":
        """Notes which names have only changed seats. That gives the deals to others, which a merge must notice."""
        began = dict(zip(map(name_key, self.names), self.order or range(len(names)), strict=True))
        staying = [began.pop(name_key(name), None) for name in names]
        order = tuple(began.pop(next(iter(began))) if seat is None else seat for seat in staying)
        return replace(self, names=names, order=() if list(order) == sorted(order) else order)

    def under(self, rules: Rules) -> "Sheet":
        """The sheet under other rules. Raises InputError if one of its deals is impossible under them."""
        changed = replace(self, rules=rules)
        if self.deals and changed.seating != self.seating:
            raise InputError("other_sides", N_("These rules have other sides, so the deals entered do not fit them."))
        for number, tally in enumerate(self.deals.values(), 1):
            try:
                check_tally(rules, len(self.names), changed.sides, tally)
            except InputError as error:
                template = N_("Deal {deal} does not fit these rules. {cause}")
                raise InputError("deal_does_not_fit", template, deal=number, cause=error.reason) from None
        return changed


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Gives namesakes the numbers of their seats. A merge can bring two to one table."""
    keys = list(map(name_key, names))
    return tuple(f"{name} ({seat + 1})" if keys.count(keys[seat]) > 1 else name for seat, name in enumerate(names))
