"""Finds the players whom a name on a score sheet may mean. At a table, people write "Anna" or "Anna B."."""

import re
from collections.abc import Iterable, Mapping

from zwicker.game.names import plain_letters
from zwicker.scoring.twins import near_twins

_SHORTEST_START = 3  # letters, by which a name may be known: "Han" for "Hanne"


def possibly_meant(written: Iterable[str], names: Mapping[str, str]) -> dict[str, set[str]]:
    """For each written name, the ids of those whose name is the same, is similar, or is a longer or shorter form."""
    meant: dict[str, set[str]] = {name: set() for name in written}
    asked = {f"?{name}": name for name in meant}  # No id begins like that.
    first_names = {player: name.partition(" ")[0] for player, name in names.items()}
    for known in (names, first_names):
        for player, other in near_twins({**known, **asked}, asked):
            if player in names:
                meant[asked[other]].add(player)
    words = {player: _words(name) for player, name in names.items()}
    by_start: dict[str, set[str]] = {}
    for player, own in words.items():
        for word in own:
            by_start.setdefault(word[:_SHORTEST_START], set()).add(player)
    for name, players in meant.items():
        own = _words(name)
        near = {player for word in own for player in by_start.get(word[:_SHORTEST_START], ())}
        players.update(it for it in near if _is_short_for(own, words[it]) or _is_short_for(words[it], own))
    return meant


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain_letters(name))


def _is_short_for(short: list[str], long: list[str]) -> bool:
    return all(any(word.startswith(part) for word in long) for part in short)
