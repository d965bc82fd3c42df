"""A table in memory. A change is committed to the database before it is kept in memory and sent to watchers."""

import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from math import inf
from sqlite3 import Connection
from typing import NamedTuple, Protocol

from zwicker.app.core.payers import Payer, current_payer, paid_by
from zwicker.app.core.refusal import Refusal, no_table, nobody_joins
from zwicker.app.core.storage import Storage
from zwicker.app.notices.at_tables import store_notices
from zwicker.app.players.faces import Faces
from zwicker.app.progress.summaries import save_entries, summed_up
from zwicker.app.tables.company_json import company_json
from zwicker.app.tables.moves import played
from zwicker.app.tables.pace import timed
from zwicker.app.tables.people import is_deserted, with_covers
from zwicker.app.tables.presence import Presence
from zwicker.app.tables.questions import deadlines, decided, worth_telling
from zwicker.app.tables.seats import without_stand_ins
from zwicker.app.tables.views import SnapshotMaker, view_of
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.store import group_matches, tables
from zwicker.store.table import Table

_RETRY_SECONDS = 2


class BotTurn(NamedTuple):
    level: str
    seat: int
    ply: int
    view: View
    seed: int | None


class Scheduler(Protocol):
    """What the app needs of its host: clocks, and a way to have things done later. All methods return at once."""

    def now(self) -> float:
        """Unix time, for what is stored or shown as a date. Somebody may set this clock."""

    def monotonic(self) -> float:
        """Seconds on a clock that nobody can set, for all that lasts a certain time."""

    def wake_bots(self, room: "Room") -> None:
        """Plays the bots' moves with `room.play_for_bot`, until `room.bot_turn()` gives None."""

    def later(self, seconds: float, action: Callable[[], None], table_id: str) -> None:
        """Has something done at that table."""


