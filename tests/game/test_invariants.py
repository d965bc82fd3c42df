"""What holds after every move, under any options."""

import json
import pickle
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

from hypothesis import given

from tests.game.brute_force import keeps_promise
from tests.positions import new_deals, played_out, seeded
from zwicker import View
from zwicker.game.cards import cards_in
from zwicker.game.notation import parse_move


def every_card(deal):
    return sorted(card for cards in (*deal.hands, deal.stock, cards_in(deal.table), *deal.won) for card in cards)


def promises_are_kept(deal):
    builds = [(pile.value, pile.owner) for pile in deal.table]
    return all(keeps_promise(deal.rules, hand, builds, seat) for seat, hand in enumerate(deal.hands))


def views(deal):
    return [deal.view(seat) for seat in (None, *range(deal.players))]


@seeded(40)
@given(new_deals())
def test_each_card_is_in_exactly_one_place(start):
    for deal in played_out(start):
        assert every_card(deal) == sorted(deal.rules.pack)


@seeded(80)
@given(new_deals())
def test_a_seat_with_cards_has_a_move_and_keeps_its_promises(start):
    for deal in played_out(start):
        assert promises_are_kept(deal)
        assert deal.is_over == (not any(deal.hands)) == (next(deal.legal_moves(), None) is None)


@seeded(30)
@given(new_deals())
def test_only_the_chosen_piles_leave_the_table(start):
    for before, after in pairwise(played_out(start)):
        move, lying = after.history[-1].move, after.table or after.leftovers
        untouched = [pile for pile in before.table if pile.bottom not in move.piles]
        assert [pile for pile in lying if move.card not in pile.cards] == untouched


@seeded(15)
@given(new_deals())
def test_text_and_move_convert_both_ways(start):
    for deal in played_out(start):
        for move in islice(deal.legal_moves(), 60):
            assert parse_move(str(move)) == move


@seeded(60)
@given(new_deals())
def test_the_fixed_points_add_up(start):
    *_, end = played_out(start)
    rules, counts = end.rules, sorted(map(len, end.won))
    unclaimed = rules.most_cards if counts[-1] == counts[-2] or counts[-1] < rules.most_cards_minimum else 0
    zwicks = sum(play.zwick for play in end.history)
    captures = sum(play.move.kind == "capture" for play in end.history)
    assert sum(end.scores()) == rules.fixed_points - unclaimed + zwicks * rules.zwick + captures * rules.per_capture


@seeded(20)
@given(new_deals())
def test_swapping_hidden_cards_changes_no_byte_of_a_view(start):
    rng = Random(1)
    for deal in islice(played_out(start), 0, None, 4):
        for view in views(deal):
            hidden = [card for seat, hand in enumerate(deal.hands) if seat != view.seat for card in hand]
            hidden += deal.stock
            swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
            hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
            other = replace(deal, hands=hands, stock=tuple(map(swap.get, deal.stock))).view(view.seat)
            assert other == view
            assert json.dumps(other.to_json()) == json.dumps(view.to_json())


@seeded(15)
@given(new_deals())
def test_a_view_survives_json(start):
    for deal in list(played_out(start))[::-7]:
        for view in views(deal):
            assert View.from_json(json.dumps(view.to_json())) == view


@seeded(40)
@given(new_deals())
def test_a_sample_fits_the_view_and_keeps_every_promise(start):
    for number, deal in enumerate(played_out(start)):
        view = deal.view([None, *range(deal.players)][number * number % (deal.players + 1)])
        sample = view.sample(number)
        assert sample.view(view.seat) == view
        assert every_card(sample) == every_card(deal)
        assert promises_are_kept(sample)


@seeded(15)
@given(new_deals())
def test_samples_vary_with_the_seed_and_with_nothing_else(start):
    view = next(islice(played_out(start), 5, None)).view(0)
    assert len({view.sample(seed).hands for seed in range(10)}) == 10
    assert view.sample(3) == view.sample(3)


@seeded(10)
@given(new_deals())
def test_a_pickled_deal_plays_on_alike(start):
    deal = next(islice(played_out(start), 20, None))
    copy = pickle.loads(pickle.dumps(deal))
    assert hash(copy) == hash(deal)
    assert list(played_out(copy)) == list(played_out(deal))
    assert pickle.loads(pickle.dumps(deal.view(1))) == deal.view(1)
