"""Fills the shelves with puzzles that are proved, and unlike any other."""

from collections.abc import Iterator
from itertools import product
from random import Random

from zwicker.coach.puzzles import BEST_KNOWN, DIFFICULTIES, HARDEST, Label, Shelves, id_of
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.coach.puzzles.lines import read_line, write_line
from zwicker.game.deal import Deal
from zwicker.game.rules import PRESETS, Rules

from .difficulty import difficulty_of
from .finding import candidates
from .proofs import is_proved

# How many of each kind and difficulty.
UNDER_BEST_KNOWN = 110
UNDER_OTHERS = 10
# Where a preset's puzzles end early. With no promise to keep, three cards already allow too many builds to search. And
# without jokers and low values, sums are seldom hard.
HARDEST_UNDER = {("french", "ending"): 3, ("huelsemann", "richest"): 6, ("huelsemann", "zwick"): 6}


def looks(kind: str, deal: Deal) -> tuple[object, ...]:
    """What two puzzles have in common if they differ only in their suits and order, or in a Zwick's idle cards."""
    rules = deal.rules
    hand = [] if kind == "zwick" else sorted(rules.card_values[card] for card in deal.hands[0])
    return kind, tuple(sorted(map(rules.pile_values, deal.table))), tuple(hand)


def room_on(label: Label) -> int:
    if label.difficulty > HARDEST_UNDER.get((label.rules, label.kind), HARDEST):
        return 0
    return UNDER_BEST_KNOWN if label.rules == BEST_KNOWN else UNDER_OTHERS


def mine(name: str, kept: Shelves) -> Iterator[tuple[Label, str]]:
    """Yields the lines that the shelves of this preset lack. A game gives one of each kind at most."""
    rules = Rules.preset(name)
    labels = [Label(name, *rest) for rest in product(KINDS, DIFFICULTIES)]
    room = {label: room_on(label) - len(kept.get(label, ())) for label in labels}
    ids = {key for lines in kept.values() for key in lines}
    seen = {looks(it.kind, read_line(line, Rules.preset(it.rules))) for it in kept for line in kept[it].values()}
    dice = Random(f"{name} {len(ids)}")  # A later run plays other games.
    found: set[str] = set()

    def wants(kind: str, difficulties: range) -> bool:
        return kind not in found and any(room[Label(name, kind, it)] > 0 for it in difficulties)

    while max(room.values()) > 0:
        for kind, deal in candidates(rules, dice, wants):
            line = write_line(deal, is_ending=kind == "ending")
            if not wants(kind, DIFFICULTIES) or looks(kind, deal) in seen or id_of(name, kind, line) in ids:
                continue
            puzzle = KINDS[kind](read_line(line, rules))
            if room[label := Label(name, kind, difficulty_of(puzzle))] > 0:
                if not is_proved(puzzle):
                    raise AssertionError(f"The judge and the proof differ: {label} {line}")
                room[label] -= 1
                found.add(kind)
                seen.add(looks(kind, deal))
                ids.add(id_of(name, kind, line))
                yield label, line
        found.clear()


def written(collection: Shelves) -> str:
    text = []
    for label in sorted(collection, key=lambda it: (PRESETS.index(it.rules), it)):
        text.append("[{} {} {}]".format(*label))
        for key, line in collection[label].items():
            text.append(line if key == id_of(label.rules, label.kind, line) else f"{key}={line}")
    return "\n".join(text) + "\n"
