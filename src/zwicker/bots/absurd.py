"""The moves that no person would make by oversight. Some other move is always left when they are ruled out."""

from zwicker.bots.card_counting import partners_values
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

_TREASURE = 3  # the points from which a card is one: the jokers and the ♦10 under Jensen's rules


def is_absurd(view: View, move: Move) -> bool:
    """Whether a legal move ignores a match, throws a treasure away, or spoils the partner's build."""
    if move.kind == "capture":
        return False
    return _ignores_a_match(view, move) or _throws_a_treasure_away(view, move) or _spoils_partners_build(view, move)


def is_built_for_somebody(view: View, move: Move) -> bool:
    """Whether the mover keeps a card for this build, or knows that the partner does."""
    kept = (view.rules.card_values[card] for card in view.hand if card != move.card)
    return any(move.value in values for values in kept) or move.value in partners_values(view)


def _ignores_a_match(view: View, move: Move) -> bool:
    values = set(view.rules.card_values[move.card])
    return move.kind == "trail" and any(values.intersection(view.rules.pile_values(pile)) for pile in view.table)


def _throws_a_treasure_away(view: View, move: Move) -> bool:
    points = view.rules.card_points
    has_a_choice = points[move.card] >= _TREASURE > min(points[card] for card in view.hand)
    return has_a_choice and (move.kind == "trail" or not is_built_for_somebody(view, move))


def _spoils_partners_build(view: View, move: Move) -> bool:
    pile = next((pile for pile in view.table if pile.is_build and pile.bottom in move.piles), None)
    if pile is None:
        return False
    partner = Seating.of(view.rules, view.players).partner_of(Turn.of(view).seat)
    wanted = partners_values(view)
    return pile.owner in (partner, None) and pile.value in wanted and move.value not in wanted
