"""Lists a bounded number of good moves. A crowded table has millions of captures, too many to list."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest

from zwicker.bots.packing import Places, every_union, packings, places_in, worth_of
from zwicker.game.cards import Card
from zwicker.game.moves import Move
from zwicker.game.rules import Rules
from zwicker.game.turn import Turn

EXACT_PILES = 12
_STEPS = 100
_OWED = 1_000_000  # More than any table is worth, so that the search takes promised builds first.


def richest_capture(turn: Turn, card: Card) -> Move | None:
    """The card's best legal capture by the measure of `rated_captures`, or None if it has none."""
    return next(richest_first(turn, card), None)


def richest_first(turn: Turn, card: Card) -> Iterator[Move]:
    """The captures that `rated_captures` finds, as moves, the richest first."""
    return _as_moves(turn, card, _ranked_captures(turn, card))


def _ranked_captures(turn: Turn, card: Card) -> list[Places]:
    rated = rated_captures(turn, card)
    return sorted(rated, key=lambda places: (-rated[places], places))


def _as_moves(turn: Turn, card: Card, captures: Iterable[Places]) -> Iterator[Move]:
    return (turn.capture_of(card, places_in(places)) for places in captures)


def rated_captures(turn: Turn, card: Card) -> dict[Places, int]:
    """The card's legal captures, each with its worth in tenths of a point.

    The worth is the card points, the Zwick, and a tenth for each card. Up to EXACT_PILES piles every capture is listed.
    On more piles, only those that a fixed number of steps finds.
    """
    points = turn.rules.card_points
    worths = pile_worths(turn)
    whole_table = (1 << len(turn.table)) - 1
    owed = [sum(1 << place for place in places) for places in turn.must_take(card)]
    found: Iterable[Places]
    if len(turn.table) <= EXACT_PILES:
        found = chain(*(every_union(turn.counted(turn.table, value), value) for value in turn.rules.card_values[card]))
    else:
        found = set(_searched(turn, card, worths, owed))
        if whole_table not in found and turn.groups(card, turn.table) is not None:
            found.add(whole_table)
    played = _worth(points, [card])
    return {
        places: played + worth_of(places, worths) + (10 * turn.rules.zwick if places == whole_table else 0)
        for places in sorted(found)
        if places and any(places & promised == promised for promised in owed)
    }


def pile_worths(turn: Turn) -> list[int]:
    return [_worth(turn.rules.card_points, pile.cards) for pile in turn.table]


def _worth(points: Mapping[Card, int], cards: Iterable[Card]) -> int:
    """What these cards are worth, in tenths of a point: their points, and a tenth for each card."""
    return sum(10 * points[card] + 1 for card in cards)


def _searched(turn: Turn, card: Card, worths: list[int], owed: list[Places]) -> Iterator[Places]:
    """Yield the captures that a bounded search finds on a crowded table. Some may break the promise."""
    for target in turn.rules.card_values[card]:
        piles = turn.counted(turn.table, target)
        for promised in owed:
            urgent = [worth + _OWED * (promised >> place & 1) for place, worth in enumerate(worths)]
            for step, groups in enumerate(packings(piles, target, urgent, _STEPS)):
                yield sum(groups)
                # Small and middling captures too, for variety.
                yield sum(groups[: step % (len(groups) + 1)])


def trails(turn: Turn) -> list[Move]:
    return [Move(card) for card in turn.hand if turn.may_trail(card)]


def builds(turn: Turn) -> list[Move]:
    """Every legal build, those that put the most points at stake first."""
    points = turn.rules.card_points
    stakes = {pile.bottom: _worth(points, pile.cards) for pile in turn.table}
    moves = (move for card in turn.hand for move in turn.builds(card))
    return sorted(moves, key=lambda move: -stakes[move.piles[0]] - 10 * points[move.card])


def bounded_moves(turn: Turn, limit: int) -> list[Move]:
    """All legal moves if there are at most `limit`, and otherwise that many, always the same ones.

    Each card's richest capture comes first, then the trails, then builds and other captures by turns.
    """
    captures = {card: _ranked_captures(turn, card) for card in turn.hand}
    # Each list is read from both ends, because the richest captures are much alike and the poorest are single groups.
    others = _by_turns(
        *(
            _by_turns(_as_moves(turn, card, found[1:]), _as_moves(turn, card, reversed(found)))
            for card, found in captures.items()
        )
    )
    ranked = chain(
        *(_as_moves(turn, card, found[:1]) for card, found in captures.items()),
        trails(turn),
        _by_turns(builds(turn), others),
        turn.legal_moves() if len(turn.table) > EXACT_PILES else (),  # What the search missed.
    )
    return list(islice(_once_each(ranked), limit))


def searched_moves(turn: Turn) -> list[Move]:
    """The moves that `strong` and `master` choose among."""
    return bounded_moves(turn, 200 if len(turn.table) <= EXACT_PILES else 32)


def without_missed_zwicks(turn: Turn, moves: list[Move]) -> list[Move]:
    """The moves, less those that take part of the table with a card that takes all of it in another of them."""
    clearing = {move.card for move in moves if move.kind == "capture" and len(move.piles) == len(turn.table)}
    return [
        move
        for move in moves
        if move.kind != "capture" or move.card not in clearing or len(move.piles) == len(turn.table)
    ]


def distinct(rules: Rules, moves: Iterable[Move]) -> list[Move]:
    """The first of each set of moves that differ only in the suits of cards that count and score alike."""
    kinds: dict[object, Move] = {}
    for move in moves:
        kinds.setdefault((rules.card_values[move.card], rules.card_points[move.card], move.piles, move.value), move)
    return list(kinds.values())


def _by_turns(*lists: Iterable[Move]) -> Iterator[Move]:
    """Yield the first move of each list, then the second of each, and so on."""
    return (move for moves in zip_longest(*lists) for move in moves if move is not None)


def _once_each(moves: Iterable[Move]) -> Iterator[Move]:
    seen = set()
    for move in moves:
        if move not in seen:
            seen.add(move)
            yield move
