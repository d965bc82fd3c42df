"""Puts off Python's full garbage collections until few people are playing, because they pause every table.

With 500 tables in play, Python would make at least one a minute, and each takes over 400 ms and finds nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_LOOK_SECONDS = 60
_QUIET_SOCKETS = 200  # With so few, a collection is short.
_NEVER = 2**31 - 1
_YOUNG_OBJECTS = 1000  # more would save little, and 10,000 pause a busy server for 70 ms
# Python's own blocks of memory that a socket and its share of a table need, generously counted.
_BLOCKS_A_SOCKET = 2000


async def collect_when_quiet(open_sockets: Callable[[], int]) -> None:
    """Each young object is looked at once. A server that is never quiet collects all once its memory has doubled."""
    gc.set_threshold(_YOUNG_OBJECTS, _NEVER, _NEVER)
    after_last = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        blocks, sockets = sys.getallocatedblocks(), open_sockets()
        if sockets <= _QUIET_SOCKETS:
            is_due = blocks > 1.2 * after_last
        else:
            is_due = blocks > 2 * max(after_last, sockets * _BLOCKS_A_SOCKET)
        if is_due:
            gc.collect()
            after_last = sys.getallocatedblocks()
