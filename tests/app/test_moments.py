"""The moments that pages show are those that the rules went through."""

import json
import random
from itertools import islice

import pytest

from zwicker import bot
from zwicker.app.core.moments import History, Start
from zwicker.game.deal import Deal
from zwicker.game.rules import PRESETS, Rules
from zwicker.game.scoring import points_made
from zwicker.game.seating import Seating
from zwicker.text.language import LANGUAGES, first_known
from zwicker.text.moves import move_templates


def course(preset="jensen", players=4):
    """The deal before each move and after the last."""
    deals, chance = [Deal.new(Rules.preset(preset), players, seed=players)], random.Random(players)
    while not deals[-1].is_over:
        deals.append(deals[-1].play(chance.choice(list(islice(deals[-1].legal_moves(), 50)))))
    return deals


def as_it_was(deal, begun=0):
    in_stage = [play.seat for play in deal.history[max(deal.stage_start, begun) :]]
    side_of = Seating.of(deal.rules, deal.players).side_of
    gains = [(side_of(play.seat), points_made(deal.rules, play)) for play in deal.history]
    return {
        "table": [pile.to_json() for pile in deal.table],
        "turn": deal.turn,
        "hand_sizes": [len(hand) + in_stage.count(seat) for seat, hand in enumerate(deal.hands)],
        "stage": deal.stage,
        "stock": len(deal.stock),
        "points": [sum(gain for own, gain in gains if own == side) for side in range(len(deal.won))],
        "cards": list(map(len, deal.won)),
        "zwicks": list(deal.zwicks),
        "last_capture": deal.last_capture,
    }


def shown(history):
    yield (moment := history.opening)
    for step in history.steps:
        table = [moment["table"][pile] if isinstance(pile, int) else pile for pile in step["after"]["table"]]
        yield (moment := moment | step["after"] | step.get("dealt", {}) | {"table": table})


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_steps_add_up_to_every_moment_of_the_deal(preset, players):
    *deals, end = course(preset, players)
    history = History().follow(Start.of(end.view(None)), end.history)
    *moments, last = shown(history)
    assert moments == list(map(as_it_was, deals))
    assert (last["table"], last["turn"]) == ([pile.to_json() for pile in end.leftovers], None)
    turns_before_dealing = [step["after"]["turn"] for step in history.steps if "dealt" in step]
    assert turns_before_dealing == [None] * (end.stage - 1)


@pytest.mark.parametrize("begun", [0, 5, 16, 30, 50])
def test_an_exercise_begins_in_the_middle_of_a_deal(begun):
    *deals, _end = course()
    history = History().follow(Start.at(deals[begun]), deals[-1].history[begun:])
    assert list(shown(history)) == [as_it_was(deal, begun) for deal in deals[begun:]]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_captures_sums_use_each_pile_once_and_make_a_value_of_the_card(preset):
    end = Deal.new(Rules.preset(preset), 4, seed=1)
    while not end.is_over:
        end = end.play(bot("greedy", seed=1).choose(end.view(end.turn)))
    steps = History().follow(Start.of(end.view(None)), end.history).steps
    assert any(play.taken for play in end.history)
    for play, step in zip(end.history, steps, strict=True):
        sums = step.get("sums", [])
        terms = [term for each in sums for term in each["terms"]]
        assert sorted(term["pile"] for term in terms) == list(range(len(play.taken)))
        assert all(term["value"] in end.rules.pile_values(play.taken[term["pile"]]) for term in terms)
        for each in sums:
            assert sum(term["value"] for term in each["terms"]) == each["total"]
            assert each["total"] in end.rules.card_values[play.move.card]


def test_a_step_names_its_words_and_the_whole_pile_below_a_build():
    *deals, end = course()
    steps = History().follow(Start.of(end.view(None)), end.history).steps
    assert {step["told"] for step in steps} >= {"trail", "build", "capture"}
    for before, play, step in zip(deals, end.history, steps, strict=True):
        piles = {pile.bottom: pile.to_json() for pile in before.table}
        assert step.get("below") == (piles[play.move.piles[0]] if play.move.kind == "build" else None)
        assert step["told"] == ("zwick" if play.zwick else play.move.kind)


def test_a_kept_history_follows_a_take_back_and_a_new_deal_and_changes_nothing_that_was_sent():
    deals, others, kept, sent = course(), course(players=2), History(), []
    for deal in (deals[0], deals[9], deals[20], deals[18], deals[19], others[0], others[3]):
        start = Start.of(deal.view(None))
        steps, fresh = kept.follow(start, deal.history).steps, History().follow(start, deal.history)
        assert (kept.opening, kept.lines, kept.gains, steps) == (fresh.opening, fresh.lines, fresh.gains, fresh.steps)
        sent.append((steps, json.dumps(steps)))
    assert all(json.dumps(steps) == text for steps, text in sent)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_way_to_tell_a_move_names_its_card(code):
    for templates in move_templates(first_known([code])).values():
        assert all("♠7" in it.format(name="Bo", card="♠7", piles="♥7", value=7) for it in templates.values())
