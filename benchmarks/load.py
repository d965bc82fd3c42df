"""A club evening on many tables, over real sockets, on Linux. docs/figures.md has the method.

uv run --group dev python benchmarks/load.py [--tables N ...] [--seconds S] [--beside OTHER_ZWICKER]
"""

import argparse
import asyncio
import gc
import json
import random
import re
import resource
import sqlite3
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import uvloop
from servers import ZWICKER, ServerProcess, served
from websockets.asyncio.client import ClientConnection, connect

import zwicker
from zwicker.app.core.tokens import issue_token, new_id, new_secret
from zwicker.bots.greedy import greediest_moves
from zwicker.game.match import Match
from zwicker.game.position import read_table
from zwicker.game.turn import Turn
from zwicker.store import database, tables
from zwicker.store.table import Seat, Table

P99_LIMIT_MS = 100
PAUSE_LIMIT_MS = 100
MEMORY_LIMIT_MB = 400
MOST_OF_BASELINE = 0.75  # of its processor time a move
LEAST_PACE = 0.98  # of the moves that were due
MOVE_SECONDS = 2
TAP_SECONDS = 0.2
PATIENCE_SECONDS = 60
BOTS = ("greedy", "club", "greedy")  # Every fifth table has these, as the start page offers them.
RULES = zwicker.Rules.preset("jensen")
# What the page calls for a tap and for a move.
ROUTES = ("/api/operations/select_cards?table={}", "/api/operations/send_move?table={}")
ROUTES_OF_FIRST_RELEASE = ("/api/tables/{}/selection", "/api/tables/{}/moves")


def played_out(seed: int, deals: int) -> list[Match]:
    """Every state of a four-player match between greedy bots."""
    states = [Match.new(RULES, 4, deals, seed=seed)]
    while not (match := states[-1]).is_over:
        states.append(match.play(zwicker.bot("greedy", seed=1).choose(match.view(match.turn))))
    return states


class Line:
    """One HTTP connection that is kept open, as a browser's is."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self.writer = writer

    @staticmethod
    async def open(port: int) -> "Line":
        return Line(*await asyncio.open_connection("127.0.0.1", port))

    async def ask(self, method: str, path: str, token: str = "", body: object = None) -> int:
        """Returns the answer's status."""
        text = json.dumps(body) if body else ""
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
            f"Authorization: Bearer {token}\r\nAccept-Encoding: gzip\r\nAccept-Language: de-DE,de;q=0.9\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        await self._reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        return int(head[9:12])


class Party:
    """Four people at one table, or one person with aids and three bots."""

    def __init__(self, match: Match, ply: int, *, with_bots: bool) -> None:
        people = [issue_token(Seat(name), new_secret()) for name in ("A" if with_bots else "ABCD")]
        seats = (*(seat for seat, _token in people), *(Seat(bot=level) for level in BOTS if with_bots))
        self.table = Table(new_id(), match, seats, aids=with_bots, started=True, ply=ply, plies=tuple(range(ply)))
        self.acknowledged: list[tuple[int, str]] = []
        self.waits_ms: list[float] = []
        self.taps = 0
        self._tokens = [token for _seat, token in people]
        self._views: list[dict[str, Any]] = [{} for _ in people]
        self._changed = asyncio.Event()

    @property
    def ply(self) -> int:
        """The latest that every seat has seen."""
        return int(min(view.get("ply", -1) for view in self._views))

    async def sit_down(self, port: int) -> None:
        address = f"ws://127.0.0.1:{port}/api/tables/{self.table.id}/live"
        self._sockets = [await connect(address, proxy=None, ping_interval=None) for _ in self._tokens]
        self._watching = [asyncio.create_task(self._watch(*pair)) for pair in enumerate(self._sockets)]
        await self._until_a_persons_turn(self.table.ply)

    async def play(self, port: int, routes: Sequence[str], first: float, end: float) -> None:
        """The table makes a move every MOVE_SECONDS on average, its bots' moves included."""
        await asyncio.sleep(first - time.perf_counter())
        line, first_ply = await Line.open(port), self.ply
        with closing(line.writer):
            while max(due := first + MOVE_SECONDS * (self.ply - first_ply), time.perf_counter()) < end:
                await asyncio.sleep(due - time.perf_counter())
                await self._move(line, *(route.format(self.table.id) for route in routes))

    async def leave(self) -> None:
        for socket in self._sockets:
            await socket.close()
        await asyncio.gather(*self._watching)

    async def _move(self, line: Line, selecting: str, moving: str) -> None:
        """Taps the card and then each pile, and sends the move."""
        ply, seat = self.ply, self._views[0]["turn"]
        view, token = self._views[seat], self._tokens[seat]
        move = greediest_moves(Turn(RULES, 4, seat, tuple(view["hand"]), read_table(view["table"], 4)))[0]
        statuses = set()
        for piles in range(len(move.piles) + 1):
            statuses.add(await line.ask("POST", selecting, token, {"card": move.card, "piles": move.piles[:piles]}))
            self.taps += 1
            await asyncio.sleep(TAP_SECONDS)
        sent_at = time.perf_counter()
        if statuses | {await line.ask("POST", moving, token, {"ply": ply, "move": str(move)})} != {200}:
            raise RuntimeError(f"{move} or one of its taps was refused")
        self.acknowledged.append((ply, str(move)))
        await self._until(lambda: self.ply > ply)
        self.waits_ms.append(1000 * (time.perf_counter() - sent_at))
        await self._until_a_persons_turn(ply + 1)

    async def _until_a_persons_turn(self, least_ply: int) -> None:
        await self._until(lambda: self.ply >= least_ply and self._views[0]["turn"] < len(self._tokens))

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._changed.clear()
                await self._changed.wait()

    async def _watch(self, seat: int, socket: ClientConnection) -> None:
        await socket.send(json.dumps({"tokens": [self._tokens[seat]], "changes": True}))
        view = self._views[seat]
        async for message in socket:
            for key, value in json.loads(message).items():
                view[key.removeprefix("+")] = view[key[1:]] + value if key.startswith("+") else value
            self._changed.set()


