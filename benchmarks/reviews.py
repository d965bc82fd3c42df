"""Whether open reviews delay hints, and whether a club is refused.

`uv run --group dev python benchmarks/reviews.py`
"""

import asyncio
import statistics
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from load import played_out
from servers import served

from zwicker.app.core.tokens import issue_token, new_id, new_secret
from zwicker.game.match import Match
from zwicker.store import database, tables
from zwicker.store.table import Seat, Table

RATIO_LIMIT = 3
REVIEWS, CLUB = 24, 60
HINTS = 12
CLUB_SECONDS = 15
SEAT, TOKEN = issue_token(Seat("A"), new_secret())


def table_at(match: Match, ply: int) -> Table:
    """A table at which the holder of TOKEN is to move, if anybody is."""
    seats = tuple(SEAT if seat == match.turn else issue_token(Seat("B"), new_secret())[0] for seat in range(4))
    return Table(new_id(), match, seats, aids=True, started=True, ply=ply, plies=tuple(range(ply)))


class Visitors:
    """People behind one address, who ask as the pages do."""

    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self.statuses: Counter[int] = Counter()

    async def ask(self, operation: str, body: object = None) -> float:
        """Returns the seconds until the answer."""
        start, status = time.perf_counter(), 202
        while status == 202:
            status = (await self._http.post(f"/api/operations/{operation}", json=body)).status_code
            self.statuses[status] += 1
        return time.perf_counter() - start

    async def hint(self, table: Table) -> float:
        return await self.ask(f"give_hint?table={table.id}")

    async def grade(self, table: Table, move: int) -> float:
        return await self.ask("grade_move", {"source": table.id, "deal": 1, "move": move})

    @asynccontextmanager
    async def reviewing(self, finished: Sequence[Table]) -> AsyncIterator[None]:
        """Each of these deals is being graded, move by move. At the end, all the pages are closed."""

        async def review(table: Table) -> None:
            for move in range(table.ply):
                await self.grade(table, move)

        reviews = [asyncio.create_task(review(table)) for table in finished]
        await asyncio.sleep(1)
        yield
        if any(each.done() for each in reviews):
            raise RuntimeError(f"A review ended too early: {[each.result() for each in reviews if each.done()]}")
        for each in reviews:
            each.cancel()
        await asyncio.wait(reviews)


@asynccontextmanager
async def visited(stored: Sequence[Table]) -> AsyncIterator[Visitors]:
    """A new server, which knows no answer yet. Its limit on searches is the default."""
    with TemporaryDirectory() as folder:
        with closing(database.connect(Path(folder))) as db, db:
            db.execute("BEGIN")
            for table in stored:
                tables.save(db, None, table)
        with served(Path(folder)) as server:
            async with httpx.AsyncClient(
                base_url=server.url,
                headers={"Authorization": f"Bearer {TOKEN}"},
                limits=httpx.Limits(max_connections=None),
                timeout=12,  # a page's patience
                trust_env=False,
            ) as http:
                yield Visitors(http)


async def main() -> int:
    matches = [played_out(seed, deals=1) for seed in range(CLUB + 1)]
    spare, *finished = (table_at(states[-1], len(states) - 1) for states in matches)
    warm_up, *in_play = (table_at(states[seed % 40], seed % 40) for seed, states in enumerate(matches))
    stored, timed = [spare, warm_up, *finished, *in_play], in_play[: 3 * HINTS : 3]

    async with visited(stored) as alone, visited(stored) as busy:
        for visitors in (alone, busy):
            await visitors.hint(warm_up)
            await visitors.grade(spare, 0)
        quiet = [await alone.hint(table) for table in timed]
        async with busy.reviewing(finished[:REVIEWS]):
            beside = [await busy.hint(table) for table in timed]
            known = statistics.median([await busy.grade(spare, 0) for _ in range(HINTS)])
            progress = await busy.ask("open_page", {"address": "progress"})
        after, usual = await busy.grade(spare, 1), await alone.grade(spare, 1)
        async with alone.reviewing(finished):
            hints = asyncio.gather(*map(alone.hint, in_play[1::4]))  # At each table of four, one person is to move.
            club, _ = await asyncio.gather(hints, asyncio.sleep(CLUB_SECONDS))

    ratio = sum(beside) / sum(quiet)
    statuses = alone.statuses + busy.statuses
    refused = sum(number for status, number in statuses.items() if status >= 400)
    print(f"A hint, mean of {HINTS}: {statistics.mean(quiet):.2f} s alone, {statistics.mean(beside):.2f} s", end=" ")
    print(f"beside {REVIEWS} reviews: {ratio:.2f}×")
    print(f"A known grade beside them, median: {1000 * known:.0f} ms")
    print(f"My progress beside them: {1000 * progress:.0f} ms")
    print(f"A new grade just after they are closed: {after:.2f} s, and {usual:.2f} s alone")
    print(f"{CLUB} reviews and {len(club)} hints at once: the last hint after {max(club):.1f} s")
    print(f"Of {statuses.total()} requests, {statuses[202]} were told to wait and {refused} were refused")
    return int(ratio > RATIO_LIMIT or refused > 0)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
