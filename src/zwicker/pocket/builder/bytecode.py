"""Compiles the modules that the browser can come to need. It runs in Pyodide under Node.js, as a script.

It follows every import statement, also those inside functions, so a module that is imported late is not missed.
"""

import dis
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from types import CodeType

_ROOTS = ("zwicker", "zwicker.pocket", "zwicker.pocket.bridge", "zwicker.pocket.warm_up")
_NEVER_IN_A_BROWSER = {"zwicker.bots.kernel.wasmtime_host"}
# Python imports these by name: the codecs of zipfile and of game/reading.py, and what its own C code asks for.
_UNNAMED = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "shift_jis", "unicode_escape")),
    *(f"encodings.utf_{name}" for name in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")),
    *("_pylong", "ctypes._layout"),
)
# The standard library reaches these only for its self-tests, command lines, help and networking.
_LEFT_OUT = {
    *("_pydatetime", "_pyio", "_pyrepl", "argparse", "cProfile", "doctest", "email", "ftplib", "getopt", "http"),
    *("mimetypes", "multiprocessing", "pdb", "platform", "pydoc", "tarfile", "unittest", "webbrowser", "xml"),
    *("code", "importlib.metadata", "importlib.resources", "pyodide.console", "pyodide.http", "urllib.request"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "concurrent.interpreters", "rlcompleter"),
    *(
        "_strptime",
        "gzip",
        "pprint",
        "asyncio.windows_events",
        "asyncio.windows_utils",
        "py_compile",
        "runpy",
        "tracemalloc",
        "uuid",
        "zoneinfo",
    ),
}


def _imports(code: CodeType, package: str) -> Iterator[str]:
    """The modules that the code may import, with the packages above them."""
    # Taking code apart is slow, and few functions import anything.
    instructions = dis.get_instructions(code) if dis.opmap["IMPORT_NAME"] in code.co_code[::2] else ()
    steps = [step for step in instructions if step.opname != "EXTENDED_ARG"]
    for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            module = importlib.util.resolve_name("." * level.argval + step.argval, package)
            yield from (module.rsplit(".", cut)[0] for cut in range(module.count(".") + 1))
            yield from (f"{module}.{name}" for name in names.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, package)


def _compile(source: str, target: str, roots: Iterable[str], is_wanted: Callable[[str], bool]) -> set[str]:
    """Writes the archive `target` with what `source` has of these modules and their imports. Returns all the others."""
    waiting, seen, others, compiled = set(roots), set(), set(), {}
    with zipfile.ZipFile(source) as sources:
        files = set(sources.namelist())
        while waiting:
            seen.add(module := waiting.pop())
            stem = module.replace(".", "/")
            path = next((path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in files), None)
            if path is None or not is_wanted(module):
                others.add(module)
                continue
            text = sources.read(path)
            # Pyodide reads its own docstrings, and a dataclass without one takes long to make one up.
            needs_docstrings = module.lstrip("_").startswith("pyodide") or b"\n@dataclass" in text
            code = compile(text, path, "exec", dont_inherit=True, optimize=0 if needs_docstrings else 2)
            compiled[path + "c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            waiting |= set(_imports(code, path.rpartition("/")[0].replace("/", "."))) - seen
    with zipfile.ZipFile(target, "w") as archive:
        for path, content in sorted(compiled.items()):
            archive.writestr(zipfile.ZipInfo(path), content)
    return others


def _is_kept(module: str) -> bool:
    return not any(module == name or module.startswith(f"{name}.") for name in _LEFT_OUT)


if __name__ == "__main__":
    at_start = set(sys.modules)
    standard = _compile("sources.zip", "code.zip", _ROOTS, lambda module: module not in _NEVER_IN_A_BROWSER)
    library = next(path for path in sys.path if path.endswith(".zip"))
    _compile(library, "stdlib.zip", {*at_start, *standard, *_UNNAMED}, lambda name: name in at_start or _is_kept(name))