class Evening(NamedTuple):
    moves: int
    server_seconds: float  # of processor time
    longest_pause_ms: float


def stored_parties(folder: Path, program: Sequence[str], count: int, matches: Sequence[Sequence[Match]]) -> list[Party]:
    """Each is at some moment of its first four deals, as in an evening of matches of the usual length."""
    dice = random.Random(count)
    moments = [(match, ply) for states in matches for ply, match in enumerate(states) if len(match.finished) < 4]
    parties = [Party(*dice.choice(moments), with_bots=number % 5 == 4) for number in range(count)]
    with served(folder, program):
        pass  # It makes a database of its own format, which may be older than ours.
    with closing(database.connect_in_memory(b"", "")) as db, db:
        db.execute("ATTACH ? AS theirs", (str(folder / database.FILE_NAME),))
        db.execute("BEGIN")
        for party in parties:
            tables.save(db, None, party.table)
        for name in ("tables", "seats", "decks", "moves"):
            columns = ", ".join(row["name"] for row in db.execute(f"PRAGMA theirs.table_info({name})"))
            db.execute(f"INSERT INTO theirs.{name} SELECT {columns} FROM main.{name}")
    return parties


async def longest_pause_ms(line: Line, end: float) -> float:
    """The slowest answer to a request that needs no work, which is sent 20 times a second."""
    longest = 0.0
    while (sent_at := time.perf_counter()) < end:
        await line.ask("GET", "/healthz")
        longest = max(longest, time.perf_counter() - sent_at)
        await asyncio.sleep(0.05)
    return 1000 * longest


async def play_evening(server: ServerProcess, parties: Sequence[Party], seconds: int) -> Evening:
    for party in parties:
        await party.sit_down(server.port)
    probe = await Line.open(server.port)
    has_operations = await probe.ask("GET", ROUTES[0]) != 404
    routes = ROUTES if has_operations else ROUTES_OF_FIRST_RELEASE
    plies, processor = sum(party.ply for party in parties), server.cpu_seconds()
    start, dice = time.perf_counter() + 0.1, random.Random(0)
    pause = asyncio.create_task(longest_pause_ms(probe, start + seconds))
    # People with bots move a quarter as often, so their first moves are spread four times as far.
    firsts = [start + dice.uniform(0, MOVE_SECONDS * (4 if party.table.aids else 1)) for party in parties]
    await asyncio.gather(
        *(p.play(server.port, routes, at, start + seconds) for p, at in zip(parties, firsts, strict=True))
    )
    evening = Evening(sum(party.ply for party in parties) - plies, server.cpu_seconds() - processor, await pause)
    for party in parties:
        await party.leave()
    return evening


def moves_lost(db: sqlite3.Connection, party: Party) -> int:
    stored = db.execute("SELECT ply, move FROM moves WHERE table_id = ?", (party.table.id,))
    return len(set(party.acknowledged) - set(map(tuple, stored)))


def measure(program: Sequence[str], count: int, seconds: int, matches: Sequence[Sequence[Match]]) -> tuple[bool, float]:
    """Whether the load holds, and the server's milliseconds of processor time a move."""
    with TemporaryDirectory() as name:
        parties = stored_parties(Path(name), program, count, matches)
        with served(Path(name), program) as server:
            moves, processor, pause = uvloop.run(play_evening(server, parties, seconds))
            megabytes = server.peak_megabytes()
        with closing(database.connect(Path(name))) as db:
            lost = sum(moves_lost(db, party) for party in parties)
    waits = sorted(wait for party in parties for wait in party.waits_ms)
    p99, due = waits[len(waits) * 99 // 100], count / MOVE_SECONDS
    is_quick = p99 <= P99_LIMIT_MS and pause <= PAUSE_LIMIT_MS and moves / seconds >= LEAST_PACE * due
    held = is_quick and megabytes <= MEMORY_LIMIT_MB and not lost
    print(
        f"{'This version' if program is ZWICKER else 'The other version'}, {count} tables:"
        f" {'holds' if held else 'does not hold'}\n"
        f"  From sending a move to the last seat seeing it: p50 {waits[len(waits) // 2]:.1f} ms, p99 {p99:.1f} ms\n"
        f"  {moves} moves, {moves / seconds:.1f} a second of {due:g} due; {sum(party.taps for party in parties)} taps;"
        f" {lost} lost; the longest pause {pause:.0f} ms\n"
        f"  At most {megabytes:.0f} MB; {1000 * processor / moves:.2f} ms of processor time a move, its taps included",
        flush=True,
    )
    return held, 1000 * processor / moves


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[500], help="one run for each number")
    parser.add_argument("--seconds", type=int, default=180, choices=range(1, 801), metavar="S", help="of play in a run")
    parser.add_argument("--beside", help="the `zwicker` command of another version, to be measured too")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The client's own pauses would be counted against the server.
    matches = [played_out(seed, deals=12) for seed in range(8)]
    passed = []
    for count in options.tables:
        held, cost = measure(ZWICKER, count, options.seconds, matches)
        if options.beside:
            share = cost / measure([options.beside], count, options.seconds, matches)[1]
            print(f"This version takes {share:.2f} of the other's processor time a move; limit {MOST_OF_BASELINE}")
            held &= share <= MOST_OF_BASELINE
        passed.append(held)
    return int(not passed[0])


if __name__ == "__main__":
    sys.exit(main())
