import asyncio
import threading
from contextlib import closing

import pytest

from tests.server.in_process import hosted
from tests.servers import BILD, HANDS, Server, stacked_deck, store_table
from zwicker import Deal, Rules, bot
from zwicker.bots import LADDER, master, strong
from zwicker.bots.halving import Budget
from zwicker.bots.searching import MASTER_SECONDS, STRONG_PLAYOUTS, SearchingBot
from zwicker.server.live.bots import BotPool

VIEW = Deal.new(Rules.preset("jensen"), seed=1).view(0)
LEGAL = list(VIEW.legal_moves())


@pytest.fixture
def pool(monkeypatch):
    """With one thread for searches."""
    monkeypatch.setattr("zwicker.server.live.bots.all_cores", lambda: 2)
    with closing(BotPool()) as made:
        yield made


@pytest.fixture
def searches(monkeypatch):
    """Searches that note their budgets, and last until `go` is set."""
    budgets, go = [], threading.Event()

    def choose(self, view):
        budgets.append(self.seconds)
        assert go.wait(30)
        return LEGAL[0]

    monkeypatch.setattr(SearchingBot, "choose", choose)
    return budgets, go


async def queued(pool, count):
    tasks = [asyncio.create_task(pool.choose("master", VIEW)) for _ in range(count)]
    await asyncio.sleep(0)
    return asyncio.gather(*tasks)


def test_a_table_with_master_and_strong_plays_on(make, tmp_path):
    with Server(tmp_path / "data") as server:
        assert make("open", "master", "strong", at=server, deals=1).sit(0).finish()["over"]
        assert server.log.read_text() == ""


def test_at_a_table_each_searching_bot_plays_what_its_own_search_found(tmp_path, monkeypatch):
    found = []

    def noting(name, search):
        def choose(view, seed, budget, *more):
            move = search(view, seed, budget, *more)
            found.append((name, budget.playouts, view.seat, str(move)))
            return move

        return choose

    monkeypatch.setattr(master, "choose", noting("master", master.choose))
    monkeypatch.setattr(strong, "choose", noting("strong", strong.choose))
    table_id = store_table(tmp_path, stacked_deck(HANDS, BILD), ["master", "strong", "club", "open"])

    async def play():
        async with hosted(tmp_path) as (_host, http), asyncio.timeout(60):
            await http.post(f"/api/tables/{table_id}/seats")
            while (view := (await http.get(f"/api/tables/{table_id}")).json())["turn"] != 3:
                await asyncio.sleep(0.05)
            return [line["move"] for line in view["history"]]

    first, second, _clubs = asyncio.run(play())
    assert found == [("master", None, 0, first), ("strong", STRONG_PLAYOUTS, 1, second)]


def test_the_budget_shrinks_under_load_and_recovers(pool, searches):
    budgets, go = searches

    async def rush():
        answers = await queued(pool, 10)
        assert pool.seconds() == pytest.approx(MASTER_SECONDS / 10)
        more = await queued(pool, 990)
        assert pool.seconds() == 0.005
        go.set()
        await asyncio.gather(answers, more)
        await pool.choose("master", VIEW)

    asyncio.run(rush())
    assert min(budgets) == 0.005
    assert budgets[-1] == MASTER_SECONDS


def test_a_simple_bot_does_not_queue_behind_searches(pool, searches):
    async def overtake():
        answers = await queued(pool, 3)
        assert await pool.choose("greedy", VIEW) in LEGAL
        assert not answers.done()
        searches[1].set()
        await answers

    asyncio.run(overtake())


@pytest.mark.parametrize("level", ["strong", "master"])
def test_the_first_move_of_a_searching_bot_is_searched(pool, monkeypatch, level):
    monkeypatch.setattr(f"zwicker.bots.{level}.choose", lambda *_: f"{level}'s move")
    assert asyncio.run(pool.choose(level, VIEW)) == f"{level}'s move"


def test_level6_searches_apart_from_the_lower_levels_and_only_without_a_seed_is_it_cut_short(pool, monkeypatch):
    budgets, go = {}, threading.Event()

    def choose(view, seed, budget, cores, tuning, moves):
        budgets[seed] = budget
        assert go.wait(30)
        return LEGAL[0]

    monkeypatch.setattr(master, "choose", choose)

    async def overtake():
        answers = asyncio.gather(*(pool.choose("level6", VIEW, seed) for seed in (0, None, 7)))
        for level in LADDER[:-2]:
            assert await pool.choose(level, VIEW, 7) == bot(level, 7).choose(VIEW)
        assert not answers.done()
        go.set()
        await answers

    asyncio.run(overtake())
    assert budgets[0] == budgets[7] == Budget(4000, None)
    assert budgets[None].deadline is not None
