"""The search for the best move. It keeps its playouts, which give a first idea of how far behind each other move is."""

from collections.abc import Sequence
from operator import sub

from zwicker.bots.halving import Budget
from zwicker.bots.kernel.search import Playouts, Search
from zwicker.bots.kernel.weights import shipped
from zwicker.bots.master import best_rated, ranked
from zwicker.bots.noise import mean_and_error
from zwicker.bots.searching import all_cores
from zwicker.bots.seeding import random_for
from zwicker.coach.gaps import Gap
from zwicker.game.deal import View
from zwicker.game.moves import Move

PLAYOUTS = 2000
LAST_STAGE_PLAYOUTS = 500  # Each takes longer, because its end is solved, and more of them choose no better.
_LEAST_WORLDS = 20  # for a glimpse


class Adviser(Search):
    """Master's search with a fixed seed and size, so it is the same on every host and number of cores."""

    def __init__(self, view: View, cores: int | None) -> None:
        # Like the weighing, it expects good play of everybody. A lesson must not depend on who sat at the table.
        super().__init__(view, random_for(0, view), cores or all_cores(), shipped().with_settings(plain_players=0))
        self.mind_styles()
        self._chances: list[float] = []
        self._leads: dict[Move, list[float]] = {}

    def best_of(self, moves: list[Move]) -> Move:
        playouts = PLAYOUTS if self.view.stock_size else LAST_STAGE_PLAYOUTS
        return best_rated(self, ranked(self, moves), Budget(playouts, None))

    def briefly(self, moves: Sequence[Move], worlds: int) -> Playouts:
        playouts = super().briefly(moves, worlds)
        self._chances += playouts.weights
        for move, leads in zip(moves, playouts.results, strict=True):
            self._leads.setdefault(move, []).extend(leads)
        return playouts

    def glimpse(self, move: Move, rival: Move) -> Gap | None:
        """The gap in the worlds that both moves were tried in. These flatter the best move, so they prove nothing."""
        differences = list(map(sub, self._leads.get(move, ()), self._leads.get(rival, ())))
        chances = self._chances[: len(differences)]
        if len(chances) < _LEAST_WORLDS or not any(chances):
            return None
        return Gap(rival, *mean_and_error(chances, differences), len(chances), self.unit)
