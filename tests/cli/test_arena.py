import json
import sys
from functools import partial

import pytest


@pytest.fixture
def arena(subcommand):
    return partial(subcommand, "arena")


def test_json_has_the_lead_inside_its_interval(arena):
    code, out, err = arena("greedy random --deals 5 --seed 2 --rules big-ten --players 3 --json")
    report = json.loads(out)
    assert (code, err) == (0, "")
    assert (report["deals"], report["rules"], report["players"]) == (5, "big-ten", 3)
    assert report["interval"][0] < report["lead"] < report["interval"][1]


def test_json_names_the_budget_and_the_partner(arena):
    report = json.loads(arena("strong greedy --deals 1 --playouts 8 --partner random --json")[1])
    assert (report["seconds"], report["playouts"], report["partner"]) == (None, 8, "random")


def test_the_result_is_told_in_words(arena):
    assert arena("greedy greedy --deals 2")[1].splitlines() == [
        "greedy against greedy: +0.00 points a deal",
        "95% interval: +0.00 to +0.00",
        "2 decks, each played from every side",
    ]


def test_a_terminal_gets_a_progress_bar_beside_clean_json(arena, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = arena("greedy random --deals 1 --json")
    assert "Playing" in err
    assert json.loads(out)["interval"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("clbu greedy", "clbu"),
        ("club gredy", "gredy"),
        ("club", "B"),
        ("club greedy --deals 0", "--deals"),
        ("club greedy --seed x", "--seed"),
        ("club greedy --players 5", "--players"),
        ("club greedy --rules skat", "skat"),
        ("club greedy --seconds 0", "seconds"),
        ("club greedy --playouts 0", "playouts"),
        ("club greedy --jobs 0", "--jobs"),
        ("club greedy --partner clbu", "clbu"),
        ("club greedy --partner club --players 3", "--partner"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arena, arguments, cause):
    code, out, err = arena(arguments)
    assert (code, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1
