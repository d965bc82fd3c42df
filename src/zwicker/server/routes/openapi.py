"""`/openapi.json`: the public routes, described from the same declarations that serve them."""

from functools import cache
from importlib.metadata import version
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from zwicker.app.core.callers import Seated
from zwicker.app.core.json_schema import Schema, Schemas
from zwicker.server.http.errors import ErrorJson
from zwicker.server.http.responses import json_response
from zwicker.server.routes.public import PUBLIC_ROUTES, PublicRoute

_ANY_CALL = (400, 403, 413, 429, 431, 503)
_MEANINGS = {
    400: "The Host header is too long.",
    401: "The token is missing, or fits no seat at this table.",
    403: "The Origin is another site's, or the Host is not one that this server answers to.",
    404: "There is no such table or deal.",
    408: "The body took too long to arrive.",
    409: "The table's state does not allow this now.",
    413: "The body is too large.",
    422: "The body is unreadable, or asks for something that the rules forbid.",
    429: "One of the server's limits is reached.",
    431: "The headers are too large.",
    503: "The database failed and nothing changed, or this table's record is damaged.",
}
_PARAMETERS = {"table_id": {"type": "string"}, "number": {"type": "integer", "minimum": 1}}


@cache
def description() -> dict[str, Any]:
    schemas = Schemas()
    paths = {route.path: {route.method.lower(): _call(route, schemas)} for route in PUBLIC_ROUTES}
    refusals = {str(status): _answer(meaning, schemas.of(ErrorJson)) for status, meaning in _MEANINGS.items()}
    token = {"type": "http", "scheme": "bearer", "description": "The token that came with the seat."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Zwicker", "version": version("zwicker")},
        "paths": paths,
        "components": {"schemas": schemas.named, "responses": refusals, "securitySchemes": {"seat": token}},
    }


def _call(route: PublicRoute, schemas: Schemas) -> dict[str, Any]:
    operation = route.operation
    success = _answer("Done.", schemas.of(operation.answer)) if route.status != 204 else {"description": "Done."}
    has_body = route.method == "POST" and operation.input is not None
    statuses = (*route.refusals, *_ANY_CALL, *([408] if has_body else []))
    refusals = {str(status): {"$ref": f"#/components/responses/{status}"} for status in statuses}
    call: dict[str, Any] = {
        "operationId": operation.name,
        "description": operation.function.__doc__,
        "parameters": [
            {"name": name, "in": "path", "required": True, "schema": schema}
            for name, schema in _PARAMETERS.items()
            if f"{{{name}}}" in route.path
        ],
        "responses": {str(route.status): success} | dict(sorted(refusals.items())),
    }
    if 401 in route.refusals:
        # An empty entry says that the token may be left out.
        call["security"] = [{"seat": []}] if operation.caller is Seated else [{"seat": []}, {}]
    if has_body:
        schema = schemas.of(operation.input)
        is_required = bool(schemas.named[operation.input.__name__]["required"])
        call["requestBody"] = {"required": is_required, "content": {"application/json": {"schema": schema}}}
    return call


def _answer(meaning: str, schema: Schema) -> dict[str, Any]:
    return {"description": meaning, "content": {"application/json": {"schema": schema}}}


async def serve_description(request: Request) -> Response:
    return json_response(description())


ROUTES = [Route("/openapi.json", serve_description)]
