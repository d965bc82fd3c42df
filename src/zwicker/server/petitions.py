"""Asking the others: for a take-back, or for a seat."""

import asyncio
from dataclasses import replace

from zwicker.game.errors import N_
from zwicker.server.gathering import Petition
from zwicker.server.playing import last_move_of, taken_back
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room
from zwicker.server.seating import check_person, with_seat
from zwicker.server.tokens import issue_token
from zwicker.store.table import Table

_OPEN_SECONDS = 60


async def ask_to_take_back(room: Room, seat: int) -> None:
    """People at the asker's own screen are not asked, nor is anybody for whom a bot is standing in."""
    table = room.table
    ply = last_move_of(table, seat)
    if ply is None:
        raise Refusal(409, "nothing_to_take_back", N_("You have no move to take back in this stage."))

    def stands(later: Table) -> bool:
        return last_move_of(later, seat) == ply

    others = {number for number, other in enumerate(table.seats) if not other.bot} - _at_screen_of(table, seat)
    await _put(room, Petition("take_back", seat, others, lambda later: taken_back(later, seat), stands))


async def ask_for_seat(room: Room, seat: int, cookie: str) -> None:
    """Everybody present must agree, and so the seat's holder, if here, can refuse."""
    check_person(room.table, seat)
    present = room.gathering.present(room.table)
    if not present:
        raise Refusal(409, "nobody_here", N_("Nobody is at the table to let you in. Ask one of the others to open it."))

    def grant(later: Table) -> Table:
        return with_seat(later, seat, issue_token(replace(later.seats[seat], bot=None), cookie)[0])

    people, holder_is_asked = [other.token_hash for other in room.table.seats], seat in present

    def stands(later: Table) -> bool:
        # A holder who comes back meanwhile has not been asked, and keeps the seat.
        came_back = not holder_is_asked and seat in room.gathering.present(later)
        return not came_back and [other.token_hash for other in later.seats] == people

    await _put(room, Petition("seat", seat, present, grant, stands))


async def answer(room: Room, seat: int, petition_id: int, *, agree: bool) -> None:
    petition = room.gathering.petition
    if petition is None or petition.id != petition_id or seat not in petition.waiting:
        raise _no_longer_open()
    if agree:
        petition.waiting -= _at_screen_of(room.table, seat)
        await _settle(room, petition)
    else:
        room.gathering.drop_petition("declined")
        room.publish()


async def _put(room: Room, petition: Petition) -> None:
    if petition.waiting:
        if room.gathering.petition:
            raise Refusal(409, "already_asking", N_("The table is still answering another question."))
        room.gathering.petition = petition
        asyncio.get_running_loop().call_later(_OPEN_SECONDS, _lapse, room, petition)
    await _settle(room, petition)


async def _settle(room: Room, petition: Petition) -> None:
    def grant(table: Table) -> Table:
        if not petition.stands(table):
            raise _no_longer_open()
        return petition.grant(table)

    try:
        if not petition.waiting:
            if room.gathering.petition is petition:
                room.gathering.petition = None
            await room.change(grant)
            room.gathering.announce("taken_back" if petition.kind == "take_back" else "let_in", petition.seat)
    finally:
        room.publish()


def _lapse(room: Room, petition: Petition) -> None:
    if room.gathering.petition is petition:
        room.gathering.drop_petition("lapsed")
        room.publish()


def _at_screen_of(table: Table, seat: int) -> set[int]:
    device = table.seats[seat].device
    return {seat} | {number for number, other in enumerate(table.seats) if device and other.device == device}


def _no_longer_open() -> Refusal:
    return Refusal(409, "no_question", N_("That question is no longer open."))
