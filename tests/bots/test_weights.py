"""Weights files, and bots that bring their own."""

import json
import random
import struct
from dataclasses import replace

import pytest

import zwicker
from tests.positions import position
from zwicker import Deal, Rules
from zwicker.bots.choices import searched_moves
from zwicker.bots.entrants import factory_for, is_own
from zwicker.bots.kernel import weights
from zwicker.bots.kernel.layout import FEATURES, HIDDEN, Nets
from zwicker.bots.kernel.search import Search
from zwicker.bots.kernel.tuning import Tuning
from zwicker.game.errors import InputError
from zwicker.game.notation import parse_move
from zwicker.game.turn import Turn

JENSEN = Rules.preset("jensen")
CURRENT = weights.SHIPPED["current"].read_bytes()
HEADER_END = 8 + int.from_bytes(CURRENT[:8], "little")
VIEW = Deal.new(JENSEN, seed=1).view(0)


def with_header(name, **changes):
    header = json.loads(CURRENT[8:HEADER_END])
    header[name] |= changes
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + CURRENT[HEADER_END:]


def ratings(tuning, view=VIEW):
    return Search(view, random.Random(1), 1, tuning).ratings(searched_moves(Turn.of(view)))


def test_the_shipped_weights_are_small_and_are_written_as_they_are_read():
    assert sum(path.stat().st_size for path in weights.SHIPPED.values()) < 500_000
    assert weights.to_bytes(Nets.from_buffer_copy(weights.shipped("current").nets)) == CURRENT


def test_the_first_weights_rate_moves_as_they_did_in_the_first_release():
    assert ratings(Tuning.named("first"))[:3] == pytest.approx([43.820667, 42.806506, 42.279321], abs=1e-5)


def test_two_bots_on_one_thread_keep_their_own_weights():
    current, first = Tuning.named("current"), Tuning.named("first")
    one, other, again = ratings(current), ratings(first), ratings(current)
    assert one == again != other


@pytest.mark.parametrize(
    ("rules", "players", "name"),
    [
        (JENSEN, 2, "current"),
        (JENSEN, 4, "current"),
        (JENSEN, 3, "solo"),
        (replace(JENSEN, partnerships=False), 2, "current"),
        (replace(JENSEN, partnerships=False), 4, "solo"),
        (Rules.preset("french"), 3, "first"),
        (Rules.preset("french"), 4, "first"),
    ],
)
def test_the_rules_and_the_number_of_sides_choose_the_weights(rules, players, name):
    deal = Deal.new(rules, players, seed=1)
    view = deal.view(deal.turn)
    assert [each for each in weights.SHIPPED if ratings(Tuning.named(each), view) == ratings(None, view)] == [name]


