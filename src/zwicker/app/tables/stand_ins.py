"""Letting a bot play for somebody who is away. It steps aside when they come back."""

from dataclasses import replace

from zwicker.app.core.callers import Seated
from zwicker.app.core.game_json import FinishedDeal
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal
from zwicker.app.tables.reactions import Reaction
from zwicker.app.tables.seats import OtherSeat, check_person, with_seat
from zwicker.game.errors import N_
from zwicker.store.table import STAND_IN


class TableDeal(FinishedDeal):
    """A finished deal. `stood_in` has the places in its `history` at which a bot moved for a person."""

    stood_in: list[int]
    reactions: list[Reaction]


@operation
def call_stand_in(caller: Seated, other: OtherSeat) -> None:
    table, asker = caller.table, caller.seat
    person = check_person(table, other.seat)
    if not table.started or other.seat == asker or other.seat not in caller.room.away():
        raise Refusal("not_away", N_("A bot stands in only for somebody who is away during a match."))
    # Whoever asks is here. Otherwise two people could hand each other to bots, past the limit on such tables.
    table = with_seat(table, asker, replace(table.seats[asker], bot=None))
    caller.room.change(with_seat(table, other.seat, replace(person, bot=STAND_IN)))
