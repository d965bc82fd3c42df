"""The kernel is a second implementation of the rules. These tests tie it to the first."""

import random
from collections import Counter
from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given

from tests.positions import new_deals, played_out, position, seeded
from zwicker import Deal, Move, Rules
from zwicker.bots.greedy import greediest_moves
from zwicker.bots.kernel import features, layout, probes
from zwicker.bots.kernel.compiling import entry
from zwicker.bots.kernel.records import card_set, move_rows, rules_record, scratch, state_record
from zwicker.bots.kernel.trial import Trial
from zwicker.bots.kernel.worlds import sample_world
from zwicker.game.rules import PRESETS

BY_PLACE = ("low", "high", "owner", "size", "points")


def as_move(deal, card, places, value):
    turn, card = deal._turn(deal.turn), deal.rules.pack[card]
    chosen = [place for place in range(len(deal.table)) if places >> place & 1]
    if value:
        return Move(card, "build", (deal.table[chosen[0]].bottom,), int(value))
    return turn.capture_of(card, chosen) if chosen else Move(card)


def kernel_moves(deal, states):
    work, _ = scratch()
    greedy = probes.list_and_choose(rules_record(deal.rules, deal.players), states, work)
    rows = zip(*(work[0][f"move_{part}"][: work[0]["moves"]] for part in ("card", "places", "value")), strict=True)
    return [as_move(deal, *row) for row in rows], as_move(deal, *greedy, 0)


def essence(states, over):
    state = states[0]
    facts = ["hands", "promised", "score", "won", "piles", "stock_cards", "last_capture", *([] if over else ["turn"])]
    return [state[key].tolist() for key in facts] + [state[key][: state["piles"]].tolist() for key in BY_PLACE]


def check_whole_deal(start):
    states, deals = state_record(start), list(played_out(start))
    for deal, after in pairwise(deals):
        moves, greedy = kernel_moves(deal, states)
        if len(deal.table) <= layout.EXACT_PILES:
            assert Counter(moves) == Counter(deal.legal_moves())
            assert greedy in greediest_moves(deal._turn(deal.turn))
        row = move_rows(deal.rules, deal.table, [after.history[-1].move])[0]
        probes.step(rules_record(deal.rules, deal.players), states, *map(int, row))
        assert essence(states, after.is_over) == essence(state_record(after), after.is_over)
    assert tuple(states[0]["score"][: len(start.won)]) == deals[-1].scores()


@seeded(150)
@given(new_deals())
def test_moves_and_scores_are_the_games_under_any_options(deal):
    check_whole_deal(deal)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_moves_and_scores_are_the_games_under_each_preset(preset, players):
    for seed in range(5):
        check_whole_deal(Deal.new(Rules.preset(preset), players, seed=seed))


@seeded(25)
@given(new_deals())
def test_what_is_kept_on_a_crowded_table_is_legal(deal):
    dice, crowded = random.Random(1), 0
    while not deal.is_over:
        if len(deal.table) > layout.EXACT_PILES:
            crowded += 1
            moves, greedy = kernel_moves(deal, state_record(deal))
            turn = deal._turn(deal.turn)
            for move in [greedy, *(move for move in moves if move.kind == "capture")]:
                deal.play(move)
            for card in turn.hand:
                assert {move for move in moves if move.card == card and move.kind == "build"} == set(turn.builds(card))
                assert (Move(card) in moves) == turn.may_trail(card)
        moves = list(islice(deal.legal_moves(), 30))
        trails = [move for move in moves if move.kind == "trail"]
        deal = deal.play(dice.choice(trails if trails and dice.random() < 0.8 else moves))
    assert crowded


def test_greedy_breaks_ties_evenly():
    deal = position("9H 9S 5C", "9C KD")
    states = state_record(deal)
    chosen = Counter(str(kernel_moves(deal, states)[1]) for _ in range(2000))
    assert chosen.keys() == {"9H takes 9C", "9S takes 9C"}
    assert min(chosen.values()) > 900


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_benchmarks_deals_are_played_to_the_end(players):
    rules = Rules.from_mapping({"zwick": 0, "most_cards": 0})
    work, states = scratch()
    assert probes.play_greedy_deals(rules_record(rules, players), states, work, 500) == 500 * rules.fixed_points


def test_the_features_fit_the_networks():
    assert features.USED <= layout.FEATURES


def test_sampled_worlds_vary_and_keep_every_promise():
    def sample(rules, sight, known, states):
        sample_world(rules[0], sight[0], known[0], states[0])

    stock = ["2C", "2D", "2H", "3C", "3D", "3H", "9D", "9H"]
    deal = position("5H 6H 7H", "4D+5D=9@1 6C+8C=14@1", others=["9S KS 8D"], stock=stock)
    trial, states = Trial(deal.view(0), random.Random(1), cores=1), np.zeros(1, layout.STATE)
    compiled, hands = entry(sample), set()
    for _ in range(200):
        compiled(trial._rules, trial._sight, trial._known, states)
        own, other = states[0]["hands"][:2].tolist()
        assert own == card_set(deal.rules, deal.hands[0])
        assert other & card_set(deal.rules, ["9S", "9D", "9H"]) and other & card_set(deal.rules, ["KS"])
        assert (other.bit_count(), other | states[0]["stock_cards"]) == (3, card_set(deal.rules, deal.view(0).unseen))
        hands.add(other)
    assert len(hands) > 15
