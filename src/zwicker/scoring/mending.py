"""Makes drawn rounds fit those who are there, and moves as few of them as it can."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import permutations, zip_longest

from zwicker.scoring.evening import ClubTable, Evening, Round
from zwicker.scoring.misfits import Party, Task, is_misfit, task_in
from zwicker.scoring.pairs import with_pairs
from zwicker.scoring.rounds import drawn


def mended(evening: Evening, first: int, new_key: Callable[[], str], last: int | None = None) -> Evening:
    """Mends the rounds from the first to the last, or to the end."""
    evening = with_pairs(evening, first)
    for number in range(first, (last or len(evening.rounds)) + 1):
        if is_misfit(evening, number):
            evening = evening.with_round(number, _mended(evening, number, new_key))
    return evening


def latecomers(evening: Evening, number: int) -> list[str]:
    """Those who have come since the round in play was drawn, and who could begin with the next one."""
    is_in_play = all(evening.is_complete(at, table) for at, _, table in evening.tables() if at < number)
    if not is_in_play or number == evening.settings.rounds:
        return []
    known = {player for each in evening.rounds[:number] for player in each.players}
    return [it for it in evening.attending(number) if it not in known and evening.entries[it].attends(number + 1)]


def deferred(evening: Evening, number: int, seed: int, new_key: Callable[[], str]) -> Evening:
    """This round's latecomers begin with the next one. Later rounds that lack them are drawn again, if they can be."""
    late = {player: replace(evening.entries[player], first=number + 1) for player in latecomers(evening, number)}
    evening = replace(evening, entries={**evening.entries, **late})
    later = evening.rounds[number:]
    is_open = evening.settings.partners != "standing" and not any(it.is_settled for each in later for it in each.tables)
    if is_open and any(not each.players >= late.keys() for each in later):
        return drawn(evening, number + 1, seed, new_key)
    return evening


def _mended(evening: Evening, number: int, new_key: Callable[[], str]) -> Round:
    each, task = evening.rounds[number - 1], task_in(evening, number)
    places, byes = _shared_out(task, each.byes, _turns_out(evening, number))
    partnered = Counter(side for at, _, table in evening.tables() if at != number for side in _sides(table.players))
    tables = []
    for table, parties in places:
        old = table or ClubTable(new_key(), ())
        tables.append(replace(old, players=_arranged(parties, old.players, partnered)))
    settled = [table for table in each.tables if table.is_settled]
    return replace(each, tables=_numbered(each, settled + tables), byes=tuple(it for party in byes for it in party))


def _shared_out(
    task: Task, old_byes: tuple[str, ...], turns: Counter[str]
) -> tuple[list[tuple[ClubTable | None, list[Party]]], list[Party]]:
    """The parties for each table, old or new, and those who sit out."""

    def turns_of(party: Party) -> int:
        return max(turns[player] for player in party)

    def is_playing(party: Party) -> bool:
        return not set(party) <= set(old_byes)

    # The fullest tables get the largest sizes, which keeps the most seats.
    there = {player for party in task.parties for player in party}
    fullest = sorted(task.tables, key=lambda table: -len(there.intersection(table.players)))
    waiting, places = sorted(task.parties, key=turns_of, reverse=True), []
    for table, size in zip_longest(fullest[: len(task.sizes)], task.sizes):
        seated = Counter({party: sum(it in table.players for it in party) for party in waiting} if table else {})
        staying = [party for party, count in seated.most_common(size) if count]
        waiting = [party for party in waiting if party not in staying]
        places.append((table, staying))
    waiting.sort(key=lambda party: (is_playing(party), turns_of(party)))
    byes = [waiting.pop(0) for _ in range(len(task.parties) - sum(task.sizes))]
    for (_, parties), size in zip(places, task.sizes, strict=True):
        parties += [waiting.pop() for _ in range(size - len(parties))]
    # Nobody is newly sent out while somebody who has had fewer turns at it plays.
    for index, party in enumerate(byes):
        seats = [(parties, at) for _, parties in reversed(places) for at in reversed(range(len(parties)))]
        if seats and is_playing(party):
            parties, at = min(seats, key=lambda seat: turns_of(seat[0][seat[1]]))
            if turns_of(parties[at]) < turns_of(party):
                byes[index], parties[at] = parties[at], party
    return places, byes


def _turns_out(evening: Evening, number: int) -> Counter[str]:
    """How many rounds each player has sat out or missed before this one, or is to sit out after it."""
    turns = Counter(player for each in evening.rounds[number:] for player in each.byes)
    for each in evening.rounds[: number - 1]:
        turns.update(evening.entries.keys() - {player for table in each.tables for player in table.players})
    return turns


def _sides(players: tuple[str, ...]) -> set[frozenset[str]]:
    return {frozenset(players[::2]), frozenset(players[1::2])} if len(players) == 4 else set()


def _arranged(parties: list[Party], old: tuple[str, ...], partnered: Counter[frozenset[str]]) -> tuple[str, ...]:
    """A table's seats: fixed pairs and the table's partners stay together, new partners are new, and few move."""
    pairs, old_sides = {frozenset(party) for party in parties}, _sides(old)

    def cost(seats: tuple[str, ...]) -> tuple[int, ...]:
        sides, kept = _sides(seats), sum(a == b for a, b in zip(seats, old, strict=False))
        return -len(sides & pairs), -len(sides & old_sides), sum(partnered[side] for side in sides), -kept

    return min(permutations(player for party in parties for player in party), key=cost)


def _numbered(each: Round, tables: list[ClubTable]) -> tuple[ClubTable, ...]:
    """Tables keep their numbers. Where one has been broken up, the last takes its number."""
    by_key = {table.key: table for table in tables}
    kept = [by_key.pop(table.key, None) for table in each.tables[: len(tables)]]
    rest = list(by_key.values())
    return (*[table or rest.pop() for table in kept], *rest)
