"""Runs the shipped WebAssembly module with wasmtime. This is the usual host."""

import atexit
import ctypes
from functools import cache
from pathlib import Path
from typing import Any

import wasmtime

MODULE = Path(__file__).with_name("kernel.wasm")


@cache
def _module() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # Both would start threads of wasmtime's own, which a forked process then waits for in vain.
    config.parallel_compilation = False
    config.macos_use_mach_ports = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, MODULE.read_bytes())


atexit.register(_module.cache_clear)  # Later in the exit, wasmtime could no longer free them.


class WasmtimeInstance:
    def __init__(self) -> None:
        engine, module = _module()
        self._store = wasmtime.Store(engine)
        exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._run = exports["run"]
        self._start = exports["__heap_base"].value(self._store)
        # The module's memory cannot grow, so it never moves.
        self._address = ctypes.addressof(exports["memory"].data_ptr(self._store).contents) + self._start

    def run(self, job: bytes) -> int:
        self.write(0, job)
        return int(self._run(self._store, self._start))

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)
