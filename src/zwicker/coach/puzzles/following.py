"""Which puzzle comes next. It follows from the player's first tries alone, and involves no chance.

She has a strength in each kind. A miss takes away three times what a solution adds, so she settles where she solves
three in four.
"""

from collections.abc import Collection
from typing import Annotated, TypedDict

from zwicker.coach.puzzles import BEST_KNOWN, HARDEST, Label, shelves
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.game.rules import Rules
from zwicker.game.shapes import Between

_STEPS = 4  # of strength, from one difficulty to the next
_MISS = 3
_EARLY_TRIES, _EARLY_RISE = 8, 3  # so that a good player is not kept at the easy ones
_NEAR = 1  # A puzzle suits her if its difficulty is within so much of hers.
_REMEMBERED = 100  # After so many others, a puzzle is as good as new.
METHOD = str((_STEPS, _MISS, _EARLY_TRIES, _EARLY_RISE, _NEAR, HARDEST))  # all that a stored trail depends on


class FirstTry(TypedDict):
    """Whether a puzzle was solved without a wrong move, and without being shown. The keys are a stored format."""

    id: str
    kind: str
    difficulty: Annotated[int, Between(1, HARDEST)]
    right: bool
    when: int  # Unix time


class Trail(TypedDict):
    """What a player's first tries come to."""

    strengths: dict[str, int]  # by kind, as are the tries
    tries: dict[str, int]
    ids: list[str]  # in the order in which she met them
    latest: FirstTry | None


def new_trail() -> Trail:
    return Trail(strengths=dict.fromkeys(KINDS, 0), tries=dict.fromkeys(KINDS, 0), ids=[], latest=None)


def add_try(trail: Trail, first: FirstTry) -> None:
    if (kind := first["kind"]) not in KINDS:
        return
    strength = trail["strengths"][kind]
    if first["right"]:
        strength += _EARLY_RISE if trail["tries"][kind] < _EARLY_TRIES else 1
    elif first["difficulty"] <= difficulty_for(trail, kind) + _NEAR:  # Daring a much harder one costs nothing.
        strength -= _MISS
    trail["strengths"][kind] = max(0, min(strength, HARDEST * _STEPS - 1))
    trail["tries"][kind] += 1
    trail["ids"].append(first["id"])
    trail["latest"] = first


def difficulty_for(trail: Trail, kind: str) -> int:
    return 1 + trail["strengths"][kind] // _STEPS


def is_fresh(trail: Trail, key: str) -> bool:
    """Whether a try at this puzzle would be a first one."""
    return key not in trail["ids"][-_REMEMBERED:]


def kind_in_turn(trail: Trail) -> str:
    kinds, latest = list(KINDS), trail["latest"]
    return kinds[(kinds.index(latest["kind"]) + 1) % len(kinds) if latest else 0]


def next_id(trail: Trail, kind: str, rules: Rules, known: Collection[str]) -> str:
    """A puzzle that she has not tried and does not know. If all those are too hard, the one that she met longest ago.

    Her own rules come first, then the best known, and only then the others.
    """
    own, hers = rules.name if rules.is_preset else BEST_KNOWN, difficulty_for(trail, kind)

    def remoteness(label: Label) -> tuple[int, ...]:
        distance = abs(label.difficulty - hers)
        return label.rules not in (own, BEST_KNOWN), distance > _NEAR, label.rules != own, distance, label.difficulty

    labels = sorted((it for it in shelves() if it.kind == kind and it.difficulty <= hers + _NEAR), key=remoteness)
    met = {key: place for place, key in enumerate(trail["ids"])}
    # From the back of each shelf, since the days' puzzles stand at the front.
    new = (key for label in labels for key in reversed(list(shelves()[label])) if key not in met and key not in known)
    suiting = (key for label in labels if not any(remoteness(label)[:2]) for key in shelves()[label])
    return next(new, None) or min(suiting, key=lambda key: met.get(key, -1))
