"""The kernel's records. A card is its index in the pack, and a place is a pile's index on the table.

A move is three numbers: the card, a bit set of places, and a value. Only a build has a value; a trail has no places.
"""

from typing import Any, TypeAlias

import numpy as np

CARDS = 58
SEATS = 4
VALUES = 41
NOBODY = -1
EXACT_PILES = 12
SUBSETS = 1 << EXACT_PILES
MOST_MOVES = 24_576  # five cards with every capture of twelve piles, and their builds
MOST_RATED = 64  # moves that the policy weighs in one turn
MOST_NOTED = 160  # features of one move
FEATURES = 160
HIDDEN = 64
STAGE_PLIES = 20
CHUNK_BITS = 9  # a set of values is looked up in five chunks

# Numba gives a record's fields as attributes, which no type checker knows.
Rules: TypeAlias = Any
State: TypeAlias = Any
Work: TypeAlias = Any
Net: TypeAlias = Any
Sight: TypeAlias = Any
Array: TypeAlias = Any


def _record(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


RULES = _record(
    ("pack", "i8"),  # how many cards
    ("players", "i8"),
    ("sides", "i8"),
    ("side", "i8", SEATS),
    ("bild", "i8"),
    ("low", "i8", CARDS),  # a card's two values, which may be the same
    ("high", "i8", CARDS),
    ("points", "i8", CARDS),
    ("twins", "i8", CARDS),  # the earlier cards that count and score the same
    ("matching", "i8", VALUES),  # the cards of each value
    ("matching_any", "i8", (5, 1 << CHUNK_BITS)),
    ("scoring", "i8"),  # the cards that have points
    ("jokers", "i8"),
    ("most_cards", "i8"),
    ("most_cards_minimum", "i8"),
    ("zwick", "i8"),
    ("per_capture", "i8"),
    ("subtract", "i8"),  # 0 none, 1 from the pile, 2 either way
    ("pairing", "?"),
    ("owned_builds", "?"),
    ("builds_in_sums", "?"),
    ("buildable", "i8"),  # the values up to the limit
    ("unit", "f8"),  # scales points to those of a Jensen deal
)

STATE = _record(
    ("dice", "u8"),
    ("turn", "i8"),
    ("dealer", "i8"),
    ("plies_left", "i8"),  # in this stage
    ("last_capture", "i8"),
    ("hands", "i8", SEATS),
    ("promised", "i8", SEATS),  # values
    ("score", "i8", SEATS),  # by side, as is the next
    ("won", "i8", SEATS),
    ("piles", "i8"),
    ("low", "i1", CARDS),  # by place, as are the next four
    ("high", "i1", CARDS),
    ("owner", "i1", CARDS),
    ("size", "i1", CARDS),
    ("points", "i2", CARDS),
    ("stock_cards", "i8"),
    ("stock_size", "i8"),
    ("stock", "i1", CARDS),  # the top card last
)

# One thread's scratch paper.
WORK = _record(
    ("subsets", "i8"),
    ("subset_places", "i8", SUBSETS + 1),
    ("subset_sums", "i8", SUBSETS + 1),
    ("subset_worth", "i8", SUBSETS + 1),
    ("union_places", "i8", SUBSETS + 1),
    ("union_worth", "i8", SUBSETS + 1),
    ("listed", "u1", SUBSETS),
    ("moves", "i8"),
    ("move_card", "i8", MOST_MOVES),
    ("move_value", "i8", MOST_MOVES),
    ("move_places", "i8", MOST_MOVES),
    # A row for each rated move, and a last one for what they share.
    ("noted", "i8", MOST_RATED + 2),
    ("feature", "u1", (MOST_RATED + 2, MOST_NOTED)),
    ("amount", "f4", (MOST_RATED + 2, MOST_NOTED)),
    ("hidden", "f4", (MOST_RATED + 2, HIDDEN)),
    ("rating", "f8", MOST_RATED + 2),
    ("odds", "f8", MOST_RATED + 2),
    ("leads", "f8", SEATS),
)
SHARED_ROW = MOST_RATED + 1

NET = _record(("first", "f4", (FEATURES, HIDDEN)), ("second", "f4", HIDDEN))

# What the searching seat knows beyond the position.
SIGHT = _record(
    ("seat", "i8"),
    ("unseen", "i8"),
    ("hand_sizes", "i8", SEATS),
    ("promises", "i8"),
    ("promise_seat", "i8", 64),
    ("promise_value", "i8", 64),
    ("promise_standing", "u1", 64),
    # The latest moves of this stage. The positions before them come as an array of states.
    ("seen", "i8"),
    ("seen_card", "i8", STAGE_PLIES),
    ("seen_places", "i8", STAGE_PLIES),
    ("seen_value", "i8", STAGE_PLIES),
    ("for_the_match", "?"),
    ("totals", "i8", SEATS),
)

# One ply of the search that solves an ending.
MOST_BRANCHES = 256
LEVEL = _record(("moves", "i8"), ("tried", "i8"), ("alpha", "f8"), ("beta", "f8"), ("move", "i8", (MOST_BRANCHES, 3)))
