"""A puzzle's position as one short line, which holds only what the player can see of it.

A line begins with the number of players and the dealer's seat, the learner's hand, and the table: `43 apvV (cj4@1)zX`.
A card is the sign at its place in the pack, and a build is its cards, value and owner in brackets. An ending goes on
with the opponent's hand, the scoring cards that the learner has won, how many cards she has won in all, each side's
Zwicks, and the side that captured last. The cards that nobody can see are made up in reading.
"""

import re
from collections.abc import Iterable
from string import ascii_letters
from typing import Any

from zwicker.coach.exercise import LEARNER
from zwicker.game.cards import Card, Pile, cards_in, in_order
from zwicker.game.deal import Deal
from zwicker.game.promise import promised_values
from zwicker.game.rules import Rules

_SIGNS = ascii_letters + "!$%&*+"
_PILE = re.compile(r"\((\D+)(\d+)@?(\d?)\)|(.)")
_NO_CARDS = "-"


def write_line(deal: Deal, *, is_ending: bool) -> str:
    """The learner must be to move."""

    def signs(cards: Iterable[Card]) -> str:
        return "".join(_SIGNS[deal.rules.pack.index(card)] for card in cards) or _NO_CARDS

    def written(pile: Pile) -> str:
        owner = "" if pile.owner is None else f"@{pile.owner}"
        return f"({signs(pile.cards)}{pile.value}{owner})" if pile.is_build else signs(pile.cards)

    fields: list[object] = [f"{deal.players}{deal.dealer}", signs(deal.hands[LEARNER])]
    fields.append("".join(map(written, deal.table)))
    if is_ending:
        scoring = in_order(card for card in deal.won[LEARNER] if deal.rules.card_points[card])
        fields += [signs(deal.hands[1]), signs(scoring), len(deal.won[LEARNER]), *deal.zwicks, deal.last_capture]
    return " ".join(map(str, fields))


def read_line(line: str, rules: Rules) -> Deal:
    (players, dealer), hand, piles, ending = _fields(line, rules)
    spare = [card for card in rules.pack if card not in (*hand, *cards_in(piles))]
    position = {"rules": rules, "dealer": dealer, "turn": LEARNER, "table": [pile.to_json() for pile in piles]}
    if ending:
        return Deal.from_position(position | _ending(rules, hand, spare, *ending))
    # The seats after the dealer have played in this round already.
    sizes = {seat: len(hand) - (seat > dealer) for seat in range(1, players)}
    return Deal.from_position(position | {"hands": [hand, *_hidden_hands(rules, sizes, piles, spare)]})


def _fields(line: str, rules: Rules) -> tuple[list[int], list[Card], list[Pile], list[str]]:
    seats, hand, table, *ending = line.split()
    piles = [
        Pile(tuple(_cards(rules, built or loose)), int(value) if value else None, int(owner) if owner else None)
        for built, value, owner, loose in _PILE.findall(table)
    ]
    return list(map(int, seats)), _cards(rules, hand), piles, ending


def _cards(rules: Rules, signs: str) -> list[Card]:
    return [rules.pack[_SIGNS.index(sign)] for sign in signs.strip(_NO_CARDS)]


def _ending(
    rules: Rules, hand: list[Card], spare: list[Card], open_hand: str, scoring: str, *numbers: str
) -> dict[str, Any]:
    count, *zwicks, last_capture = map(int, numbers)
    theirs, won = _cards(rules, open_hand), _cards(rules, scoring)
    gone = [card for card in spare if card not in theirs]
    won += [card for card in gone if not rules.card_points[card]][: count - len(won)]
    lost = [card for card in gone if card not in won]
    return {"hands": [hand, theirs], "won": [won, lost], "zwicks": zwicks, "last_capture": last_capture}


def _hidden_hands(rules: Rules, sizes: dict[int, int], table: list[Pile], spare: list[Card]) -> list[list[Card]]:
    """Hands of these sizes that keep their seats' promises."""
    hands: dict[int, list[Card]] = {seat: [] for seat in sizes}
    for seat, hand in hands.items():
        for value in promised_values(table, seat):
            hand.append(next(card for card in spare if value in rules.card_values[card]))
            spare.remove(hand[-1])
    for seat, hand in hands.items():
        hand += [spare.pop() for _ in range(sizes[seat] - len(hand))]
    return list(hands.values())
