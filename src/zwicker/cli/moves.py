"""`zwicker moves`: what can be played with a hand on a table."""

from typing import Annotated

import typer

from zwicker.cli.options import JsonOption, PlayersOption, RulesOption, named_rules, print_json
from zwicker.coach.referee import MOST_MOVES, Position
from zwicker.game.errors import N_
from zwicker.game.notation import parse_cards, parse_piles
from zwicker.text.language import terminal_language


def moves(
    hand: Annotated[str, typer.Option(metavar="CARDS", help=N_('Your cards, such as "KH 3C". You are seat 0.'))],
    table: Annotated[
        str, typer.Option(metavar="CARDS", help=N_('The piles, such as "3H 4D+5D=9@1": a 3, and seat 1\'s build of 9.'))
    ] = "",
    rules: RulesOption = "jensen",
    players: PlayersOption = 4,
    as_json: JsonOption = False,
) -> None:
    position = Position(named_rules(rules), players, parse_cards(hand), parse_piles(table)).checked()
    found, more = position.first_moves()
    shown = [str(move) for move in found]
    if as_json:
        print_json({"moves": shown, "more": more})
        return
    _ = terminal_language()
    print(*shown, sep="\n")
    if more:
        print(_("These are the first {count} moves. There are more.", count=MOST_MOVES))
