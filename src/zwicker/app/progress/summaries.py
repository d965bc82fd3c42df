"""What a finished deal adds to its players' progress. It is stored together with the deal's last move."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Annotated, NamedTuple, NotRequired, TypedDict, cast

from zwicker.app.core.storage import Storage
from zwicker.app.inn.rows import own_round
from zwicker.app.progress.counts import Counts, counts_of
from zwicker.app.progress.rating import NEAREST_LEVELS, RatedDeal
from zwicker.app.progress.yardsticks import has_yardstick
from zwicker.app.tables.moves import stood_in_places
from zwicker.app.tables.seats import own_bots
from zwicker.bots import LADDER
from zwicker.coach.causes import Cause
from zwicker.game.match import MatchLog
from zwicker.game.scoring import lead_of, sole_leader
from zwicker.game.seating import Seating
from zwicker.game.shapes import Between
from zwicker.store import tables
from zwicker.store.fields import DAMAGE
from zwicker.store.progress import Kind, add_progress, progress_at
from zwicker.store.table import DAY, HelpKind, Table
from zwicker.store.things import digest

_TABLES_IN_A_COMMIT = 50
WESTMOST, EASTMOST = -12 * 60, 14 * 60  # where a day ends last, and where it begins first
UtcOffset = Annotated[int, Between(WESTMOST, EASTMOST)]  # in minutes
Scores = Annotated[list[int], Between(2, 2)]


class DealSummary(TypedDict):
    """One finished deal in a player's progress. The keys are a stored format."""

    table: str
    deal: int
    seat: int
    when: int  # Unix time
    level: str  # the strongest opponent's, or "people"
    lead: float
    won: bool
    zwicks: int
    loss: float | None  # the points given up, once they have been added up
    help: NotRequired[list[HelpKind]]
    causes: NotRequired[list[Cause]]  # of the player's flagged moves, once the loss has been added up
    counts: NotRequired[Counts]
    setting: NotRequired[Annotated[str, Between(0, 16)]]  # the same for the same rules and company


class DayResult(TypedDict):
    """A result that a player has made on the day itself. Scores have their side first. The keys are a stored format."""

    scores: list[int]
    master: NotRequired[list[int]]  # Since format 5, that is a row of its own.


class DayTry(TypedDict):
    """How a player has played the deal of a day. It never changes. The keys are a stored format."""

    when: int  # Unix time at the last move, by the clock of the device or server on which it was made
    scores: Scores
    help: list[HelpKind]
    moves: list[str]
    is_late: NotRequired[bool]  # It was finished after the player's own midnight.


class Entry(NamedTuple):
    """A row of a player's progress."""

    owner: str
    kind: Kind
    key: str
    value: object
    when: int


def deal_key(table_id: str, number: int) -> str:
    return f"{table_id}/{number}"


def summed_up(table: Table, first: int, when: float) -> list[Entry]:
    """The entries for the finished deals from this index on."""
    return [
        entry
        for index in range(first, len(table.match.finished))
        for owner, seat in _own_players(table)
        for entry in _entries(table, index, owner, seat, when)
    ]


def abandoned(table: Table, owner: str, when: float) -> list[Entry]:
    """The moves of a deal that a player throws away are rated too, or removing bad deals would raise the rating."""
    index, seat = len(table.match.finished), dict(_own_players(table)).get(owner)
    if seat is None or table.turn is None or not is_rated(table, index + 1, seat):
        return []
    rated = {**_rated(table, index, seat, when), "chosen": None}
    return [Entry(owner, "rated", deal_key(table.id, index + 1), rated, int(when))]


def save_entries(db: Connection, entries: Iterable[Entry]) -> None:
    for entry in entries:
        # This is settled once, where the try is made, so that no merge can turn a late one into the day's result.
        if entry.kind not in ("day", "day_try") or not _is_late(db, entry):
            add_progress(db, *entry)
        elif entry.kind == "day_try":
            add_progress(db, *entry._replace(value={**cast(DayTry, entry.value), "is_late": True}))


def start_of(day: date, utc_offset: int) -> int:
    """The Unix time at which the day begins, by a clock that is so many minutes ahead of UTC."""
    return (day - date(1970, 1, 1)).days * DAY - utc_offset * 60


def _is_late(db: Connection, entry: Entry) -> bool:
    day = entry.key[:10]
    offset = progress_at(db, entry.owner, "day_zone", day)
    return entry.when >= start_of(date.fromisoformat(day), offset if isinstance(offset, int) else WESTMOST) + DAY


def help_in(table: Table, number: int, seat: int) -> list[HelpKind]:
    return sorted(it.kind for it in table.helped if (it.deal, it.seat) == (number, seat))


def is_rated(table: Table, number: int, seat: int) -> bool:
    return is_fair_test(table, number, seat) and has_yardstick(table.match.rules)


