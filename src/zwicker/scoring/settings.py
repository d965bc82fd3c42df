"""Changes an evening's rules and settings, without rewriting what has been played."""

from dataclasses import replace

from zwicker.game.errors import N_, InputError
from zwicker.game.rules import Rules
from zwicker.scoring.evening import Evening, Settings, round_has_results
from zwicker.scoring.pairs import with_pairs

TERMS = ("deals", "partners", "leftovers", "bye", "missed")  # the settings that a round keeps


def with_settings(evening: Evening, rules: Rules, settings: Settings, *, recount: bool = False) -> Evening:
    """The draw stays as it is, except for rounds that will not be played. Raises InputError.

    Once a table has finished, its round and those before it keep their settings, unless they are to be recounted.
    """
    finished = [number for number, _, table in evening.tables() if evening.is_complete(number, table)]
    played = 0 if recount else max(finished, default=0)
    rounds = []
    for number, each in enumerate(evening.rounds[: settings.rounds], 1):
        old = evening.settings_in(number) if number <= played else settings
        terms = {name: getattr(old, name) for name in TERMS if getattr(old, name) != getattr(settings, name)}
        rounds.append(replace(each, terms=terms))
    changed = replace(evening, rules=rules, settings=settings, rounds=tuple(rounds))
    _check_results_fit(evening, changed)
    if played and rules.partnerships != evening.rules.partnerships:
        template = N_("Round {round} has results, so playing with or without partners can only change for all rounds.")
        raise InputError("sides_in_use", template, round=finished[0])
    for number, _place, table in evening.tables():
        # New rules cast no doubt on totals that were right under the old ones.
        is_doubted = number <= played and changed.has_unlikely_totals(number, table)
        if is_doubted and not evening.has_unlikely_totals(number, table):
            changed = changed.with_table(replace(table, confirmed=table.typed))
    return changed if evening.settings.partners == "fixed" else with_pairs(changed, played + 1)


def _check_results_fit(evening: Evening, changed: Evening) -> None:
    for number, place, table in evening.tables():
        if table.has_result and number > changed.settings.rounds:
            raise round_has_results(number)
        if table.deals and changed.rules != evening.rules:
            template = N_("Table {table} has entered deals in round {round}, so the rules have to stay.")
            raise InputError("rules_in_use", template, table=place, round=number)
        if table.deals and len(table.deals) > changed.settings_in(number).deals:
            template = N_("Table {table} has entered more deals than that in round {round}.")
            raise InputError("deals_in_use", template, table=place, round=number)
