"""The state that all operations share."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from zwicker.app.core.limits import Allowance, Limits
from zwicker.app.core.lines import Lines
from zwicker.app.core.locks import KeyedLocks
from zwicker.app.core.quotas import Quotas
from zwicker.app.core.refusal import Refusal
from zwicker.app.core.storage import Storage
from zwicker.app.groups.presence import Visits
from zwicker.app.merging.report import Report
from zwicker.app.progress.summaries import fill_in_progress
from zwicker.app.tables.room import Scheduler
from zwicker.app.tables.rooms import Rooms
from zwicker.game.deal import Deal
from zwicker.game.errors import N_
from zwicker.game.match import Match


class App:
    """One running Zwicker: its database, its live tables, and what each client has used of its limits."""

    def __init__(
        self, storage: Storage, scheduler: Scheduler, limits: Limits, *, is_device: bool = False, is_local: bool = False
    ) -> None:
        self.is_device = is_device  # It runs on one player's device, where every table is `alone`.
        self.is_shared = not (is_device or is_local)  # Only then is storage rationed, and are players cleared away.
        self.storage = storage
        if self.is_shared:
            storage.quotas = Quotas(limits, scheduler.monotonic)
        self.has_recounted = False  # what every player stores
        self.scheduler = scheduler
        self.limits = limits
        self.rooms = Rooms(storage, scheduler, limits, is_device=is_device)
        self.lines = Lines()
        self.push_key: Callable[[], str] | None = None  # gives the public one, if the host sends notices
        self.is_invited_only = False
        self.invitation: Callable[[], str | None] = lambda: None  # gives the secret of the operator's link
        self.sheet_locks = KeyedLocks()
        self.club_locks = KeyedLocks()  # by the club's owner
        self.group_locks = KeyedLocks()
        self.group_visits = Visits()
        self.day_locks = KeyedLocks()  # by player
        self.inn_locks = KeyedLocks()  # by player
        self.merge_locks = KeyedLocks()  # by player
        self.masters_days: dict[date, Match] = {}  # how far Master has got with each day's deal
        self.inn_deals: dict[str, Deal] = {}  # how far the other tables of prize evenings have got
        self.reports: dict[str, Report] = {}  # of each player's latest merge
        self.new_tables = Allowance(limits.tables_per_hour, 3600, N_("Too many new tables. Please try again later."))
        self.new_owners = Allowance(limits.tables_per_hour, 3600, N_("Too many requests. Please wait a moment."))
        self.guesses = Allowance(limits.guesses_per_hour, 3600, N_("Too many attempts. Please try again later."))
        self.backups = Allowance(limits.backups_per_hour, 3600, N_("Too many requests. Please wait a moment."))
        self.remarks = Allowance(4, 20, N_("Give the others a moment to read."))
        with suppress(Refusal):  # On a full disk, the next start does the rest.
            fill_in_progress(storage)
