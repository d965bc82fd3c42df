"""Lets Master play, and notes what its search found, what plainer players did, and how stages went on."""

from collections.abc import Iterator, Sequence
from math import fsum
from random import Random
from statistics import fmean
from struct import unpack

from training.examples import Array, Example, Harvest, Trial, in_batches, noted_features
from training.games import PLAIN_PLAYERS, some_company, some_game
from zwicker import Deal, Move, View, bot
from zwicker.bots.choices import distinct, searched_moves
from zwicker.bots.halving import Budget
from zwicker.bots.kernel import runtime
from zwicker.bots.kernel.encoding import encode_rules
from zwicker.bots.kernel.layout import MOST_PILES, MOST_RATED, Job, Memory, Task
from zwicker.bots.kernel.search import Playouts, Search
from zwicker.bots.kernel.weights import Weights
from zwicker.bots.master import best_rated, ranked
from zwicker.game.scoring import lead_of
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

PLAYOUTS = 240
_ASKED_PLAINLY = 0.3  # the share of Master's turns at which a plain player also says what it would do
_PLAIN_SHARE = 0.25  # The search expects about as many as it meets here, so the networks learn what they change.
_STAGE_ENDS = 30  # for each deal


class WatchedSearch(Search):
    """A search that keeps what each of its heats has shown."""

    def __init__(self, view: View, dice: Random, weights: Weights) -> None:
        super().__init__(view, dice, 1, weights)
        self.heats: list[tuple[Sequence[Move], Playouts]] = []

    def briefly(self, moves: Sequence[Move], worlds: int) -> Playouts:
        playouts = super().briefly(moves, worlds)
        if any(playouts.weights):
            self.heats.append((moves, playouts))
        return playouts

    def features(self, moves: Sequence[Move], style: int = 0) -> Array:
        self.job.style = style
        self.ratings(moves)
        self.job.style = 0
        return noted_features(len(moves))


def harvest(weights: Weights, deals: int, seed: str) -> Harvest:
    """The examples from so many deals. They depend on nothing but the arguments."""
    dice = Random(seed)
    if weights.settings.plain_players:
        weights = weights.with_settings(plain_players=_PLAIN_SHARE)
    searched: list[Example] = []
    plain: list[Example] = []
    stage_ends: list[Example] = []
    for _ in range(deals):
        rules, players = some_game(dice)
        deal, styles = Deal.new(rules, players, seed=dice.getrandbits(60)), some_company(dice, players)
        while deal.turn is not None:
            deal = deal.play(_move(deal, styles[deal.turn], weights, dice, searched, plain))
        stage_ends += _stage_ends(Job(rules=encode_rules(rules, players)), weights, dice)
    return Harvest(*map(in_batches, (searched, plain, stage_ends)))


def _move(
    deal: Deal, style: int, weights: Weights, dice: Random, searched: list[Example], plain: list[Example]
) -> Move:
    """The move of the seat whose turn it is. What can be learnt from it is added to the lists."""
    assert deal.turn is not None
    view = deal.view(deal.turn)
    moves = distinct(view.rules, searched_moves(Turn.of(view)))
    if len(moves) == 1:
        return moves[0]
    if len(view.table) > MOST_PILES:
        return bot("greedy", 0).choose(view)
    search = WatchedSearch(view, dice, weights)
    if style or dice.random() < _ASKED_PLAINLY:
        asked = style or dice.randint(1, len(PLAIN_PLAYERS))
        move = bot(PLAIN_PLAYERS[asked - 1], dice.getrandbits(60)).choose(view)
        plain.append(Example(search.features(distinct(view.rules, [move, *moves])[:MOST_RATED], asked)))
        if style:
            return move
    search.mind_styles()
    ratings = ranked(search, moves)
    move = best_rated(search, ratings, Budget(PLAYOUTS, None))
    moves = list(dict.fromkeys([move, *ratings]))[:MOST_RATED]
    lead = lead_of(deal.scores(), Seating.of(view.rules, view.players).side_of(deal.turn))
    trials = [
        Trial(moves.index(tried), heat, (fmean(leads, chances) - lead) * search.unit, fsum(chances))
        for heat, (candidates, (chances, results)) in enumerate(search.heats)
        for tried, leads in zip(candidates, results, strict=True)
    ]
    searched.append(Example(search.features(moves), 0, trials, search.has_outlook))
    return move


def _stage_ends(job: Job, weights: Weights, dice: Random) -> Iterator[Example]:
    kernel = runtime.instance_with(weights.nets)
    job.task, job.sharpness = Task.TRY_STAGE_END, weights.settings.sharpness
    job.count = 1
    for _ in range(_STAGE_ENDS):
        job.key, job.search = dice.getrandbits(62), dice.getrandbits(62)
        if kernel.run(bytes(job)):
            [gain] = unpack("<d", kernel.read(Memory.results.offset, 8))
            yield Example(
                noted_features(1), 0, [Trial(0, 0, gain * job.rules.unit, job.rules.players)], has_outlook=True
            )
