"""A round at the player's table, beside the same cards at another."""

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.core.refusal import not_found
from zwicker.app.inn.programmes import evening_at
from zwicker.app.inn.rows import YOU
from zwicker.app.tables.two_ways import TwoWays, two_ways
from zwicker.store.table import Seat


class SameCardsPage(TwoWays):
    round: int


@page("inn/{evening}/{number}/{table}", cost="long")
def same_cards_page(caller: Caller, address: Address) -> SameCardsPage:
    """It shows every card, so it is only for a round that the player has finished."""
    evening, number = evening_at(caller, address.parts["evening"]), int(address.parts["number"])
    if evening is None or not 1 <= number <= evening.counted:
        raise not_found()
    own = Seat(token_hash="", **caller.app.rooms.faces.of(caller.owner))
    tables = zip(evening.seating(number)["tables"], evening.deals(number), strict=True)
    ways = {
        str(table): ([own if it == YOU else Seat(it, evening.level_of(it)) for it in names], deal["moves"].splitlines())
        for table, (names, deal) in enumerate(tables)
    }
    own_way = ways.pop("0")
    if address.parts["table"] not in ways:
        raise not_found()
    return {**two_ways(evening.match(number), own_way, ways[address.parts["table"]]), "round": number}
