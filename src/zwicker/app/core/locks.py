"""Locks that are looked up by a key, such as a table's id."""

import threading
from weakref import WeakValueDictionary


class KeyedLocks:
    """A key's lock exists only while somebody holds it or waits for it."""

    def __init__(self) -> None:
        self._making = threading.Lock()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def of(self, key: str) -> threading.Lock:
        with self._making:
            return self._locks.setdefault(key, threading.Lock())
