"""Judges the moves of a player's rated deals. That takes a search, so it is done apart from the deal's last move."""

from functools import partial
from itertools import islice
from sqlite3 import Connection

from zwicker.app.core.callers import Caller
from zwicker.app.core.refusal import Refusal
from zwicker.app.progress.achievements import sound
from zwicker.app.progress.rating import RatedDeal
from zwicker.app.progress.summaries import deal_key
from zwicker.app.progress.yardsticks import yardstick_of
from zwicker.coach.advantage import advantages
from zwicker.game.deal import Deal
from zwicker.game.match import MatchLog
from zwicker.store import server_tables
from zwicker.store.progress import unjudged_of, update_progress


def unjudged_deals(caller: Caller, *, table: str = "", most: int | None = None) -> list[RatedDeal]:
    """Those of one table, or of all. A device leaves the deals at the server's tables to the server."""

    def read(db: Connection, owner: str) -> list[RatedDeal]:
        rows = sound(RatedDeal, unjudged_of(db, owner, table and f"{table}/"))
        # Under another key it would never count as judged.
        deals = (it for key, it in rows if key == deal_key(it["table"], it["deal"]))
        return list(islice((it for it in deals if not server_tables.has(db, it["table"])), most))

    return caller.read(read)


def judge(caller: Caller, deal: RatedDeal) -> None:
    """Stores the advantage of the deal's moves. If its table is gone or damaged, no move of it counts."""
    index = deal["deal"] - 1
    judged: RatedDeal = {**deal, "moves": 0, "advantage": 0}
    try:
        log = MatchLog.of(caller.app.rooms.get(deal["table"]).table.match)
        if 0 <= index < len(log.deals):  # A backup may have brought another state of the table.
            judged = judged_moves(deal, log.before(index, 0), log.deals[index])
    except Refusal as refusal:
        if refusal.code not in ("damaged_table", "no_table"):
            raise
    caller.write(partial(update_progress, kind="rated", key=deal_key(deal["table"], deal["deal"]), value=judged))


def judged_moves(deal: RatedDeal, start: Deal, later: Deal) -> RatedDeal:
    found, yardstick = advantages(start, later, deal["seat"]), yardstick_of(start.rules, start.players)
    return {**deal, "moves": len(found), "advantage": round(sum(found), 3), "yardstick": yardstick}
