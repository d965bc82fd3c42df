"""Shows that something is under way, on a terminal only."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from zwicker.text.language import terminal_language

_Item = TypeVar("_Item")


def wait_for_kernel() -> None:
    from zwicker.bots.kernel import loading

    _ = terminal_language()
    if sys.stderr.isatty() and not loading.is_ready(3):
        print(_("Compiling the search. That takes about a minute, and happens only once."), file=sys.stderr)
    loading.wait()


def with_progress(items: Iterable[_Item], total: int, label: str) -> list[_Item]:
    if not sys.stderr.isatty():
        return list(items)
    from rich.console import Console
    from rich.progress import track

    return list(track(items, label, total=total, console=Console(stderr=True), transient=True))
