"""The three rooms in which prize evenings are held, and who plays in each."""

from typing import Literal, get_args

from zwicker.game.errors import N_
from zwicker.game.names import name_key
from zwicker.text.characters import SPARE

Venue = Literal["village", "district", "state"]
VENUES: tuple[Venue, ...] = get_args(Venue)
TITLES: dict[Venue, str] = {
    "village": N_("The village inn"),
    "district": N_("The district hall"),
    "state": N_("The state championship"),
}
ROUNDS = 5  # of an evening, each of one deal
EVENINGS = 6  # of a season
QUALIFYING = 1  # So many of a season's first places lead to the next room. benchmarks/inn.py shows where that leads.

# By level. With the player, each makes three tables.
_COMPANY: dict[Venue, dict[int, str]] = {
    "village": {1: "Fiete Lene Tede Gesche", 2: "Antje Kuddel Meta Jehann", 3: "Hinnerk Telse Broder"},
    "district": {3: "Hinnerk Telse Broder Silke", 4: "Wiebke Momme Heike Sönke Yusuf", 5: "Ocke Inken"},
    "state": {4: "Wiebke Momme Yusuf", 5: "Ocke Inken Frauke Uwe", 6: "Trina Hauke Margret Karsten"},
}


def company(venue: Venue, own_name: str = "") -> dict[str, int]:
    """Each one's level, by name. The player's namesake stays at home."""
    return {
        SPARE.name if name_key(name) == name_key(own_name) else name: level
        for level, names in _COMPANY[venue].items()
        for name in names.split()
    }


def next_after(venue: Venue) -> Venue | None:
    return next(iter(VENUES[VENUES.index(venue) + 1 :]), None)
