"""The library's `arena` and `evaluate`. They import what is heavy only when they run."""

from operator import attrgetter
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from zwicker.bots import Bot, bot
from zwicker.game.deal import View
from zwicker.game.errors import whole_number
from zwicker.game.moves import Move
from zwicker.game.rules import Rules, as_rules
from zwicker.game.seating import Seating

if TYPE_CHECKING:
    from zwicker.bots.arena import Result


class Candidate(NamedTuple):
    move: Move
    lead: float  # that the side can expect at the end of the deal


def arena(
    a: str | Bot,
    b: str | Bot,
    deals: int = 100,
    rules: Rules | str = "jensen",
    players: int = 4,
    seed: int = 0,
    partner: str | Bot | None = None,
) -> "Result":
    """Play so many decks from every side, as `zwicker arena` does. The result has A's `lead` and its `interval`."""
    from zwicker.bots.arena import MOST_DECKS, played_decks, summarise, threads_for
    from zwicker.bots.entrants import factory_for, partner_factory

    deals = whole_number("deals", deals, 1, MOST_DECKS)
    players = whole_number("players", players, 2, 4)
    bot("random", seed)  # This checks the seed.
    rules = as_rules(rules)
    beside = partner_factory(partner, Seating.of(rules, players))
    threads = threads_for(a, b) if partner is None else threads_for(a, b, partner)
    decks = played_decks(factory_for(a), factory_for(b), rules, players, deals, seed, beside, threads)
    return summarise([deck.lead for deck in decks])


def evaluate(
    view: View, playouts: int = 4000, seed: int | None = None, weights: str | PathLike[str] | None = None
) -> list[Candidate]:
    """Master's candidate moves, the best first. They share the playouts evenly, and are tried in the same worlds."""
    from statistics import fmean

    from zwicker.bots.choices import distinct, searched_moves
    from zwicker.bots.kernel.search import Search
    from zwicker.bots.kernel.weights import named
    from zwicker.bots.master import ranked, shortlist
    from zwicker.bots.searching import all_cores
    from zwicker.bots.seeding import random_for
    from zwicker.game.turn import Turn

    if not isinstance(view, View):
        raise TypeError(f"evaluate takes a View, such as deal.view(deal.turn), not a {type(view).__name__}.")
    bot("random", seed, playouts=playouts or 0)  # This checks both.
    moves = distinct(view.rules, searched_moves(Turn.of(view)))
    search = Search(view, random_for(seed, view), all_cores(), None if weights is None else named(weights))
    moves = shortlist(ranked(search, moves), search.weights.settings.candidates)
    chances, results = search.by_policy(moves, max(1, int(playouts) // len(moves)))
    candidates = (Candidate(move, fmean(leads, chances)) for move, leads in zip(moves, results, strict=True))
    return sorted(candidates, key=attrgetter("lead"), reverse=True)
