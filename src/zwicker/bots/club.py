"""`club`: plays like a decent club member, who weighs each move by what the next round is likely to bring."""

from dataclasses import dataclass
from itertools import islice

from zwicker.bots.choices import EXACT_PILES, builds, richest_first, trails, without_missed_zwicks
from zwicker.bots.lookahead import Lookahead
from zwicker.bots.seeding import random_for
from zwicker.game.cards import Pile
from zwicker.game.deal import View
from zwicker.game.moves import Move, Play
from zwicker.game.turn import Turn


@dataclass(frozen=True)
class ClubBot:
    seed: int | None = None

    def choose(self, view: View) -> Move:
        turn = Turn.of(view)
        moves = _candidates(turn)
        if len(moves) == 1:
            return moves[0]
        lookahead = Lookahead(view)
        # Rounded, so that equal moves tie whatever the order of their sums.
        points = {move: round(lookahead.after(*outcome(turn, move)), 6) for move in moves}
        most = max(points.values())
        return random_for(self.seed, view).choice([move for move in moves if points[move] == most])


def _candidates(turn: Turn) -> list[Move]:
    """The moves that `club` weighs. On a crowded table each takes longer to weigh, so there are fewer."""
    captures_a_card, most_builds = (6, 40) if len(turn.table) <= EXACT_PILES else (1, 4)
    captures = [move for card in turn.hand for move in islice(richest_first(turn, card), captures_a_card)]
    return without_missed_zwicks(turn, captures) + trails(turn) + builds(turn)[:most_builds]


def outcome(turn: Turn, move: Move) -> tuple[Play, tuple[Pile, ...]]:
    """What a legal move does, and the table after it."""
    if move.kind != "capture":
        return turn.judge(move)
    # Judging would prove the sums once more, which is slow on a crowded table.
    taken = tuple(pile for pile in turn.table if pile.bottom in move.piles)
    table = tuple(pile for pile in turn.table if pile.bottom not in move.piles)
    return Play(turn.seat, move, taken, zwick=not table), table
