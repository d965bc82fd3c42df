"""A thread pool for the event loop. Handing a job to ThreadPoolExecutor costs as much as a tap's whole answer."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_Job = tuple[Callable[[], Any], "asyncio.Future[Any]"]
_own = threading.local()


def on_loop(loop: asyncio.AbstractEventLoop, action: Callable[[], object]) -> None:
    """Has the event loop run an action. A job's actions wait until it ends, so that the loop is woken only once."""
    actions = getattr(_own, "actions", None)
    if actions is not None:
        actions.append(action)
    elif _is_on(loop):
        action()
    else:
        loop.call_soon_threadsafe(action)


def _is_on(loop: asyncio.AbstractEventLoop) -> bool:
    try:
        return asyncio.get_running_loop() is loop
    except RuntimeError:
        return False


class Threads:
    """Starts threads as they are needed, up to `most`. Call its methods on the event loop only."""

    def __init__(self, most: int, name: str) -> None:
        self._most = most
        self._name = name
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._unfinished = 0
        self._is_closed = False

    def run(self, job: Callable[[], _Result]) -> "asyncio.Future[_Result]":
        future = asyncio.get_running_loop().create_future()
        self._unfinished += 1
        if len(self._threads) < min(self._unfinished, self._most):
            self._threads.append(threading.Thread(target=self._work, name=self._name, daemon=True))
            self._threads[-1].start()
        self._jobs.put((job, future))
        return future

    def close(self) -> None:
        """Waits for the jobs that are running, and drops the others."""
        self._is_closed = True
        for _thread in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while self._do(self._jobs.get()):
            pass

    def _do(self, job: _Job | None) -> bool:
        """Runs one job, or returns False to end the thread. As a method, it leaves an idle thread no references."""
        if job is None or self._is_closed:
            return False
        function, future = job
        actions: list[Callable[[], object]] = []
        _own.actions = actions
        loop = future.get_loop()
        finish = partial(self._finish, future, actions)
        try:
            loop.call_soon_threadsafe(finish, future.set_result, function())
        except Exception as error:
            loop.call_soon_threadsafe(finish, future.set_exception, error)
        _own.actions = None
        return True

    def _finish(
        self,
        future: "asyncio.Future[Any]",
        actions: list[Callable[[], object]],
        settle: Callable[[Any], None],
        outcome: object,
    ) -> None:
        self._unfinished -= 1
        for action in actions:
            action()
        if not future.cancelled():
            settle(outcome)
