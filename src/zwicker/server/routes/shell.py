"""What browsers and monitors ask for by themselves."""

from fastapi import APIRouter, Request, Response
from starlette.responses import FileResponse

from zwicker.server.asking import hall_of
from zwicker.server.responses import WEB, page

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> dict[str, object]:
    return {"status": "ok", "tables_in_memory": hall_of(request).tables_in_memory}


@router.get("/favicon.ico")
async def icon() -> Response:
    return FileResponse(WEB / "static" / "icon.svg")


@router.get("/offline-worker.js")
async def offline_worker() -> Response:
    """At the top, because a worker sees only the pages below its own address."""
    return FileResponse(WEB / "static" / "offline-worker.js")


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    return await page(request, "offline", {})
