"""Gives each thread an instance of the kernel, from the host that this process uses."""

import atexit
import threading
from collections.abc import Callable
from typing import Protocol

from zwicker.bots.kernel.layout import Memory


class Instance(Protocol):
    """The kernel with a `layout.Memory` of its own. Only one thread may use it."""

    def run(self, job: bytes) -> int:
        """Copies a `layout.Job` to the start of the memory, does it, and returns its task's number."""
        ...

    def write(self, offset: int, data: bytes) -> None:
        """Overwrites a part of the memory."""
        ...

    def read(self, offset: int, size: int) -> bytes:
        """Returns a part of the memory."""
        ...


Host = Callable[[], Instance]
_host: Host | None = None
_starting = threading.Lock()
_per_thread = threading.local()


def use_host(host: Host | None) -> None:
    """Runs all later searches with this host. None stands for the usual one, wasmtime."""
    global _host, _per_thread
    _host, _per_thread = host, threading.local()


atexit.register(use_host, None)  # Frees the instances while their host's modules are still whole.


def instance() -> Instance:
    """Returns this thread's instance. The first call of a process loads the kernel, in a fraction of a second."""
    own: Instance | None = getattr(_per_thread, "instance", None)
    if own is None:
        with _starting:  # Threads that start together would each load the module.
            own = _per_thread.instance = (_host or _wasmtime_host())()
    return own


def instance_with(nets: bytes) -> Instance:
    """Returns this thread's instance, with these `layout.Nets` in its memory. They are too large for each job."""
    own = instance()
    if getattr(_per_thread, "holding", ()) != (own, nets):
        own.write(Memory.nets.offset, nets)
        _per_thread.holding = own, nets
    return own


def _wasmtime_host() -> Host:
    from zwicker.bots.kernel.wasmtime_host import WasmtimeInstance  # A browser has no wasmtime.

    return WasmtimeInstance
