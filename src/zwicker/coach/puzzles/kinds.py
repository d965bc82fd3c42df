"""The three kinds of puzzle: what each asks, and which answers it accepts."""

from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from zwicker.coach.exercise import Exercise, moves_made, points
from zwicker.coach.puzzles.solver import best_move, capture_gains, last_gain, played_out, wins
from zwicker.game.deal import Deal
from zwicker.game.errors import N_
from zwicker.game.moves import Move, Play
from zwicker.text.language import Language
from zwicker.text.names import BOT_NAMES

_OPPONENT = BOT_NAMES[1]


class Puzzle(Exercise):
    """An exercise with an id and a difficulty. It is solved in one move, unless its kind says otherwise."""

    kind: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, start: Deal, id: str = "", difficulty: int = 0) -> None:
        super().__init__(start)
        self.id = id
        self.difficulty = difficulty

    def replies(self, after: Deal) -> Iterable[Move]:
        return ()

    def is_done(self, deal: Deal) -> bool:
        return moves_made(deal) > 0


class Zwick(Puzzle):
    """A puzzle that asks for a capture of the whole table."""

    kind = "zwick"
    title = N_("Find the Zwick")

    def task(self, deal: Deal, _: Language) -> str:
        return _("Clear the whole table with one card.")

    def praise(self, deal: Deal, _: Language) -> str:
        return _("The table is swept clean.")

    def accepts(self, after: Deal) -> bool:
        return after.history[-1].zwick

    def objection(self, after: Deal, _: Language) -> str:
        return _("That is no Zwick: cards would be left on the table.")


class Richest(Puzzle):
    """A puzzle that asks for the capture with the most points."""

    kind = "richest"
    title = N_("Find the richest capture")

    @cached_property
    def most(self) -> int:
        return max(capture_gains(self.start).values())

    def task(self, deal: Deal, _: Language) -> str:
        return _("Score the most points with one capture. The golden badges count, also the one on your own card.")

    def praise(self, deal: Deal, _: Language) -> str:
        return _("{points}: no capture scores more.", points=points(self.most, _))

    def accepts(self, after: Deal) -> bool:
        return last_gain(after) == self.most

    def objection(self, after: Deal, _: Language) -> str:
        return _("That scores {points}. There is more to be had.", points=points(last_gain(after), _))


class Ending(Puzzle):
    """The end of a two-player deal, with open cards. Any move that keeps a forced win is right, by any margin."""

    kind = "ending"
    title = N_("Win the ending")

    def __init__(self, start: Deal, id: str = "", difficulty: int = 0) -> None:
        super().__init__(start, id, difficulty)
        # Caches, since each request has the earlier moves judged again. Only winning lines go on, so they stay small.
        self._wins: dict[tuple[Play, ...], bool] = {}
        self._defences: dict[tuple[Play, ...], Move] = {}

    def task(self, deal: Deal, _: Language) -> str:
        rules = deal.rules
        goal = _("Finish the deal with more points than {name}, however she defends.", name=_OPPONENT)
        bonus = points(rules.most_cards, _)
        minimum = rules.most_cards_minimum
        if minimum:
            rest = _("The most cards, {minimum} or more, will add {points}.", points=bonus, minimum=minimum)
        else:
            rest = _("The most cards will add {points}.", points=bonus)
        return f"{goal} {rest}"

    def praise(self, deal: Deal, _: Language) -> str:
        ours, theirs = deal.scores()
        return _("You win the deal by {ours} to {theirs}.", ours=ours, theirs=theirs)

    def accepts(self, after: Deal) -> bool:
        if after.history not in self._wins:
            self._wins[after.history] = wins(after)
        return self._wins[after.history]

    def objection(self, after: Deal, _: Language) -> str:
        ours, theirs = played_out(after).scores()
        return _(
            "That does not win: with the best play on both sides you would get {ours}, and {name} {theirs}.",
            ours=ours,
            theirs=theirs,
            name=_OPPONENT,
        )

    def replies(self, after: Deal) -> Iterable[Move]:
        if after.is_over:
            return ()
        if after.history not in self._defences:
            self._defences[after.history] = best_move(after)
        return (self._defences[after.history],)

    def is_done(self, deal: Deal) -> bool:
        return deal.is_over


KINDS: dict[str, type[Puzzle]] = {kind.kind: kind for kind in (Zwick, Richest, Ending)}
