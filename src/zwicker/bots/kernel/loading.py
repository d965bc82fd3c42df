"""Gets the kernel ready in the background, so that nobody has to wait for the compiler."""

import atexit
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import Future, ThreadPoolExecutor  # noqa: F401 (cannot be imported once an exit has begun)
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

DONE_MARK = "compiled"
_SCRATCH_PREFIX = "zwicker-scratch-"
_EXIT_SECONDS = 10
_lock, _compiling, _loading = threading.Lock(), threading.Lock(), threading.Lock()
_exiting = threading.Event()
_loaded: Future[None] = Future()


def start() -> None:
    with _lock:
        if not (_loaded.running() or _loaded.done()):
            _loaded.set_running_or_notify_cancel()
            atexit.register(_before_exit)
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
        # After a reinstall Numba distrusts its cache, and would compile in the process that only meant to load.
        sources.update(str(path.stat().st_mtime).encode())
    sources.update(os.fsencode(Path(__file__).parent))  # Numba keeps each installation apart.
    name = f"kernel-{sources.hexdigest()[:16]}"
    try:
        return _writable(Path(os.environ.get("ZWICKER_CACHE") or user_cache_path("zwicker", appauthor=False)) / name)
    except OSError:
        pass
    try:
        scratch = tempfile.mkdtemp(prefix=_SCRATCH_PREFIX)
    except OSError:
        return None
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return _writable(Path(scratch) / name)


def _writable(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder


def _compile() -> None:
    """In a process of its own: the compiler would hold the GIL, and never gives its memory back.

    That process outlives an exit or a Ctrl-C, or a program that only runs briefly would never get its kernel.
    """
    with _compiling, suppress(OSError):
        folder = cache_folder()
        if folder is None or (folder / DONE_MARK).exists():
            return
        compiler = subprocess.Popen(
            [sys.executable, "-P", "-m", "zwicker.bots.kernel.warming"],
            env=os.environ | {"ZWICKER_CACHE": str(folder.parent)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        if folder.parent.name.startswith(_SCRATCH_PREFIX):  # Nobody would find its result.
            atexit.register(compiler.kill)
            atexit.register(_exiting.set)
        compiler.wait()


def _load() -> None:
    try:
        _compile()  # If that fails, the import below compiles here and shows why.
        with _loading:
            if _exiting.is_set():
                return
            from zwicker.bots.kernel.warming import warm_up

            warm_up()
    except Exception as error:
        import logging

        logging.getLogger("zwicker").exception("The search kernel could not be compiled; club stands in")
        if folder := cache_folder():
            shutil.rmtree(folder, ignore_errors=True)  # A damaged cache would fail at every start.
        _loaded.set_exception(error)
    else:
        _loaded.set_result(None)


def _before_exit() -> None:
    """Lets a load finish: an exit would tear LLVM down under the loading thread."""
    _exiting.set()
    with suppress(KeyboardInterrupt):
        _loading.acquire(timeout=_EXIT_SECONDS)
