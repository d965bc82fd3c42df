"""`zwicker moves`: what can be played with a hand on a table."""

from itertools import islice
from typing import Annotated

import typer

from zwicker.cli.options import JsonOption, PlayersOption, RulesOption, named_rules, print_json
from zwicker.game.cards import cards_in, in_order
from zwicker.game.dealing import check_cards
from zwicker.game.errors import N_, InputError
from zwicker.game.notation import parse_cards, parse_piles
from zwicker.game.position import check_builds, read_table
from zwicker.game.rules import Rules
from zwicker.game.turn import Turn
from zwicker.text.language import terminal_language

SEAT = 0
MOST_MOVES = 200


def moves(
    hand: Annotated[str, typer.Option(metavar="CARDS", help='Your cards, such as "KH 3C". You are seat 0.')],
    table: Annotated[
        str, typer.Option(metavar="CARDS", help='The piles, such as "3H 4D+5D=9@1": a 3, and seat 1\'s build of 9.')
    ] = "",
    rules: RulesOption = "jensen",
    players: PlayersOption = 4,
    as_json: JsonOption = False,
) -> None:
    """List what can be played with a hand on a table."""
    turn = _read_turn(named_rules(rules), players, hand, table)
    found = [str(move) for move in islice(turn.legal_moves(), MOST_MOVES + 1)]
    shown, more = found[:MOST_MOVES], len(found) > MOST_MOVES
    if as_json:
        print_json({"moves": shown, "more": more})
        return
    _ = terminal_language()
    print(*shown, sep="\n")
    if more:
        print(_("These are the first {count} moves. There are more.", count=MOST_MOVES))


def _read_turn(rules: Rules, players: int, hand_text: str, table_text: str) -> Turn:
    """The other hands are unknown, so this makes those of a position's checks that do not need them."""
    hand = in_order(parse_cards(hand_text))
    if not hand:
        raise InputError("empty_hand", N_("The hand needs at least one card."))
    table = read_table([pile.to_json() for pile in parse_piles(table_text)], players)
    check_cards(rules, hand + cards_in(table))
    check_builds(rules, table, {SEAT: hand})
    return Turn(rules, players, SEAT, hand, table)
