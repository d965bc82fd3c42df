"""The WebSocket. The client's first message is {"tokens": [...]}; then the server sends a view after each change."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field
from pydantic_core import to_json

from zwicker.game.errors import N_
from zwicker.server.asking import Body, client_of, hall_of, language_of
from zwicker.server.gathering import Watcher
from zwicker.server.refusal import Refusal, no_table
from zwicker.server.room import Room
from zwicker.server.seating import seat_of
from zwicker.server.tokens import hashed
from zwicker.server.views import changes

router = APIRouter()
_GREETING_SECONDS = 10
_SOCKETS_PER_SEAT = 4
_LONGEST_CLOSE_REASON = 123  # bytes, by the protocol


class Greeting(Body):
    """Tokens come in a message, because addresses end up in logs."""

    tokens: list[str] = Field(default=[], max_length=4)
    changes: bool = False  # after the first view, send only what differs


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """A refusal closes the socket with 4000 plus its HTTP status."""
    hall, client = hall_of(socket), client_of(socket)
    hall.sockets[client] += 1
    try:
        # Sending on a socket that the other end has just closed raises RuntimeError.
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.accept()
            try:
                if hall.sockets[client] > hall.limits.sockets_per_client:
                    raise Refusal(429, "too_many_sockets", N_("Too many tables are open from your address."))
                await _watch(socket, *await _admit(socket, table_id))
            except Refusal as refusal:
                await _refuse(socket, refusal)
    finally:
        hall.sockets[client] -= 1
        if not hall.sockets[client]:
            del hall.sockets[client]


async def _admit(socket: WebSocket, table_id: str) -> tuple[Room, Watcher]:
    hall = hall_of(socket)
    try:
        greeting = Greeting.model_validate_json(await asyncio.wait_for(socket.receive_text(), _GREETING_SECONDS))
    except (TimeoutError, KeyError, ValueError):
        raise Refusal(
            422, "bad_request", N_("The first message must be a JSON object with a list of tokens.")
        ) from None
    room = await hall.room(table_id)
    for token in greeting.tokens:
        seat_of(room.table, token)
    watcher, others = Watcher(tuple(map(hashed, greeting.tokens)), greeting.changes), room.gathering.watchers
    # Spectators can fill a table, but they cannot keep a player out.
    own = sum(not set(watcher.token_hashes).isdisjoint(other.token_hashes) for other in others)
    if len(others) >= hall.limits.sockets_per_table and not (greeting.tokens and own < _SOCKETS_PER_SEAT):
        raise Refusal(429, "too_many_sockets", N_("Too many people are watching this table."))
    return room, watcher


async def _watch(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    room.gathering.watchers.add(watcher)
    sender = asyncio.create_task(_send_views(socket, room, watcher))
    try:
        watcher.behind.set()
        if watcher.token_hashes:
            room.publish()
            await room.welcome_back(watcher.token_hashes)
        # Any message is answered with the view, which lets a page find out whether its socket is alive.
        while (await socket.receive())["type"] != "websocket.disconnect":
            hall_of(socket).requests.spend(client_of(socket))
            watcher.behind.set()
    finally:
        sender.cancel()
        room.gathering.watchers.discard(watcher)
        if watcher.token_hashes:
            room.publish()


async def _send_views(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    sent: dict[str, Any] = {}
    with suppress(WebSocketDisconnect, RuntimeError):
        while await watcher.behind.wait() and not room.deleted:
            watcher.behind.clear()
            mine = watcher.seats(room.table)
            seats = [seat for seat in mine if seat is not None]
            # A screen that several people share gets the hand of the one whose turn it is.
            seat = room.table.turn if room.table.turn in seats else next(iter(seats), None)
            view = room.view_json(seat) | {"mine": mine}
            await socket.send_text(to_json(changes(sent, view) if watcher.wants_changes else view).decode())
            sent = view
        await _refuse(socket, no_table())


async def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    reason = language_of(socket).reason(refusal.reason).encode()[:_LONGEST_CLOSE_REASON].decode(errors="ignore")
    await socket.close(4000 + refusal.status, reason)
