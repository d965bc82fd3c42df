"""The static files as a browser gets them: scripts and styles without their comments."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
# Only comments that begin a line, and type casts. Finding the others would take a parser.
_COMMENTS = re.compile(rb"^[ ]*(?://.*|/\*(?s:.*?)\*/)|/\*\* @type .*?\*/ ", re.MULTILINE)


@cache
def files_in(folder: Path) -> dict[str, Path]:
    """The files for browsers in a folder, by their addresses below it."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in MEDIA_TYPES}


def content_of(path: Path) -> bytes:
    """Every line keeps its number, so that an error in the browser names the right one."""
    content = path.read_bytes()
    if path.suffix not in (".css", ".js"):
        return content
    return _COMMENTS.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
