"""Weights files, and bots that bring their own."""

import json
import random
import struct
from dataclasses import replace

import pytest

import zwicker
from tests.bots.weights import VERSION_1, VERSION_2
from tests.positions import position
from zwicker import Deal, Rules
from zwicker.bots.choices import searched_moves
from zwicker.bots.entrants import factory_for, is_own
from zwicker.bots.kernel.layout import FEATURES, HIDDEN, Nets
from zwicker.bots.kernel.search import Search
from zwicker.bots.kernel.weights import Weights, named, shipped
from zwicker.bots.kernel.weights_file import SHIPPED, read
from zwicker.game.errors import InputError
from zwicker.game.notation import parse_move
from zwicker.game.turn import Turn

JENSEN = Rules.preset("jensen")
CURRENT = SHIPPED.read_bytes()
VIEW = Deal.new(JENSEN, seed=1).view(0)


def with_header(name, file=CURRENT, **changes):
    end = 8 + int.from_bytes(file[:8], "little")
    header = json.loads(file[8:end])
    header[name] |= changes
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + file[end:]


def ratings(weights, view=VIEW):
    return Search(view, random.Random(1), 1, weights).ratings(searched_moves(Turn.of(view)))


def loaded(folder, content):
    (folder / "weights").write_bytes(content)
    return named(folder / "weights")


def test_the_shipped_weights_are_small():
    assert len(CURRENT) < 500_000


@pytest.mark.parametrize(
    ("file", "then", "rounding"),
    [(VERSION_1, [43.820667, 42.806506, 42.279321], 0.2), (VERSION_2, [-2.842, -3.677, -3.775, -3.791, -4.36], 0.06)],
)
def test_older_weights_rate_moves_as_they_did_in_their_release(file, then, rounding):
    """Whole numbers round a little. Only the differences between ratings count."""
    now = ratings(named(file))[: len(then)]
    assert [each - now[0] for each in now] == pytest.approx([each - then[0] for each in then], abs=rounding)


@pytest.mark.parametrize("file", [VERSION_1, VERSION_2])
def test_older_weights_still_play_well(file):
    assert zwicker.arena(f"master:weights={file},playouts=40", "level2", deals=40).interval[0] > 3


def test_two_bots_on_one_thread_keep_their_own_weights():
    one, other, again = ratings(shipped()), ratings(named(VERSION_1)), ratings(shipped())
    assert one == again != other


@pytest.mark.parametrize(
    "change",
    [
        {"partnerships": False},
        {"face_values": "high"},
        {"most_cards": 1},
        {"most_cards_minimum": 28},
        {"zwick": 3},
        {"per_capture": 1},
        {"subtract": "none"},
        {"subtract": "either-way"},
        {"pairing": False},
        {"owned_builds": False},
        {"build_limit": 25},
        {"builds_in_sums": False},
    ],
    ids=str,
)
def test_the_policy_is_told_each_rule(change):
    def rating(rules):
        view = Deal.new(rules, seed=1).view(0)
        return Search(view, random.Random(1), 1).ratings([parse_move(view.hand[0])])

    assert rating(replace(JENSEN, **change)) != rating(JENSEN)


def test_a_misspelt_setting_is_named_and_other_metadata_is_left_alone(tmp_path):
    with pytest.raises(InputError, match=r"no setting “beleif”\. Did you mean “belief”"):
        loaded(tmp_path, CURRENT.replace(b'"belief"', b'"beleif"'))
    assert loaded(tmp_path, CURRENT.replace(b'"belief"', b'"author"')).settings == shipped().settings


def test_settings_travel_in_the_file(tmp_path):
    own = loaded(tmp_path, with_header("__metadata__", candidates="2", belief="0.5"))
    assert own.settings == replace(shipped().settings, candidates=2, belief=0.5)
    view = position("9H 2C 3S", "10D").view(0)
    assert [len(zwicker.evaluate(view, 30, 1, weights)) for weights in (tmp_path / "weights", None)] == [2, 3]


