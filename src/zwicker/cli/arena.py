"""`zwicker arena`: one bot against another."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zwicker.cli.native import compile_native_kernel
from zwicker.cli.options import JsonOption, NativeOption, PlayersOption, RulesOption, named_rules, print_json
from zwicker.cli.progress_bar import with_progress
from zwicker.game.errors import N_, InputError, whole_number
from zwicker.game.seating import Seating
from zwicker.text.language import terminal_language

if TYPE_CHECKING:
    from zwicker.bots.arena import PlayedDeck, Result

# More than a deal takes in a record under the wordiest rules, so that `replay` never finds the file too large.
_BYTES_A_DEAL = 2_500


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=N_("The bot to measure: {levels}."))],
    b: Annotated[str, typer.Argument(metavar="B", help=N_("The bot that takes all other sides."))],
    deals: Annotated[int, typer.Option(help=N_("How many decks. Each is played from every side."))] = 100,
    seed: Annotated[int, typer.Option(help=N_("The same seed gives the same decks and moves."))] = 0,
    rules: RulesOption = "jensen",
    players: PlayersOption = 4,
    seconds: Annotated[float | None, typer.Option(help=N_("A's time for each move, if it searches."))] = None,
    playouts: Annotated[int | None, typer.Option(help=N_("A's playouts for each move, if it searches."))] = None,
    partner: Annotated[str | None, typer.Option(help=N_("A bot that partners both A and B."))] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help=N_("Decks searched at once; one a core by default."))
    ] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help=N_("Save every deal as a record."))] = None,
    native: NativeOption = False,
    as_json: JsonOption = False,
) -> None:
    from zwicker.bots.arena import MOST_DECKS, played_decks, seatings, summarise, threads_for
    from zwicker.bots.entrants import factory_for, searches
    from zwicker.files.atomic_writes import check_writable, save_text
    from zwicker.files.records import LARGEST_RECORD, write_deal

    whole_number("--deals", deals, 1, MOST_DECKS)
    rule_set = named_rules(rules)
    if partner and not Seating.of(rule_set, players).has_partners:
        raise InputError("no_partners", N_("--partner needs four players in pairs."))
    first = factory_for(a, seconds, playouts)
    second = factory_for(b)
    beside = factory_for(partner) if partner else None
    names = list(seatings(a, b, partner, rule_set, players))
    if record is not None:
        if deals > (most := LARGEST_RECORD // _BYTES_A_DEAL // len(names)):
            raise InputError("record_too_long", N_("--record has room for {most} decks at most."), most=most)
        check_writable(record)
    threads, entrants = 1, [a, b, *filter(None, [partner])]
    if any(map(searches, entrants)):
        if native:
            compile_native_kernel()
        threads = jobs or threads_for(*entrants)
    _ = terminal_language()
    written: list[str] = []

    def noted_lead(deck: "PlayedDeck") -> float:
        if record is not None:
            written.extend(write_deal(deck.cards, deal, seats) for deal, seats in zip(deck.deals, names, strict=True))
        return deck.lead

    decks = played_decks(first, second, rule_set, players, deals, seed, beside, threads)
    result = summarise(with_progress(map(noted_lead, decks), deals, _("Playing")))
    if as_json:
        setting = {"a": a, "b": b, "rules": rule_set.name, "players": players, "seed": seed}
        setting |= {"seconds": seconds, "playouts": playouts, "partner": partner}
        print_json(setting | {"deals": result.decks, "lead": result.lead, "interval": result.interval})
    else:
        _print_result(a, b, result)
    if record is not None:
        save_text(record, "\n".join(written))


def _print_result(a: str, b: str, result: "Result") -> None:
    _ = terminal_language()
    lead = f"{result.lead:+.2f}"
    print(_("{a} against {b}: {lead} points a deal", a=a, b=b, lead=lead))
    if result.interval is not None:
        low, high = (f"{end:+.2f}" for end in result.interval)
        print(_("95% interval: {low} to {high}", low=low, high=high))
    print(_.ngettext("{n} deck, played from every side", "{n} decks, each played from every side", result.decks))
