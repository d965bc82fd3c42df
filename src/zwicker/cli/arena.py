"""`zwicker arena`: one bot against another."""

import sys
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from zwicker.bots import LEVELS, bot
from zwicker.cli.options import JsonOption, PlayersOption, RulesOption, named_rules, print_json
from zwicker.game.errors import whole_number
from zwicker.text.language import terminal_language

if TYPE_CHECKING:
    from zwicker.bots.arena import Result

_MOST_DECKS = 10_000_000


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=f"The bot to measure: {', '.join(LEVELS)}.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot that takes all other sides.")],
    deals: Annotated[int, typer.Option(help="How many decks. Each is played from every side.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same decks and moves.")] = 0,
    rules: RulesOption = "jensen",
    players: PlayersOption = 4,
    as_json: JsonOption = False,
) -> None:
    """Measure by how many points a deal bot A leads bot B."""
    from zwicker.bots.arena import deck_leads, summarise

    for name in (a, b):
        bot(name)  # A misspelt name is refused before the progress bar appears.
    whole_number("--deals", deals, 1, _MOST_DECKS)
    rule_set = named_rules(rules)
    leads = deck_leads(partial(bot, a), partial(bot, b), rule_set, players, deals, seed)
    result = summarise(_with_progress(leads, deals))
    if as_json:
        setting = {"a": a, "b": b, "rules": rule_set.name, "players": players, "seed": seed}
        print_json(setting | {"deals": result.decks, "lead": result.lead, "interval": result.interval})
    else:
        _print_result(a, b, result)


def _with_progress(leads: Iterable[float], decks: int) -> list[float]:
    if not sys.stderr.isatty():
        return list(leads)
    from rich.console import Console
    from rich.progress import track

    _ = terminal_language()
    return list(track(leads, _("Playing"), total=decks, console=Console(stderr=True), transient=True))


def _print_result(a: str, b: str, result: "Result") -> None:
    _ = terminal_language()
    print(_("{a} against {b}: {lead} points a deal", a=a, b=b, lead=f"{result.lead:+.2f}"))
    if result.interval is not None:
        low, high = (f"{end:+.2f}" for end in result.interval)
        print(_("95% interval: {low} to {high}", low=low, high=high))
    print(_.ngettext("{n} deck, played from every side", "{n} decks, each played from every side", result.decks))
