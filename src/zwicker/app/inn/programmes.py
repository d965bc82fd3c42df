"""An evening's draw and its cards, and how far it has been played."""

import re
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Any

from zwicker.app.core.callers import Caller
from zwicker.app.inn.rows import YOU, OwnRound, PlayedDeal, Programme, Seating, Slate
from zwicker.app.inn.slate import RULES, compared
from zwicker.app.inn.venues import ROUNDS
from zwicker.app.progress.achievements import sound
from zwicker.game.match import Length, Match, begin_match
from zwicker.game.rules import Rules
from zwicker.scoring.draw import Plan, draw_changing
from zwicker.store.progress import Kind, dated_progress_from, progress_at, unfinished_evenings
from zwicker.store.table import InnRound

_KEY = re.compile("[0-9]{6}-[0-9a-f]{12}")


@dataclass(frozen=True)
class PrizeEvening:
    """Rounds are counted from 1, and tables from 0, which is the player's."""

    key: str
    programme: Programme
    own: list[OwnRound]  # the rounds that the player has finished
    others: dict[str, PlayedDeal]  # by `key_of`

    @property
    def next_round(self) -> int | None:
        """The one that the player is to play or to finish."""
        return len(self.own) + 1 if len(self.own) < len(self.programme["rounds"]) else None

    @property
    def said(self) -> list[str]:
        return self.own[-1]["said"] if self.own else []

    def seating(self, number: int) -> Seating:
        return self.programme["rounds"][number - 1]

    def level_of(self, name: str) -> str:
        return f"level{self.programme['levels'][name]}"

    def match(self, number: int) -> Match:
        """That round's cards, which are the same at every table."""
        dealer, key = self.seating(number)["dealer"], f"{self.programme['secret']} {number}"
        return begin_match(Rules.preset(RULES), 4, Length(1, None), dealer, (), key)

    def key_of(self, number: int, table: int) -> str:
        return f"{InnRound(self.key, number).key}/{table}"

    def unplayed(self, last_round: int) -> list[tuple[int, int]]:
        """The rounds and tables at which the others have yet to finish."""
        places = ((number, table) for number in range(1, last_round + 1) for table in self._other_tables(number))
        return [place for place in places if self.key_of(*place) not in self.others]

    @property
    def counted(self) -> int:
        """How many rounds have ended at every table."""
        return next((number - 1 for number, _table in self.unplayed(len(self.own))), len(self.own))

    def deals(self, number: int) -> list[PlayedDeal]:
        """Those of a counted round, by table."""
        return [self.own[number - 1], *(self.others[self.key_of(number, it)] for it in self._other_tables(number))]

    def slate(self) -> Slate:
        return [
            compared(self.seating(number)["tables"], [deal["scores"] for deal in self.deals(number)])
            for number in range(1, self.counted + 1)
        ]

    def _other_tables(self, number: int) -> range:
        return range(1, len(self.seating(number)["tables"]))


def drawn_rounds(names: list[str], seed: int) -> list[Seating]:
    return list(map(_from_own_seat, draw_changing([[YOU, *names]] * ROUNDS, [], byes=False, seed=seed)))


def _from_own_seat(plan: Plan) -> Seating:
    """Turns all tables alike, so that the same seats still hold the same cards."""
    tables = sorted(plan.tables, key=lambda table: YOU not in table)
    own = tables[0].index(YOU)
    return {"dealer": -own % 4, "tables": [[*table[own:], *table[:own]] for table in tables]}


def running_evening(caller: Caller) -> PrizeEvening | None:
    """After a merge there may be two. The older one then has its turn afterwards."""

    def read(db: Connection, owner: str) -> PrizeEvening | None:
        return next(filter(None, (_load(db, owner, *row) for row in unfinished_evenings(db, owner))), None)

    return caller.read(read)


def evening_at(caller: Caller, key: str) -> PrizeEvening | None:
    return caller.read(lambda db, owner: _load(db, owner, key, progress_at(db, owner, "inn_evening", key)))


def is_awaited_round(caller: Caller, key: str | None) -> bool:
    """Whether the round has yet to end. After a merge, an unfinished table may be left over from one that has."""
    return key is not None and caller.read(partial(progress_at, kind="inn_round", key=key)) is None


def _load(db: Connection, owner: str, key: str, value: object) -> PrizeEvening | None:
    def rows(kind: Kind, shape: Any) -> dict[str, Any]:
        found = dated_progress_from(db, owner, kind, f"{key}/", f"{key}/~")
        return dict(sound(shape, ((it.key, it.value) for it in found)))

    programme = dict(sound(Programme, [(key, value)])).get(key) if _KEY.fullmatch(key) else None
    if programme is None or not all(map(partial(_seats_everybody, programme), programme["rounds"])):
        return None
    played, own = rows("inn_round", OwnRound), list[OwnRound]()
    while len(own) < len(programme["rounds"]) and (found := played.get(InnRound(key, len(own) + 1).key)):
        own.append(found)
    return PrizeEvening(key, programme, own, rows("inn_other", PlayedDeal))


def _seats_everybody(programme: Programme, seating: Seating) -> bool:
    """A programme may have come from a damaged backup."""
    first, *others = (name for table in seating["tables"] for name in table)
    return first == YOU and YOU not in others and sorted(others) == sorted(programme["levels"])
