"""Finds rounds whose seats are worse than a draw would give to those who are there."""

from hashlib import sha256
from typing import NamedTuple

from zwicker.scoring.draw.plan import BYE, THREE, table_sizes
from zwicker.scoring.evening import ClubTable, Evening
from zwicker.scoring.pairs import pairs_in

Party = tuple[str, ...]  # those who are seated as one: a player, or a fixed pair


class Task(NamedTuple):
    """What is still open in a round. A table with a result or a score sheet is settled."""

    tables: list[ClubTable]
    parties: list[Party]
    sizes: list[int]  # how many parties a draw would put at each table, largest first. The others sit out.


def task_in(evening: Evening, number: int) -> Task:
    each, settings = evening.rounds[number - 1], evening.settings_in(number)
    tables = [table for table in each.tables if not table.is_settled]
    settled = {player for table in each.tables if table.is_settled for player in table.players}
    players = [player for player in evening.attending(number) if player not in settled]
    if settings.partners == "fixed":
        pairs = _pairs(evening, tables, players)
        return Task(tables, pairs, [2] * (len(pairs) // 2))
    sizes = table_sizes(players, settings.leftovers == "byes") if len(players) >= THREE else [len(players)]
    return Task(tables, [(player,) for player in players], [size for size in sizes if size > BYE])


def _pairs(evening: Evening, tables: list[ClubTable], players: list[str]) -> list[Party]:
    """Somebody whose place goes to a stand-in keeps their partner until they leave."""
    replaced = {it for it in players if evening.entries[it].last and not evening.entries[it].partner}
    sides = (table.players[side::2] for table in tables if len(table.players) == 4 for side in (0, 1))
    former = [side for side in sides if not replaced.isdisjoint(side) and all(it in players for it in side)]
    others = [player for player in players if not any(player in side for side in former)]
    return [*former, *pairs_in(evening, others)[0]]


def is_misfit(evening: Evening, number: int) -> bool:
    each = evening.rounds[number - 1]
    if each.tables and all(table.is_settled for table in each.tables):
        return False
    return not _fits(task_in(evening, number), each.byes) and each.accepted != digest(evening, number)


def _fits(task: Task, byes: tuple[str, ...]) -> bool:
    party_of = {player: party for party in task.parties for player in party}
    if party_of.keys() != {*byes, *(player for table in task.tables for player in table.players)}:
        return False
    seated = [[party_of[player] for player in table.players] for table in task.tables]
    if sorted((len(set(parties)) for parties in seated), reverse=True) != task.sizes:
        return False
    return all(len(parties[0]) == 1 or parties[:2] == parties[2:] for parties in seated)


def first_misfit(evening: Evening) -> int | None:
    return next((number for number in range(1, len(evening.rounds) + 1) if is_misfit(evening, number)), None)


def digest(evening: Evening, number: int) -> str:
    """Changes whenever a round's seats do, or who is there."""
    each = evening.rounds[number - 1]
    state = [table.players for table in each.tables], each.byes, sorted(evening.attending(number))
    return sha256(repr(state).encode()).hexdigest()[:16]
