"""The pages' own route: `POST /api/operations/NAME` for every operation, with `?table=ID` for those at a table."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from zwicker.app.catalogue import OPERATIONS
from zwicker.app.core.callers import Caller, SearchNeeded
from zwicker.app.core.operations import Operation
from zwicker.app.core.refusal import not_found
from zwicker.app.devices.forgetting import forget_device
from zwicker.game.rules import LARGEST_FILE
from zwicker.server.http.request import DEVICE_COOKIE, LANGUAGE_COOKIE, body_of, caller_of, host_of, start_of_body
from zwicker.server.http.responses import json_response

PREFIX = "/api/operations/"
# The guard does not limit the size of uploads, so that a photo is refused as the wrong kind of file, not as too large.
UPLOAD_PATHS = frozenset(PREFIX + name for name, operation in OPERATIONS.items() if operation.input is bytes)


async def perform(request: Request, operation: Operation, table_id: str, body: bytes) -> Any:
    """Runs an operation. Unless it is quick, that happens on a worker thread, in the queue where it belongs."""
    host, caller = host_of(request), caller_of(request)
    job = partial(operation.perform, caller, table_id, body)
    if room := operation.quick_room(caller.app, table_id):
        return await host.workers.change(room, operation.steps(caller, table_id, body)) if operation.writes else job()
    if operation.needs_table and not operation.searches:
        return await host.workers.at_table(table_id, job)
    if operation.will_replay(body):
        return await host.workers.replay(caller.client, job)
    await host.load_table(table_id if operation.needs_table else operation.table_named_in(body))
    if operation.searches:
        return await _search(request, operation, caller, table_id, body)
    return await host.workers.for_client(caller.client, job)


async def _search(request: Request, operation: Operation, caller: Caller, table_id: str, body: bytes) -> Any:
    """Runs an operation that searches. An answer that is already known does not queue."""
    workers = host_of(request).workers
    if operation.reviews:
        with suppress(SearchNeeded):
            known = partial(operation.perform, replace(caller, may_search=False), table_id, body)
            return await workers.for_client(caller.client, known)
    queue = workers.reviews if operation.reviews else workers.hints
    call = (caller.client, caller.cookie, caller.token, operation.name, table_id, hash(body))
    gone = asyncio.ensure_future(_disconnect(request))
    try:
        return await queue.run(caller.client, call, partial(operation.perform, caller, table_id, body), gone)
    finally:
        gone.cancel()


async def _disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def call_operation(request: Request) -> Response:
    operation = OPERATIONS.get(request.path_params["name"])
    if operation is None:
        raise not_found()
    if operation.input is bytes:
        body = await start_of_body(request, max(host_of(request).limits.record_bytes, LARGEST_FILE))
    else:
        body = await body_of(request)
    response = json_response(await perform(request, operation, request.query_params.get("table", ""), body))
    if operation.function is forget_device:
        response.delete_cookie(DEVICE_COOKIE)
        response.delete_cookie(LANGUAGE_COOKIE)
    return response


class _Endpoint:
    """Starlette would wrap a function in three layers for error handlers, and only the guard handles errors."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await call_operation(Request(scope, receive))
        await response(scope, receive, send)


ROUTES = [Route(PREFIX + "{name}", _Endpoint(), methods=["POST"])]
