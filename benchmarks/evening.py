"""Whether a large evening slows typing a result, and the polls. `uv run --group dev python benchmarks/evening.py`"""

import json
import random
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from servers import served

from zwicker.app.core.tokens import new_secret
from zwicker.pocket.device import Device
from zwicker.server.http.request import DEVICE_COOKIE

RATIO_LIMIT = 5
SIZES = SMALL, LARGE = (60, 3), (200, 20)  # players and rounds
SAMPLES = 100

Call = Callable[..., Any]


def on_server(client: httpx.Client, name: str, /, **body: object) -> Any:
    response = client.post(f"/api/operations/{name}", json=body).raise_for_status()
    return response.json() if response.content else None


def in_pocket(device: Device, name: str, /, **body: object) -> Any:
    """With what the worker has to store afterwards."""
    answer = json.loads(device.call(name, "", "", json.dumps(body).encode()))["answer"]
    if device.changes():
        device.mark_stored()
    return answer


def timings(call: Call, players: int, rounds: int) -> Iterator[dict[str, float]]:
    """Fills an evening with results. Each step then types one anew and polls, and gives the milliseconds."""
    call = partial(call, evening=call("begin_evening", name="Preiszwickern", day="2027-01-15", rounds=rounds)["id"])
    names = ("".join(random.choices("abdefghiklmnoprstu", k=12)).title() for _ in range(players))
    call("add_names", text="\n".join(names))
    desk = call("draw_rounds", round=1, draws=0)
    tables = [
        {"table": state["key"], "players": [player["id"] for player in table["players"]]}
        for each, states in zip(desk["board"]["rounds"], desk["tables"], strict=True)
        for table, state in zip(each["tables"], states, strict=True)
    ]

    def timed(name: str, **body: object) -> tuple[Any, float]:
        start = time.perf_counter()
        return call(name, **body), 1000 * (time.perf_counter() - start)

    for table in tables:
        call("type_totals", **table, totals=[60, 62])
    for number in range(SAMPLES):
        table = random.choice(tables)
        changed, typing = timed("type_totals", **table, totals=[number, 122 - number])
        yield {
            "Typing a result": typing,
            "A phone's poll, after a change": timed("read_slip", table=table["table"])[1],
            "A poll without news": timed("read_board", known=changed["revision"])[1],
        }


def main() -> int:
    random.seed(1)
    samples: dict[tuple[str, str], dict[tuple[int, int], list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        steps = {}
        for size in SIZES:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            address = stack.enter_context(served(folder)).url
            client = httpx.Client(base_url=address, cookies={DEVICE_COOKIE: new_secret()}, trust_env=False, timeout=120)
            steps["on a server", size] = timings(partial(on_server, stack.enter_context(client)), *size)
            steps["in the pocket edition", size] = timings(partial(in_pocket, Device("", is_reachable=False)), *size)
        for _sample in range(SAMPLES):
            # Taking turns gives both sizes the same noise.
            for host, size in random.sample(list(steps), len(steps)):
                for what, milliseconds in next(steps[host, size]).items():
                    samples[what, host][size].append(milliseconds)
    ratios = []
    for (what, host), by_size in sorted(samples.items()):
        few, many = statistics.median(by_size[SMALL]), statistics.median(by_size[LARGE])
        print(f"{what} {host}, median of {SAMPLES}: {few:.1f} ms and {many:.1f} ms: {many / few:.2f}×")
        ratios.append(many / few)
    return int(max(ratios) > RATIO_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
