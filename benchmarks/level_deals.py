"""Deals between the ladder's levels, judged as a player's are. The rating is fitted on some, and measured on others."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from zwicker import Deal, Rules, bot
from zwicker.app.house_rules.built_in import built_in
from zwicker.bots import LADDER
from zwicker.bots.searching import SearchingBot

# The levels share out the seats of each batch of deals. Master gets few, since its moves cost ten times the others'.
_SEATS = [1] * 5 + [2] * 5 + [3] * 5 + [4] * 4 + [5] * 4 + [6]
BATCH = len(_SEATS)


class Game(NamedTuple):
    rules: Rules
    players: int

    @property
    def sides(self) -> int:
        return self.rules.sides(self.players)


GAMES = [
    game
    for rules in built_in().values()
    for game in (Game(rules, 2), Game(rules, 3), *(Game(replace(rules, partnerships=it), 4) for it in (False, True)))
]


def seeded(games: Sequence[Game], batches: range) -> list[tuple[Game, int]]:
    """So many batches of deals of each game. No two deals share a seed, or they would share their luck."""
    every = [game for _batch in batches for game in games for _deal in range(BATCH)]
    return [(game, seed) for seed, game in enumerate(every, batches.start * len(games) * BATCH)]


def mixed_levels(players: int, seed: int) -> list[int]:
    """The level of each seat in the deal of this seed."""
    bag, first = divmod(seed * players, BATCH)
    return random.Random(bag).sample(_SEATS, BATCH)[first : first + players]


def played(rules: Rules, levels: Sequence[int], seed: int) -> tuple[Deal, Deal]:
    """A deal at its start and at its end."""
    start = deal = Deal.new(rules, len(levels), seed=seed, dealer=seed % len(levels))
    names = [LADDER[level - 1] for level in levels]
    bots = [SearchingBot(name, seed, cores=1) if name == LADDER[-1] else bot(name, seed) for name in names]
    while deal.turn is not None:
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    return start, deal
