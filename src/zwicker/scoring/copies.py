"""Copies a score sheet's result into an evening."""

from dataclasses import replace

from zwicker.game.errors import N_, InputError
from zwicker.scoring.draw.plan import check_distinct
from zwicker.scoring.entries import with_players, without_player
from zwicker.scoring.evening import MOST_ROUNDS, ClubTable, Evening, Round, round_has_results
from zwicker.scoring.rounds import swapped, without


def with_copy(evening: Evening, copy: ClubTable) -> Evening:
    """Adds a sheet's result: over its earlier copy, at its players' table, or in their first free round."""
    check_distinct(copy.players)
    earlier = next(((number, table) for number, _, table in evening.tables() if table.source == copy.source), None)
    if earlier and earlier[1].has_result and not copy.has_result:
        return evening
    new = [player for player in copy.players if player not in evening.entries]
    evening = with_players(evening, new, 1)
    marked = {player: replace(evening.entries[player], by_sheet=True) for player in new}
    evening = replace(evening, entries={**evening.entries, **marked})
    if earlier is None:
        return _placed(evening, copy)
    evening = _corrected(evening, *earlier, copy)
    for player in earlier[1].players:
        if evening.entries[player].by_sheet and not any(player in each.players for each in evening.rounds):
            evening = without_player(evening, player, "")
    return evening


def _placed(evening: Evening, copy: ClubTable) -> Evening:
    players = set(copy.players)
    for number, _place, table in evening.tables():
        if set(table.players) == players and not table.is_settled:
            return _filled(evening, number, table, copy)
    for number, each in enumerate((*evening.rounds, Round(()))[:MOST_ROUNDS], 1):
        if players.isdisjoint(each.players):
            settings = replace(evening.settings, rounds=max(number, evening.settings.rounds))
            evening = replace(evening, settings=settings).with_round(number, replace(each, tables=(*each.tables, copy)))
            return _filled(evening, number, copy, copy)
    raise InputError("too_many_rounds", N_("An evening has {most} rounds at most."), most=MOST_ROUNDS)


def _corrected(evening: Evening, number: int, table: ClubTable, copy: ClubTable) -> Evening:
    """Whoever is new on the sheet changes places with the one whom they replace."""
    each = evening.rounds[number - 1]
    coming = [player for player in copy.players if player not in table.players]
    leaving = [player for player in table.players if player not in copy.players]
    if table.deals and len(coming) != len(leaving):
        raise round_has_results(number)
    for place, other in enumerate(each.tables, 1):
        if other.is_settled and any(player in other.players for player in coming):
            if evening.draws or table.deals:
                template = N_(
                    "Somebody on this sheet also plays at table {table} in round {round}. Change those seats first."
                )
                raise InputError("seated_elsewhere", template, table=place, round=number)
            # Without a draw, a round is only a set of sheets that have no player in common.
            rest = replace(each, tables=tuple(it for it in each.tables if it is not table))
            return _placed(evening.with_round(number, rest), copy)
    for player in coming:
        each = swapped(each, player, leaving.pop()) if leaving else without(each, player)
    return _filled(evening.with_round(number, each), number, table, copy)


def _filled(evening: Evening, number: int, table: ClubTable, copy: ClubTable) -> Evening:
    filled = replace(copy, key=table.key, deals=table.deals, struck=table.struck, confirmed=copy.typed)
    return evening.with_table(filled).with_present(number, copy.players)
