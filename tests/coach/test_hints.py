from dataclasses import replace
from itertools import islice, permutations
from pathlib import Path

import pytest

from tests.positions import played_out, position
from zwicker import Deal, Move, Rules, Standing, bot
from zwicker.bots.kernel.search import Search
from zwicker.bots.kernel.weights import shipped
from zwicker.bots.searching import SearchingBot
from zwicker.coach.advice import LAST_STAGE_PLAYOUTS, PLAYOUTS
from zwicker.coach.gaps import Gap
from zwicker.coach.hints import hint
from zwicker.coach.review import grade, moments
from zwicker.coach.weighing import Scales
from zwicker.files.records import load_records
from zwicker.game.notation import parse_move
from zwicker.text.language import first_known


def test_a_hint_takes_a_free_joker_and_says_what_else_would_happen():
    move, why = hint(position("KH AD 5C", "J15 9C", others=["J20 KD 7D"]).play("AD on J15 = 14").play("7D").view(0))
    assert str(move) == "KH takes J15"
    assert first_known(["en"]).reason(why.saying).startswith("Take the build of 14 with ♥K. If you ")
    assert first_known(["en"]).reason(why.figures).startswith("♥K can take the build of 14. If ♣5 ")


@pytest.mark.parametrize(("hand", "code"), [("5C", "only_move"), ("8C 8H", "alike")])
def test_a_hint_says_when_there_is_little_to_choose(hand, code):
    assert hint(position(hand, "KS", others=["9C 9D"[: len(hand)]]).view(0))[1].saying.code == code


def test_a_hint_is_the_same_on_any_number_of_cores_and_at_any_standing():
    for deal in islice(played_out(Deal.new(Rules.preset("jensen"), seed=4)), 0, 50, 12):
        view = deal.view(deal.turn)
        far_behind = replace(view, standing=Standing((0, 20) if deal.turn % 2 == 0 else (20, 0), 2, 2, None))
        assert hint(far_behind, cores=3) == hint(view, cores=1)


@pytest.mark.parametrize(("preset", "players"), [("jensen", 2), ("grossenwiehe", 3), ("huelsemann", 4)])
def test_a_hinted_move_gives_up_nothing_in_the_review(preset, players):
    for deal in list(played_out(Deal.new(Rules.preset(preset), players, seed=2)))[-4:0:-14]:
        view = deal.view(deal.turn)
        move, why = hint(replace(view, standing=Standing((30,) + (0,) * (len(view.won) - 1), 2, 2, None)), cores=2)
        result = grade(view, move)
        assert (result.verdict, result.loss, result.cause) == ("good", 0, None)
        assert result.words in (why, None)


def test_moves_that_a_quick_look_cannot_tell_apart_are_not_called_as_good():
    (record,) = load_records(Path(__file__).parent.parent / "cases" / "reviews" / "about-as-good.zwicker")
    view, _ = list(moments(record.match, 0))[24]
    move, why = hint(view)
    assert all(grade(view, other).verdict != "good" for other in view.legal_moves() if other != move)
    assert why.saying.code != "as_good"
    assert str(move) == "3S on 9S = 12"


def test_a_hint_has_a_reason_though_the_most_tempting_move_is_as_good():
    deal = Deal.new(Rules.preset("jensen"), 2, seed=23)
    for _ in range(18):
        deal = deal.play(bot("greedy", 1).choose(deal.view(deal.turn)))
    view = deal.view(deal.turn)
    assert [grade(view, Move(card)).verdict == "good" for card in ("4H", "2S")] == [True, False]
    assert "If you lay 2S," in str(hint(view)[1].saying)


def test_where_no_move_is_wrong_a_hint_says_what_the_choice_is_between():
    view = position("8C 9H", "JS", others=["5C 5D"]).view(0)
    said = first_known(["en"]).reason(hint(view)[1].saying)
    assert said in [
        f"Lay {one}. If you lay {other}, that is about as good." for one, other in permutations(("♣8", "♥9"))
    ]


def test_a_move_that_a_hint_finds_as_good_loses_no_more_in_its_review():
    small = 0
    for deal in list(played_out(Deal.new(Rules.preset("jensen"), seed=4)))[2:-4:3]:
        view = deal.view(deal.turn)
        scales = Scales(view)
        best = scales.advice()
        for rival in scales.tempting(best)[:2]:
            if (gap := scales.close_gap(best, rival)).is_small:
                small += 1
                assert Scales(view).loss(rival, best) == max(gap.proven, 0)
    assert small >= 3


def test_the_advice_is_masters_move():
    weights = shipped().with_settings(plain_players=0)
    for deal in islice(played_out(Deal.new(Rules.preset("jensen"), seed=5)), 0, 50, 7):
        view = deal.view(deal.turn)
        playouts = PLAYOUTS if view.stock_size else LAST_STAGE_PLAYOUTS
        assert Scales(view).advice() == SearchingBot("master", 0, playouts=playouts, weights=weights).choose(view)


def test_a_rival_that_the_advice_has_found_close_is_not_played_out_again(monkeypatch):
    scales = Scales(position("8C 9H", "JS", others=["5C 5D"]).view(0))
    best = scales.advice()
    monkeypatch.delattr(Search, "by_policy")
    assert not scales.gap(best, *scales.tempting(best)).is_merit


def test_an_overrated_gap_is_explained_as_far_as_the_playouts_confirm_it():
    scales = Scales(position("KH 8C", "J15+AD=14@1 9S", others=["KS 5D"]).view(0))
    take, overrated = parse_move("KH takes J15"), Gap(Move("8C"), 200, 1, 50, 1)
    assert scales.praise(take, overrated) is None
    said = first_known(["en"]).reason(scales.praise_thoroughly(take, overrated).saying)
    assert said == "Take the build of 14 with ♥K. If you lay ♣8, they almost surely get Joker 15."


@pytest.mark.parametrize(
    ("points", "error", "code"),
    [
        (0.3, 0.1, "as_good"),
        (0.6, 0.1, "nearly_as_good"),
        (1, 0.1, "no_cause"),
        (1, 0.4, "hunch"),
        (1, 1, "close_call"),
    ],
)
def test_without_a_cause_a_hint_says_no_more_than_was_measured(monkeypatch, points, error, code):
    monkeypatch.setattr(Scales, "close_gap", lambda _, __, rival: Gap(rival, points, error, 800, 1))
    assert hint(position("8C 9H", "JS", others=["5C 5D"]).view(0))[1].saying.code == code
