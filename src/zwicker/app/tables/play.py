"""Playing at a table: looking, selecting cards, moving, hints, and the scores of finished deals."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict

from zwicker.app.core.callers import AtTable, Caller, Seated
from zwicker.app.core.game_json import FinishedDeal, Pack, finished_deal_json, pack_json
from zwicker.app.core.operations import Address, Moved, operation, page
from zwicker.app.core.refusal import Refusal, no_deal
from zwicker.app.core.tokens import hashed
from zwicker.app.house_rules.rule_sets import OfferedRules, offer, offered_rules, rules_value
from zwicker.app.tables.moves import check_turn, played, stood_in_places, with_help
from zwicker.app.tables.own_seats import OwnSeat, seats_held
from zwicker.app.tables.reactions import Reaction, reactions_at
from zwicker.app.tables.rematches import latest_id
from zwicker.app.tables.seats import seat_of, with_seat
from zwicker.app.tables.selections import OutcomeJson, Selection, SelectionAnswer, answer_selection, outcome_json
from zwicker.app.tables.views import Snapshot, TableView, view_of
from zwicker.coach.hints import hint
from zwicker.coach.selection import outcome_of
from zwicker.game.cards import Card
from zwicker.game.deal import turn_of
from zwicker.game.errors import N_, whole_number
from zwicker.store.groups import groups_of
from zwicker.store.progress import progress_at
from zwicker.text.names import rules_title


class TablesGroup(TypedDict):
    id: str
    name: str


class Arrival(TypedDict):
    """What a page would otherwise have to ask for, and then wait for on its socket."""

    seats: list[OwnSeat]
    view: TableView


class PlayPage(TypedDict):
    id: str
    pack: Pack
    rules_title: str
    name_length: int
    rule_sets: list[OfferedRules]  # from which the host can choose in the lobby
    rules: str  # the value of the table's own
    is_guided: bool  # The player gets a hint at every turn.
    is_practice: bool  # a deal tried again
    is_alone: bool  # No other device can join.
    day: str | None  # if it is the deal of that day
    inn_round: int | None  # if it is that round of a prize evening
    group: TablesGroup | None
    arrival: Arrival | None


@dataclass(frozen=True)
class NewMove:
    """A move to play. `ply` is that of the view from which it was chosen."""

    ply: int
    move: str


class Played(TypedDict):
    ply: int  # the table's ply after the move


@dataclass(frozen=True)
class DealNumber:
    number: int  # counted from 1


class TableDeal(FinishedDeal):
    """A finished deal. `stood_in` has the places in its `history` at which a bot moved for a person."""

    stood_in: list[int]
    reactions: list[Reaction]


class Hint(TypedDict):
    move: str
    card: Card
    piles: list[Card]
    outcome: OutcomeJson  # what `select_cards` would say of it, which spares the page that call
    reason: str
    figures: str  # the chances behind the reason; may be empty


@page("t/{table}")
def play_page(caller: Caller, address: Address) -> PlayPage:
    """After a rematch this leads there, unless the player has yet to read the score, or asks for it with `?past`."""
    room = caller.room_at(address.parts["table"])
    table = room.table
    has_unread = any(
        seat.owner == caller.owner and seat.scores_read < len(table.match.finished) for seat in table.seats
    )
    if (
        table.rematch
        and not has_unread
        and "past" not in address.query
        and (latest := latest_id(caller, table.id)) != table.id
    ):
        raise Moved(f"t/{latest}")
    rules = table.match.rules
    offered = {} if table.started else offered_rules(caller) | {rules_value(rules): rules}
    own_groups = caller.read(groups_of) if table.group else []
    return {
        "id": table.id,
        "pack": pack_json(table.match.rules),
        "rules_title": rules_title(table.match.rules, caller.language),
        "name_length": caller.app.limits.name_length,
        "rule_sets": [offer(each, caller.language) for each in offered.values()],
        "rules": rules_value(rules),
        "is_guided": bool(caller.read(partial(progress_at, kind="guided", key=table.id))),
        "is_practice": table.practice,
        "is_alone": table.alone,
        "day": table.day.isoformat() if table.day else None,
        "inn_round": table.inn.number if table.inn else None,
        "group": next((TablesGroup(id=it.id, name=it.name) for it in own_groups if it.id == table.group), None),
        "arrival": _arrival(caller, room.snapshot),
    }


def _arrival(caller: Caller, snapshot: Snapshot) -> Arrival | None:
    """Only for a player who is alone with the bots. Elsewhere their coming may change the table, so the page waits."""
    table, own = snapshot.table, seats_held(snapshot.table, caller.secret)
    people = [seat for seat in table.seats if seat.is_person]
    if not (table.started and len(own) == len(people) == 1) or people[0].bot or people[0].covered or table.questions:
        return None
    seat = own[0]["seat"]
    return {"seats": own, "view": {**snapshot.view(seat), "mine": [seat], "present": [seat], "away": []}}


@operation
def look(caller: AtTable) -> TableView:
    """Gives the token's view, or a spectator's without a token. A bot that stands in for the seat steps aside."""
    if caller.table.days_a_move:
        caller.room.catch_up()
    if caller.token is None:
        return caller.room.snapshot.view(None)
    seat = seat_of(caller.table, caller.token)
    caller.room.welcome_back([hashed(caller.token)])
    return caller.room.snapshot.view(seat)


@operation
def select_cards(caller: Seated, selection: Selection) -> SelectionAnswer:
    table, seat = caller.table, caller.seat
    check_turn(table, seat)
    return answer_selection(turn_of(table.match.deal, seat), selection, caller.language, aids=table.aids)


@operation
def make_move(caller: Seated, new: NewMove) -> TableView:
    """Plays a move, and gives the new view once the move is on disk. Sending the same move again plays nothing."""
    send_move(caller, new)
    return caller.room.snapshot.view(caller.seat)


@operation
def send_move(caller: Seated, new: NewMove) -> Played:
    """Plays a move for a page, which is watching the table and so needs no view in the answer."""
    seat = caller.seat
    caller.room.presence.see([caller.table.seats[seat].token_hash or ""], caller.room.monotonic())
    caller.room.change(played(caller.table, seat, new.ply, new.move))
    return {"ply": caller.table.ply}


@operation(cost="search")
def give_hint(caller: Seated) -> Hint:
    table = caller.table
    seat = seat_of(table, caller.token)
    check_turn(table, seat)
    if not table.aids:
        raise Refusal("no_aids", N_("This table plays without aids."))
    move, words = hint(view_of(table, seat), cores=1)
    with caller.room.locked():
        if len(caller.table.match.finished) == len(table.match.finished):  # Otherwise it comes too late to help.
            caller.room.change(with_help(caller.table, seat, "hint"))
    _ = caller.language
    return {
        "move": str(move),
        "card": move.card,
        "piles": list(move.piles),
        "outcome": outcome_json(outcome_of(turn_of(table.match.deal, seat), move), _),
        "reason": _.reason(words.saying),
        "figures": _.reason(words.figures) if words.figures else "",
    }


@operation
def finished_deal(caller: AtTable, deal: DealNumber) -> TableDeal:
    """Gives a finished deal, counted from 1, with all its moves and the itemised score."""
    finished = caller.table.match.finished
    if not 1 <= deal.number <= len(finished):
        raise no_deal()
    index = deal.number - 1
    return {
        **finished_deal_json(finished[index]),
        "stood_in": stood_in_places(caller.table, index),
        "reactions": reactions_at(caller.table, index, finished[index].history),
    }


@operation
def mark_score_read(caller: Seated, deal: DealNumber) -> None:
    """Notes that the seat has seen the scores up to this deal, so that a reload does not show them again."""
    table, seat = caller.table, caller.seat
    number = whole_number("number", deal.number, 0, len(table.match.finished))
    if number > table.seats[seat].scores_read:
        saw_result = int(table.match.is_over and number == len(table.match.finished))
        reader = replace(table.seats[seat], scores_read=number, saw_result=saw_result or table.seats[seat].saw_result)
        caller.room.change(with_seat(table, seat, reader))
