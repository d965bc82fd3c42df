"""Playing a move at a table, and taking it back. Each function returns a new table, or raises and changes nothing."""

from bisect import bisect_left
from dataclasses import replace
from functools import reduce

from zwicker.app.core.refusal import Refusal
from zwicker.game.cards import in_order
from zwicker.game.deal import Deal
from zwicker.game.errors import N_, InputError
from zwicker.game.match import MatchLog, broken_off
from zwicker.game.moves import Move, table_after
from zwicker.game.notation import parse_move
from zwicker.store.table import Help, HelpKind, Table

MOST_UNDONE = 20_000  # moves and their take-backs. They stay stored, and even the longest match must fit into a backup.


def played(table: Table, seat: int, ply: int, move: Move | str, *, by_bot: bool = False) -> Table:
    """The table after a move. Every move passes here. One that is sent again returns the same table."""
    if ply != table.ply and _was_played(table, seat, ply, move):
        return table
    check_turn(table, seat, by_bot=by_bot)
    if ply != table.ply:
        raise Refusal("stale_ply", N_("The match has moved on since you chose this move."))
    stood_in = table.stood_in | {ply} if by_bot and table.seats[seat].is_person else table.stood_in
    # Whoever has agreed to a take-back has not agreed to losing this card too, so they are asked again.
    mover = table.seats[seat].token_hash
    questions = tuple(
        replace(it, agreed=tuple(other for other in it.agreed if other != mover)) if it.kind == "take_back" else it
        for it in table.questions
    )
    plies = (*table.plies, ply)
    match = table.match.play(move)
    if table.inn:  # A round has no deciding deal.
        match = broken_off(match)
    return replace(table, match=match, ply=ply + 1, plies=plies, stood_in=stood_in, questions=questions)


def last_move_of(table: Table, seat: int) -> int | None:
    """The ply of the seat's last move in this stage. An earlier one cannot be taken back: new hands were seen."""
    deal = table.match.deal
    if deal.is_over or table.has_foreign_hand(seat) or table.inn:
        return None
    for back, play in enumerate(reversed(deal.history[deal.stage_start :]), 1):
        if play.seat == seat:
            return table.plies[-back]
    return None


def was_taken_back(table: Table, seat: int, ply: int) -> bool:
    """Whether a take-back has already undone what was the seat's last move at that ply."""
    kept = bisect_left(table.plies, ply)
    if not 0 < ply < table.ply or ply - 1 in table.plies[kept - 1 : kept] or _has_only_advanced(table, ply):
        return False
    # The table went back to the turn that follows the moves that are kept.
    deal, number = _place_of(table, kept)
    return seat == (deal.history[number].seat if number < len(deal.history) else deal.turn)


def move_to_take_back(table: Table, seat: int, ply: int) -> int:
    """The ply of the seat's last move, if that is still the one that a view of this ply had as its last."""
    if table.inn:
        raise Refusal("nothing_to_take_back", N_("At a prize evening, a card that is down stays down."))
    move = last_move_of(table, seat)
    if move is None:
        raise Refusal("nothing_to_take_back", N_("You have no move to take back in this stage."))
    if table.ply - len(table.plies) >= MOST_UNDONE:
        raise Refusal("nothing_to_take_back", N_("Too many moves have been taken back in this match."))
    if move >= ply or not _has_only_advanced(table, ply):
        raise Refusal("stale_ply", N_("The match has moved on since you asked to take a move back."))
    return move


def taken_back(table: Table, seat: int) -> Table:
    """The table before the seat's last move. The ply still rises, so that no stale move can fit."""
    match = table.match
    kept = bisect_left(table.plies, last_move_of(table, seat) or 0)
    deal = MatchLog.of(match).before(len(match.finished), len(match.deal.history) - (len(table.plies) - kept))
    stood_in = table.stood_in.difference(table.plies[kept:])
    table = with_help(table, seat, "take_back")
    return replace(
        table, match=replace(match, deal=deal), ply=table.ply + 1, plies=table.plies[:kept], stood_in=stood_in
    )


def with_help(table: Table, seat: int, kind: HelpKind) -> Table:
    """The table with a note that the seat has had such help in the deal in play."""
    note = Help(len(table.match.finished) + 1, seat, kind)
    return table if note in table.helped else replace(table, helped=table.helped | {note})


def taken_over(table: Table, seat: int) -> Table:
    """A person gets a bot's seat. If the seat has played in this deal, the result is not theirs."""
    has_played = any(play.seat == seat for play in table.match.deal.history)
    return with_help(table, seat, "taken_over") if has_played and not table.match.is_over else table


def stood_in_places(table: Table, deal_index: int = -1) -> list[int]:
    """The places in a deal's history at which a bot moved for a person. By default it is the latest deal."""
    if not table.stood_in:
        return []
    deals = list(MatchLog.of(table.match).deals)
    plies = table.plies[sum(len(deal.history) for deal in deals[:deal_index]) :][: len(deals[deal_index].history)]
    return [place for place, ply in enumerate(plies) if ply in table.stood_in]


def bot_cards(table: Table) -> list[int]:
    """For each seat, how many cards a bot has played for it since its person's last move."""
    counts = [0] * len(table.seats)
    if table.stood_in:
        counting = {number for number, seat in enumerate(table.seats) if seat.is_person}
        plays = (play for deal in reversed(MatchLog.of(table.match).deals) for play in reversed(deal.history))
        for ply, play in zip(reversed(table.plies), plays, strict=False):
            if ply not in table.stood_in:
                counting.discard(play.seat)
            counts[play.seat] += play.seat in counting
            if not counting:
                break
    return counts


def check_turn(table: Table, seat: int, *, by_bot: bool = False) -> None:
    if not table.started:
        raise Refusal("not_started", N_("The match has not begun yet."))
    if table.match.is_over:
        raise Refusal("over", N_("The match is over."))
    if table.turn != seat:
        raise Refusal("not_your_turn", N_("It is not your turn."))
    if table.has_foreign_hand(seat) and not by_bot:
        raise Refusal("not_your_turn", N_("A bot finishes this hand. You play from the next cards on."))


def _is_spelling_of(move: Move | str, deal: Deal, number: int) -> bool:
    """Whether this is the deal's move of that number. Any card may name a pile. Nothing is judged, so it is quick."""
    try:
        move = parse_move(move) if isinstance(move, str) else move
    except InputError:
        return False
    table = reduce(table_after, deal.history[:number], deal.bild)
    bottoms = {card: pile.bottom for pile in table for card in pile.cards}
    return replace(move, piles=in_order(bottoms.get(card, card) for card in move.piles)) == deal.history[number].move


def _was_played(table: Table, seat: int, ply: int, move: Move | str) -> bool:
    number = bisect_left(table.plies, ply)
    if table.plies[number : number + 1] != (ply,):
        return False
    deal, number = _place_of(table, number)
    return deal.history[number].seat == seat and _is_spelling_of(move, deal, number)


def _place_of(table: Table, number: int) -> tuple[Deal, int]:
    """The deal that has the match's move of this number, and the move's number there. It may be the next to come."""
    *earlier, latest = MatchLog.of(table.match).deals
    for deal in earlier:
        if number < len(deal.history):
            return deal, number
        number -= len(deal.history)
    return latest, number


def _has_only_advanced(table: Table, ply: int) -> bool:
    """Whether every step since that ply was a move that still stands."""
    return len(table.plies) - bisect_left(table.plies, ply) == table.ply - ply
