"""An evening's standings. docs/club.md gives the reasons for the way in which short tables and byes count."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from zwicker.scoring.evening import Evening, Settings

Criterion = Literal["points", "wins", "best_round", "last_round"]
ScoreKind = Literal["played", "running", "bye", "missed"]
_HALF = Fraction(1, 2)


class Score(NamedTuple):
    """What one round gives one player."""

    points: int
    kind: ScoreKind
    wins: Fraction = Fraction(0)  # the share of the other sides that were beaten
    evened: int = 0  # of the points, those that make up for a short table
    is_unlikely: bool = False  # whether its table's totals look mistyped
    is_own_average: bool = False  # for a bye; otherwise it is the round's


_ByRound = Sequence[Mapping[str, Score]]


class Row(NamedTuple):
    place: int
    players: tuple[str, ...]  # two for a fixed pair
    scores: tuple[Score | None, ...]  # for each round; None until it is known
    points: int
    wins: Fraction
    decided_by: Criterion | None  # the tie-break that parts it from a row beside it

    @property
    def has_played(self) -> bool:
        return any(score and score.kind in ("played", "running") for score in self.scores)

    @property
    def is_unlikely(self) -> bool:
        return any(score and score.is_unlikely for score in self.scores)


def criteria(settings: Settings) -> tuple[Criterion, ...]:
    """What decides the places, in this order. Those who are equal in all of them share a place."""
    chief: tuple[Criterion, ...] = ("points", "wins") if settings.ranking == "points" else ("wins", "points")
    return (*chief, "best_round", "last_round")


def standings(evening: Evening, *, excusing: bool = False) -> list[Row]:
    """With `excusing`, a missed round counts like a bye, so that a draw by standing does not take it for a loss."""
    played = [dict(_played(evening, number)) for number in range(1, len(evening.rounds) + 1)]
    unplayed = [_unplayed(evening, number, results, excusing) for number, results in enumerate(played, 1)]
    scores = {player: _scores_of(player, evening.settings.rounds, played, unplayed) for player in evening.entries}
    order = criteria(evening.settings)
    figures = {players: _figures(scores[players[0]], order) for players in _entrants(evening, scores)}
    ranked = sorted(figures, key=figures.__getitem__, reverse=True)
    keys = [figures[players] for players in ranked]
    rows = []
    for index, (players, place) in enumerate(zip(ranked, places(keys), strict=True)):
        key, named = keys[index], dict(zip(order, keys[index], strict=True))
        beside = [other for other in keys[max(index - 1, 0) : index + 2] if other != key]
        depth = max((_first_difference(key, other) for other in beside), default=0)
        decided_by = order[depth] if depth else None
        points, wins = int(named["points"]), Fraction(named["wins"])
        rows.append(Row(place, players, scores[players[0]], points, wins, decided_by))
    return rows


def places(ranked: Sequence[object]) -> Iterator[int]:
    """The place for each of these figures, which are in order. Equal ones share a place."""
    place = 1
    for index, figures in enumerate(ranked):
        if figures != ranked[place - 1]:
            place = index + 1
        yield place


def _played(evening: Evening, number: int) -> Iterator[tuple[str, Score]]:
    # Sheets of two players that are copied into an evening may be all that it has.
    has_only_twos = all(len(table.players) == 2 for _, _, table in evening.tables())
    full = 2 if has_only_twos else evening.rules.sides(4)
    for table in evening.rounds[number - 1].tables:
        if (totals := evening.totals(table)) is None:
            continue
        # A table with more sides shares the same points among more, so each gets what that costs on average.
        evened = 0 if evening.as_written else _rounded(sum(totals) * (len(totals) - full), full * len(totals))
        is_unlikely = evening.has_unlikely_totals(number, table)
        for side, own in enumerate(totals):
            score = Score(max(own + evened, 0), "running", evened=evened)
            if evening.is_complete(number, table):
                halves = 2 * sum(own > other for other in totals) + totals.count(own) - 1
                score = Score(score.points, "played", Fraction(halves, 2 * (len(totals) - 1)), evened, is_unlikely)
            for seat in evening.seating(table).seats_of(side):
                if evening.entries[table.players[seat]].attends(number):
                    yield table.players[seat], score


def _unplayed(evening: Evening, number: int, results: Mapping[str, Score], excusing: bool) -> dict[str, Score]:
    """What those who do not play get, once one table has finished. For a bye, that is the round's average so far."""
    complete = [score.points for score in results.values() if score.kind == "played"]
    if not complete:
        return {}
    each, settings, there = evening.rounds[number - 1], evening.settings_in(number), set(evening.attending(number))
    bye = Score(_rounded(sum(complete), len(complete)), "bye", _HALF, is_own_average=settings.bye == "own")
    missed = bye if excusing else Score(min(complete) if settings.missed == "lowest" else 0, "missed")
    absent = evening.entries.keys() - (each.players & there)
    return dict.fromkeys(each.byes, bye) | dict.fromkeys(absent, missed)


def _scores_of(player: str, rounds: int, played: _ByRound, unplayed: _ByRound) -> tuple[Score | None, ...]:
    scores = [one.get(player) or other.get(player) for one, other in zip(played, unplayed, strict=True)]
    own = [score.points for score in scores if score and score.kind == "played"]
    byes = {index: score for index, score in enumerate(scores) if score and score.is_own_average}
    for index, bye in byes.items():
        # Otherwise one lucky round would count three times or more.
        is_earned = len(own) >= len(byes)
        points = _rounded(sum(own), len(own)) if is_earned else bye.points
        scores[index] = bye._replace(points=points, is_own_average=is_earned)
    return (*scores, *[None] * (rounds - len(scores)))


def _entrants(evening: Evening, scores: Mapping[str, tuple[Score | None, ...]]) -> Iterator[tuple[str, ...]]:
    """A fixed pair is one entrant, unless its two players have had different rounds."""
    seen: set[str] = set()
    for player, entry in evening.entries.items():
        if player not in seen:
            partner = entry.partner if evening.settings.partners == "fixed" else None
            players = (player, partner) if partner and scores[partner] == scores[player] else (player,)
            seen.update(players)
            yield players


def _figures(scores: Sequence[Score | None], order: Sequence[Criterion]) -> tuple[int | Fraction, ...]:
    points = [score.points for score in scores if score] or [0]
    figures: dict[Criterion, int | Fraction] = {
        "points": sum(points),
        "wins": sum(score.wins for score in scores if score and score.wins),
        "best_round": max(points),
        "last_round": points[-1],
    }
    return tuple(figures[criterion] for criterion in order)


def _first_difference(one: Sequence[object], other: Sequence[object]) -> int:
    return next(at for at, (a, b) in enumerate(zip(one, other, strict=True)) if a != b)


def _rounded(numerator: int, denominator: int) -> int:
    """Halves go up, as people round them."""
    return (2 * numerator + denominator) // (2 * denominator)
