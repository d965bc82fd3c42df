"""How kernel functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from zwicker.bots.kernel.loading import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Without Numba's runtime, an allocation does not compile and no reference is counted. Sums may be reordered, so that
# they can use vector instructions.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}, "no_cfunc_wrapper": True}


def inner(function: _Function) -> _Function:
    """For a function that only other kernel functions call."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """For an inner function that profiling showed to be worth copying into its callers."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(function: _Function) -> _Function:
    """For a function that Python calls. It releases the GIL, and is cached with everything that it calls."""
    folder, usual = cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)  # Only for this moment: the setting is shared with other users of Numba.
    try:
        return cast(_Function, numba.njit(nogil=True, cache=folder is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual
