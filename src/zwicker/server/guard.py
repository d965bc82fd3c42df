"""Checks that every request passes before it reaches a route, and the headers that every answer carries."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zwicker.game.errors import N_
from zwicker.server.asking import client_of, is_own_computer
from zwicker.server.hall import Hall
from zwicker.server.refusal import Refusal
from zwicker.server.responses import error_response

_BODY_SECONDS = 20
_LONGEST_HOST = 260  # with its port; it has to fit into an invitation's QR code
_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, hall: Hall, *, local: bool) -> None:
        self._app, self._hall, self._local = app, hall, local

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Files may be kept but are checked each time, so that an upgrade never mixes scripts.
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message.get("headers", ()), *_HEADERS, (b"cache-control", caching)]
            await send(message)

        request = HTTPConnection(scope)
        try:
            self._check(request)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await error_response(request, refusal)(scope, receive, send_with_headers)
            return
        await self._app(
            scope, self._bounded(request, receive) if scope["type"] == "http" else receive, send_with_headers
        )

    def _check(self, request: HTTPConnection) -> None:
        host = request.headers.get("host", "").lower()
        # Otherwise a web page could reach this server through a name of its own that points here.
        if self._local and not is_own_computer(request):
            raise Refusal(403, "wrong_host", N_("This Zwicker answers only on its own computer, as localhost."))
        if len(host) > _LONGEST_HOST:
            raise Refusal(400, "bad_request", N_("The host name is too long."))
        origin = request.headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] != host:
            raise Refusal(403, "wrong_origin", N_("Requests from other web sites are refused."))
        # Any number of leading zeros is valid HTTP, but more digits than int() reads.
        self._check_size(request, int(request.headers.get("content-length", "").lstrip("0") or 0))
        self._hall.requests.spend(client_of(request))

    def _check_size(self, request: HTTPConnection, size: int) -> None:
        limits = self._hall.limits
        most = limits.record_bytes if request.scope["path"] == "/api/records" else limits.request_bytes
        if size > most:
            raise Refusal(413, "too_large", N_("The request is larger than {size} bytes."), size=most)

    def _bounded(self, request: HTTPConnection, receive: Receive) -> Receive:
        """For bodies that do not announce their length, or never end."""
        size, whole, deadline = 0, False, asyncio.get_running_loop().time() + _BODY_SECONDS

        async def counting() -> Message:
            nonlocal size, whole
            try:
                async with asyncio.timeout_at(None if whole else deadline):
                    message = await receive()
            except TimeoutError:
                raise Refusal(408, "too_slow", N_("The request took too long to arrive.")) from None
            size, whole = size + len(message.get("body", b"")), not message.get("more_body")
            self._check_size(request, size)
            return message

        return counting
