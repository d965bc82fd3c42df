"""Turns the game's objects into the kernel's records. Each comes as an array, since that is what Numba takes."""

import threading
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from zwicker.bots.kernel.layout import CHUNK_BITS, NET, NOBODY, RULES, STATE, VALUES, WORK, Array
from zwicker.game.cards import Card, Pile, is_joker
from zwicker.game.deal import Deal
from zwicker.game.dealing import bild_size
from zwicker.game.moves import Move
from zwicker.game.rules import Rules

WEIGHTS = Path(__file__).parent.parent / "master.npy"
_per_thread = threading.local()


@lru_cache(maxsize=64)
def _indexes(rules: Rules) -> dict[Card, int]:
    return {card: index for index, card in enumerate(rules.pack)}


def card_set(rules: Rules, cards: Iterable[Card]) -> int:
    indexes = _indexes(rules)
    return sum(1 << indexes[card] for card in cards)


@lru_cache(maxsize=64)
def rules_record(rules: Rules, players: int) -> Array:
    array = np.zeros(1, RULES)
    record, pack, values, points = array[0], rules.pack, rules.card_values, rules.card_points
    record["pack"], record["players"], record["sides"] = len(pack), players, rules.sides(players)
    record["side"] = [seat % rules.sides(players) for seat in range(4)]
    record["bild"] = bild_size(rules, players)
    for index, card in enumerate(pack):
        record["low"][index], record["high"][index] = values[card][0], values[card][-1]
        record["points"][index] = points[card]
        alike = (other for other in pack[:index] if (values[other], points[other]) == (values[card], points[card]))
        record["twins"][index] = card_set(rules, alike)
    for value in range(VALUES):
        record["matching"][value] = cards = card_set(rules, (card for card in pack if value in values[card]))
        chunk, bit = divmod(value, CHUNK_BITS)
        record["matching_any"][chunk][np.arange(1 << CHUNK_BITS) >> bit & 1 == 1] |= cards
    record["scoring"] = card_set(rules, filter(points.get, pack))
    record["jokers"] = card_set(rules, filter(is_joker, pack))
    for option in (
        "most_cards",
        "most_cards_minimum",
        "zwick",
        "per_capture",
        "pairing",
        "owned_builds",
        "builds_in_sums",
    ):
        record[option] = getattr(rules, option)
    record["subtract"] = ("none", "from-pile", "either-way").index(rules.subtract)
    record["buildable"] = (2 << rules.build_limit) - 2
    # A deal has about 3 Zwicks and 18 captures; Jensen's is then worth 33.
    record["unit"] = 33 / (rules.fixed_points + 3 * rules.zwick + 18 * rules.per_capture)
    return array


def state_record(deal: Deal) -> Array:
    array = np.zeros(1, STATE)
    state, rules = array[0], deal.rules
    state["turn"], state["dealer"], state["plies_left"] = deal.turn or 0, deal.dealer, sum(map(len, deal.hands))
    state["last_capture"] = NOBODY if deal.last_capture is None else deal.last_capture
    state["hands"][: deal.players] = [card_set(rules, hand) for hand in deal.hands]
    state["score"][: len(deal.won)] = deal.scores()
    state["won"][: len(deal.won)] = [len(cards) for cards in deal.won]
    state["stock_cards"], state["stock_size"] = card_set(rules, deal.stock), len(deal.stock)
    state["stock"][: len(deal.stock)] = [_indexes(rules)[card] for card in reversed(deal.stock)]
    state["piles"] = len(deal.table)
    for place, pile in enumerate(deal.table):
        values = rules.pile_values(pile)
        state["low"][place], state["high"][place], state["size"][place] = values[0], values[-1], len(pile.cards)
        state["points"][place] = sum(rules.card_points[card] for card in pile.cards)
        state["owner"][place] = NOBODY if pile.owner is None else pile.owner
        if pile.owner is not None:
            state["promised"][pile.owner] |= 1 << values[0]
    return array


def move_rows(rules: Rules, table: Sequence[Pile], moves: Iterable[Move]) -> Array:
    """A row for each move: card, places, value."""
    places, indexes = {pile.bottom: 1 << place for place, pile in enumerate(table)}, _indexes(rules)
    rows = [(indexes[move.card], sum(places[pile] for pile in move.piles), move.value or 0) for move in moves]
    return np.array(rows, np.int64).reshape(-1, 3)


@cache
def nets() -> Array:
    """The policy, then the value."""
    return np.load(WEIGHTS).astype(np.float32).view(NET)


def scratch() -> tuple[Array, Array]:
    """This thread's work record and spare states."""
    if not hasattr(_per_thread, "work"):
        _per_thread.work, _per_thread.states = np.zeros(1, WORK), np.zeros(16, STATE)
    return _per_thread.work, _per_thread.states
