"""Suggests a move, from the asker's view alone."""

from itertools import islice

from zwicker.coach.sayings import Words
from zwicker.coach.weighing import Scales
from zwicker.game.deal import View
from zwicker.game.errors import N_, Reason
from zwicker.game.moves import Move

_RIVALS = 8
_TRIES = 2  # quick ones at finding a cause, each against another rival
_SUSPECTS = 2  # the rivals that seem worst, which then get a thorough try


def hint(view: View, cores: int | None = None) -> tuple[Move, Words]:
    """The move that a review takes for the best, and what makes it better than the most tempting worse move.

    If no move is clearly worse for a reason, the words name the most tempting one.
    """
    scales = Scales(view)
    move = scales.advice(cores)
    if len(list(islice(view.legal_moves(), 2))) == 1:
        return move, Words(Reason("only_move", N_("It is the only legal move.")))
    if not (rivals := scales.tempting(move)):
        return move, Words(Reason("alike", N_("The suit makes no difference here.")))
    return move, _reason(scales, move, rivals) or _choice(scales, move, rivals[0])


def _reason(scales: Scales, move: Move, rivals: list[Move]) -> Words | None:
    gaps = []
    # There is still something to learn from the least tempting move.
    for rival in dict.fromkeys([*rivals[:_RIVALS], rivals[-1]]):
        gaps.append(gap := scales.gap(move, rival))
        if gap.is_merit and (words := scales.praise(move, gap)):
            return words
        if sum(each.is_merit for each in gaps) == _TRIES:
            break
    suspects = sorted((gap for gap in gaps if gap.may_be_fault), key=lambda gap: gap.error - gap.points)
    for suspect in suspects[:_SUSPECTS]:
        if (fault := scales.fault(move, suspect.rival)) and (words := scales.praise_thoroughly(move, fault)):
            return words
    return None


def _choice(scales: Scales, move: Move, rival: Move) -> Words:
    """Only a move that is measured as closely as in a review is called as good."""
    gap = scales.close_gap(move, rival)
    if gap.is_merit and (words := scales.praise(move, gap)):
        return words
    codes = {"as_good": gap.is_small, "no_cause": gap.is_fault, "nearly_as_good": gap.is_merit, "hunch": gap.is_likely}
    return scales.without_cause(move, rival, next((code for code, fits in codes.items() if fits), "close_call"))
