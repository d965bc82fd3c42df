"""Changes an evening's list of players."""

from collections.abc import Iterable
from dataclasses import replace

from zwicker.game.errors import N_, InputError
from zwicker.scoring.evening import MOST_PLAYERS, Entry, Evening
from zwicker.scoring.pairs import paired, parted, unpaired
from zwicker.scoring.rounds import swapped, without


def with_players(evening: Evening, players: Iterable[str], first: int) -> Evening:
    """In fixed pairs, each newcomer fills the first open place, or else waits for the next."""
    new = [player for player in dict.fromkeys(players) if player not in evening.entries]
    if len(evening.entries) + len(new) > MOST_PLAYERS:
        raise InputError("too_many_players", N_("An evening has room for {most} players."), most=MOST_PLAYERS)
    for player in new:
        free = unpaired(evening, first) if evening.settings.partners == "fixed" else []
        # Only one who comes alone stands in for somebody who has left. Two may turn out to be a pair.
        free = [it for it in free if len(new) == 1 or not evening.entries[it].partner]
        evening = replace(evening, entries={**evening.entries, player: Entry(first)})
        if free:
            evening = paired(evening, player, free[0])
    return evening


def with_entry(evening: Evening, player: str, entry: Entry) -> Evening:
    """A new partner parts from theirs, and so does the former one."""
    if entry.last is not None and entry.last < entry.first:
        raise InputError("leaves_first", N_("The last round cannot come before the first."))
    if player in evening.entries:
        evening = parted(evening, player)
    evening = replace(evening, entries={**evening.entries, player: replace(entry, partner=None)})
    return paired(evening, player, entry.partner) if entry.partner else evening


def without_player(evening: Evening, player: str, name: str) -> Evening:
    """Takes somebody off the list and out of every round. Raises InputError if they have a result."""
    for number, _place, table in evening.tables():
        if player in table.players and table.has_result:
            template = N_("{name} has a result in round {round}. To let them leave early, choose their last round.")
            raise InputError("has_result", template, name=name, round=number)
    entries = {other: entry for other, entry in parted(evening, player).entries.items() if other != player}
    return replace(evening, entries=entries, rounds=tuple(without(each, player) for each in evening.rounds))


def merged(evening: Evening, kept: str, twin: str) -> Evening:
    """Gives the twin's seats and results to the one who is kept. Raises InputError if both played in one round."""
    if twin not in evening.entries:
        return evening
    rounds = []
    for number, each in enumerate(evening.rounds, 1):
        tables = [each.table_of(player) for player in (kept, twin)]
        kept_played, twin_played = (table is not None and table.has_result for table in tables)
        if kept_played and twin_played:
            template = N_("Both have a result in round {round} of “{evening}”, so they must be two people.")
            raise InputError("two_people", template, round=number, evening=evening.name)
        if kept in each.players and not twin_played and (tables[0] or not tables[1]):
            rounds.append(without(each, twin))
        else:
            rounds.append(swapped(without(each, kept), kept, twin))
    both = [evening.entries[player] for player in (kept, twin) if player in evening.entries]
    last = None if any(entry.last is None for entry in both) else max(entry.last or 0 for entry in both)
    partner = next((entry.partner for entry in both if entry.partner not in (None, kept, twin)), None)
    evening = with_entry(with_entry(evening, twin, Entry()), kept, Entry())
    evening = replace(evening, entries={kept if it == twin else it: entry for it, entry in evening.entries.items()})
    entry = Entry(min(entry.first for entry in both), last, partner)
    evening = replace(with_entry(evening, kept, entry), rounds=tuple(rounds))
    for _number, _place, table in evening.tables():
        if twin in table.named.values():
            named = {name: kept if player == twin else player for name, player in table.named.items()}
            evening = evening.with_table(replace(table, named=named))
    return evening
