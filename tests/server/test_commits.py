"""Moves in a table's queue, while the disk is slow or full."""

import asyncio
import gc
import threading
from contextlib import closing, contextmanager

import pytest

import zwicker
from tests.server.in_process import hosted
from tests.servers import BILD, HANDS, TAKE, stacked_deck, store_table
from zwicker.app.core.refusal import Refusal
from zwicker.app.tables.moves import played
from zwicker.store import database, tables


@pytest.fixture
def ids(tmp_path):
    return [store_table(tmp_path, stacked_deck(HANDS, BILD), ["open"] * 4) for _ in range(3)]


async def seated_room(host, http, table_id):
    for _ in range(4):
        (await http.post(f"/api/tables/{table_id}/seats", json={})).raise_for_status()
    return host.app.rooms.get(table_id)


def start(host, room, ply=0, move=TAKE):
    def make_move():
        with room.locked():
            room.change(played(room.table, ply, ply, move))
            return room.table.ply

    return host.queues.at_table(room.table.id, make_move)


@contextmanager
def slow_disk(monkeypatch):
    """No table is saved until the block ends. The event says that a save has begun."""
    begun, ready, save = threading.Event(), threading.Event(), tables.save

    def slow(*arguments):
        begun.set()
        assert ready.wait(30)
        save(*arguments)

    monkeypatch.setattr(tables, "save", slow)
    try:
        yield begun
    finally:
        ready.set()


def stored_ply(folder, table_id):
    with closing(database.connect(folder)) as db:
        return tables.load(db, table_id).ply


def test_a_move_shows_only_once_it_is_stored_and_the_next_waits_for_it(tmp_path, ids, monkeypatch):
    async def run():
        async with hosted(tmp_path) as (host, http):
            room = await seated_room(host, http, ids[0])
            with slow_disk(monkeypatch) as begun:
                moves = [start(host, room), start(host, room), start(host, room, 1, "4H")]
                await asyncio.to_thread(begun.wait)
                assert (room.snapshot.table.ply, [move.done() for move in moves]) == (0, [False] * 3)
            assert await asyncio.gather(*moves) == [1, 1, 2]

    asyncio.run(run())
    assert stored_ply(tmp_path, ids[0]) == 2


def test_a_move_whose_caller_gives_up_reaches_both_the_disk_and_the_table(tmp_path, ids, monkeypatch):
    async def run():
        async with hosted(tmp_path) as (host, http):
            room = await seated_room(host, http, ids[0])
            with slow_disk(monkeypatch) as begun:
                move = start(host, room)
                await asyncio.to_thread(begun.wait)
                move.cancel()
            assert (await http.get(f"/api/tables/{ids[0]}")).json()["ply"] == 1

    asyncio.run(run())
    assert stored_ply(tmp_path, ids[0]) == 1


def test_a_move_that_cannot_be_stored_fails_alone_and_frees_its_table(tmp_path, ids, monkeypatch):
    save = tables.save

    def refusing(db, old, new):
        save(db, old, new)
        if new.id == ids[1]:
            raise OSError("the disk is full")

    async def run():
        async with hosted(tmp_path) as (host, http):
            rooms = [await seated_room(host, http, each) for each in ids]
            monkeypatch.setattr(tables, "save", refusing)
            one, refused, other = await asyncio.gather(*(start(host, room) for room in rooms), return_exceptions=True)
            assert (one, type(refused), refused.reason.code, other) == (1, Refusal, "not_stored", 1)
            assert [(await http.get(f"/api/tables/{each}")).json()["ply"] for each in ids] == [1, 0, 1]

    asyncio.run(run())
    assert [stored_ply(tmp_path, each) for each in ids] == [1, 0, 1]


def test_a_server_that_stops_stores_the_move_under_way_and_drops_the_next(tmp_path, ids, monkeypatch):
    async def run():
        async with hosted(tmp_path) as (host, http):
            room = await seated_room(host, http, ids[0])
            with slow_disk(monkeypatch) as begun:
                under_way, _next = start(host, room), start(host, room, 1, "4H")
                await asyncio.to_thread(begun.wait)
        assert await under_way == 1
        assert await asyncio.to_thread(room.lock.acquire, blocking=False)

    asyncio.run(run())
    assert stored_ply(tmp_path, ids[0]) == 1


def test_playing_leaves_nothing_for_the_garbage_collector():
    """A busy server puts its full collections off, so circles of objects would pile up."""
    match = zwicker.Match.new(zwicker.Rules.preset("jensen"), 4, 3, seed=1)
    moves, start_of_match = [], match
    while not match.is_over:
        moves.append(max(match.legal_moves(), key=lambda move: len(move.piles)))
        match = match.play(moves[-1])
    gc.collect()
    gc.disable()
    try:
        for move in moves:
            start_of_match = start_of_match.play(move)
        assert gc.collect() == 0
    finally:
        gc.enable()
