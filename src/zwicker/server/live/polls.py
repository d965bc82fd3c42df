"""What the server keeps between the requests of a page that cannot open a socket."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from zwicker.app.core.refusal import Refusal
from zwicker.game.errors import N_
from zwicker.server.live.feeds import Feed

_GRACE_SECONDS = 10


class Poller:
    """A watcher who stays at the table for as long as one poll soon follows another."""

    def __init__(self, feed: Feed, stay: ExitStack) -> None:
        """Closing `stay` gives back all that the watcher holds."""
        self.feed = feed
        self._stay = stay
        self._expiry: asyncio.TimerHandle | None = None
        self._expire_soon()

    @contextmanager
    def polling(self) -> Iterator[None]:
        """Allows one poll at a time. Otherwise one watcher could hold any number of connections."""
        if self._expiry is None:
            raise poll_ended()
        self._expiry.cancel()
        self._expiry = None
        try:
            yield
        except BaseException:
            self._stay.close()
            raise
        self._expire_soon()

    def _expire_soon(self) -> None:
        self._expiry = asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._stay.close)


def poll_ended() -> Refusal:
    return Refusal("poll_ended", N_("The connection to the table has ended."))