def is_fair_test(table: Table, number: int, seat: int) -> bool:
    """Whether the seat plays this deal for the first time, without help, and with levels in all the other seats."""
    others = (bot for other, bot in enumerate(own_bots(table.seats)) if other != seat)
    return not table.practice and not help_in(table, number, seat) and all(bot in LADDER for bot in others)


def fill_in_progress(storage: Storage, owner: str | None = None) -> None:
    """Adds the deals that came with a migration or a backup. If it is cut short, the next call does the rest."""
    waiting = storage.read(partial(tables.unsummed, owner=owner))
    for first in range(0, len(waiting), _TABLES_IN_A_COMMIT):
        some = waiting[first : first + _TABLES_IN_A_COMMIT]
        entries = {table_id: _of_stored_table(storage, table_id, when) for table_id, when in some}
        storage.write(partial(_fill_in, entries=entries))


def _of_stored_table(storage: Storage, table_id: str, when: int) -> list[Entry]:
    try:
        # Not through a room, which would set the bots of old tables playing.
        table = storage.read(partial(tables.load, table_id=table_id))
        # Dated like their table, so that summing up does not count as the player being used.
        return summed_up(table, 0, when) if table else []
    except (tables.DamagedTable, *DAMAGE):  # One damaged table must not keep Zwicker from starting.
        return []


def _fill_in(db: Connection, entries: dict[str, list[Entry]]) -> None:
    for table_id, own in entries.items():
        seated = {seat.owner for seat in tables.load_seats(db, table_id)}  # A player may have been deleted meanwhile.
        save_entries(db, [entry for entry in own if entry.owner in seated])
        tables.mark_summed_up(db, table_id)


def _own_players(table: Table) -> list[tuple[str, int]]:
    """The devices whose progress the table counts for, with their seats. A shared device has no one player."""
    owners = [] if table.practice else [seat.owner for seat in table.seats]
    return [(owner, seat) for seat, owner in enumerate(owners) if owner and owners.count(owner) == 1]


def _place_on_ladder(bot: str) -> int:
    return LADDER.index(NEAREST_LEVELS.get(bot, bot))


def _rated(table: Table, index: int, seat: int, when: float) -> RatedDeal:
    deal = MatchLog.of(table.match).deals[index]
    seating = Seating.of(deal.rules, deal.players)
    side = seating.side_of(seat)
    opponents = (it.bot or "" for other, it in enumerate(table.seats) if seating.side_of(other) != side)
    return {
        "table": table.id,
        "deal": index + 1,
        "seat": seat,
        "when": when,
        "lead": lead_of(deal.scores(), side),
        "chosen": None if table.day or table.inn else max(map(LADDER.index, opponents)) + 1,
    }


def _setting(table: Table, seat: int) -> str:
    if table.inn:  # The draw changes the company in each round, but it always comes from that room's.
        return digest(table.inn.venue, length=6)
    company = [bot or it.name for bot, it in zip(own_bots(table.seats), table.seats, strict=True)]
    return digest(table.match.rules.to_mapping() | {"name": ""}, company[seat + 1 :] + company[:seat], length=6)


def _entries(table: Table, index: int, owner: str, seat: int, when: float) -> Iterator[Entry]:
    deal, help_had = table.match.finished[index], help_in(table, index + 1, seat)
    had_stand_in = any(deal.history[place].seat == seat for place in stood_in_places(table, index))
    if had_stand_in and "taken_over" not in help_had:
        help_had.append("taken_over")
    if table.day and index == 0:
        moves = [str(play.move) for play in deal.history]
        tried = DayTry(when=int(when), scores=list(deal.scores()), help=help_had, moves=moves)
        # Tries on two devices get two keys, so a merge keeps both, and the first can be told.
        yield Entry(owner, "day_try", f"{table.day}/{digest(tried, length=8)}", tried, int(when))
    if table.inn:
        yield Entry(owner, "inn_round", table.inn.key, own_round(table, table.inn, int(when)), int(when))
    if "taken_over" in help_had:
        return  # The result is not this person's.
    seating, bots, scores = Seating.of(deal.rules, deal.players), own_bots(table.seats), deal.scores()
    side, key = seating.side_of(seat), deal_key(table.id, index + 1)
    opponents = [bot or "" for other, bot in enumerate(bots) if seating.side_of(other) != side]
    summary: DealSummary = {
        "table": table.id,
        "deal": index + 1,
        "seat": seat,
        "when": int(when),
        "level": max(opponents, key=_place_on_ladder) if all(opponents) else "people",
        "lead": lead_of(scores, side),
        "won": sole_leader(scores) == side,
        "zwicks": sum(play.zwick for play in deal.history if play.seat == seat),
        "loss": None,
        "help": help_had,
        "counts": counts_of(deal, seat),
        "setting": _setting(table, seat),
    }
    yield Entry(owner, "deal", key, summary, int(when))
    if is_rated(table, index + 1, seat):
        yield Entry(owner, "rated", key, _rated(table, index, seat, when), int(when))
    if table.day and index == 0:
        yield Entry(owner, "day", table.day.isoformat(), DayResult(scores=list(scores)), int(when))
