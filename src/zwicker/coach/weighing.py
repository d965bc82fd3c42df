"""Weighs moves against each other. Hints and reviews share it, so that they cannot disagree."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, starmap
from math import inf
from operator import sub

from zwicker.bots.choices import distinct, searched_moves
from zwicker.bots.greedy import greediest_moves
from zwicker.bots.kernel.encoding import encode_moves
from zwicker.bots.kernel.search import Ply, Search
from zwicker.bots.master import ranked
from zwicker.bots.noise import mean_and_error
from zwicker.bots.seeding import random_for
from zwicker.coach.advice import Adviser
from zwicker.coach.contrast import Explanation, explain, merit_in_words
from zwicker.coach.courses import Comparison, near_future, whole_deal
from zwicker.coach.gaps import LEAST_FAULT, Gap, Gauge
from zwicker.coach.sayings import Words, saying
from zwicker.game.deal import Deal, View
from zwicker.game.moves import Move, table_after
from zwicker.game.scoring import lead_of
from zwicker.game.turn import Turn

_SOLVING_NODES = 200_000
_MEASURING_WORLDS = 800
_BLAMING_WORLDS = 400
_DISTANT_WORLDS = 200
_STYLED_WORLDS = 400
_PLAIN_SHARE = 0.25  # To excuse a move, the coach is readier than Master to believe that somebody plays plainly.
_PRAISING_WORLDS = 200
_TELLING_WORLDS = 100


class Scales:
    """Weighs the moves of one view by the points of this deal, whatever the standing of the match."""

    def __init__(self, view: View) -> None:
        self.view = replace(view, standing=None)
        # Not the seed of `advice`, because the worlds that made a move the best would flatter it.
        self._search = Search(self.view, random_for(1, self.view), cores=1)
        self._gauge = Gauge(self._search)
        self.unit = self._search.unit
        self._adviser: Adviser | None = None
        self._comparisons: dict[tuple[Move, Move, int], Comparison] = {}
        self._endings: dict[Move, Deal | None] = {}

    @cached_property
    def moves(self) -> list[Move]:
        return distinct(self.view.rules, searched_moves(Turn.of(self.view)))

    def advice(self, cores: int | None = 1) -> Move:
        """The best move."""
        if len(self.moves) == 1:
            return self.moves[0]
        if solved := self._search.solved(self.moves, _SOLVING_NODES):
            return solved
        self._adviser = Adviser(self.view, cores)
        return self._adviser.best_of(self.moves)

    def is_same(self, move: Move, other: Move) -> bool:
        """Whether two legal moves differ at most in how they are written, or in the suit of a card."""
        turn = Turn.of(self.view)
        return len(distinct(self.view.rules, [turn.judge(each)[0].move for each in (move, other)])) == 1

    def expected(self, move: Move) -> float:
        """The lead that the mover's side can expect after the move."""
        if endings := self._solved([move]):
            return self._lead(*endings)
        return self._gauge.lead(move, _PRAISING_WORLDS)

    def loss(self, move: Move, best: Move) -> float:
        """How far the move falls short of the best; 0 if that is within the noise."""
        *_, gap = self._gaps(best, move, _MEASURING_WORLDS)
        return max(gap.proven, 0)

    def gap(self, move: Move, rival: Move) -> Gap:
        """By how much the move beats its rival. The playouts end when more would hardly show that it is a merit."""
        glimpse = self._adviser and self._adviser.glimpse(move, rival)
        if glimpse and not glimpse.is_merit and not glimpse.foreseen(_PRAISING_WORLDS).is_likely:
            return glimpse
        return self._measured(move, rival, _PRAISING_WORLDS, lambda _, ahead: ahead.is_likely)

    def close_gap(self, move: Move, rival: Move) -> Gap:
        """Like `gap`, in as many worlds as a review. If it is small, so is the loss that the review finds."""
        return self._measured(move, rival, _MEASURING_WORLDS, lambda _, ahead: ahead.is_likely or ahead.is_small)

    def fault(self, move: Move, rival: Move) -> Gap | None:
        """The gap, if it is large enough for a review to flag the rival."""
        gap = self._measured(move, rival, _MEASURING_WORLDS, lambda gap, ahead: ahead.is_likely and gap.may_be_fault)
        return gap if gap.is_fault else None

    def suits_the_company(self, move: Move, best: Move) -> bool:
        """Whether the move does as well as the best one once each seat is expected to keep its style of play."""
        if self._solved([move, best]):
            return False
        lenient = self._search.weights.with_settings(plain_players=_PLAIN_SHARE)
        search = Search(self.view, random_for(2, self.view), 1, lenient)
        search.mind_styles()
        weights, (own, other) = search.by_policy([move, best], _STYLED_WORLDS)
        return mean_and_error(weights, map(sub, own, other))[0] >= 0

    def blame(self, move: Move, best: Move, loss: float) -> tuple[float, Explanation]:
        """The loss and its cause, which is looked for in the near future and then in the whole deal.

        Beyond this stage the loss is a network's estimate, which can be far out where points pile up on the table.
        So if no cause bears it out, it counts only as far as playing the whole deal out confirms it, less the error.
        """
        near = self._comparison(move, best, _BLAMING_WORLDS, near_future(self.view))
        found = explain(near, loss, blame=True)
        if found.cause or not self.view.stock_size:
            return loss, found
        whole = self._comparison(move, best, _DISTANT_WORLDS, whole_deal(self.view))
        found = explain(whole, loss, blame=True)
        difference, error = whole.difference()
        if found.cause or (confirmed := round(difference - error, 2)) >= loss:
            return loss, found
        if confirmed <= 0:
            return 0.0, found
        found = explain(near, confirmed, blame=True)
        return confirmed, found if found.cause else explain(whole, confirmed, blame=True)

    def praise(self, move: Move, gap: Gap) -> Words | None:
        """Why the move beats that rival, if one cause stands out."""
        comparison = self._comparison(gap.rival, move, _TELLING_WORLDS, near_future(self.view))
        return merit_in_words(comparison, gap.points)

    def praise_thoroughly(self, move: Move, gap: Gap) -> Words | None:
        """Like `praise`, but if need be in more worlds, and then in the whole deal.

        As in `blame`, a gap that no cause bears out counts only as far as the playouts confirm it.
        """
        for worlds in (_TELLING_WORLDS, _PRAISING_WORLDS):
            near = self._comparison(gap.rival, move, worlds, near_future(self.view))
            if words := merit_in_words(near, gap.points):
                return words
        whole = self._comparison(gap.rival, move, _TELLING_WORLDS, whole_deal(self.view))
        difference, error = whole.difference()
        confirmed = min(max(near.difference()[0], difference - error, LEAST_FAULT / self.unit), gap.points)
        tries = ((whole, gap.points), (near, confirmed), (whole, confirmed))
        return next(filter(None, starmap(merit_in_words, tries)), None)

    def without_cause(self, move: Move, rival: Move, code: str) -> Words:
        """Words that name the two moves, and say how they compare but not why."""
        better, worse = (Turn.of(self.view).judge(each)[0] for each in (move, rival))
        return Words(saying(self.view, better, worse, code))

    def tempting(self, move: Move) -> list[Move]:
        """The other moves, the most tempting first: those that `greedy` would make, and then by the policy."""
        others = distinct(self.view.rules, [Turn.of(self.view).judge(move)[0].move, *self.moves])[1:]
        greediest = greediest_moves(Turn.of(self.view))
        return sorted(ranked(self._search, others), key=lambda other: other not in greediest)

    def _measured(self, move: Move, rival: Move, most: int, is_open: Callable[[Gap, Gap], bool]) -> Gap:
        """Plays on while the gap so far, and as it is foreseen in the most worlds, leave the question open."""
        for gap in self._gaps(move, rival, most):
            if gap.is_plain or not is_open(gap, gap.foreseen(most)):
                break
        return gap

    def _gaps(self, move: Move, rival: Move, worlds: int) -> Iterator[Gap]:
        if endings := self._solved([move, rival]):
            yield Gap(rival, sub(*map(self._lead, endings)), 0, inf, self.unit)
        else:
            yield from self._gauge.gaps(move, rival, worlds)

    def _lead(self, ending: Deal) -> float:
        return lead_of(ending.scores(), self.view.turn or 0)

    def _comparison(self, worse: Move, better: Move, worlds: int, horizon: int) -> Comparison:
        if endings := self._solved([worse, better]):
            return Comparison(self.view, worse, better, [(1, list(map(self._plies, endings)))], horizon, exact=True)
        if (key := (worse, better, horizon)) not in self._comparisons:
            self._comparisons[key] = Comparison(self.view, worse, better, [], horizon)
        comparison = self._comparisons[key]
        if (missing := worlds - len(comparison.worlds)) > 0:
            comparison.add(self._search.traces([worse, better], missing, horizon))
        return comparison

    def _solved(self, moves: list[Move]) -> list[Deal] | None:
        """How the deal ends after each move and perfect play, if this is a two-player ending that can be solved."""
        if self.view.players > 2 or self.view.stock_size:
            return None
        endings = []
        for move in moves:
            if move not in self._endings:
                self._endings[move] = _played_perfectly(self.view.sample(0).play(move))  # No card is unknown.
            if (ending := self._endings[move]) is None:
                return None
            endings.append(ending)
        return endings

    def _plies(self, ending: Deal) -> tuple[Ply, ...]:
        plays = ending.history[len(self.view.history) :]
        tables = accumulate(plays, table_after, initial=self.view.table)
        return tuple(
            (play.seat, *encode_moves(self.view.rules, table, [play.move])[0])
            for play, table in zip(plays, tables, strict=False)
        )


def _played_perfectly(deal: Deal) -> Deal | None:
    """The end of a two-player ending, or None if the solver gives up."""
    while deal.turn is not None:
        view = deal.view(deal.turn)
        reply = Search(view, random_for(0, view), cores=1).solved(searched_moves(Turn.of(view)), _SOLVING_NODES)
        if reply is None:
            return None
        deal = deal.play(reply)
    return deal
