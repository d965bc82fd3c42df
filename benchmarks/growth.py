"""Whether a device's long history slows its start page and My progress.

`uv run --group dev python benchmarks/growth.py [SMALL LARGE]`
"""

import json
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import httpx
from load import played_out
from servers import served

from zwicker.app.core.tokens import issue_token, new_id, new_secret
from zwicker.app.progress.rating import FIRST_YARDSTICK
from zwicker.app.progress.summaries import Entry, save_entries, summed_up
from zwicker.pocket.device import Device
from zwicker.server.http.request import DEVICE_COOKIE
from zwicker.store import database, tables
from zwicker.store.table import Seat, Table

RATIO_LIMIT = 2
SAMPLES = 100
PAGES = {"The start page": "", "My progress": "progress"}
MATCHES_A_DAY = 3  # One of them is the deal of the day.
LEFT_UNFINISHED = 20  # one match in so many
POCKET_COOKIE = "pocket"


def original(seed: int, deals: int, *, is_over: bool = True) -> Table:
    states = played_out(seed, deals)
    ply = len(states) - (1 if is_over else 20)
    seats = (Seat("Anna", saw_result=is_over), *[Seat(bot=f"level{1 + seed % 6}")] * 3)
    return Table(new_id(), states[ply], seats, aids=True, started=True, ply=ply, plies=tuple(range(ply)))


def graded(entry: Entry) -> Entry:
    """With what the coach adds later. Its figures are made up, since real ones would take hours."""
    value: Any = entry.value
    added: dict[str, dict[str, object]] = {
        "deal": {"loss": round(random.uniform(0, 9), 1), "causes": ["points_left", "zwick_allowed"]},
        "rated": {"moves": 13, "advantage": round(random.gauss(-1, 2.7), 3), "yardstick": FIRST_YARDSTICK},
        "day": {"master": [25, 12]},
    }
    return entry._replace(value=value | added.get(entry.kind, {}))


def fill(folder: Path, count: int, cookie: str, originals: Sequence[Sequence[Table]]) -> bytes:
    """Stores copies of the originals as one device's matches, up to now, and returns the database's image."""
    days, finished, unfinished = originals
    now = time.time()
    with closing(database.connect_in_memory(b"", "growth")) as db:
        for age in reversed(range(count)):
            when, is_daily = now - age * 86400 / MATCHES_A_DAY, age % MATCHES_A_DAY == 0
            table = random.choice(days if is_daily else unfinished if age % LEFT_UNFINISHED == 1 else finished)
            seats = (issue_token(table.seats[0], cookie)[0], *table.seats[1:])
            day = datetime.fromtimestamp(when, UTC).date() if is_daily else None
            table = replace(table, id=new_id(), seats=seats, day=day)
            with patch("time.time", return_value=when):
                tables.save(db, None, table)
            save_entries(db, map(graded, summed_up(table, 0, when)))
            tables.mark_summed_up(db, table.id)
        (folder / database.FILE_NAME).write_bytes(image := db.serialize())
    return image


def from_server(client: httpx.Client, address: str) -> bytes:
    return client.post("/api/operations/open_page", json={"address": address}).raise_for_status().content


def from_pocket(device: Device, address: str) -> bytes:
    return device.call("open_page", "", "", json.dumps({"address": address}).encode()).encode()


def timed(open_page: Callable[[str], bytes], address: str) -> tuple[float, int]:
    """The milliseconds that the page's data took, and its bytes."""
    start = time.perf_counter()
    answer = open_page(address)
    milliseconds = 1000 * (time.perf_counter() - start)
    if b"judging by" not in answer:
        raise RuntimeError(f"The page has no rating: {answer[:200]!r}")
    return milliseconds, len(answer)


def main(small: int = 300, large: int = 3000) -> int:
    random.seed(1)
    originals = (
        [original(seed, deals=1) for seed in range(6)],
        [original(seed, deals=4) for seed in range(6)],
        [original(seed, deals=4, is_over=False) for seed in range(6)],
    )
    hosts: dict[tuple[str, int], Callable[[str], bytes]] = {}
    samples: dict[tuple[str, str], dict[int, list[tuple[float, int]]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        for count in (small, large):
            folder, cookie = Path(stack.enter_context(TemporaryDirectory())), new_secret()
            device = Device("", is_reachable=False)
            device.load(fill(folder, count, POCKET_COOKIE, originals))
            hosts["in the pocket edition", count] = partial(from_pocket, device)
            fill(folder, count, cookie, originals)
            address = stack.enter_context(served(folder)).url
            client = httpx.Client(base_url=address, cookies={DEVICE_COOKIE: cookie}, trust_env=False, timeout=30)
            hosts["on a server", count] = partial(from_server, stack.enter_context(client))
        for _sample in range(1 + SAMPLES):
            for page, address in PAGES.items():
                # Taking turns gives both sizes the same noise.
                for host, count in random.sample(list(hosts), len(hosts)):
                    samples[page, host][count].append(timed(hosts[host, count], address))
    ratios = []
    for (page, host), by_count in sorted(samples.items()):
        (few, few_bytes), (many, many_bytes) = (
            map(statistics.median, zip(*by_count[count][1:], strict=True)) for count in (small, large)
        )
        print(f"{page} {host}, median of {SAMPLES}, with {small} and {large} matches:")
        print(f"  {few:.1f} ms and {many:.1f} ms: {many / few:.2f}×")
        print(f"  {few_bytes / 1000:.1f} kB and {many_bytes / 1000:.1f} kB: {many_bytes / few_bytes:.2f}×")
        print(f"  {by_count[large][0][0]:.0f} ms the first time with {large}, as after an upgrade")
        ratios += [many / few, many_bytes / few_bytes]
    return int(max(ratios) > RATIO_LIMIT)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
