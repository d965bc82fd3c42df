"""Finds positions that would make a puzzle, in seeded games."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, product
from random import Random

from zwicker.bots.greedy import greediest_moves
from zwicker.bots.kernel.search import Search
from zwicker.coach.puzzles import DIFFICULTIES
from zwicker.coach.puzzles.kinds import Ending
from zwicker.coach.puzzles.solver import best_move, capture_gains
from zwicker.game.cards import Pile
from zwicker.game.deal import Deal, turn_of
from zwicker.game.moves import Move
from zwicker.game.promise import promised_values
from zwicker.game.rules import Rules

MOST_PILES = 9  # so that the cards stay large on a phone
MOST_LINES = 120_000  # in an ending, roughly, so that a move is judged at once
# The difficulties for which an ending with so many cards in the hand is worth searching.
LIKELY = {2: range(1, 4), 3: range(3, 9), 4: range(6, 10)}


def game(rules: Rules, players: int, dice: Random) -> Iterator[Deal]:
    """The deal before each move. The players pass over some captures, since good ones leave too little on the table."""
    deal, care = Deal.new(rules, players, seed=dice.getrandbits(32)), dice.uniform(0.2, 0.8)
    while deal.turn is not None:
        yield deal
        turn = turn_of(deal, deal.turn)
        moves = []
        if dice.random() > care:
            blanks = [card for card in turn.hand if not rules.card_points[card]]
            moves = [move for card in blanks for move in turn.builds(card)] if dice.random() < 0.4 else []
            moves = moves or [Move(card) for card in blanks if turn.may_trail(card)]
        deal = deal.play(dice.choice(moves or greediest_moves(turn)))


def turned(deal: Deal) -> Deal:
    """The deal as a position without a stock, with the seats turned so that seat 0 is to move."""
    turn, players, sides = deal.turn or 0, deal.players, len(deal.won)
    order = [(turn + step) % players for step in range(players)]
    table = [Pile(p.cards, p.value, None if p.owner is None else order.index(p.owner)) for p in deal.table]
    return Deal.from_position(
        {
            "rules": deal.rules,
            "dealer": order.index(deal.dealer),
            "turn": 0,
            "hands": [deal.hands[seat] for seat in order],
            "table": [pile.to_json() for pile in table],
            "won": [deal.won[seat % sides] for seat in order[:sides]],
            "last_capture": None if deal.last_capture is None else (deal.last_capture - turn) % sides,
        }
    )


def zwick_at(deal: Deal, dice: Random) -> Deal | None:
    """The position, if one card clears the table. That is rare on a full one, so the card may come from the stock."""
    turn = turn_of(deal, deal.turn or 0)
    if len(turn.hand) < 3:
        return None
    hand, clearing = turn.hand, [card for card in turn.hand if turn.groups(card, turn.table)]
    if not clearing and not promised_values(turn.table, turn.seat):
        clearing = list(islice((card for card in deal.stock if turn.groups(card, turn.table)), 1))
        hand = (*dice.sample(hand, len(hand) - 1), *clearing)
    if len(clearing) != 1:
        return None
    return turned(replace(deal, hands=(*deal.hands[: turn.seat], hand, *deal.hands[turn.seat + 1 :])))


def richest_at(deal: Deal, _dice: Random) -> Deal | None:
    """The position, if one card is right, it must take several piles, and another card would score too."""
    turn = turn_of(deal, deal.turn or 0)
    if len(turn.table) < 4 or len(turn.hand) < 3 or any(turn.groups(card, turn.table) for card in turn.hand):
        return None
    gains = capture_gains(deal)
    most = max(gains.values(), default=0)
    best = [move for move in gains if gains[move] == most]
    is_tempting = any(0 < gain < most and move.card != best[0].card for move, gain in gains.items())
    return turned(deal) if is_tempting and all(it.card == best[0].card and len(it.piles) > 1 for it in best) else None


def close_ending(deal: Deal, dice: Random) -> Deal | None:
    """The ending with a score at which few moves win, if there is one. Real deals are seldom close enough."""
    ours, theirs = (len(list(turn_of(deal, seat).legal_moves())) for seat in (0, 1))
    cards = len(deal.hands[0])
    if ours < 3 or (ours * theirs) ** (cards - 1) > MOST_LINES or deal.last_capture is None:
        return None
    best = _final_lead(deal, dice)
    # Only in the shortest may the most tempting move be right.
    tempting = greediest_moves(turn_of(deal, 0)) if cards > 2 else []
    if any(_final_lead(deal.play(move), dice) == best for move in tempting):
        return None
    to_come = best - _lead(deal)
    scored = next((it for it in (_rescored(deal, dice) for _ in range(100)) if 1 <= _lead(it) + to_come <= 2), None)
    if scored is None or any(_final_lead(scored.play(move), dice) > 0 for move in tempting):
        return None
    return scored if 2 * len(list(Ending(scored).answers(scored))) <= ours else None


def _final_lead(deal: Deal, dice: Random) -> int:
    """With the best play, which the kernel finds much sooner than the puzzles' judge."""
    while deal.turn is not None:
        move = Search(deal.view(deal.turn), dice, cores=1).solved(list(deal.legal_moves()), nodes=10**7)
        deal = deal.play(move or best_move(deal))
    return _lead(deal)


def _lead(deal: Deal) -> int:
    ours, theirs = deal.scores()
    return ours - theirs


def _rescored(deal: Deal, dice: Random) -> Deal:
    """Each side has as many cards as before, but other ones, and some Zwicks."""
    gone, ours = [*deal.won[0], *deal.won[1]], len(deal.won[0])
    dice.shuffle(gone)
    won = tuple(gone[:ours]), tuple(gone[ours:])
    return replace(deal, won=won, zwicks=tuple(dice.randint(0, min(3, len(cards) // 6)) for cards in won))


def candidates(rules: Rules, dice: Random, wants: Callable[[str, range], bool]) -> Iterator[tuple[str, Deal]]:
    """The positions of one game that would make a puzzle, each with its kind, for as long as that kind is wanted."""
    finders = {"zwick": zwick_at, "richest": richest_at}
    players = dice.choice((2, 4)) if any(wants(kind, DIFFICULTIES) for kind in finders) else 2
    course = list(game(rules, players, dice))
    # The fullest tables go first, since hard puzzles are the rare ones. Few piles never make one.
    tables = sorted((it for it in course if 3 <= len(it.table) <= MOST_PILES), key=lambda it: -len(it.table))
    for (kind, finder), deal in product(finders.items(), tables):
        if wants(kind, DIFFICULTIES[: 2 * len(deal.table) - 4]) and (position := finder(deal, dice)):
            yield kind, position
    endings = [it for it in course[-8:-2] if players == 2 and 2 <= len(it.table) <= MOST_PILES]
    for deal in map(turned, endings):
        if wants("ending", LIKELY[len(deal.hands[0])]) and (ending := close_ending(deal, dice)):
            yield "ending", ending
