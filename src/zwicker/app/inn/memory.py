"""What the regulars remember of the player's rounds at prize evenings."""

from typing import Literal, TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.inn.rows import OwnRound
from zwicker.app.progress.achievements import Total, total_of

PARTNER = 2  # the seat opposite the player's


class Zwick(TypedDict):
    evening: str
    round: int
    when: int  # Unix time
    as_partners: bool


class Acquaintance(TypedDict):
    together: int  # rounds, as is the next
    against: int
    last_together: Literal["won", "lost", "drawn"] | None  # for the player's side, as is the next
    last_against: Literal["won", "lost", "drawn"] | None
    players_zwick: Zwick | None  # the latest that this character saw
    own_zwick: Zwick | None  # their own latest at the player's table


class Sweep(TypedDict):
    zwicks: int
    when: int  # Unix time


class Memory(TypedDict):
    known: dict[str, Acquaintance]  # by name
    most_zwicks: Sweep | None  # that the player has made in one round


def memory_of(caller: Caller) -> Memory:
    return total_of(caller, _MEMORY)


def stranger() -> Acquaintance:
    return Acquaintance(
        together=0, against=0, last_together=None, last_against=None, players_zwick=None, own_zwick=None
    )


def _add(memory: Memory, key: str, played: OwnRound) -> None:
    evening, _, number = key.partition("/")
    if not (number.isascii() and number.isdecimal()):
        return  # The row is damaged.
    (ours, theirs), zwicks, when = played["scores"], played["zwicks"], played["when"]
    outcome: Literal["won", "lost", "drawn"] = "won" if ours > theirs else "lost" if ours < theirs else "drawn"
    for seat, name in enumerate(played["names"][1:], 1):
        known = memory["known"].setdefault(name, stranger())
        if seat == PARTNER:
            known["together"], known["last_together"] = known["together"] + 1, outcome
        else:
            known["against"], known["last_against"] = known["against"] + 1, outcome
        zwick = Zwick(evening=evening, round=int(number), when=when, as_partners=seat == PARTNER)
        known["players_zwick"] = zwick if zwicks[0] else known["players_zwick"]
        known["own_zwick"] = zwick if zwicks[seat] else known["own_zwick"]
    if zwicks[0] > (memory["most_zwicks"]["zwicks"] if memory["most_zwicks"] else 0):
        memory["most_zwicks"] = {"zwicks": zwicks[0], "when": when}


_MEMORY = Total(
    kind="inn_round",
    shape=OwnRound,
    place=lambda key, played: [played["when"], key],
    empty=lambda: Memory(known={}, most_zwicks=None),
    add=_add,
    method="2",
)