def test_a_smaller_network_fits(tmp_path):
    """One unit that counts the cards which a move wins."""
    won = 38
    rows = {"first": [0] * won + [4], "gate": [], "second": [1]}
    header, data = {"__metadata__": {"format": "zwicker-master", "version": "2"}}, b""
    for net in ("policy", "value"):
        for part, numbers in rows.items():
            start, data = len(data), data + struct.pack(f"<{len(numbers)}f", *numbers)
            header[f"{net}.{part}"] = {"dtype": "F32", "shape": [len(numbers), 1], "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    (tmp_path / "small").write_bytes(len(text).to_bytes(8, "little") + text + data)
    view = position("9H 2C", "4D 5S").view(0)
    expected = [3 * (move.kind == "capture") for move in searched_moves(Turn.of(view))]
    assert ratings(Tuning.named(str(tmp_path / "small")), view) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "no weights file"),
        (b"\xff" * 100, "no weights file"),
        (CURRENT[:-2], "is damaged"),
        (CURRENT[:-2] + struct.pack("<e", float("nan")), "not a number"),
        (weights.SHIPPED["first"].read_bytes()[:-128], "is damaged"),
        (with_header("__metadata__", format="pt"), 'lack the metadata {"format": "zwicker-master", "version": "2"}'),
        (with_header("__metadata__", version="1"), "lack the metadata"),
        (CURRENT.replace(b"__metadata__", b"__something_"), "lack the metadata"),
        (CURRENT.replace(b"value.gate", b"other.gate"), "lack the tensor value.gate"),
        (with_header("value.second", shape=[HIDDEN]), r"value.second must .* shape \[1, n\]"),
        (with_header("value.second", shape=[2, HIDDEN // 2]), r"shape \[1, n\]"),
        (with_header("__metadata__", version="3"), "have version 3"),
        (with_header("policy.first", dtype="BF16"), "policy.first must have the type F16 or F32"),
        (with_header("policy.first", shape=[FEATURES, 2 * HIDDEN]), f"shape {FEATURES} × {2 * HIDDEN}"),
        (with_header("policy.first", shape=[FEATURES, 0]), "is damaged"),
        (with_header("policy.gate", shape=[FEATURES // 3, HIDDEN]), "is damaged"),
    ],
    ids=range(17),
)
def test_a_file_that_is_no_use_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "weights").write_bytes(content)
    with pytest.raises(InputError, match=cause) as refusal:
        factory_for(f"master:weights={tmp_path / 'weights'}")
    assert str(tmp_path / "weights") in str(refusal.value)


def test_weights_go_on_either_side_of_the_arena(tmp_path):
    (file := tmp_path / "my own: weights.py").write_bytes(weights.SHIPPED["first"].read_bytes())
    copy, first, current = f"master:weights={file},playouts=8", "master:playouts=8,weights=first", "master:playouts=8"
    assert not is_own(copy)
    assert zwicker.arena(copy, first, deals=2).lead == 0
    assert zwicker.arena(current, copy, deals=2).lead == -zwicker.arena(first, current, deals=2).lead != 0


def test_weights_without_a_budget_take_the_arenas():
    assert factory_for("master:weights=first", playouts=7)(1).playouts == 7
    assert factory_for("master:weights=first")(1).playouts == 4000


@pytest.mark.parametrize("name", ["club:weights=first", "strong:weights=first", "master:weights="])
def test_weights_are_refused_where_they_would_do_nothing(name):
    with pytest.raises(InputError, match="weights"):
        factory_for(name)


def test_a_file_with_two_networks_does_without_an_outlook_and_borrows_the_plain_one(tmp_path):
    nets = Nets.from_buffer_copy(weights.shipped("current").nets)
    (tmp_path / "early").write_bytes(weights.to_bytes(Nets(nets.policy, nets.value)))
    early, current = Tuning.named(str(tmp_path / "early")), Tuning.named("current")
    assert early.horizon == 0 < current.horizon
    assert early.plain_players == current.plain_players > 0
    assert bytes(Nets.from_buffer_copy(early.weights.nets).plain) == bytes(nets.plain)


@pytest.mark.parametrize("name", weights.SHIPPED)
def test_shipped_weights_search_alike_by_name_and_by_path(name):
    by_name, by_path = Tuning.named(name), Tuning.named(str(weights.SHIPPED[name]))
    assert by_path.weights.nets == by_name.weights.nets
    assert replace(by_path, weights=by_name.weights) == by_name


def test_the_policy_fears_a_joker_less_from_somebody_who_has_left_its_sum_lying():
    stock = [rank + suit for rank in "46" for suit in "CDHS"]
    view = position("QS 2S 8S", "10C 10H", others=["J20 2H 9D"], stock=stock).play("2S").play("2H").view(0)
    nets = Nets.from_buffer_copy(weights.shipped("current").nets)
    nets.policy.minds_passes = False
    blind = Tuning(weights.Weights(bytes(nets)))

    def fear(tuning):
        moves = map(parse_move, ("QS takes 10C 2H", "QS"))
        breaking_it_up, leaving_it = Search(view, random.Random(1), 1, tuning).ratings(list(moves))
        return breaking_it_up - leaving_it

    assert fear(Tuning.named("current")) < fear(blind) - 0.5
