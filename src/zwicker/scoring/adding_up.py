"""Several score sheets, added up by name. An evening that is only an address is made of these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from zwicker.game.names import name_key
from zwicker.scoring.sheet import Sheet

MOST_IN_AN_EVENING = 200


@dataclass(slots=True)
class Entrant:
    """One person's results over the sheets of an evening."""

    name: str  # as it was first written
    place: int = 0
    points: int = 0
    sheets: int = 0
    wins: int = 0
    deals: int = 0
    zwicks: int = 0


def standings(sheets: Iterable[Sheet], alphabetical: Callable[[str], tuple[str, str]]) -> list[Entrant]:
    """The evening's players, ranked by points. Equal points share a place, and partners each get their side's score."""
    entrants: dict[str, Entrant] = {}
    for sheet in sheets:
        for seat, name in enumerate(sheet.names):
            entrant = entrants.setdefault(name_key(name), Entrant(name))
            side = sheet.seating.side_of(seat)
            entrant.points += sheet.totals[side]
            entrant.sheets += 1
            entrant.wins += sheet.winner == side
            entrant.deals += len(sheet.counted)
            entrant.zwicks += sum(tally.zwicks[side] for tally in sheet.counted)
    ranked = sorted(entrants.values(), key=lambda entrant: (-entrant.points, alphabetical(entrant.name)))
    for entrant in ranked:
        entrant.place = 1 + sum(other.points > entrant.points for other in ranked)
    return ranked
