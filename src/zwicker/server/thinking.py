"""Bots think on threads of their own, off the event loop."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from zwicker.bots import bot
from zwicker.game.moves import Move
from zwicker.game.view import View


class Thinkers:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "bot")

    async def choose(self, level: str, view: View) -> Move:
        return await asyncio.get_running_loop().run_in_executor(self._pool, lambda: bot(level).choose(view))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
