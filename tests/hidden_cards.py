"""Twin tables that differ only in the cards that seat 0, or a spectator, cannot see."""

from dataclasses import replace

from zwicker import Rules, bot
from zwicker.app.core.tokens import issue_token
from zwicker.game.dealing import shuffled
from zwicker.game.match import Length, begin_match
from zwicker.store.table import Seat, Table

RULES = Rules.preset("jensen")
DECKS = [shuffled(RULES.pack, key) for key in ("first deal", "second deal")]
# How many cards have been laid down in the second deal, in which seat 1 begins.
MOMENTS = {"lobby": None, "own turn": 7, "another's turn": 5}


def twins(moment, seat):
    """Two matches at that moment which look the same from the seat. Every card that it cannot see is elsewhere."""
    match = begin_match(RULES, 4, Length(2, None), 3, DECKS if MOMENTS[moment] else DECKS[:1])
    moves = []
    while MOMENTS[moment] and not match.finished:
        moves.append(bot("greedy", seed=1).choose(match.view(match.turn)))
        match = match.play(moves[-1])
    for _ in range(MOMENTS[moment] or 0):
        moves.append(match.deal.hands[match.turn][0])
        match = match.play(moves[-1])

    hidden, number = match.deal.view(seat).unseen, len(match.finished)
    swap = dict(zip(hidden, hidden[9:] + hidden[:9], strict=True))
    decks = [*DECKS[:number], [swap.get(card, card) for card in DECKS[number]]]
    twin = begin_match(RULES, 4, Length(2, None), 3, decks)
    for move in moves:
        twin = twin.play(move)
    assert [_differs(match.deal, twin.deal, other) for other in range(4)] == [other != seat for other in range(4)]
    assert match.deal.stock != twin.deal.stock
    return match, twin


def table_of(table_id, match, cookie):
    """The match as a table, and its seats' tokens. The cookie's device has seat 0. In the lobby, seat 3 is open."""
    ply = sum(len(deal.history) for deal in (*match.finished, match.deal))
    people = [issue_token(Seat(f"Anna {seat}", joined=seat), None if seat else cookie) for seat in range(4)]
    seats, tokens = zip(*people, strict=True)
    table = Table(table_id, match, seats, aids=True, started=True, ply=ply, plies=tuple(range(ply)))
    return table if ply else replace(table, seats=(*seats[:3], Seat()), lobby=True, started=False), tokens


def _differs(one, other, seat):
    return one.hands[seat] != other.hands[seat]
