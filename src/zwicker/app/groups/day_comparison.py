"""Two members' play of one deal of the day, side by side."""

from datetime import date

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import Address, page
from zwicker.app.core.refusal import Refusal, not_found
from zwicker.app.day.deal_of_the_day import OTHERS, match_of
from zwicker.app.groups.access import membership
from zwicker.app.groups.day import DayOutcome, members_tries, ranked
from zwicker.app.groups.group_json import MemberJson, member_json
from zwicker.app.tables.two_ways import TwoWays, not_kept, two_ways
from zwicker.game.errors import N_
from zwicker.store.groups import Member
from zwicker.store.table import Seat


class SideBySidePage(TwoWays):
    group: str
    date: str
    outcomes: list[DayOutcome]  # the reader's and the other's
    others: list[MemberJson]  # everybody with whom the reader can compare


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
        raise not_kept()
    ways = ((_seats(it), played[it]["moves"]) for it in (me, other))
    return {
        **two_ways(match_of(day), *ways),
        "group": group.id,
        "date": day.isoformat(),
        "outcomes": [outcomes[me], outcomes[other]],
        "others": list(map(member_json, others)),
    }


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise not_found() from None


def _seats(member: Member) -> list[Seat]:
    return [Seat(name=member.name, token_hash="", portrait=member.portrait), *[Seat(bot=OTHERS)] * 3]
