"""The threads on which bots think. The more searches are waiting, the shorter each one is."""

from zwicker.bots import SEARCHING, bot
from zwicker.bots.searching import MASTER_SECONDS, STRONG_PLAYOUTS, SearchingBot, all_cores
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.server.live.threads import Threads

_SHORTEST_SECONDS = 0.005


def search_threads() -> int:
    return max(1, all_cores() - 1)  # One core is the event loop's.


class BotPool:
    def __init__(self) -> None:
        self._threads = search_threads()
        self._searches = Threads(self._threads, "search")
        self._simple = Threads(1, "bot")  # apart, so that a simple bot never queues behind a search
        self._searching = 0

    async def choose(self, level: str, view: View, seed: int | None = None) -> Move:
        """The bot's move. With a seed, the load never shortens its search."""
        if level not in (*SEARCHING, "level5"):
            return await self._simple.run(lambda: bot(level, seed).choose(view))
        self._searching += 1
        try:
            return await self._searches.run(lambda: self._search(level, view, seed))
        finally:
            self._searching -= 1

    def seconds(self) -> float:
        """A search's budget under the present load, such that the whole queue takes about one full budget."""
        return max(MASTER_SECONDS * min(1, self._threads / max(self._searching, 1)), _SHORTEST_SECONDS)

    def close(self) -> None:
        for pool in (self._searches, self._simple):
            pool.close()

    def _search(self, level: str, view: View, seed: int | None) -> Move:
        if level == "level5":  # Its search is too short to be worth cutting.
            return bot(level, seed).choose(view)
        playouts = STRONG_PLAYOUTS if level == "strong" else None
        seconds = self.seconds() if seed is None else None
        return SearchingBot(level, seed, seconds, playouts, cores=1).choose(view)
