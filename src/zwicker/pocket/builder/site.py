"""Makes all the files of a site. Each version has a folder of its own, named after its content."""

import hashlib
import json
import os
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path, PurePath

from platformdirs import user_cache_path

from zwicker.app.catalogue import OPERATIONS, PAGES
from zwicker.bots import kernel
from zwicker.files.atomic_writes import explained
from zwicker.pocket.builder.bundles import bundles
from zwicker.pocket.builder.joining import joined
from zwicker.pocket.builder.licences import licences
from zwicker.pocket.builder.npm import pyodide_files
from zwicker.pocket.device import Device
from zwicker.store.database import FORMAT
from zwicker.text.language import LANGUAGES, first_known
from zwicker.web.assets import MEDIA_TYPES, STATIC, content_of, files_in
from zwicker.web.edition import Edition
from zwicker.web.shells import modules_of, render_pocket_top, render_shell

_SCRIPTS = Path(__file__).parent.parent / "static"
_INLINE = ("top.css", "watchdog.js")
_LEFT_OUT = ("static/manifest.webmanifest", *(f"pocket/{name}" for name in _INLINE))


def site_files(edition: Edition) -> dict[str, bytes]:
    """By their paths. All but a few are in a folder that is named after their content."""
    static = {f"static/{name}": content_of(path) for name, path in files_in(STATIC).items()}
    cache = cache_folder()
    with explained(cache):
        cache.mkdir(parents=True, exist_ok=True)
        files = _python(cache) | joined(static, _shells(edition), cache) | _first_start_pages()
    files |= {f"pocket/{name}": path.read_bytes() for name, path in files_in(_SCRIPTS).items()}
    files = {name: content for name, content in files.items() if name not in _LEFT_OUT}
    files["licences.txt"] = licences().encode()
    service_worker = files.pop("pocket/service-worker.js")
    version = "v-" + hashlib.sha256(_listed({**files, "top.html": _top_page(edition, "")})).hexdigest()[:12]
    files["top.html"] = _top_page(edition, version)
    files["files.json"] = _listed(files)
    return {
        **{f"{version}/{name}": content for name, content in files.items()},
        "index.html": files["top.html"],
        "version.json": json.dumps({"version": version, "format": FORMAT}).encode(),
        "service-worker.js": service_worker,
        "manifest.webmanifest": _manifest(version),
        "licences.txt": files["licences.txt"],
    }


def cache_folder() -> Path:
    """Where npm's packages and what they have made are kept between builds."""
    return Path(os.environ.get("ZWICKER_CACHE") or user_cache_path("zwicker", appauthor=False))


def _shells(edition: Edition) -> dict[str, str]:
    return {
        f"pages/{code}/{name}.html": render_shell(name, first_known([code]), "../../", edition)
        for code in LANGUAGES
        for name in (*(page.name for page in PAGES), *edition.text_pages)
    }


def _first_start_pages() -> dict[str, bytes]:
    """The start page's data for a new device, so that a first visit need not wait for Python."""
    files = {}
    device = Device("", is_reachable=False)
    for code in LANGUAGES:
        device.speak(code)
        files[f"pages/{code}/start.json"] = device.call("open_page", "", "", b'{"address": ""}').encode()
    return files


def _top_page(edition: Edition, version: str) -> bytes:
    catalogue = {
        "pages": [*((page.expression, page.name) for page in PAGES), *((name, name) for name in edition.text_pages)],
        "searches": [name for name, operation in OPERATIONS.items() if operation.searches],
        "format": FORMAT,
    }
    modules = [f"pocket/{name}" for name in modules_of(_SCRIPTS, "main.js")]
    # These stand in the page itself, so that it can still speak when a stale copy names a folder that is gone.
    inline = {name: (_SCRIPTS / name).read_text("utf-8") for name in _INLINE}
    digests = {name: b64encode(hashlib.sha256(text.encode()).digest()).decode() for name, text in inline.items()}
    context = {"version": version, "catalogue": catalogue, "modules": modules, "inline": inline, "digests": digests}
    return render_pocket_top(edition, context).encode()


def _python(cache: Path) -> dict[str, bytes]:
    pyodide = pyodide_files(cache)
    files = {
        # Some hosts do not know that .mjs is a script.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "lock.json": json.dumps({**json.loads(pyodide["pyodide-lock.json"]), "packages": {}}).encode(),
        "kernel.wasm": Path(kernel.__file__).with_name("kernel.wasm").read_bytes(),
        **bundles(pyodide, cache),
    }
    return {f"python/{name}": content for name, content in files.items()}


def _listed(files: Mapping[str, bytes]) -> bytes:
    """Each file's checksum, size and type, for static/files.js."""
    entries = {
        name: {
            "sha256": hashlib.sha256(content).hexdigest(),
            "size": len(content),
            "type": MEDIA_TYPES.get(PurePath(name).suffix, "application/octet-stream"),
        }
        for name, content in sorted(files.items())
    }
    return json.dumps(entries, separators=(",", ":")).encode()


def _manifest(version: str) -> bytes:
    """The server's, but with a window of its own on every device, since no invitation has to reach it."""
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    del manifest["display_override"]
    icons = [{**icon, "src": f"{version}/static/{icon['src']}"} for icon in manifest["icons"]]
    return json.dumps({**manifest, "start_url": "./", "scope": "./", "display": "standalone", "icons": icons}).encode()
