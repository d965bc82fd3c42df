"""A move as a few steps in one small action space: the card, its piles in the order of the pack, and the outcome."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike

from zwicker.game.captures.listing import sums_of
from zwicker.game.cards import HIGHEST_VALUE, LARGEST_PACK, Card
from zwicker.game.deal import Deal, turn_of
from zwicker.game.errors import excerpt
from zwicker.game.moves import Move
from zwicker.game.rules import Rules, as_rules
from zwicker.game.scoring import lead_of
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn

# Each action below this number names a card of the pack: first one in the hand, then piles by their bottom cards.
CARDS = LARGEST_PACK
LAY_DOWN = CARDS
TAKE = CARDS + 1  # TAKE + v builds the value v.
ACTIONS = TAKE + HIGHEST_VALUE + 1


@dataclass(frozen=True, slots=True)
class Draft:
    """A deal, and the cards named so far in the move that is being made."""

    deal: Deal
    cards: tuple[Card, ...] = ()

    def __deepcopy__(self, memo: object) -> "Draft":
        return self  # It never changes, and search libraries copy states all the time.

    def actions(self) -> list[int]:
        """The actions that lead on to a legal move, in ascending order."""
        return [] if self.deal.turn is None else actions_after(turn_of(self.deal, self.deal.turn), self.cards)

    def after(self, action: int) -> "Draft":
        """The draft after one of `actions()`. Only a finished move is judged."""
        if action < CARDS:
            return Draft(self.deal, (*self.cards, self.deal.rules.pack[action]))
        return Draft(self.deal.play(finished_move(self.cards, action)))


def actions_after(turn: Turn, cards: tuple[Card, ...]) -> list[int]:
    """The actions that lead on to a legal move once these cards have been named, in ascending order."""
    pack = turn.rules.pack
    if not cards:
        return [pack.index(card) for card in turn.hand if _has_a_move(turn, card)]
    card, *piles = cards
    places = turn.places_of(piles)
    return [*map(pack.index, _next_piles(turn, card, places)), *_outcomes(turn, card, places)]


def as_action(chosen: object) -> int:
    """The number of an action. Libraries often give it as a NumPy integer, or in an array of one."""
    number = chosen.item() if getattr(chosen, "size", None) == 1 and hasattr(chosen, "item") else chosen
    if not isinstance(number, int):
        raise TypeError(f"An action must be one whole number, not {excerpt(repr(chosen))}.")
    return number


def finished_move(cards: tuple[Card, ...], outcome: int) -> Move:
    if outcome == LAY_DOWN:
        return Move(cards[0])
    return Move(cards[0], "build" if outcome > TAKE else "capture", cards[1:], outcome - TAKE or None)


def reward_bound(rules: Rules) -> int:
    """No reward is further from 0. Each capture takes at least two cards, which limits their number."""
    return rules.fixed_points + len(rules.pack) // 2 * (rules.zwick + rules.per_capture)


def rewards(deal: Deal) -> list[float]:
    """Each seat's reward: its side's lead once the deal is over, and 0 until then."""
    if not deal.is_over:
        return [0.0] * deal.players
    seating = Seating.of(deal.rules, deal.players)
    scores = deal.scores()
    return [lead_of(scores, seating.side_of(seat)) for seat in range(deal.players)]


def action_text(rules: Rules, action: int) -> str:
    if action < CARDS:
        return rules.pack[action] if action < len(rules.pack) else "unused"
    return {LAY_DOWN: "lay down", TAKE: "take"}.get(action, f"build {action - TAKE}")


def rules_from(rules: object) -> Rules:
    """The rule set for a Rules, a preset's name, a mapping of options, or a .toml file."""
    if isinstance(rules, PathLike) or (isinstance(rules, str) and rules.lower().endswith(".toml")):
        return Rules.load(rules)
    return as_rules(rules)


def _has_a_move(turn: Turn, card: Card) -> bool:
    return turn.may_trail(card) or any(turn.builds(card)) or any(True for _shape in turn.capture_shapes(card))


def _outcomes(turn: Turn, card: Card, places: list[int]) -> Iterator[int]:
    """Yield the actions that finish a legal move with this card and these piles."""
    if not places:
        if turn.may_trail(card):
            yield LAY_DOWN
    elif _is_capture(turn, card, places):
        yield TAKE
    if len(places) == 1:
        yield from (TAKE + move.value for move in turn.builds(card, places) if move.value)


def _is_capture(turn: Turn, card: Card, places: list[int]) -> bool:
    piles = [turn.table[place] for place in places]
    if len(piles) == 1:
        divides = not set(turn.rules.pile_values(piles[0])).isdisjoint(turn.rules.card_values[card])
    else:
        divides = turn.groups(card, piles) is not None
    return divides and any(owed.issubset(places) for owed in turn.must_take(card))


def _next_piles(turn: Turn, card: Card, chosen: list[int]) -> list[Card]:
    """The piles that may be named next, in the order of the pack.

    A pile may, if some legal move has the chosen piles, this one, and otherwise only piles that come later in the pack.
    """
    order = sorted(range(len(turn.table)), key=lambda place: turn.rules.pack.index(turn.table[place].bottom))
    later = order[order.index(chosen[-1]) + 1 :] if chosen else order
    if not later:
        return []
    in_a_group = _in_a_group(turn, card, chosen, later)
    # One group is a whole capture, unless more piles have to go with it.
    sure = in_a_group if not chosen and turn.may_trail(card) else set()
    built_on = set() if chosen else {move.piles[0] for move in turn.builds(card, set(later) - sure)}

    def is_taken(number: int, place: int) -> bool:
        places = [*chosen, place]
        return _is_capture(turn, card, places) or turn.may_grow_into_capture(
            card, places, sys.maxsize, among=later[number + 1 :]
        )

    return [
        turn.table[place].bottom
        for number, place in enumerate(later)
        if place in sure or turn.table[place].bottom in built_on or (place in in_a_group and is_taken(number, place))
    ]


def _in_a_group(turn: Turn, card: Card, chosen: list[int], later: list[int]) -> set[int]:
    """Those of the later piles that make one of the card's values, alone or with chosen piles and yet later ones."""
    found = set()
    for target in turn.rules.card_values[card]:
        counted = turn.counted(turn.table, target)
        if not all(counted[place] for place in chosen):
            continue
        sums = sums_of([counted[place] for place in chosen])  # as a bit set
        for place in reversed(later):
            before = sums
            for value in counted[place]:
                if before >> (target - value) & 1:
                    found.add(place)
                sums |= before << value
    return found
