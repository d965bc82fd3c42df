"""Asking the others at a table: to take a move back, for one's own seat, or for a bot's."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypedDict

from zwicker.app.core.callers import AtTable, Seated
from zwicker.app.core.operations import operation
from zwicker.app.core.refusal import Refusal
from zwicker.app.core.tokens import hashed, issue_token
from zwicker.app.groups.tables import check_wish
from zwicker.app.players.preferences import preferences
from zwicker.app.tables.moves import move_to_take_back, was_taken_back
from zwicker.app.tables.people import on_same_device
from zwicker.app.tables.presence import rising_id
from zwicker.app.tables.questions import unable_to_consent, waiting_for
from zwicker.app.tables.rematches import at_latest
from zwicker.app.tables.seats import check_person, check_seat
from zwicker.game.errors import N_
from zwicker.game.names import isolated, player_name
from zwicker.store.table import FOR_A_SEAT, Question, QuestionKind, Seat, Table, Wish
from zwicker.store.voters import voters
from zwicker.text.names import person_name

_MOST_OPEN = 6


@dataclass(frozen=True)
class TakeBack:
    """`ply` is that of the view from which the take-back was asked for. With it, the request is safe to send again."""

    ply: int | None = None


@dataclass(frozen=True)
class Ballot:
    petition: int  # the question's id
    agree: bool


@dataclass(frozen=True)
class WhichQuestion:
    id: int


@dataclass(frozen=True)
class Claim:
    seat: int
    whole_device: bool = False  # also for the seats that share its device


@dataclass(frozen=True)
class Latecomer:
    seat: int
    name: str


class Asked(TypedDict):
    table: str  # After a rematch, the question is put there.


@operation
def take_back(caller: Seated, wanted: TakeBack) -> None:
    """Returns to before this seat's last move: at once among bots, or when the other people have agreed."""
    caller.room.welcome_back([hashed(caller.token or "")])
    table, seat = caller.table, caller.seat
    if wanted.ply is not None and was_taken_back(table, seat, wanted.ply):
        return
    ply = move_to_take_back(table, seat, table.ply if wanted.ply is None else wanted.ply)
    # By turns a question may be open for days, so one seat's must not keep the others from asking.
    rivals = (it for it in table.questions if it.kind == "take_back" and (it.seats == [seat] or not table.days_a_move))
    if asked := next(rivals, None):
        if wanted.ply is not None and asked.ply == ply:
            return
        raise Refusal("already_asking", N_("The table is still answering another question."))
    wish = Wish(seat, table.seats[seat].token_hash)
    question = Question(
        new_question_id(table), "take_back", (wish,), table.seats[seat].owner, caller.room.now(), ply=ply
    )
    if missing := unable_to_consent(table, question, caller.room.away()):
        name = isolated(person_name(min(missing), table.seats[min(missing)].name, caller.language))
        raise Refusal("cannot_agree", N_("That would undo a card of {name}, who cannot agree to it now."), name=name)
    caller.room.change(replace(table, questions=(*table.questions, question)))


@operation
def claim_seat(caller: AtTable, claim: Claim) -> Asked:
    """Asks for a person's seat. Its holder can refuse, if they are here."""
    with at_latest(caller) as here:
        check_person(here.table, claim.seat)
        _check_not_at_inn(here.table)
        seats = on_same_device(here.table, claim.seat) if claim.whole_device else {claim.seat}
        own = (seat.name for seat in here.table.seats if seat.owner == caller.owner)
        name = next(own, preferences(caller).get("name", ""))[: caller.app.limits.name_length]
        if here.table.seats[claim.seat].owner == caller.owner:  # It has been granted, and the answer was lost.
            return {"table": here.table.id}
        return _ask_for(here, "seat", sorted(seats), name)


@operation
def ask_to_join(caller: AtTable, wish: Latecomer) -> Asked:
    """Asks for a bot's seat."""
    name = player_name(wish.name, caller.app.limits.name_length)
    with at_latest(caller) as here:
        seat = here.table.seats[check_seat(here.table, wish.seat)]
        if seat.owner == caller.owner:
            return {"table": here.table.id}
        if seat.is_person or seat.is_open:
            raise Refusal("seat_taken", N_("No bot sits there."))
        if here.table.day:
            raise Refusal("seat_taken", N_("Everybody plays the deal of the day on their own, from the start page."))
        _check_not_at_inn(here.table)
        return _ask_for(here, "join", [wish.seat], name)


@operation
def answer_vote(caller: Seated, ballot: Ballot) -> None:
    """One answer counts for everybody at that device."""
    caller.room.welcome_back([hashed(caller.token or "")])
    table = caller.table
    question = next((it for it in table.questions if it.id == ballot.petition), None)
    if question is None or caller.seat not in voters(table, question):
        raise Refusal("no_question", N_("That question is no longer open."))
    if not ballot.agree:
        caller.room.change(without_questions(table, [question]), news=("declined", question.seats[0]))
        return
    caller.room.change(agreed_by(table, question, caller.seat))


@operation
def withdraw_question(caller: AtTable, which: WhichQuestion) -> None:
    """Its asker takes a question back. If it has been decided meanwhile, nothing happens."""
    for question in caller.table.questions:
        if question.id == which.id and question.owner == caller.owner:
            caller.room.change(without_questions(caller.table, [question]), news=("withdrawn", question.seats[0]))


def _check_not_at_inn(table: Table) -> None:
    if table.inn:
        raise Refusal("seat_taken", N_("At a prize evening, the draw decides who sits where."))


def _ask_for(caller: AtTable, kind: QuestionKind, seats: list[int], name: str) -> Asked:
    secret, table = caller.need_secret(), caller.table
    earlier = [it for it in table.questions if it.kind in FOR_A_SEAT and it.owner == caller.owner]
    if any((it.kind, it.seats) == (kind, seats) for it in earlier):
        return {"table": table.id}
    check_wish(caller, kind, seats)
    caller.app.guesses.spend(caller.client)
    table = without_questions(table, earlier)
    if sum(it.kind in FOR_A_SEAT for it in table.questions) >= _MOST_OPEN:
        raise Refusal("already_asking", N_("The table is still answering another question."))
    keys = [issue_token(Seat(), secret)[0] for _ in seats]
    wishes = (Wish(n, table.seats[n].token_hash, key.token_hash, key.salt) for n, key in zip(seats, keys, strict=True))
    question = Question(new_question_id(table), kind, tuple(wishes), caller.owner, caller.room.now(), name)
    if all(seat.owner != caller.owner for seat in table.seats):  # Otherwise the seat is for a companion.
        question = replace(question, portrait=caller.app.rooms.faces.of(caller.owner)["portrait"])
    if not waiting_for(table, question, caller.room.away(), 0):
        raise Refusal("nobody_here", N_("Nobody is at the table to let you in. Ask one of the others to open it."))
    caller.room.change(replace(table, questions=(*table.questions, question)))
    return {"table": table.id}


def agreed_by(table: Table, question: Question, seat: int) -> Table:
    own = {table.seats[number].token_hash or "" for number in on_same_device(table, seat)}
    answered = replace(question, agreed=tuple(sorted({*question.agreed, *own})))
    return replace(table, questions=tuple(answered if it is question else it for it in table.questions))


def without_questions(table: Table, questions: Iterable[Question]) -> Table:
    gone = {question.id for question in questions}
    return replace(table, questions=tuple(question for question in table.questions if question.id not in gone))


def new_question_id(table: Table) -> int:
    return max([rising_id(), *(question.id + 1 for question in table.questions)])
