"""All operations, pages and downloads, for the hosts. Importing a feature declares what it offers."""

from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from zwicker.app.club import (
    copied_sheets,
    evenings,
    new_organisers,
    new_players,
    organisers,
    paper,
    players,
    rounds,
    seasons,
    slips,
)
from zwicker.app.core.callers import Caller
from zwicker.app.core.door import OPEN_PLACES, check_invited, is_stranger
from zwicker.app.core.operations import (
    DECLARED_DOWNLOADS,
    DECLARED_OPERATIONS,
    DECLARED_PAGES,
    Address,
    File,
    Moved,
    Place,
    operation,
)
from zwicker.app.core.payers import Payer, paid_by
from zwicker.app.core.refusal import not_found
from zwicker.app.day import calendar, deal_of_the_day, grading
from zwicker.app.groups import dates, day_comparison, groups, joining, members, standings, succession
from zwicker.app.groups import matches as group_matches
from zwicker.app.groups import page as group_page
from zwicker.app.house_rules import editor, rulebook
from zwicker.app.inn import comparison, inn_page, other_tables, prize_evenings, shelf
from zwicker.app.learning import guided_deal, lessons, missed, puzzles
from zwicker.app.merging import backups, clashes
from zwicker.app.notices import subscriptions
from zwicker.app.operating import welcome
from zwicker.app.players import cards, devices, forgetting, greeting, preferences
from zwicker.app.players.preferences import Preferences
from zwicker.app.progress import my_progress
from zwicker.app.referee import referee
from zwicker.app.reviews import reviews
from zwicker.app.sheets import sheets
from zwicker.app.start import matches, own_table, start_page
from zwicker.app.tables import (
    invitations,
    lobby,
    new_tables,
    own_seats,
    play,
    proposals,
    remarks,
    rematches,
    score_extras,
    votes,
)
from zwicker.game.shapes import Between

FEATURES = (
    *(cards, devices, greeting, subscriptions, welcome),
    *(start_page, own_table, matches, preferences, forgetting, my_progress),
    *(deal_of_the_day, grading, calendar),
    *(score_extras, reviews, referee, sheets, editor, rulebook, clashes, backups),
    *(lessons, guided_deal, puzzles, missed),
    *(evenings, players, new_players, rounds, slips, paper, seasons, copied_sheets, organisers, new_organisers),
    *(new_tables, lobby, invitations, own_seats, play, rematches, votes, remarks, proposals),
    *(group_page, groups, joining, members, succession, dates, day_comparison),
    *(group_matches, standings),
    *(inn_page, prize_evenings, other_tables, shelf, comparison),
)
OPERATIONS = DECLARED_OPERATIONS
PAGES = DECLARED_PAGES
DOWNLOADS = DECLARED_DOWNLOADS


@dataclass(frozen=True)
class Visit:
    address: Annotated[str, Between(0, 64_000)]  # relative to the start page, with its query: "rules?rules=french"


class OpenedPage(TypedDict):
    moved_to: str | None  # If there is such an address, the page goes there and has no data.
    preferences: Preferences
    data: Any  # what the page's own function answers


def _is_quick(_caller: Caller, visit: Visit) -> bool:
    page, _address = _find(PAGES, visit.address)
    return page.cost == "quick"


@operation(cost="long", unless=_is_quick)
def open_page(caller: Caller, visit: Visit) -> OpenedPage:
    """Gives the data of the page at this address, and the player's preferences."""
    page, address = _find(PAGES, visit.address)
    try:
        if page.name not in OPEN_PLACES and is_stranger(caller):
            raise Moved("welcome")
        data = page.function(caller, address)
    except Moved as moved:
        return {"moved_to": moved.address, "preferences": {}, "data": None}
    return {"moved_to": None, "preferences": preferences.preferences(caller), "data": data}


def download_file(caller: Caller, address: str) -> File:
    download, parts = _find(DOWNLOADS, address)
    if download.name not in OPEN_PLACES:
        check_invited(caller)
    with paid_by(Payer(caller.client, caller.cookie)):
        file: File = download.function(caller, parts)
    return file


def _find(places: list[Place], address: str) -> tuple[Place, Address]:
    for place in places:
        if found := place.match(address):
            return place, found
    raise not_found()
