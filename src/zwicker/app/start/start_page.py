"""The start page: the rule sets on offer, and the player's tables, rating and days."""

from functools import partial
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.day.deal_of_the_day import Days, days_of
from zwicker.app.house_rules.built_in import built_in
from zwicker.app.house_rules.rule_sets import OfferedRules, chosen_rules, offer, offered_rules, rules_value
from zwicker.app.inn.inn_page import InnTile, inn_tile
from zwicker.app.players.preferences import Choice, preferences
from zwicker.app.progress.rating import NEAREST_LEVELS
from zwicker.app.progress.rating_json import RatingJson, rated_so_far, rating_json
from zwicker.app.start.matches import MOST_LISTED, ListedTable, listed_tables
from zwicker.app.start.own_table import companies
from zwicker.bots import LADDER
from zwicker.game.rules import PRESETS, Rules
from zwicker.game.scoring import sole_leader
from zwicker.game.seating import Seating
from zwicker.store.owners import Listing
from zwicker.store.progress import progress_of
from zwicker.store.server_tables import all_tables_of
from zwicker.text.language import Language
from zwicker.text.names import FRENCH_LITERAL, PRESET_SUMMARIES, RECONSTRUCTED
from zwicker.text.option_words import pack_line

_MOST_OWN = 20  # of the unfinished matches that wait for nobody else. My matches has more.
_FIRST_CHOICE = Choice(
    rules=PRESETS[0], players="4", partner="level3", opponents=LADDER[0], length="deals 1", aids=True
)


class StartRules(OfferedRules):
    summary: str
    editing: str  # the words on the link to the editor


class StartPage(TypedDict):
    """It must not depend on the date, since the pocket edition works out a first visit's page when it is built."""

    rule_sets: list[StartRules]
    asked: str | None  # the value of the rule set that the address names
    first_choice: Choice  # for whatever the player has not chosen, or is no longer on offer
    companies: dict[str, list[str]]
    nearest_levels: dict[str, str]  # for a stored choice of a bot that is not on the ladder
    is_new: bool
    unfinished: list[ListedTable]
    last_win: str | None
    rating: RatingJson
    days: Days
    inn: InnTile


@page("")
def start_page(caller: Caller, address: Address) -> StartPage:
    _ = caller.language
    unfinished = listed_tables(caller, over=False)
    finished = caller.read(partial(all_tables_of, over=True, most=MOST_LISTED))
    lessons = caller.read(partial(progress_of, kind="lesson"))
    offered = offered_rules(caller)
    is_new = not (unfinished or finished or lessons) and offered.keys() == set(PRESETS)
    settings = preferences(caller)
    choice = settings.get("choice")
    if choice and choice["rules"] in built_in():
        offered[choice["rules"]] = built_in()[choice["rules"]]
    asked = None
    if address.get("rules"):
        rules = chosen_rules(caller, address)
        asked = rules_value(rules)
        offered[asked] = rules
    own = (it for it in finished if not it.practice and sum(seat.owner == caller.owner for seat in it.seats) == 1)
    return {
        "rule_sets": [_described(value, rules, _) for value, rules in offered.items()],
        "asked": asked,
        "first_choice": _FIRST_CHOICE,
        "companies": companies(settings.get("name", "")),
        "nearest_levels": NEAREST_LEVELS,
        "is_new": is_new,
        "unfinished": [it for n, it in enumerate(unfinished) if n < _MOST_OWN or it["is_shared"] or it["is_current"]],
        "last_win": next(filter(None, (_win(listing, _) for listing in own)), None),
        "rating": rating_json(caller, rated_so_far(caller)),
        "days": days_of(caller),
        "inn": inn_tile(caller),
    }


def _described(value: str, rules: Rules, _: Language) -> StartRules:
    if value in PRESETS:
        summary = _(PRESET_SUMMARIES[value])
    elif value == FRENCH_LITERAL["name"]:
        summary = _("The French description read literally: every capture scores, and a Zwick does not.")
    else:
        summary = pack_line(rules, _)
    is_guessed = value in RECONSTRUCTED
    editing = _("Do you know them better? Correct these rules") if is_guessed else _("Set your own house rules")
    return {**offer(rules, _), "summary": summary, "editing": editing}


def _win(listing: Listing, _: Language) -> str | None:
    side = Seating.of(listing.rules, len(listing.seats)).side_of(listing.seat or 0)
    if sole_leader(listing.totals) != side:
        return None
    return _("Your latest win: {score}", score=_.score(listing.totals[side:] + listing.totals[:side]))
