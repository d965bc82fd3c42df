"""Explains why one move is better than another, by the finding that accounts for most of the difference."""

from dataclasses import dataclass, replace

from zwicker.bots.kernel.search import Ply
from zwicker.coach.causes import Cause
from zwicker.coach.courses import Comparison, World
from zwicker.coach.findings import Finding, findings
from zwicker.coach.sayings import Words
from zwicker.coach.wording import Wording
from zwicker.game.moves import Move, Play
from zwicker.game.turn import Turn

_LEAST_SHARE = 0.25  # of the difference, for a cause to stand out
_LONGEST_ROUNDS = 2  # of a line, unless the cause shows only later

Line = tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    """The cause and its words are None if no single cause stands out."""

    cause: Cause | None
    words: Words | None
    lines: tuple[Line, Line]  # after the worse move and after the better, in one world and within the stage


def explain(comparison: Comparison, difference: float, *, blame: bool) -> Explanation:
    """Explain a difference of so many points. With `blame` the worse move is the one in question."""
    chief = _chief(comparison, difference, blame=blame)
    lines = _lines(comparison, chief)
    return Explanation(chief.cause, chief.words, lines) if chief else Explanation(None, None, lines)


def merit_in_words(comparison: Comparison, difference: float) -> Words | None:
    """Only the words for the better move, which is quicker."""
    chief = _chief(comparison, difference, blame=False)
    return chief.words if chief else None


def _chief(comparison: Comparison, difference: float, *, blame: bool) -> Finding | None:
    least = _LEAST_SHARE * difference
    found = findings(comparison, Wording(comparison, blame=blame), least) if comparison.worlds else ()
    told = [finding for finding in found if finding.words and finding.points >= least]
    # Rounded, so that of two findings about the same points the earlier wins on every machine.
    return max(told, key=lambda finding: round(finding.points, 6), default=None)


def _lines(comparison: Comparison, finding: Finding | None) -> tuple[Line, Line]:
    view = comparison.view
    if not comparison.worlds:
        return (comparison.worse,), (comparison.better,)
    world, ply = _witness(comparison, finding)
    length = min(max(ply + 1, view.players), sum(view.hand_sizes))
    return _line(comparison.turn, world.worse.plies[:length]), _line(comparison.turn, world.better.plies[:length])


def _witness(comparison: Comparison, finding: Finding | None) -> tuple[World, int]:
    """A world that shows the finding in its commonest way, and the ply at which it shows."""
    view = comparison.view
    if finding is None or finding.event is None:
        typical = comparison.gap(lambda course: course.margin)
        return min(comparison.worlds, key=lambda world: abs(world.better.margin - world.worse.margin - typical)), 0
    event = finding.event
    worse, better = comparison.chances(event)
    by_ply: dict[int, list[World]] = {}
    for world in comparison.worlds:
        shown, spared = (world.worse, world.better) if worse > better else (world.better, world.worse)
        if (take := event(shown)) and not event(spared):
            by_ply.setdefault(take.ply, []).append(world)
    early = [ply for ply in by_ply if ply <= _LONGEST_ROUNDS * view.players and ply < sum(view.hand_sizes)]
    ply = max(early, key=lambda ply: len(by_ply[ply])) if early else min(by_ply)
    return max(by_ply[ply], key=lambda world: world.weight), ply


def _line(turn: Turn, plies: tuple[Ply, ...]) -> Line:
    pack = turn.rules.pack
    plays = []
    for seat, index, places, value in plies:
        piles = tuple(pile.bottom for place, pile in enumerate(turn.table) if places >> place & 1)
        move = Move(pack[index], "build" if value else "capture" if piles else "trail", piles, value or None)
        # The promise is known to be kept, so the judge is shown a hand that can keep any.
        play, table = replace(turn, seat=seat, hand=pack).judge(move)
        plays.append(play)
        turn = replace(turn, table=table)
    return tuple(plays)
