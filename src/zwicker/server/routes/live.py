"""The WebSocket. The client's first message is {"tokens": [...]}; then the server sends a view after each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field

from zwicker.server.asking import Body, hall_of
from zwicker.server.refusal import Refusal
from zwicker.server.room import Room, Watcher
from zwicker.server.seating import seat_of
from zwicker.server.tokens import hashed

router = APIRouter()
_GREETING_SECONDS = 10


class Greeting(Body):
    """Tokens come in a message, because addresses end up in logs."""

    tokens: list[str] = Field(default=[], max_length=4)


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    """A refusal closes the socket with 4000 plus its HTTP status."""
    # Sending on a socket that the other end has just closed raises RuntimeError.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            greeting = Greeting.model_validate_json(await asyncio.wait_for(socket.receive_text(), _GREETING_SECONDS))
        except (TimeoutError, KeyError, ValueError):
            await socket.close(4422, "bad_request")
            return
        try:
            room = await hall_of(socket).room(table_id)
            for token in greeting.tokens:
                seat_of(room.table, token)
        except Refusal as refusal:
            await socket.close(4000 + refusal.status, refusal.reason.code)
            return
        await _watch(socket, room, Watcher(frozenset(map(hashed, greeting.tokens))))


async def _watch(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    room.watchers.add(watcher)
    watcher.behind.set()
    sender = asyncio.create_task(_send_views(socket, room, watcher))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sender.cancel()
        room.watchers.discard(watcher)


async def _send_views(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while await watcher.behind.wait():
            watcher.behind.clear()
            seats = watcher.seats(room.table)
            await socket.send_text(room.view_text(seats[0] if seats else None))
