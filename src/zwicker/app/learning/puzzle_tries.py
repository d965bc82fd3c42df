"""Stores how a player's first try at each puzzle went, from which her next puzzles follow."""

from contextlib import suppress
from functools import partial

from zwicker.app.core.callers import Caller
from zwicker.app.core.refusal import Refusal
from zwicker.app.progress.achievements import Total, total_of
from zwicker.coach.puzzles.following import METHOD, FirstTry, Trail, add_try, is_fresh, new_trail
from zwicker.coach.puzzles.kinds import Puzzle
from zwicker.store.progress import save_progress

_DAY = 86_400  # seconds

_TRAIL = Total(
    kind="puzzle_try",
    shape=FirstTry,
    place=lambda key, first: [first["when"], key],
    empty=new_trail,
    add=lambda trail, _key, first: add_try(trail, first),
    method=METHOD,
)


def trail_of(caller: Caller) -> Trail:
    return total_of(caller, _TRAIL)


def note_try(caller: Caller, puzzle: Puzzle, *, right: bool) -> None:
    """Only the first try counts, so a move that is sent again changes nothing."""
    if not caller.secret or not is_fresh(trail := trail_of(caller), puzzle.id):
        return
    when = int(caller.app.scheduler.now())
    if latest := trail["latest"]:  # Tries keep their order, also beside a device whose clock is ahead.
        when = max(when, min(latest["when"] + 1, when + _DAY))
    first = FirstTry(id=puzzle.id, kind=puzzle.kind, difficulty=puzzle.difficulty, right=right, when=when)
    # Two devices without a signal offer the same puzzle. With one key, it counts once when they meet.
    key = f"{puzzle.id}/{trail['ids'].count(puzzle.id)}"
    with suppress(Refusal):  # Without room to store it, she should still hear the verdict.
        caller.write(partial(save_progress, kind="puzzle_try", key=key, value=first))
