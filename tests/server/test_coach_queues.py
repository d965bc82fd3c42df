"""Reviews delay neither hints nor known grades, and the coach's queues are fair."""

import asyncio
import threading
from contextlib import closing
from functools import partial

import pytest
from starlette.requests import ClientDisconnect

from tests.server.clients import OPERATE
from tests.server.in_process import hosted
from tests.server.test_queues import play_at, stored
from tests.servers import store_table
from zwicker import Deal, Rules, bot
from zwicker.app.core.refusal import Refusal
from zwicker.app.reviews import reviews
from zwicker.coach.review import Grade
from zwicker.server.live import searches
from zwicker.server.live.searches import Searches


@pytest.fixture(autouse=True)
def _one_core_for_searches(monkeypatch):
    monkeypatch.setattr(searches, "all_cores", lambda: 2)


class Line:
    """A queue with one thread, which a first job holds until `go` is set."""

    def __init__(self, queue):
        self.queue, self.go, self.done, self.gone = queue, threading.Event(), [], {}
        self.first = asyncio.create_task(queue.for_client("review", "first", 0, self.go.wait, asyncio.Future()))

    async def join(self, client, name):
        self.gone[name] = asyncio.Future()
        job = partial(self.done.append, name)
        task = asyncio.create_task(self.queue.for_client("review", client, name, job, self.gone[name]))
        await asyncio.sleep(0)
        return task


def in_a_line(test):
    async def run():
        with closing(Searches(3)) as queue:
            line = Line(queue)
            try:
                await test(line)
            finally:
                line.go.set()
            await line.first
            assert await asyncio.wait_for(queue.for_bot("review", lambda: "free again"), 30) == "free again"
            return line.done

    return asyncio.run(run())


def test_clients_take_turns_and_only_one_beyond_its_limit_is_refused():
    async def test(line):
        tasks = [await line.join(name[0], name) for name in ("a1", "a2", "a3", "a4", "b1", "b2")]
        with pytest.raises(Refusal, match="busy"):
            await tasks.pop(3)
        line.go.set()
        await asyncio.gather(*tasks)

    assert in_a_line(test) == ["a1", "b1", "a2", "b2", "a3"]


def test_a_search_that_nobody_waits_for_is_dropped():
    async def test(line):
        left, stayed = await line.join("a", "left"), await line.join("a", "stayed")
        line.gone["left"].set_result(None)
        with pytest.raises(ClientDisconnect):
            await left
        line.go.set()
        await stayed

    assert in_a_line(test) == ["stayed"]


@pytest.mark.parametrize("latecomer", ["a", "b"])
def test_whoever_is_told_to_wait_keeps_their_place(monkeypatch, latecomer):
    async def test(line):
        with monkeypatch.context() as patch, pytest.raises(Refusal) as told:
            patch.setattr(searches, "HOLD_SECONDS", 0.01)
            await (await line.join("a", "early"))
        assert told.value.code == "waiting"
        tasks = [await line.join(latecomer, "late"), await line.join("a", "early")]
        line.go.set()
        await asyncio.gather(*tasks)

    assert in_a_line(test) == ["early", "late"]


def test_a_core_that_comes_free_goes_to_the_most_urgent_kind(monkeypatch):
    monkeypatch.setattr(searches, "all_cores", lambda: 5)
    kinds, done = ("review", "searching bot", "search"), []

    async def run():
        with closing(Searches(3)) as queue:
            go, one_core = threading.Event(), threading.Event()
            held = [queue.for_bot(kind, partial(go.wait, 30)) for kind in kinds]
            held.append(queue.for_bot("review", partial(one_core.wait, 30)))
            held = [asyncio.create_task(each) for each in held]
            later = [asyncio.create_task(queue.for_bot(kind, partial(done.append, kind))) for kind in kinds]
            await asyncio.sleep(0)
            one_core.set()
            await asyncio.gather(*later)
            go.set()
            await asyncio.gather(*held)

    asyncio.run(run())
    assert done == ["search", "searching bot", "review"]


def test_while_reviews_wait_a_hint_and_a_known_grade_are_given(tmp_path, monkeypatch, request):
    rules, go = Rules.preset("jensen"), threading.Event()
    deal = Deal.new(rules, deck=rules.pack)
    while not deal.is_over:
        deal = deal.play(bot("greedy", seed=1).choose(deal.view(deal.turn)))
    moves = [str(play.move) for play in deal.history]
    finished, other = store_table(tmp_path, rules.pack, ["greedy"] * 4, moves), stored(tmp_path)

    def grade(view, move):
        assert not view.history or go.wait(30)
        return Grade(move, move, 0, 0, "good")

    monkeypatch.setattr(reviews, "grade", grade)
    reviews.graded.cache_clear()
    request.addfinalizer(reviews.graded.cache_clear)
    monkeypatch.setattr(searches, "HOLD_SECONDS", 0.05)

    async def run():
        async with hosted(tmp_path) as (_host, http):

            async def status_of(move):
                body = {"source": finished, "deal": 1, "move": move}
                return (await http.post(f"{OPERATE}grade_move", json=body)).status_code

            assert await status_of(0) == 200
            one, two = (asyncio.create_task(status_of(move)) for move in (1, 2))
            try:
                assert await next(asyncio.as_completed([one, two])) == 202
                assert await status_of(0) == 200
                assert await play_at(http, other) == {"ply": 1}
            finally:
                go.set()
            assert {await one, await two} == {200, 202}

    asyncio.run(run())
