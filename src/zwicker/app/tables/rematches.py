"""A rematch is a new table with the same people. From then on, seats change hands only there."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from zwicker.app.core.callers import AtTable, Caller, Seated
from zwicker.app.core.operations import operation
from zwicker.app.core.payers import storing
from zwicker.app.core.refusal import Refusal
from zwicker.app.core.tokens import new_id
from zwicker.app.notices.at_tables import save_new_table
from zwicker.app.tables.new_tables import Made
from zwicker.app.tables.pace import timed
from zwicker.app.tables.people import at_rematch
from zwicker.game.errors import N_
from zwicker.game.match import Match, MatchLog
from zwicker.store import tables
from zwicker.store.table import Table

_Caller = TypeVar("_Caller", bound=AtTable)


@operation
@storing("new")
def rematch(caller: Seated) -> Made:
    """Makes a table with the same rules, length, pace, seats and tokens. Everybody who asks gets the same one."""
    table = caller.table
    if table.rematch:
        return {"id": table.rematch}
    if not table.match.is_over:
        raise Refusal("not_over", N_("The match is not over yet."))
    if table.group:
        raise Refusal("not_host", N_("The next match is drawn on the page of the regulars' table."))
    if table.inn:
        raise Refusal("not_host", N_("At a prize evening, the draw decides who sits where."))
    caller.app.new_tables.spend(caller.client)
    length = MatchLog.of(table.match).length
    match = Match.new(table.match.rules, len(table.seats), length.deals, length.target)
    earlier = table.earlier_wins or (0,) * len(match.totals())
    wins = tuple(count + (side == table.match.winner) for side, count in enumerate(earlier))
    fresh = at_rematch(
        table, Table(new_id(), match, (), table.aids, started=True, earlier_wins=wins, alone=table.alone)
    )
    fresh = caller.app.rooms.faces.at_new_table(timed(None, fresh, caller.room.now()))
    old = replace(table, rematch=fresh.id, ties=(), questions=())
    caller.room.change(old, also=lambda db: save_new_table(db, fresh, caller.room.now()), news=("rematch", caller.seat))
    return {"id": fresh.id}


def latest_id(caller: Caller, table_id: str) -> str:
    """The id of the table's last rematch, or its own."""
    return caller.app.storage.read(partial(tables.last_rematch, table_id=table_id))


@contextmanager
def at_latest(caller: _Caller) -> Iterator[_Caller]:
    """The same caller at the table's last rematch, under that table's lock."""
    latest = latest_id(caller, caller.table.id) if caller.table.rematch else caller.table.id
    if latest == caller.table.id:
        yield caller
        return
    room = caller.app.rooms.get(latest)
    # Locks are taken from the older table to the newer, so two callers cannot wait for each other.
    with room.locked(), at_latest(replace(caller, room=room)) as further:
        yield further
