"""Measures one bot against another on paired decks, which cancels most of the luck of the cards."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256

from zwicker.bots import Bot
from zwicker.game.deal import Deal
from zwicker.game.rules import Rules

# Makes a bot from a seed, as `functools.partial(zwicker.bot, "club")` does.
BotFactory = Callable[[int], Bot]


@dataclass(frozen=True, slots=True)
class Result:
    """A's lead in points a deal, over so many decks. One deck gives no interval."""

    lead: float
    interval: tuple[float, float] | None
    decks: int


def deck_leads(a: BotFactory, b: BotFactory, rules: Rules, players: int, decks: int, seed: int) -> Iterator[float]:
    """A's mean lead on each deck, as it is played. A takes each side in turn, and B all the others."""
    sides = rules.sides(players)
    for deck in range(decks):
        start = Deal.new(rules, players, seed=_seed_for(seed, "deck", deck), dealer=deck % players)
        # A seat's seed is the same from every side, so a bot against itself leads by exactly nothing.
        seeds = [_seed_for(seed, f"seat {seat}", deck) for seat in range(players)]
        leads = []
        for side in range(sides):
            bots = [(a if seat % sides == side else b)(seeds[seat]) for seat in range(players)]
            leads.append(lead_of(play_out(start, bots).scores(), side))
        yield statistics.fmean(leads)


def play_out(deal: Deal, bots: Sequence[Bot]) -> Deal:
    """The finished deal, with one bot for each seat."""
    while deal.turn is not None:
        deal = deal.play(bots[deal.turn].choose(deal.view(deal.turn)))
    return deal


def lead_of(scores: Sequence[int], side: int) -> float:
    """The side's score minus the other sides' mean."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def summarise(leads: Sequence[float]) -> Result:
    """The mean of the decks' leads, with Student's 95% interval."""
    lead, decks = statistics.fmean(leads), len(leads)
    if decks == 1:
        return Result(lead, None, decks)
    margin = _student(decks - 1) * statistics.stdev(leads) / math.sqrt(decks)
    return Result(lead, (lead - margin, lead + margin), decks)


def _student(freedom: int) -> float:
    """The 97.5% quantile of Student's t: tabled for few degrees of freedom, then by its series in 1 / freedom."""
    if freedom <= 5:
        return (12.706, 4.303, 3.182, 2.776, 2.571)[freedom - 1]
    return 1.95996 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def _seed_for(seed: int, purpose: str, deck: int) -> int:
    """Hashed, so that neighbouring seeds share no decks and a bot's seed is not the deck's."""
    return int.from_bytes(sha256(f"{seed}:{purpose}:{deck}".encode()).digest()[:8])
