"""The routes that programs may rely on, which docs/http.md describes. Each names an operation of the app."""

import re
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from zwicker.app.catalogue import OPERATIONS
from zwicker.app.core.operations import Operation
from zwicker.server.http.request import body_of
from zwicker.server.http.responses import json_response
from zwicker.server.routes.operations import perform


@dataclass(frozen=True)
class PublicRoute:
    method: str
    path: str
    operation: Operation
    status: int
    refusals: tuple[int, ...]  # besides those that any call can get

    def route(self) -> Route:
        route = Route(self.path, self.answer)
        route.methods = {self.method}  # Starlette would add HEAD to GET, and looking at a table can change it.
        return route

    async def answer(self, request: Request) -> Response:
        if number := request.path_params.get("number"):
            # There is no deal 0, so whatever is not a number gets the same 404 as a deal that is not finished.
            body = b'{"number": %d}' % (int(number) if re.fullmatch("[1-9][0-9]{0,8}", number) else 0)
        else:
            body = await body_of(request) if self.operation.input else b""
        answer = await perform(request, self.operation, request.path_params.get("table_id", ""), body)
        if self.status == 204:
            return Response(status_code=204)
        return json_response(answer, self.status)


_TABLE = "/api/tables/{table_id}"
PUBLIC_ROUTES = (
    PublicRoute("POST", f"{_TABLE}/moves", OPERATIONS["make_move"], 200, (401, 404, 409, 422)),
    PublicRoute("GET", _TABLE, OPERATIONS["look"], 200, (401, 404)),
    PublicRoute("POST", "/api/tables", OPERATIONS["make_table"], 201, (422,)),
    PublicRoute("POST", f"{_TABLE}/seats", OPERATIONS["take_seat"], 201, (404, 409, 422)),
    PublicRoute("POST", f"{_TABLE}/take-back", OPERATIONS["take_back"], 204, (401, 404, 409, 422)),
    PublicRoute("GET", f"{_TABLE}/deals/{{number}}", OPERATIONS["finished_deal"], 200, (404,)),
    PublicRoute("POST", f"{_TABLE}/rematch", OPERATIONS["rematch"], 200, (401, 404, 409)),
)
ROUTES = [public.route() for public in PUBLIC_ROUTES]
