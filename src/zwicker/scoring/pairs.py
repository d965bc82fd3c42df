"""Fixed pairs. A pair is written into both players' entries when it is formed, and no other change shifts it."""

from collections.abc import Mapping
from dataclasses import replace

from zwicker.game.errors import N_, InputError
from zwicker.scoring.evening import Evening


def parted(evening: Evening, player: str) -> Evening:
    """The player and their partner each have an open place."""
    pair = (player, evening.entries[player].partner)
    opened = {it: replace(evening.entries[it], partner=None) for it in pair if it}
    return replace(evening, entries={**evening.entries, **opened})


def paired(evening: Evening, one: str, other: str) -> Evening:
    """Their former partners each have an open place."""
    entries = dict(parted(parted(evening, one), other).entries)
    entries[one], entries[other] = replace(entries[one], partner=other), replace(entries[other], partner=one)
    return replace(evening, entries=entries)


def unpaired(evening: Evening, number: int) -> list[str]:
    """Those who need a partner from this round on, because they have none or theirs has left."""
    staying = {player: it for player, it in evening.entries.items() if (it.last or number) >= number}
    return [player for player, entry in staying.items() if entry.partner not in staying]


def with_pairs(evening: Evening, number: int = 1) -> Evening:
    """In fixed pairs, pairs those who need a partner from this round on, in the order of the list."""
    free = unpaired(evening, number) if evening.settings.partners == "fixed" else []
    for one, other in zip(free[::2], free[1::2], strict=False):
        evening = paired(evening, one, other)
    return evening


def pairs_in(evening: Evening, players: list[str]) -> tuple[list[tuple[str, str]], str | None]:
    """The pairs among these players, and who is left over. Those whose partners are away play with each other."""
    order = {player: index for index, player in enumerate(players)}
    partners = {player: it for player in players if (it := evening.entries[player].partner) and it in order}
    pairs = [(player, partner) for player, partner in partners.items() if order[player] < order[partner]]
    alone = [player for player in players if player not in partners]
    return pairs + list(zip(alone[::2], alone[1::2], strict=False)), alone[-1] if len(alone) % 2 else None


def first_left_over(evening: Evening) -> tuple[int, str] | None:
    """The first drawn round that is still to be played and in which somebody has no partner, and who that is."""
    for number, each in enumerate(evening.rounds, 1):
        if evening.settings_in(number).partners == "fixed" and not each.has_begun:
            _, player = pairs_in(evening, evening.attending(number))
            if player and player not in each.players:
                return number, player
    return None


def check_partners(evening: Evening, first: int, names: Mapping[str, str]) -> None:
    """Raises InputError if a draw from this round on would leave out somebody who has no partner on the list."""
    if evening.settings.partners != "fixed":
        return
    evening = with_pairs(evening, first)
    for number in range(first, evening.settings.rounds + 1):
        _, player = pairs_in(evening, evening.attending(number))
        if player and not evening.entries[player].partner:
            template = N_("{name} has no partner. Fixed pairs need an even number of players.")
            raise InputError("no_partner", template, name=names[player])
