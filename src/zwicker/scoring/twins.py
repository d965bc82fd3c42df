"""Finds names that may be two spellings of one person's."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from zwicker.game.names import name_key, plain_letters

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "æ": "ae", "å": "aa"})
_PLAIN = str.maketrans({"ø": "o", "æ": "a"})
_SHORTEST_MISTYPED = 6  # letters. Among shorter names, one letter makes another name: Anna, Anne, Hein, Heinz.
_MOST_COMPARED = 60  # letters. A name's keys grow with the square of its length.


def near_twins(names: Mapping[str, str], among: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs of ids with similar names, each pair once. At least one of each pair is among these ids."""
    by_key: dict[str, list[str]] = {}
    for player, name in names.items():
        for key in _keys(name):
            by_key.setdefault(key, []).append(player)
    order = {player: index for index, player in enumerate(names)}
    pairs = {
        (min(order[player], order[other]), max(order[player], order[other]))
        for player in among
        for key in _keys(names[player])
        for other in by_key[key]
        if other != player
    }
    ids = list(names)
    return ((ids[one], ids[other]) for one, other in sorted(pairs))


@lru_cache(maxsize=4096)
def _keys(name: str) -> frozenset[str]:
    """Two names are similar if they share a key. Leaving out each letter in turn finds a slip of one letter."""
    lower = name_key(name)[:_MOST_COMPARED]
    keys = set()
    for spelling in (lower.translate(_SPELT_OUT), lower.translate(_PLAIN)):
        letters = plain_letters(spelling)
        words = re.findall(r"[^\W_]+", letters) or [letters]
        # A number or an initial is there to tell two people apart.
        marks = " ".join(word for word in words if len(word) < 3 or not word.isalpha())
        words = [word for word in words if len(word) >= 3 and word.isalpha()]
        for joined in ("".join(words), "".join(sorted(words))):
            keys.add(f"{joined}/{marks}")
            if len(joined) >= _SHORTEST_MISTYPED:
                keys.update(f"{joined[:at]}{joined[at + 1 :]}/{marks}" for at in range(len(joined)))
    return frozenset(keys)
