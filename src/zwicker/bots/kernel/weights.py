"""Reads and writes `master`'s weights files. docs/bots.md describes their two versions.

The safetensors library would do the reading, but every visitor of the pocket edition would have to download it with
NumPy, and its errors would not be translated.
"""

import json
import math
import struct
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike, fspath
from pathlib import Path

from zwicker.bots.kernel.layout import FEATURES, HIDDEN, Net, Nets
from zwicker.game.errors import N_, InputError, excerpt

VERSION = 2
_LARGEST_FILE = 1_000_000
_FOLDER = Path(__file__).parent.parent / "weights"
SHIPPED = {
    "current": _FOLDER / "current.safetensors",
    "solo": _FOLDER / "solo.safetensors",  # for three or four who each play for themselves
    "first": _FOLDER / "first.npy",
}
_UNREADABLE = N_("The weights in {file} cannot be read: {cause}")
_FORMAT = "zwicker-master"
_METADATA = {"format": _FORMAT, "version": str(VERSION)}
_NETS = ("policy", "value", "outlook", "plain")
_OPTIONAL = ("outlook", "plain")
_FLOATS = {"F16": "e", "F32": "f"}
_NUMPY_START = b"\x93NUMPY\x01\x00"
_FIRST_FEATURES, _FIRST_HIDDEN = 160, 64
_FIRST_USED = 144  # The other rows hold chance numbers, and later features have taken their places.

# A tensor's rows. Each row has one number for each hidden unit.
_Rows = list[tuple[float, ...]]


@dataclass(frozen=True, eq=False)
class Weights:
    nets: bytes  # a `Nets`
    version: int = VERSION
    has_outlook: bool = True  # Training adds these two networks last.
    has_plain: bool = True


@cache
def shipped(name: str) -> Weights:
    weights = read(SHIPPED[name])
    return weights if name == "current" else _with_a_plain_network(weights)


def load_shipped() -> None:
    for name in SHIPPED:
        shipped(name)


def named(name: str | PathLike[str]) -> Weights:
    """The weights that come with Zwicker under this name, or else those in the file of this name."""
    if name in SHIPPED:
        return shipped(name)
    file = fspath(name)
    return _with_a_plain_network(read(Path.home() / file[2:] if file.startswith("~/") else Path(file)))


def _with_a_plain_network(weights: Weights) -> Weights:
    """That network only imitates `club`, so the one of `current` suits any policy. Sharing it keeps files small."""
    if weights.has_plain or weights.version == 1:
        return weights
    lender, nets = shipped("current"), Nets.from_buffer_copy(weights.nets)
    nets.plain = Nets.from_buffer_copy(lender.nets).plain
    return replace(weights, nets=bytes(nets), has_plain=lender.has_plain)


def read(path: Path) -> Weights:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError as error:
        raise InputError("bad_weights", _UNREADABLE, file=path, cause=error.strerror) from error
    try:
        return _version_1(data) if data.startswith(_NUMPY_START) else _version_2(data)
    except InputError as error:
        raise InputError("bad_weights", _UNREADABLE, file=path, cause=error.reason) from error
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError, struct.error) as error:
        raise InputError("bad_weights", N_("{file} is no weights file of master, or is damaged."), file=path) from error


def to_bytes(nets: Nets) -> bytes:
    header: dict[str, object] = {"__metadata__": _METADATA}
    data = b""
    for name in _NETS:
        net = getattr(nets, name)
        units = max(net.units, 1)
        for part, rows in {"first": net.first, "gate": net.gate, "second": [net.second]}.items():
            start = len(data)
            rows = _without_last_zeros([row[:units] for row in rows]) if part == "gate" else rows
            data += b"".join(struct.pack(f"<{units}e", *row[:units]) for row in rows)
            header[f"{name}.{part}"] = {
                "dtype": "F16",
                "shape": [len(rows), units],
                "data_offsets": [start, len(data)],
            }
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def _without_last_zeros(rows: list[list[float]]) -> list[list[float]]:
    return rows[: max((number + 1 for number, row in enumerate(rows) if any(row)), default=0)]


def _version_1(data: bytes) -> Weights:
    """NumPy's format: a header that states its own length, and then each network's two layers in one flat array."""
    layers = _FIRST_FEATURES + 1
    rows = _rows(data[10 + int.from_bytes(data[8:10], "little") :], 2 * layers, _FIRST_HIDDEN)
    policy, value = (
        _net(own[:_FIRST_USED], [], own[-1:], minds_passes=False) for own in (rows[:layers], rows[layers:])
    )
    return Weights(bytes(Nets(policy, value)), version=1, has_outlook=False, has_plain=False)


def _version_2(data: bytes) -> Weights:
    """The safetensors format: the length of a JSON header, that header, and the tensors."""
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    _check_metadata(dict(dict(header).get("__metadata__") or {}))

    def tensor(name: str) -> _Rows:
        if name not in header:
            raise InputError("bad_weights", N_("These weights lack the tensor {name}."), name=name)
        shape, kind = header[name]["shape"], _FLOATS.get(header[name]["dtype"])
        if kind is None or len(shape) != 2 or (name.endswith("second") and shape[0] != 1):
            template = N_("The tensor {name} must have the type F16 or F32, and the shape {shape}.")
            wanted = "[1, n]" if name.endswith("second") else "[m, n]"
            raise InputError("bad_weights", template, name=name, shape=wanted)
        count, units = shape
        if count > FEATURES or units > HIDDEN:
            template = N_("These weights have the shape {shape}, and there is room only for {most}.")
            raise InputError("bad_weights", template, shape=f"{count} × {units}", most=f"{FEATURES} × {HIDDEN}")
        first, last = header[name]["data_offsets"]
        return _rows(data[start + first : start + last], count, units, kind)

    def net(name: str) -> Net:
        if name in _OPTIONAL and f"{name}.second" not in header:
            return Net()
        return _net(*(tensor(f"{name}.{part}") for part in ("first", "gate", "second")), minds_passes=name != "plain")

    nets = Nets(*map(net, _NETS))
    return Weights(bytes(nets), has_outlook=any(nets.outlook.second), has_plain=any(nets.plain.second))


def _check_metadata(found: dict[str, object]) -> None:
    version = str(found.get("version"))
    if found.get("format") == _FORMAT and version.isdecimal() and int(version) > VERSION:
        template = N_("These weights have version {version}, and this Zwicker reads only up to version {newest}.")
        raise InputError("bad_weights", template, version=excerpt(version), newest=VERSION)
    if (found.get("format"), version) != (_FORMAT, str(VERSION)):
        raise InputError("bad_weights", N_("These weights lack the metadata {wanted}."), wanted=json.dumps(_METADATA))


def _rows(data: bytes, count: int, units: int, kind: str = "e") -> _Rows:
    rows = list(struct.iter_unpack(f"<{units}{kind}", data))
    if len(rows) != count:
        raise ValueError("the wrong number of weights")
    if not math.isfinite(sum(map(sum, rows))):
        raise InputError("bad_weights", N_("One of these weights is infinite or not a number."))
    return rows


def _net(first: _Rows, gate: _Rows, second: _Rows, *, minds_passes: bool = True) -> Net:
    """Features and units that the file does not have get the weight 0."""
    [output] = second
    return Net(tuple(first), tuple(gate), output, len(output), minds_passes)
