"""`zwicker.arena` and `zwicker.evaluate`, and budgets in a bot's name."""

import json

import numpy as np
import pytest

import zwicker
from tests.positions import position
from zwicker.bots.entrants import factory_for


def test_the_arena_takes_names_and_objects():
    result = zwicker.arena("greedy", "random", deals=10, rules="french", players=2, seed=3)
    assert 0 < result.interval[0] < result.lead < result.interval[1]
    assert zwicker.arena("greedy", zwicker.bot("random", seed=1), deals=10).lead > 0


def test_numpys_integers_count_as_whole_numbers():
    two, nine = np.int64(2), np.int64(9)
    assert zwicker.arena("greedy", "random", two, players=two, seed=two) == zwicker.arena(
        "greedy", "random", 2, players=2, seed=2
    )
    jensen = zwicker.Rules.preset("jensen")
    view = zwicker.Deal.new(jensen, two, seed=1, dealer=np.int64(1)).view(np.int64(0))
    assert json.dumps(view.to_json()) == json.dumps(zwicker.Deal.new(jensen, 2, seed=1).view(0).to_json())
    assert zwicker.evaluate(view, nine, seed=1) == zwicker.evaluate(view, 9, seed=1)
    assert zwicker.bot("master", 1, playouts=nine).choose(view) == zwicker.bot("master", 1, playouts=9).choose(view)


def test_either_side_carries_its_budget_and_master_needs_no_clock():
    assert zwicker.arena("master:playouts=10", "master:playouts=10", deals=1).lead == 0
    budgets = [factory_for(name)(0) for name in ("master", "strong:seconds=0.5", "master:seconds=1,playouts=7")]
    assert [(it.seconds, it.playouts) for it in budgets] == [(None, 4000), (0.5, None), (1, 7)]
    assert factory_for("master", seconds=0.1)(0).playouts is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("master:depth=3", "not “depth=3”"),
        ("master:playouts=1,playouts=2", "not “playouts=2”"),
        ("master:playouts=many", "playouts must be a whole number"),
        ("master:seconds=nan", "seconds must be a number"),
        ("meister:playouts=3", "no bot “meister”"),
    ],
)
def test_a_bad_budget_is_refused_with_its_cause(name, cause):
    with pytest.raises(ValueError, match=cause):
        zwicker.arena("greedy", name)


def test_what_is_no_bot_is_refused():
    with pytest.raises(TypeError, match="choose"):
        zwicker.arena(print, "greedy")


def test_evaluate_ranks_the_moves_by_their_leads_and_repeats_itself_with_a_seed():
    view = zwicker.Deal.new(zwicker.Rules.preset("jensen"), 4, seed=7).view(0)
    found = zwicker.evaluate(view, playouts=200, seed=1)
    assert found == zwicker.evaluate(view, playouts=200, seed=1) != zwicker.evaluate(view, playouts=200, seed=2)
    assert [it.lead for it in found] == sorted((it.lead for it in found), reverse=True)
    assert {it.move for it in found} <= set(view.legal_moves())


def test_evaluate_sees_that_a_joker_must_be_taken():
    deal = position("J25 2C", "JS QS", others=["JH QH"])
    best, *others = zwicker.evaluate(deal.view(0), playouts=100, seed=1)
    assert (str(best.move), all(best.lead > it.lead for it in others)) == ("J25 takes JS QS", True)
