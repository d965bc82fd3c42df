"""Compiles the kernel's source for this processor with Numba. It needs the extra `zwicker[native]`."""

import ctypes
from functools import cache
from typing import Any

from zwicker.bots.kernel.layout import Memory
from zwicker.bots.kernel.source.entry import compile_entry


@cache
def _compiled() -> Any:
    return compile_entry()


class NativeInstance:
    def __init__(self) -> None:
        self._run = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)(_compiled().address)  # It releases the GIL.
        self._memory = Memory()
        self._address = ctypes.addressof(self._memory)

    def run(self, job: bytes) -> int:
        self.write(0, job)
        return int(self._run(self._address))

    def write(self, offset: int, data: bytes) -> None:
        ctypes.memmove(self._address + offset, data, len(data))

    def read(self, offset: int, size: int) -> bytes:
        return ctypes.string_at(self._address + offset, size)
