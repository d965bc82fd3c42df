"""Sends an answer's head and body in one packet. Uvicorn writes them apart, and each write is a system call."""

import asyncio
from typing import cast

from zwicker.server.http.header_limit import BoundedHeaders
from zwicker.server.http.request import HAS_ARRIVED


class _Joining:
    """The transport of one answer. It holds the head back until the body comes."""

    __slots__ = ("_head", "_transport", "close")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None
        self.close = transport.close

    def write(self, data: bytes) -> None:
        if self._head is None and not data.startswith(b"HTTP/1.1 100"):
            self._head = data
        elif self._head:
            self._transport.write(self._head + data)
            self._head = b""
        else:
            self._transport.write(data)

    def is_closing(self) -> bool:
        return self._transport.is_closing()


class OneWrite(BoundedHeaders):
    def on_message_complete(self) -> None:
        cast(dict[str, object], self.scope)[HAS_ARRIVED] = True
        super().on_message_complete()

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        # Only for a POST, whose body is always written, even if it is empty. That of a HEAD never is.
        if self.scope["method"] == "POST" and self.cycle is not None and self.cycle.scope is self.scope:
            self.cycle.transport = cast(asyncio.Transport, _Joining(self.transport))
