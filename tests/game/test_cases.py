"""Every line of tests/cases."""

import json
from pathlib import Path

import pytest

from zwicker import Deal, IllegalMove


def cases(name):
    lines = (Path(__file__).parent.parent / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    found = [json.loads(line) for line in lines]
    assert found
    return pytest.mark.parametrize("case", found, ids=[case.get("name", str(n)) for n, case in enumerate(found)])


@cases("positions")
def test_the_legal_moves_of_a_position(case):
    assert sorted(map(str, Deal.from_position(case["position"]).legal_moves())) == sorted(case["legal"])


@cases("deals")
def test_a_whole_deal(case):
    deal = Deal.new(case["rules"], case["players"], deck=case["deck"])
    for move, count in zip(case["moves"], case["counts"], strict=True):
        assert len(list(deal.legal_moves())) == count
        deal = deal.play(move)
    assert (deal.is_over, list(deal.zwicks), list(deal.scores())) == (True, case["zwicks"], case["scores"])


@cases("endings")
def test_an_ending(case):
    deal = Deal.from_position(case["position"])
    for move in case["moves"]:
        deal = deal.play(move)
    assert (deal.is_over, list(deal.zwicks), list(deal.scores())) == (True, case["zwicks"], case["scores"])


@cases("crowded")
def test_a_capture_on_a_crowded_table(case):
    deal = Deal.from_position(case["position"])
    if case["legal"]:
        assert str(deal.play(case["move"]).history[-1].move) == case["move"]
    else:
        with pytest.raises(IllegalMove):
            deal.play(case["move"])