def counting_cards(weight):
    """A file with one unit, which counts the cards that a move wins."""
    won = 38
    rows = {"first": [0] * won + [4], "gate": [], "second": [weight]}
    header, data = {"__metadata__": {"format": "zwicker-master", "version": "2"}}, b""
    for net in ("policy", "value"):
        for part, numbers in rows.items():
            start, data = len(data), data + struct.pack(f"<{len(numbers)}f", *numbers)
            header[f"{net}.{part}"] = {"dtype": "F32", "shape": [len(numbers), 1], "data_offsets": [start, len(data)]}
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def test_a_smaller_network_fits(tmp_path):
    view = position("9H 2C", "4D 5S").view(0)
    expected = [3 * (move.kind == "capture") for move in searched_moves(Turn.of(view))]
    assert ratings(loaded(tmp_path, counting_cards(1)), view) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "no weights file"),
        (b"\xff" * 100, "no weights file"),
        (CURRENT[:-2], "is damaged"),
        (CURRENT[:-2] + struct.pack("<e", float("nan")), "not a number"),
        (VERSION_1.read_bytes()[:-128], "is damaged"),
        (with_header("__metadata__", format="pt"), 'lack the metadata {"format": "zwicker-master", "version": "3"}'),
        (with_header("__metadata__", version="1"), "lack the metadata"),
        (CURRENT.replace(b"__metadata__", b"__something_"), "lack the metadata"),
        (CURRENT.replace(b"value.gate", b"other.gate"), "lack the tensor value.gate"),
        (with_header("value.second", shape=[HIDDEN]), r"value.second must .* shape \[1, n\]"),
        (with_header("value.second", shape=[2, HIDDEN // 2]), r"shape \[1, n\]"),
        (with_header("__metadata__", version="4"), "have version 4"),
        (CURRENT.replace(b"quick.", b"other."), "lack the tensor quick.first"),
        (with_header("__metadata__", candidates="2.5"), "candidates must be a number from 1 to 32"),
        (with_header("__metadata__", open_rounds="3"), "open_rounds must be a number from 0 to 2"),
        (with_header("__metadata__", belief="nan"), "belief must be a number"),
        (with_header("policy.first", dtype="BF16"), "policy.first must have the type F16 or F32"),
        (with_header("policy.first", shape=[FEATURES, 2 * HIDDEN]), f"shape {FEATURES} × {2 * HIDDEN}"),
        (with_header("policy.first", shape=[FEATURES, 0]), "is damaged"),
        (with_header("policy.gate", shape=[FEATURES // 3, HIDDEN]), "is damaged"),
        (counting_cards(1e30), "is damaged"),
    ],
    ids=range(22),
)
def test_a_file_that_is_no_use_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "weights").write_bytes(content)
    with pytest.raises(InputError, match=cause) as refusal:
        factory_for(f"master:weights={tmp_path / 'weights'}")
    assert str(tmp_path / "weights") in str(refusal.value)


def test_weights_go_on_either_side_of_the_arena(tmp_path):
    (file := tmp_path / "my own: weights.py").write_bytes(VERSION_1.read_bytes())
    copy, current = f"master:weights={file},playouts=8", "master:playouts=8"
    first = f"master:playouts=8,weights={VERSION_1}"
    assert not is_own(copy)
    assert zwicker.arena(copy, first, deals=2).lead == 0
    assert zwicker.arena(current, copy, deals=2).lead == -zwicker.arena(first, current, deals=2).lead != 0


def test_weights_without_a_budget_take_the_arenas():
    assert factory_for("master:weights=current", playouts=7)(1).playouts == 7
    assert factory_for("master:weights=current")(1).playouts == 4000


@pytest.mark.parametrize("name", ["club:weights=current", "strong:weights=current", "master:weights="])
def test_weights_are_refused_where_they_would_do_nothing(name):
    with pytest.raises(InputError, match="weights"):
        factory_for(name)


def test_a_file_of_version_2_with_two_networks_does_without_an_outlook_and_borrows_the_plain_one(tmp_path):
    early = loaded(tmp_path, VERSION_2.read_bytes().replace(b"outlook.", b"nothing.").replace(b"plain.", b"other."))
    assert early.settings.horizon == 0 < shipped().settings.horizon
    assert early.settings.plain_players > 0
    assert bytes(Nets.from_buffer_copy(early.nets).plain) == bytes(Nets.from_buffer_copy(shipped().nets).plain)


def test_a_new_file_without_a_plain_network_expects_no_plain_players(tmp_path):
    assert loaded(tmp_path, CURRENT.replace(b"plain.", b"other.")).settings.plain_players == 0


def test_the_shipped_weights_are_the_same_by_name_and_by_path():
    assert (named(SHIPPED).nets, named(SHIPPED).settings) == (named("current").nets, named("current").settings)


def test_the_policy_fears_a_joker_less_from_somebody_who_has_left_its_sum_lying():
    stock = [rank + suit for rank in "46" for suit in "CDHS"]
    view = position("QS 2S 8S", "10C 10H", others=["J20 2H 9D"], stock=stock).play("2S").play("2H").view(0)
    blind = Weights.of(read(SHIPPED)._replace(minds_passes=False))

    def fear(weights):
        moves = map(parse_move, ("QS takes 10C 2H", "QS"))
        breaking_it_up, leaving_it = Search(view, random.Random(1), 1, weights).ratings(list(moves))
        return breaking_it_up - leaving_it

    assert fear(shipped()) < fear(blind) - 0.5