class Room:
    """A table in memory. `table` and `snapshot` may be read at any time; `presence` and all changes need the lock."""

    def __init__(
        self,
        table: Table,
        storage: Storage,
        scheduler: Scheduler,
        faces: Faces,
        away_seconds: float,
        *,
        is_device: bool = False,
    ) -> None:
        self.table = table
        # On a server, a device's table lets nobody in. Its bots wait for its player, who may be playing it elsewhere.
        self._is_closed = self._bots_wait = table.alone and not is_device
        self.presence = Presence(away_seconds, scheduler.now)
        # for the bots' moves: whoever has changed the table last, or loaded it. Otherwise it is nobody's address.
        self.payer = current_payer() or Payer("")
        self.is_deleted = False
        self.lock = threading.RLock()
        self.now = scheduler.now
        self.monotonic = scheduler.monotonic
        self._storage = storage
        self._scheduler = scheduler
        self._faces = faces
        self._snapshots = SnapshotMaker()
        self._alarm = inf  # when `_look_again` is next called
        with self.lock:
            self.publish()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Holds the lock, or refuses if the table has been deleted."""
        with self.lock:
            if self.is_deleted:
                raise no_table()
            yield

    def away(self) -> set[int]:
        return self.presence.away(self.table, self.monotonic())

    def change(
        self, new: Table, also: Callable[[Connection], None] | None = None, news: tuple[str, int] | None = None
    ) -> None:
        """Replaces the table, and decides the questions that are due. If this raises, nothing has changed.

        `also` is written in the same transaction, as is the players' progress if a deal has ended.
        """
        old = self.table
        if self._is_closed and not _people_of(new) <= _people_of(old):
            raise nobody_joins()
        outcomes: list[tuple[str, int]] = []
        if new.questions:
            now = self.monotonic()
            new, outcomes = decided(new, self.presence.away(new, now), self.presence.ages(new, now))
        if new is old:
            return
        new = with_covers(old, self._faces.after_change(old, timed(old, new, self.now())))
        entries = summed_up(new, len(old.match.finished), time.time())

        def save(db: Connection) -> None:
            tables.save(db, old, new)
            save_entries(db, entries)
            if new.group:
                group_matches.follow(db, old, new, self.now())
            store_notices(db, old, new, self.now())
            if also:
                also(db)

        self._storage.write(save)
        self.table = new
        self.payer = current_payer() or self.payer
        self._bots_wait &= new.ply == old.ply
        for what, seat in worth_telling([news, *outcomes] if news else outcomes):
            self.presence.announce(what, seat)
        if new.helped is old.helped or replace(new, helped=old.helped) != old:  # No view shows a hint.
            self.publish()
        self.wake_bots()

    def go_on_from(self, table: Table) -> None:
        """For `Rooms.rewrite`, which has changed the stored table."""
        self.table = table
        self._bots_wait = self._is_closed and not self.presence.present(table)
        self._snapshots.begin_anew()
        self.refresh()  # A question may have lost its point, or its voters.
        self.wake_bots()

    def refresh(self) -> None:
        """Call this when somebody has come or gone, which can decide a question."""
        snapshot = self.snapshot
        with suppress(Refusal):  # On a full disk the question stays open, and the alarm tries again.
            self.change(self.table)
        if self.snapshot is snapshot:
            self.publish()

    def catch_up(self) -> None:
        """Decides and shows what the passing of time alone has brought about."""
        with suppress(Refusal):
            self.change(self.table)
        self._publish_if_due()

    def publish(self) -> None:
        """Makes a new snapshot, and tells the watchers."""
        now = self.monotonic()
        self.snapshot = self._snapshots.make(self.table, company_json(self.table, self.presence, now))
        for watcher in self.presence.watchers:
            watcher.notify()
        self._set_alarm(now)

    def announce(self, what: str, seat: int) -> None:
        self.presence.announce(what, seat)
        self.publish()

    def welcome_back(self, token_hashes: Collection[str]) -> None:
        """Notes that these people are here. Bots that stand in for them step aside."""
        self.presence.see(token_hashes, self.monotonic())
        if self._bots_wait:
            self._bots_wait = False
            self.wake_bots()
        with suppress(Refusal):  # They can still watch while the disk is full, and then the bot cannot move either.
            self.change(without_stand_ins(self.table, token_hashes))
        if self.snapshot.public["away"]:
            self._publish_if_due()

    @property
    def waits_for_bot(self) -> bool:
        table = self.table
        return not (self.is_deleted or self._bots_wait) and table.bot_to_move is not None and not is_deserted(table)

    def wake_bots(self) -> None:
        if self.waits_for_bot:
            self._scheduler.wake_bots(self)

    def bot_turn(self) -> BotTurn | None:
        table = self.table
        if self.is_deleted or table.turn is None or table.bot_to_move is None or is_deserted(table):
            return None
        # At the inn every point counts, so a bot must not play only to win the match.
        view = table.match.deal.view(table.turn) if table.inn else view_of(table, table.turn)
        return BotTurn(table.bot_to_move, table.turn, table.ply, view, table.seed)

    def play_for_bot(self, turn: BotTurn, move: Move) -> None:
        """Plays the bot's move, unless the table has moved on or the seat's person has come back meanwhile."""
        with self.lock, paid_by(self.payer._replace(purpose="bots" if self.table.runs_by_itself else "play")):
            if self.waits_for_bot and self.table.ply == turn.ply:
                self.change(played(self.table, turn.seat, turn.ply, move, by_bot=True))

    def _set_alarm(self, now: float) -> None:
        """Has the room look again when somebody comes to count as away, or a question's time is up."""
        if self.table.days_a_move:  # Its alarm is stored, since a timer would keep the room in memory for days.
            return
        moments = [moment for moment in self.presence.away_from(self.table, now).values() if moment > now]
        if self.table.questions:
            due = deadlines(self.table, self.presence.ages(self.table, now), now)
            moments.append(min((moment for moment in due if moment > now), default=now + _RETRY_SECONDS))
        if moments and min(moments) < self._alarm:
            self._alarm = min(moments)
            self._scheduler.later(self._alarm - now, partial(self._look_again, self._alarm), self.table.id)

    def _look_again(self, alarm: float) -> None:
        with self.lock:
            if alarm == self._alarm and not self.is_deleted:  # Otherwise an earlier alarm has taken this one's place.
                self._alarm = inf
                # A timer may fire a little early. A moment that passes during these steps must get another alarm.
                now = self.monotonic()
                self.catch_up()
                self._set_alarm(now)

    def _publish_if_due(self) -> None:
        if not company_json(self.table, self.presence, self.monotonic()).items() <= self.snapshot.public.items():
            self.publish()


def _people_of(table: Table) -> set[str | None]:
    """The players who sit or ask there."""
    return {seat.owner for seat in table.seats if seat.is_person} | {it.owner for it in table.questions}
