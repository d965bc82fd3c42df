"""The archives of Python for the browser: the standard library and Zwicker as bytecode, and Zwicker's data."""

import gzip
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from zwicker.game.errors import N_
from zwicker.pocket.builder.npm import run_node_script, zipped
from zwicker.text.language import LOCALES

# Those that the app imports. Each must be pure Python.
LIBRARIES = ("cachetools", "segno", "tomli_w")
_PACKAGE = Path(__file__).parents[2]
_DATA = (
    "bots/master.safetensors",
    "coach/*/*.toml",
    "coach/*/*.txt",
    "game/presets/*.toml",
)
_BYTECODE = ("stdlib.zip", "code.zip")


def bundles(pyodide: Mapping[str, bytes], cache: Path) -> dict[str, bytes]:
    data = {_name(path, _PACKAGE): path.read_bytes() for pattern in _DATA for path in _PACKAGE.glob(pattern)}
    # scripts/build_hook.py has made smaller catalogues, which take the place of the whole ones.
    data |= {_name(LOCALES / path.name, _PACKAGE): path.read_bytes() for path in LOCALES.glob("pocket/*.mo")}
    archives = {**_bytecode(pyodide, cache), "data.zip": zipped(data)}
    # Packed as a whole, which is smaller than file by file. Hosts meddle with files that end in .gz.
    return {name.replace(".zip", ".bin"): gzip.compress(content, mtime=0) for name, content in archives.items()}


def _bytecode(pyodide: Mapping[str, bytes], cache: Path) -> dict[str, bytes]:
    """Bytecode must come from the Python that runs it, so Pyodide makes it, under Node.js. The latest is cached."""
    packages = (_PACKAGE, *(Path(str(files(name))) for name in LIBRARIES))
    sources = {_name(path, package): path.read_bytes() for package in packages for path in package.rglob("*.py")}
    sources["segno/writers.py"] = b""  # The page draws the code itself, and this would bring in XML, HTTP and mail.
    folder = Path(__file__).parent
    inputs = {**pyodide, "sources.zip": zipped(sources), "bytecode.py": (folder / "bytecode.py").read_bytes()}
    failure = N_("Node.js could not run Pyodide. It needs version 18: {cause}")
    return run_node_script(folder / "compile.mjs", inputs, _BYTECODE, cache, failure)


def _name(path: Path, package: Path) -> str:
    return path.relative_to(package.parent).as_posix()
