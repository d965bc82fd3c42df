"""Gets the kernel ready in the background, so that nobody has to wait for the compiler."""

import atexit
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

DONE_MARK = "compiled"
_lock = threading.Lock()
_loaded: Future[None] = Future()


def start() -> None:
    with _lock:
        if not (_loaded.running() or _loaded.done()):
            _loaded.set_running_or_notify_cancel()
            threading.Thread(target=_load, name="kernel", daemon=True).start()


def compile_soon(seconds: float) -> None:
    """Fills the cache without loading the kernel, for a process that may need it later."""
    timer = threading.Timer(seconds, _compile)
    timer.daemon = True
    timer.start()


def is_ready(patience: float = 0) -> bool:
    """Waits at most so many seconds. A kernel that failed to compile is never ready."""
    start()
    try:
        return _loaded.exception(patience) is None
    except TimeoutError:
        return False


def wait() -> None:
    """Raises whatever kept the kernel from compiling."""
    start()
    _loaded.result()


@cache
def cache_folder() -> Path | None:
    """Named after all the sources, because Numba misses a change in a function that another module calls."""
    sources = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for path in sorted(Path(__file__).parent.glob("*.py")):
        sources.update(path.read_bytes())
    sources.update(os.fsencode(Path(__file__).parent))  # Numba keeps each installation apart.
    name = f"kernel-{sources.hexdigest()[:16]}"
    try:
        return _writable(Path(os.environ.get("ZWICKER_CACHE") or user_cache_path("zwicker", appauthor=False)) / name)
    except OSError:
        pass
    try:
        scratch = tempfile.mkdtemp(prefix="zwicker-")
    except OSError:
        return None
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return _writable(Path(scratch) / name)


def _writable(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder


def _compile() -> None:
    """In a process of its own: the compiler would hold the GIL, and never gives its memory back."""
    folder = cache_folder()
    if folder and not (folder / DONE_MARK).exists():
        with suppress(OSError):
            subprocess.run(
                [sys.executable, "-P", "-m", "zwicker.bots.kernel.warming"],
                env=os.environ | {"ZWICKER_CACHE": str(folder.parent)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                check=False,
            )


def _load() -> None:
    try:
        _compile()  # If that fails, the import below compiles here and shows why.
        from zwicker.bots.kernel.warming import warm_up

        warm_up()
    except Exception as error:
        import logging

        logging.getLogger("zwicker").exception("The search kernel could not be compiled; club stands in")
        _loaded.set_exception(error)
    else:
        _loaded.set_result(None)
