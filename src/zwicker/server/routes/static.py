"""The static files. A browser that has one already gets no second copy."""

import hashlib
from functools import lru_cache, partial
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import NotModifiedResponse, StaticFiles

from zwicker.web.assets import MEDIA_TYPES, STATIC, content_of, files_in


async def static_file(request: Request, name: str = "") -> Response:
    """StaticFiles alone would send scripts with their comments, and take their types from the Windows registry."""
    # The address is only looked up, so it can never lead out of the folder.
    path = files_in(STATIC).get(name or request.path_params["name"])
    if path is None:
        raise HTTPException(404)
    content, tag = _content_and_tag(path, path.stat().st_mtime_ns)
    response = Response(content, headers={"etag": tag}, media_type=MEDIA_TYPES[path.suffix])
    is_known = StaticFiles().is_not_modified(response.headers, request.headers)
    return NotModifiedResponse(response.headers) if is_known else response


@lru_cache(maxsize=512)
def _content_and_tag(path: Path, _changed: int) -> tuple[bytes, str]:
    content = content_of(path)
    return content, f'"{hashlib.sha256(content).hexdigest()[:16]}"'


ROUTES = [
    Route("/static/{name:path}", static_file),
    # At the top, because a service worker sees only the pages below its own address.
    Route("/offline-worker.js", partial(static_file, name="offline-worker.js")),
    Route("/slip-worker.js", partial(static_file, name="slip-worker.js")),
    Route("/favicon.ico", partial(static_file, name="icon.svg")),
]
