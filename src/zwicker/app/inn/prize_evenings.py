"""Beginning a prize evening, and sitting down for its next round."""

from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal
from zwicker.app.core.tokens import issue_token
from zwicker.app.inn.career import career_of
from zwicker.app.inn.greetings import greetings
from zwicker.app.inn.memory import memory_of
from zwicker.app.inn.programmes import PrizeEvening, drawn_rounds, evening_at, running_evening
from zwicker.app.inn.rows import Programme, own_round
from zwicker.app.inn.venues import Venue, company
from zwicker.app.players.preferences import preferences
from zwicker.app.tables.new_tables import Made, add_table
from zwicker.app.tables.seats import seated
from zwicker.game.dealing import shuffle_key
from zwicker.game.errors import N_
from zwicker.store import match_copies, server_tables, tables
from zwicker.store.progress import save_progress
from zwicker.store.table import InnRound, Seat, Table
from zwicker.store.things import digest, next_of_kin


@dataclass(frozen=True)
class ChosenVenue:
    venue: Venue


@dataclass(frozen=True)
class NextRound:
    evening: str
    number: int


@operation(cost="long")
def begin_prize_evening(caller: Caller, wish: ChosenVenue) -> None:
    """Makes the draw, unless an evening is running already."""
    caller.need_secret()
    with caller.app.inn_locks.of(caller.owner):
        if running_evening(caller):
            return
        career = career_of(caller)
        if wish.venue not in career["venues"]:
            raise Refusal("not_invited", N_("This room opens once you have won a season in the one before it."))
        levels = company(wish.venue, preferences(caller).get("name", ""))
        secret = shuffle_key(None)
        programme = Programme(
            venue=wish.venue,
            began=int(caller.app.scheduler.now()),
            secret=secret,
            levels=levels,
            rounds=drawn_rounds(list(levels), int(digest(secret, "draw"), 16)),
        )
        key = f"{career['evenings'] + 1:06}-{digest(secret, 'key', length=12)}"
        caller.write(partial(save_progress, kind="inn_evening", key=key, value=programme), always_counts=True)


@operation
def sit_down_at_inn(caller: Caller, wish: NextRound) -> Made | None:
    """Gives the player's table in that round, and makes it if need be. It is None if that is not the next round."""
    secret = caller.need_secret()
    with caller.app.inn_locks.of(caller.owner):
        evening = evening_at(caller, wish.evening)
        if evening is None or evening.next_round != wish.number:
            return None
        for table_id in tables_for(caller, evening, wish.number):
            try:
                table = caller.app.rooms.get(table_id).table
            except Refusal as refusal:
                if refusal.code == "damaged_table":  # The evening could never end, so the round is played again.
                    continue
                if refusal.code == "no_table":  # It is on the player's server.
                    return {"id": table_id}
                raise
            if not (table.inn and table.match.is_over):
                return {"id": table_id}
            # The round's row is damaged, or a merge has brought only the table.
            played = own_round(table, table.inn, int(caller.app.scheduler.now()))
            caller.write(partial(save_progress, kind="inn_round", key=table.inn.key, value=played))
            return None
        return add_table(caller, seated(_new_table(caller, evening, wish.number), 0, issue_token(Seat(), secret)[0]))


def tables_for(caller: Caller, evening: PrizeEvening, number: int) -> list[str]:
    """The player's in that round, here or on their server. A merge may have changed the end of an id, or added one."""
    family = _family(evening, number)

    def find(db: Connection, owner: str) -> list[str]:
        here = (it for alone in (False, True) for it in match_copies.kin_of(db, owner, family, alone=alone))
        return [*here, *server_tables.of_family(db, owner, family)]

    return caller.read(find)


def _family(evening: PrizeEvening, number: int) -> str:
    return digest(evening.programme["secret"], "table", number, length=16)


def _new_table(caller: Caller, evening: PrizeEvening, number: int) -> Table:
    said = greetings(evening, number, memory_of(caller), career_of(caller), caller.app.scheduler.now())
    inn = InnRound(evening.key, number, (*evening.said, *(it.key for it in said.values())), evening.programme["venue"])
    others = (Seat(name, evening.level_of(name)) for name in evening.seating(number)["tables"][0][1:])
    # Two players can have one evening, from one backup.
    table_id = next_of_kin(_family(evening, number), caller.owner)
    while caller.app.storage.read(partial(tables.exists, table_id=table_id)):
        table_id = next_of_kin(table_id, caller.owner)
    return Table(table_id, evening.match(number), (Seat(), *others), aids=False, inn=inn)
