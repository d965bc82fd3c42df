"""Loads a user's own bot from a Python file. A failure in it is reported together with the position."""

import importlib.util
import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from zwicker.game.deal import View
from zwicker.game.errors import N_, InputError, excerpt
from zwicker.game.moves import Move
from zwicker.game.notation import parse_move
from zwicker.game.turn import Turn


class CustomBot:
    """A wrapper around a user's bot that checks its moves, and turns its failures into an InputError."""

    def __init__(self, name: str, make: Callable[[], object]) -> None:
        self._name = name
        try:
            self._bot = make()
        except (Exception, SystemExit) as error:
            raise _not_loaded(name, error) from error

    def choose(self, view: View) -> Move:
        try:
            move = self._bot.choose(view)  # type: ignore[attr-defined]
        except (Exception, SystemExit) as error:
            template = N_("{name} failed with {cause}. The position: {position}")
            raise InputError(
                "bot_failed", template, name=self._name, cause=_cause(error), position=_position(view)
            ) from error
        try:
            return Turn.of(view).judge(parse_move(str(move)))[0].move
        except InputError as error:
            template = N_("{name} played “{move}”: {cause} The position: {position}")
            values = {"name": self._name, "move": excerpt(move), "cause": error.reason, "position": _position(view)}
            raise InputError("bot_failed", template, **values) from None


def load(name: str) -> Callable[[int], CustomBot]:
    """A factory for the bot that is named like "mybot.py:MyBot".

    A class is called without arguments, once for each seat and deal. A ready bot, as from `as_bot`, plays them all.
    """
    file, _, class_name = name.rpartition(":")
    path = Path(file)
    spec = importlib.util.spec_from_file_location(f"zwicker_custom_{path.stem}", path) if file.endswith(".py") else None
    if spec is None or spec.loader is None or not class_name:
        raise InputError("bad_bot", N_("Name your own bot like mybot.py:MyBot, not “{name}”."), name=excerpt(name))
    if not path.is_file():
        raise InputError("no_file", N_("There is no file “{path}”."), path=path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))  # so that it can import its neighbours
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise _not_loaded(name, error) from error
    make = getattr(module, class_name, None)
    if make is None or not callable(getattr(make, "choose", None)):
        template = N_("“{path}” has no class {name} with a method choose(view).")
        raise InputError("bad_bot", template, path=path, name=excerpt(class_name))
    return lambda seed: CustomBot(class_name, make if callable(make) else lambda: make)


def _not_loaded(name: str, error: BaseException) -> InputError:
    return InputError("bot_failed", N_("{name} could not be started: {cause}"), name=name, cause=_cause(error))


def _cause(error: BaseException) -> str:
    """An exception in one line, with the last place outside this package, where the bot's author should look."""
    package = str(Path(__file__).parent.parent)
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith((package, "<"))
    ]
    where = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"


def _position(view: View) -> str:
    """The position as JSON for `Deal.from_position`, with the unseen cards dealt in some way that fits the view."""
    deal = view.sample(0)
    position = {
        "rules": view.rules.name if view.rules.is_preset else view.rules.to_mapping(),
        "turn": deal.turn,
        "dealer": deal.dealer,
        "hands": deal.hands,
        "table": [pile.to_json() for pile in deal.table],
        "stock": deal.stock,
    }
    return json.dumps(position)
