"""Measures master on paired decks: against the yardstick `master:weights=first`, and with each of its settings changed.

uv run python benchmarks/master.py against [ROW ...]
uv run python benchmarks/master.py settings [NAME ...] [--native]
"""

import argparse
import sys
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, NamedTuple

from zwicker import Rules, bot
from zwicker.bots.arena import Result, played_decks, summarise
from zwicker.bots.entrants import BotFactory
from zwicker.bots.kernel.tuning import Tuning
from zwicker.bots.searching import SearchingBot
from zwicker.cli.native import compile_native_kernel
from zwicker.game.rules import PRESETS

SECONDS = 0.025
SEED = 2029  # Nothing was trained or tuned on these decks.
LEAST_LEAD = 1.5
SETTINGS_PLAYOUTS = 120


class Row(NamedTuple):
    decks: int
    rules: str = "jensen"
    players: int = 4
    partner: BotFactory | None = None
    partnerships: bool = True

    @property
    def rule_set(self) -> Rules:
        preset = Rules.preset(self.rules)
        return preset if self.partnerships else replace(preset, partnerships=False)


CLUB = partial(bot, "club")
ROWS = {
    "four": Row(1000),
    "club": Row(400, partner=CLUB),
    "two": Row(200, players=2),
    "three": Row(600, players=3),
    "four-solo": Row(400, partnerships=False),
    **{name: Row(80, name) for name in PRESETS if name != "jensen"},
    **{f"{name}-{players}": Row(80, name, players) for players in (3, 2) for name in PRESETS if name != "jensen"},
}
# On 80 decks these cannot be told from no lead at all.
ROWS |= {name: ROWS[name]._replace(decks=400) for name in ("huelsemann", "huelsemann-3", "big-ten-3")}
# Each is played against the usual settings.
SETTINGS: dict[str, tuple[Row, dict[str, Any]]] = {
    "inference": (Row(150), {"belief": 0}),
    "open_rounds": (Row(150), {"open_rounds": 0}),
    "horizon": (Row(150), {"horizon": 0}),
    "plain_players": (Row(300, partner=CLUB), {"plain_players": 0}),
    "prior_worlds": (Row(600), {"prior_worlds": 0}),
    "candidates": (Row(300, "french"), {"candidates": 8}),
    "solver": (Row(100, players=2), {"solves": False}),
    "solo_weights": (Row(1600, players=3), {"weights": Tuning.named("current").weights}),
    "solo_weights_4": (Row(1000, partnerships=False), {"weights": Tuning.named("current").weights}),
    "solo_open_rounds": (Row(1600, players=3), {"open_rounds": 0}),
    "solo_last_sharpness": (Row(1600, players=3), {"solo_last_sharpness": Tuning.sharpness}),
}


def measured(name: str, row: Row, a: BotFactory, b: BotFactory) -> Result:
    decks = played_decks(a, b, row.rule_set, row.players, row.decks, SEED, row.partner)
    result = summarise([deck.lead for deck in decks])
    low, high = result.interval or (-inf, inf)
    print(f"{name:14} {row.decks:4} decks  {result.lead:+.2f} ({low:+.2f} to {high:+.2f})", flush=True)
    return result


def against(names: list[str]) -> bool:
    """Whether master leads by enough with four players, and leads in every other row."""
    own = partial(SearchingBot, "master", seconds=SECONDS, cores=1)
    other = partial(own, tuning=Tuning.named("first"))
    leads = {name: measured(name, ROWS[name], own, other).lead for name in names or ROWS}
    return all(lead >= (LEAST_LEAD if name == "four" else 0) for name, lead in leads.items())


def settings(names: list[str]) -> None:
    """Prints what master loses without each setting."""
    usual = partial(SearchingBot, "master", playouts=SETTINGS_PLAYOUTS, cores=1)
    for name in names or SETTINGS:
        row, changes = SETTINGS[name]
        measured(name, row, usual, partial(usual, tuning=replace(Tuning.usual(row.rule_set, row.players), **changes)))


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part", choices=("against", "settings"))
    parser.add_argument("names", nargs="*")
    parser.add_argument("--native", action="store_true")
    options = parser.parse_intermixed_args()
    names, known = options.names, ROWS if options.part == "against" else SETTINGS
    if not set(names) <= set(known):
        parser.error(f"the rows are {', '.join(known)}")
    if options.native:
        compile_native_kernel()
    if options.part == "against":
        return int(not against(names))
    settings(names)
    return 0


if __name__ == "__main__":
    sys.exit(main())
