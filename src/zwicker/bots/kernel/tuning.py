"""A bot's weights, and the settings of the search that go with them. benchmarks/master.py measures each setting."""

from dataclasses import dataclass, replace
from os import PathLike

from zwicker.bots.kernel.weights import Weights, named
from zwicker.game.rules import Rules


@dataclass(frozen=True)
class Tuning:
    weights: Weights
    scale: float = 1.0  # turns the policy's output into a rating, in Jensen points
    candidates: int = 8
    # These turn a network's output into log-odds: in playouts, and in explaining the moves that were seen.
    # Nobody plays just like a network, so the second is low, and any move keeps a chance of being a whim.
    sharpness: float = 8.0
    belief: float = 2.0
    plain_sharpness: float = 2.0
    plain_belief: float = 1.5
    whim: float = 0.05
    # Among three or four sides little of the last stage is solved, and a sharp policy would repeat its miscounts.
    solo_last_sharpness: float = 2.0
    plain_players: float = 0.25  # the chance that somebody plays plainly, before any move of theirs has been seen
    horizon: int = 1  # rounds after which the outlook network judges a playout; with 0 it goes to the stage's end
    open_rounds: int = 2  # At most so many last rounds are solved in each playout, as if all hands lay open.
    prior_worlds: float = 16.0  # A move's rating counts as much as so many worlds, so it fades in a long search.
    trust: float = 0.0  # the share of a move's rating that is added to its mean result; only version 1 needs it
    solves: bool = True

    @staticmethod
    def usual(rules: Rules, players: int) -> "Tuning":
        """Where builds have no owners, as under the French rules, a search does better with the first weights.

        A turn then has dozens of builds, and the policy often overlooks the best one.
        """
        if not rules.owned_builds:
            return replace(Tuning.named("first"), candidates=40)
        return Tuning.named("current" if rules.sides(players) == 2 else "solo")

    @staticmethod
    def named(name: str | PathLike[str]) -> "Tuning":
        """Weights of version 1 rate in log-odds and not in points, and get the search that they were made for."""
        weights = named(name)
        if weights.version == 1:
            first = Tuning(weights, scale=0.1, sharpness=1, solo_last_sharpness=1, belief=0.45, whim=0.1, trust=0.3)
            return replace(first, plain_players=0, horizon=0, open_rounds=0, prior_worlds=0)
        tuning = Tuning(weights) if weights.has_outlook else Tuning(weights, horizon=0)
        return tuning if weights.has_plain else replace(tuning, plain_players=0)
