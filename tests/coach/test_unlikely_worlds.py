"""A search drops the worlds that are far less likely than its first ones, and now and then that is all of them."""

import pytest

from zwicker import Deal, Rules, bot, evaluate
from zwicker.bots.kernel.search import Search
from zwicker.coach.advantage import advantages
from zwicker.coach.hints import hint
from zwicker.coach.review import grade


@pytest.fixture(autouse=True)
def all_worlds_dropped(monkeypatch):
    monkeypatch.setattr(Search, "_find_typical", lambda search: setattr(search.job, "typical", 1e30))


def test_the_rating_the_review_the_hint_and_evaluate_still_answer():
    start = deal = Deal.new(Rules.preset("jensen"), 4, seed=3)
    for _ in range(8):
        deal = deal.play(bot("random", 1).choose(deal.view(deal.turn)))
    view, legal = deal.view(deal.turn), list(deal.legal_moves())
    assert any(advantages(start, deal, start.turn))
    assert len({it.lead for it in evaluate(view, 100, 1)}) > 1
    assert hint(view, cores=1)[0] in legal
    assert {grade(view, move).verdict for move in legal[:4]} != {"good"}
