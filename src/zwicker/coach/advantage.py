"""How many points a move gains or loses against the move that Master's policy would have made.

It is a much quicker and rougher measure than a review. But its errors cancel out over many moves, and it leaves out
the luck of the cards and the play of the other seats, which make up nearly all of a deal's result.
"""

from math import fsum
from operator import mul, sub

from zwicker.bots.choices import distinct, searched_moves
from zwicker.bots.kernel.layout import MOST_PILES
from zwicker.bots.kernel.search import Search
from zwicker.bots.master import ranked
from zwicker.bots.seeding import random_for
from zwicker.game.deal import Deal, View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn

_WORLDS = 64
# Points for one move, or the few moves with a joker at stake would drown all the others.
_MOST_LOSS, _MOST_GAIN = 1, 2
# So few worlds are noisy, and the policy's own rating is not. So a move that they find worse is also charged for how
# far below the best the policy rates it, beyond the doubts that a search often overrules.
_POINTS_A_DOUBT = 1
_FREE_DOUBT, _MOST_DOUBT = 0.8, 2.8  # in the policy's points


def advantages(start: Deal, later: Deal, seat: int) -> list[float]:
    """The advantage of each of the seat's moves, scaled to Jensen's points. The policy cannot judge a crowded table."""
    deal, found = start, []
    for play in later.history:
        if play.seat == seat and len(deal.table) <= MOST_PILES:
            found.append(_advantage(deal.view(seat), play.move))
        deal = deal.play(play.move)
    return found


def _advantage(view: View, move: Move) -> float:
    moves = distinct(view.rules, [move, *searched_moves(Turn.of(view))])
    if len(moves) == 1:
        return 0.0
    search = Search(view, random_for(0, view), cores=1)
    ratings = ranked(search, moves)
    usual = next(iter(ratings))
    if usual == move:
        return 0.0
    search.mind_styles()  # A move that makes use of weak company deserves its gain.
    weights, (own, usuals) = search.by_policy([move, usual], _WORLDS)
    gain = fsum(map(mul, weights, map(sub, own, usuals))) / fsum(weights) * search.unit
    if gain >= 0:
        return min(gain, _MOST_GAIN)
    doubt = min(ratings[usual] - ratings[move], _MOST_DOUBT)
    return max(gain, -_MOST_LOSS) - _POINTS_A_DOUBT * max(doubt - _FREE_DOUBT, 0)
