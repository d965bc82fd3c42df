"""The player's shelf: prizes, best moments, and the regulars who know them."""

from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.inn.career import PRIZES, Best, Prize, career_of
from zwicker.app.inn.memory import Sweep, memory_of


class ShelfPlace(TypedDict):
    prize: Prize
    count: int
    latest: int | None  # Unix time


class KnownRegular(TypedDict):
    name: str
    together: int  # rounds, as is the next
    against: int


class ShelfPage(TypedDict):
    evenings: int
    places: list[ShelfPlace]  # also the empty ones
    best_round: Best | None
    best_evening: Best | None
    most_zwicks: Sweep | None
    regulars: list[KnownRegular]  # the best known first


@page("inn/shelf")
def shelf_page(caller: Caller, _address: Address) -> ShelfPage:
    career, memory = career_of(caller), memory_of(caller)
    regulars = [
        KnownRegular(name=name, together=it["together"], against=it["against"]) for name, it in memory["known"].items()
    ]
    return {
        "evenings": career["evenings"],
        "places": [
            {"prize": prize, "count": won["count"] if won else 0, "latest": won["latest"] if won else None}
            for prize in PRIZES
            for won in [career["prizes"].get(prize)]
        ],
        "best_round": career["best_round"],
        "best_evening": career["best_evening"],
        "most_zwicks": memory["most_zwicks"],
        "regulars": sorted(regulars, key=lambda it: (-it["together"] - it["against"], it["name"])),
    }
