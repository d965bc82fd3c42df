"""Deletes a player's data, or one of their tables, on request."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from zwicker.app.application import App
from zwicker.app.club.succession import leave_clubs
from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import operation
from zwicker.app.core.payers import storing
from zwicker.app.core.quotas import FULL
from zwicker.app.core.refusal import Refusal, no_table
from zwicker.app.day.deal_of_the_day import is_current
from zwicker.app.groups.members import end_membership
from zwicker.app.inn.programmes import is_awaited_round
from zwicker.app.players import membership
from zwicker.app.progress.judging import judge, unjudged_deals
from zwicker.app.progress.summaries import abandoned, save_entries
from zwicker.app.tables.leaving import leave_table, unless_unreadable
from zwicker.game.errors import N_
from zwicker.store import groups, match_copies, owners, server_tables


@dataclass(frozen=True)
class UnwantedTable:
    table: str


@operation(cost="long", on_server=True)
@storing("deletion")
def forget_device(caller: Caller) -> None:
    """Deletes all that is kept for the player, on every device. What they share with other people stays theirs."""
    secret = caller.need_secret()
    erase_player(caller.app, caller.owner, lambda db: membership.bury(db, secret, "deleted"))


def erase_player(app: App, owner: str, bury: Callable[[Connection], list[str]]) -> None:
    """`bury` is part of the last transaction, and returns the devices that lose the player."""

    def forget(db: Connection) -> list[str]:
        owners.forget_owner(db, owner)
        return bury(db)

    with app.merge_locks.of(owner):
        leave_clubs(app, owner)
        # Before the tables, or a draw could seat them at another.
        for group in app.storage.read(partial(groups.groups_of, owner=owner)):
            end_membership(app, owner, group.id)
        for table_id in app.storage.read(partial(owners.table_ids_of, owner=owner)):
            leave_table(app, owner, table_id)
        app.reports.pop(owner, None)
        app.lines.end(app.storage.write(forget))
    app.storage.scrub()


@operation(cost="long")
@storing("deletion")
def remove_table(caller: Caller, unwanted: UnwantedTable) -> None:
    """Takes a table off the player's list. If other people sit there, it stays theirs and a bot takes the seat."""
    caller.need_secret()
    app = caller.app
    if app.storage.read(partial(server_tables.has, table_id=unwanted.table)):
        raise no_table()
    if not caller.read(partial(owners.is_at_table, table_id=unwanted.table)):
        return  # It has been removed already.
    with unless_unreadable():
        table = app.rooms.get(unwanted.table).table
        if table.day and is_current(table.day, app.scheduler.now()):
            raise Refusal("one_try", N_("There is only one try at the deal of the day."))
        if table.inn and not table.match.is_over and is_awaited_round(caller, table.inn.key):
            raise Refusal("one_try", N_("This round belongs to your prize evening, which waits for you."))
        app.storage.write(partial(save_entries, entries=abandoned(table, caller.owner, time.time())))
    for deal in unjudged_deals(caller, table=unwanted.table):
        judge(caller, deal)
    _remember_removal(caller, unwanted.table)
    if leave_table(app, caller.owner, unwanted.table):
        for table_id in caller.read(partial(owners.tables_before, rematch=unwanted.table)):
            with unless_unreadable(), (room := app.rooms.get(table_id)).locked():
                room.change(replace(room.table, rematch=None))


def _remember_removal(caller: Caller, table_id: str) -> None:
    """A table that stays with others frees nothing. Without room, the player leaves it with no note of that."""
    try:
        with storing("entry" if caller.read(lambda db, owner: owners.is_shared(db, table_id, owner)) else "deletion"):
            caller.write(partial(match_copies.remember_removal, table_id=table_id))
    except Refusal as refusal:
        if refusal.code not in FULL:
            raise
