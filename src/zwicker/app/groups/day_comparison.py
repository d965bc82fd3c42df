"""Two members' play of one deal of the day, side by side."""

from datetime import date
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import Pack, finished_deal_json, pack_json
from zwicker.app.core.operations import Address, page
from zwicker.app.core.refusal import Refusal, not_found
from zwicker.app.day.deal_of_the_day import OTHERS, replayed
from zwicker.app.groups.access import membership
from zwicker.app.groups.day import DayOutcome, members_tries, ranked
from zwicker.app.groups.group_json import MemberJson, member_json
from zwicker.app.tables.play import TableDeal
from zwicker.app.tables.views import SeatJson, seats_json
from zwicker.game.deal import Deal
from zwicker.game.errors import N_
from zwicker.store.groups import Member
from zwicker.store.table import Seat


class MembersDeal(TypedDict):
    seats: list[SeatJson]
    deal: TableDeal
    outcome: DayOutcome


class SideBySidePage(TypedDict):
    group: str
    date: str
    own: MembersDeal
    other: MembersDeal
    parted: int | None  # the first move that differs, counted from 0
    others: list[MemberJson]  # everybody with whom the reader can compare
    pack: Pack


@page("g/{group}/day/{date}/{member}", cost="long", on_server=True)
def side_by_side_page(caller: Caller, address: Address) -> SideBySidePage:
    """It shows every card of the deal, so it is only for members who have finished that."""
    group, me = membership(caller, address.parts["group"])
    day = _day(address.parts["date"])
    played = caller.app.storage.read(lambda db: members_tries(db, group, [day]))[day]
    if me not in played:
        raise Refusal("not_over", N_("You can compare once you have finished this deal yourself."))
    outcomes = ranked(played)
    others = [member for member, outcome in outcomes.items() if member != me and outcome["has_moves"]]
    other = next((it for it in others if it.id == address.parts["member"]), None)
    if other is None:
        raise _not_kept()
    own_deal, other_deal = (_replayed(day, played[it]["moves"]) for it in (me, other))
    pairs = zip(own_deal.history, other_deal.history, strict=True)
    return {
        "group": group.id,
        "date": day.isoformat(),
        "own": _members_deal(me, own_deal, outcomes[me]),
        "other": _members_deal(other, other_deal, outcomes[other]),
        "parted": next((number for number, (one, another) in enumerate(pairs) if one != another), None),
        "others": list(map(member_json, others)),
        "pack": pack_json(own_deal.rules),
    }


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise not_found() from None


def _replayed(day: date, moves: list[str]) -> Deal:
    if not (match := replayed(day, moves)):
        raise _not_kept()
    return match.finished[0]


def _members_deal(member: Member, deal: Deal, outcome: DayOutcome) -> MembersDeal:
    person = Seat(name=member.name, token_hash="", portrait=member.portrait)
    return {
        "seats": seats_json([person, *[Seat(bot=OTHERS)] * 3]),
        "deal": {**finished_deal_json(deal), "stood_in": [], "reactions": []},
        "outcome": outcome,
    }


def _not_kept() -> Refusal:
    return Refusal("no_deal", N_("There are no moves to compare."))
