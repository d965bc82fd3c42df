"""The queue for one kind of the coach's searches. Clients take turns, and a search that nobody waits for is dropped."""

import asyncio
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect

from zwicker.app.core.refusal import Refusal
from zwicker.game.errors import N_
from zwicker.server.live.threads import Threads

HOLD_SECONDS = 5.0  # well within a page's patience, and any proxy's
_PLACE_KEPT_SECONDS = 4
_Result = TypeVar("_Result")


class SearchQueue:
    """Call its methods on the event loop only. While `gives_way_to` is searching, this one uses a single thread."""

    def __init__(self, name: str, threads: int, most_of_a_client: int, gives_way_to: "SearchQueue | None" = None):
        self.running = 0
        self._threads = Threads(threads, name)
        self._width = threads
        self._most = most_of_a_client
        self._gives_way_to = gives_way_to
        self._numbers = count()
        # Requests and turns draw numbers, and the lowest number goes first.
        self._waiting: dict[str, dict[asyncio.Future[None], int]] = {}
        self._last_turns: dict[str, int] = {}  # of the clients that are waiting
        self._kept_numbers: dict[Hashable, int] = {}

    async def run(self, client: str, call: Hashable, job: Callable[[], _Result], gone: asyncio.Future[Any]) -> _Result:
        """Runs the job in its turn, unless the caller is `gone` by then.

        A long wait ends with the code `waiting`. If the same `call` then comes again, it has kept its place.
        """
        if len(self._waiting.get(client, ())) >= self._most:
            raise Refusal("coach_busy", N_("The coach is busy. Please try again in a moment."))
        loop = asyncio.get_running_loop()
        turn, number = loop.create_future(), self._kept_numbers.pop(call, next(self._numbers))
        self._waiting.setdefault(client, {})[turn] = number
        self._give_turns()
        try:
            await asyncio.wait([turn, gone], timeout=HOLD_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            if gone.done():
                raise ClientDisconnect
            if turn.done():
                return await self._threads.run(job)
            self._kept_numbers[call] = number
            loop.call_later(_PLACE_KEPT_SECONDS, self._kept_numbers.pop, call, None)
            raise Refusal("waiting", N_("Waiting for the coach …"))
        finally:
            self._leave(client, turn)

    def close(self) -> None:
        self._threads.close()

    def _leave(self, client: str, turn: asyncio.Future[None]) -> None:
        self.running -= turn.done()
        if not turn.done():
            self._remove(client, turn)
        self._give_turns()

    def _remove(self, client: str, turn: asyncio.Future[None]) -> None:
        del self._waiting[client][turn]
        if not self._waiting[client]:
            del self._waiting[client]
            self._last_turns.pop(client, None)

    def _number_of(self, client: str) -> int:
        """That of its oldest request, unless it has had a turn since."""
        return max(min(self._waiting[client].values()), self._last_turns.get(client, 0))

    def _give_turns(self) -> None:
        width = 1 if self._gives_way_to and self._gives_way_to.running else self._width
        while self._waiting and self.running < width:
            client = min(self._waiting, key=self._number_of)
            own = self._waiting[client]
            turn = min(own, key=own.__getitem__)
            self._last_turns[client] = next(self._numbers)
            self._remove(client, turn)
            self.running += 1
            turn.set_result(None)
