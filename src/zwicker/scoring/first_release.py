"""Writes down what an evening of the first release left unsaid. It is applied once, when such an evening is read."""

from dataclasses import replace

from zwicker.scoring.evening import Evening
from zwicker.scoring.pairs import pairs_in, with_pairs


def upgraded(evening: Evening) -> Evening:
    evening = with_pairs(evening)
    for number, _place, table in evening.tables():
        if table.source:
            evening = evening.with_table(replace(table, confirmed=table.typed)).with_present(number, table.players)
        elif table.has_result:
            # A latecomer who was seated by hand kept their first round.
            evening = evening.with_present(number, (it for it in table.players if evening.entries[it].first > number))
    if evening.settings.partners == "fixed":
        for number, each in enumerate(evening.rounds, 1):
            # Somebody without a partner was listed as sitting out.
            _, left_over = pairs_in(evening, evening.attending(number))
            evening = evening.with_round(number, replace(each, byes=tuple(it for it in each.byes if it != left_over)))
    return evening
