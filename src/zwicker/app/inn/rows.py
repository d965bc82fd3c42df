"""What prize evenings add to a player's progress. The keys of these types are a stored format.

No row is ever edited, so a merge is their union. An evening's key begins with its number when it began.
"""

from typing import Annotated, TypedDict

from zwicker.app.inn.venues import Venue
from zwicker.app.tables.reactions import reactions_at
from zwicker.app.tables.seats import own_bot_names
from zwicker.bots import LADDER
from zwicker.game.deal import Deal
from zwicker.game.shapes import Between
from zwicker.store.table import InnRound, Table

YOU = "you"  # stands for the player among the names
Names = Annotated[list[Annotated[str, Between(1, 32)]], Between(4, 4)]  # by seat
Time = Annotated[int, Between(0, 10**11)]  # Unix time
Place = Annotated[int, Between(1, 99)]
_Count = Annotated[int, Between(0, 200)]


class Seating(TypedDict):
    """One round's. The player has the first seat at the first table."""

    dealer: Annotated[int, Between(0, 3)]
    tables: Annotated[list[Names], Between(3, 3)]


class Programme(TypedDict):
    """An "inn_evening": all that is settled when it begins."""

    venue: Venue
    began: Time
    secret: str  # The decks follow from it.
    levels: dict[str, Annotated[int, Between(1, len(LADDER))]]
    rounds: Annotated[list[Seating], Between(1, 20)]


class PlayedDeal(TypedDict):
    """An "inn_other": a round at one of the other tables."""

    scores: Annotated[list[_Count], Between(2, 2)]
    zwicks: Annotated[list[_Count], Between(4, 4)]  # by seat
    moves: str  # one a line


class OwnRound(PlayedDeal):
    """An "inn_round": a round at the player's table. It is stored with the last move."""

    names: Names
    when: Time
    said: list[str]  # the remarks of the evening up to its end


class Compared(TypedDict):
    """A table's round, beside the same cards at the other tables."""

    names: Names
    points: Annotated[list[Annotated[int, Between(-400, 400)]], Between(2, 2)]  # by side


Slate = Annotated[list[Annotated[list[Compared], Between(3, 3)]], Between(1, 20)]  # by round and table


class EveningResult(TypedDict):
    """An "inn_result". Its places are stored, so that no merge takes back a prize."""

    number: Annotated[int, Between(1, 10**6)]  # in the order of ending, which after a merge is not that of the keys
    venue: Venue
    when: Time
    slate: Slate
    place: Place
    season_place: Place | None  # if the evening has ended a season


def played_deal(deal: Deal) -> PlayedDeal:
    return {
        "scores": list(deal.scores()),
        "zwicks": [sum(play.zwick for play in deal.history if play.seat == seat) for seat in range(deal.players)],
        "moves": "\n".join(str(play.move) for play in deal.history),
    }


def own_round(table: Table, inn: InnRound, when: int) -> OwnRound:
    deal = table.match.finished[0]
    phrases = [it["phrase"] for it in reactions_at(table, 0, deal.history) if it["phrase"]]
    names = [name or YOU for name in own_bot_names(table.seats)]
    return {**played_deal(deal), "names": names, "when": when, "said": [*inn.said, *phrases]}
