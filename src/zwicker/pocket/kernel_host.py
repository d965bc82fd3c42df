"""Runs the kernel in the browser's own WebAssembly engine."""

from typing import Any


class BrowserInstance:
    """`kernel` is the object that static/python.js makes around the module."""

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel

    def run(self, job: bytes) -> int:
        self.write(0, job)
        return int(self._kernel.run())

    def write(self, offset: int, data: bytes) -> None:
        self._kernel.part(offset, len(data)).assign(data)

    def read(self, offset: int, size: int) -> bytes:
        return bytes(self._kernel.part(offset, size).to_bytes())
