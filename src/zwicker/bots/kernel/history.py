"""Tells the kernel the Bild and the moves since, which it replays."""

from itertools import accumulate

from zwicker.bots.kernel.encoding import card_indexes, set_table
from zwicker.bots.kernel.layout import VALUES, Sight
from zwicker.game.cards import cards_in
from zwicker.game.deal import View
from zwicker.game.dealing import stages_of


def set_history(sight: Sight, view: View) -> None:
    """A view that was made by hand may have a history that cannot be replayed. The search then goes without one."""
    moves = _replayed(view) if _fits_the_kernel(view) else None
    if moves is None:
        return
    set_table(sight.bild, view.rules, view.bild)
    sight.seen, sight.seen_move[: len(moves)] = len(moves), moves
    sight.stage_start = view.stage_start
    sight.stage_starts = sum(1 << start for start in stage_starts(view) or [view.stage_start])


def stage_starts(view: View) -> list[int]:
    """How many moves came before each stage so far. It is empty where that is unknown, in a deal from a position."""
    sizes = stages_of(view.rules, view.players)[: view.stage - 1]
    starts = list(accumulate((size * view.players for size in sizes), initial=0))
    return starts if starts[-1] == view.stage_start else []


def _fits_the_kernel(view: View) -> bool:
    """The kernel checks no bounds."""
    cards = [*cards_in(view.bild), *(play.move.card for play in view.history)]
    seats = {play.seat for play in view.history} | {pile.owner for pile in view.bild}
    values = {play.move.value for play in view.history} | {pile.value for pile in view.bild}
    return (
        len(card_indexes(view.rules).keys() & cards) == len(cards)
        and seats <= {None, *range(view.players)}
        and values <= {None, *range(1, VALUES)}
        and 0 <= view.stage_start <= len(view.history)
    )


def _replayed(view: View) -> list[tuple[int, int, int, int]] | None:
    """Each move in the kernel's form and with its seat, or None if one names a pile that is not there."""
    indexes = card_indexes(view.rules)
    bottoms = [pile.bottom for pile in view.bild]
    moves = []
    for play in view.history:
        move = play.move
        places = sum(1 << place for place, bottom in enumerate(bottoms) if bottom in move.piles)
        if places.bit_count() < len(move.piles):
            return None
        moves.append((indexes[move.card], places, move.value or 0, play.seat))
        if not places:
            bottoms.append(move.card)
        elif move.value is None:
            bottoms = [bottom for bottom in bottoms if bottom not in move.piles]
    return moves
