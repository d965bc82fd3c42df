"""The regulars who play the six levels: their names, and a line about how each plays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from zwicker.bots import LADDER
from zwicker.game.errors import N_
from zwicker.game.names import name_key


class Character(NamedTuple):
    name: str
    line: str


# Each line is true of its level, and tests/bots/test_characters.py holds it to that.
_REGULARS = (
    (
        Character("Fiete", N_("Eager to take, but a sum of three cards slips past him.")),
        Character("Lene", N_("Still learning, and forgets that a king can count 4 in a sum.")),
    ),
    (
        Character("Antje", N_("Knows both values of a king, but never minds what she leaves.")),
        Character("Kuddel", N_("Hauls in any catch he sees, and builds when the net is empty.")),
    ),
    (
        Character("Hinnerk", N_("Keeps an eye on his neighbour, and hates to leave a Zwick.")),
        Character("Telse", N_("Minds what she leaves you, but forgets which cards have gone.")),
    ),
    (
        Character("Wiebke", N_("Patient enough to pass up a small catch and build a better one.")),
        Character("Momme", N_("Counts the cards like his sheep, and knows which have gone.")),
    ),
    (
        Character("Ocke", N_("Sounds the water ahead before he picks his course.")),
        Character("Inken", N_("Has a practised eye, and spots even a sum of four cards.")),
    ),
    (
        Character("Trina", N_("After seventy years, she reads your hand from what you leave.")),
        Character("Hauke", N_("Leaves little to chance, and thinks several moves ahead.")),
    ),
)
REGULARS = dict(zip(LADDER, _REGULARS, strict=True))
# They sit in when a level is needed in more than two seats.
INNKEEPERS = (
    Character("Meta", N_("Runs the inn, and sits in at whatever level the table needs.")),
    Character("Jehann", N_("Runs the inn, and sits in at whatever level the table needs.")),
)
# They come only to prize evenings, whose company gives each a level.
_VISITORS = (
    Character("Tede", N_("Fished for shrimps for fifty years, and has only just taken up cards.")),
    Character("Gesche", N_("Brings the post, and comes mostly for the talk.")),
    Character("Broder", N_("Grows cabbages behind the dyke, and gives half of the prizes.")),
    Character("Silke", N_("Bakes for the whole district, and has been up since three.")),
    Character("Heike", N_("Is the vet, and learnt the game in farmhouse kitchens.")),
    Character("Sönke", N_("Keeps the lock, and practises between two tides.")),
    Character("Yusuf", N_("Drives the bus to the championship, and then plays in it.")),
    Character("Frauke", N_("Is the pastor, and forgives everything but a careless Zwick.")),
    Character("Uwe", N_("Steers the ferry, and plays cards on every crossing.")),
    Character("Margret", N_("Was the headmistress, and taught half of the room to add up.")),
    Character("Karsten", N_("Mends watches, and plays just as exactly.")),
)
SPARE = Character("Lisbeth", N_("Is the innkeepers' niece, and sits in when two players have the same name."))
CHARACTERS = {it.name: it for some in (*_REGULARS, INNKEEPERS, _VISITORS, [SPARE]) for it in some}


def characters_at(bots: Sequence[str | None]) -> list[Character | None]:
    """Who plays each seat, given the bots' names by seat. People, and bots that are not on the ladder, get None."""
    waiting = {level: [*pair, *INNKEEPERS] for level, pair in REGULARS.items()}
    found: list[Character | None] = [None] * len(bots)
    # A lone person sits in seat 0. So a level's two regulars are their opponents, and an innkeeper is their partner.
    for seat in sorted(range(len(bots)), key=lambda seat: (seat % 2 == 0, seat == 0)):
        if (level := bots[seat]) in waiting:
            found[seat] = waiting[level].pop(0)
    return found


def without_namesakes(names: Sequence[str], bots: Sequence[str | None], people: Iterable[str]) -> list[str]:
    """The bots' names by seat. Where a person has the same, another character sits in. The rest stay."""
    taken, found = set(map(name_key, people)), list(names)
    for seat, level in enumerate(bots):
        if level and name_key(found[seat]) in taken:
            cast = (it.name for it in (*REGULARS.get(level, ()), *INNKEEPERS, *CHARACTERS.values()))
            found[seat] = next(name for name in cast if name not in found and name_key(name) not in taken)
    return found
