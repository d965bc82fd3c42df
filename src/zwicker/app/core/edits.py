"""Applies a form to what is stored now, which another tab or device may have changed since the form was opened."""

from collections.abc import Mapping
from typing import Any, Protocol

from zwicker.app.core.refusal import Refusal
from zwicker.game.errors import N_


class Filled(Protocol):
    def by_field(self) -> dict[str, Any]: ...


def edited(now: Mapping[str, Any], was: Filled | None, wish: Filled) -> dict[str, Any]:
    """Takes from `wish` only the fields that were changed in the form. `was` is the form as it was opened."""
    before = was.by_field() if was else {}
    return {**now, **{name: it for name, it in wish.by_field().items() if name not in before or before[name] != it}}


def check_seen(now: object, was: object, wish: object, figures: str) -> None:
    """Refuses to replace a result that the sender has not seen. `figures` shows it."""
    if now not in (was, wish):
        template = N_("{figures} has been saved for this meanwhile. To replace that, save again.")
        raise Refusal("changed_meanwhile", template, figures=figures)
