"""Every moment of a deal as everybody saw it, so that a page can show any of them without knowing the rules."""

from itertools import accumulate
from typing import NamedTuple, NotRequired, TypedDict

from zwicker.app.core.play_json import PileJson, PlayJson, pile_json, play_json
from zwicker.game.cards import Pile, cards_in
from zwicker.game.deal import Deal, View
from zwicker.game.dealing import stage_sizes, stages_of
from zwicker.game.moves import Play, piles_under, table_after
from zwicker.game.rules import Rules
from zwicker.game.scoring import points_made
from zwicker.game.seating import Seating
from zwicker.game.turn import Turn
from zwicker.text.moves import Told, told_as


class Moment(TypedDict, total=False):
    """One moment of a deal. After the opening, only what has changed; a number in `table` is a pile's place before."""

    table: list[PileJson | int]
    turn: int | None
    hand_sizes: list[int]  # as they were dealt
    stage: int
    stock: int  # how many cards are still to be dealt
    points: list[int]  # by side, as are the cards won and the Zwicks
    cards: list[int]
    zwicks: list[int]
    last_capture: int | None  # a side


class Term(TypedDict):
    pile: int  # its place among those that were taken
    value: int  # what it counted as


class Sum(TypedDict):
    """One group of a capture's piles."""

    terms: list[Term]
    total: int


class Step(TypedDict):
    """What a move did. A build was made on the pile `below`. If the move ended a stage, `dealt` follows `after`."""

    told: Told
    below: NotRequired[PileJson]
    sums: NotRequired[list[Sum]]  # of a capture
    after: Moment
    dealt: NotRequired[Moment]


class Start(NamedTuple):
    """Where the moves begin. For an exercise, that is in the middle of a deal."""

    rules: Rules
    players: int
    leader: int
    stage_ends: tuple[int, ...]  # how many moves have been made when each stage ends
    table: tuple[Pile, ...]
    won: Moment  # what the sides have so far

    @staticmethod
    def of(view: View) -> "Start":
        """The start of the view's deal."""
        rules, players, none = view.rules, view.players, [0] * len(view.won)
        won: Moment = {"points": none, "cards": none, "zwicks": none, "last_capture": None}
        ends = accumulate(size * players for size in stages_of(rules, players))
        return Start(rules, players, (view.dealer + 1) % players, tuple(ends), view.bild, won)

    @staticmethod
    def at(deal: Deal) -> "Start":
        """The deal as if it began now."""
        rules, players = deal.rules, deal.players
        later = stage_sizes(len(deal.stock) // players)
        over = [0] * (len(stages_of(rules, players)) - len(later) - 1)
        ends = accumulate((*over, sum(map(len, deal.hands)), *(size * players for size in later)))
        won: Moment = {
            "points": list(deal.scores()),
            "cards": [len(cards) for cards in deal.won],
            "zwicks": list(deal.zwicks),
            "last_capture": deal.last_capture,
        }
        return Start(rules, players, deal.turn or 0, tuple(ends), deal.table, won)

    def opening(self) -> Moment:
        return {"table": _piles_after((), self.table), **self.dealt(0), **self.won}

    def dealt(self, moves: int) -> Moment:
        """The stage that is played after so many moves."""
        stage = 1 + sum(end <= moves for end in self.stage_ends[:-1])
        end = self.stage_ends[stage - 1]
        turns = [self.turn(move, end) for move in range(moves, end)]  # A seat has a card for each of its turns.
        sizes = [turns.count(seat) for seat in range(self.players)]
        return {"turn": self.turn(moves, end), "hand_sizes": sizes, "stage": stage, "stock": self.stage_ends[-1] - end}

    def turn(self, moves: int, stage_end: int) -> int | None:
        return (self.leader + moves) % self.players if moves < stage_end else None


class History:
    """A deal's moves as JSON. It is kept between moves, so that each move is written only once."""

    def __init__(self) -> None:
        self._start: Start | None = None
        self._plays: tuple[Play, ...] = ()

    def follow(self, start: Start, plays: tuple[Play, ...]) -> "History":
        if start != self._start or plays[: len(self._plays)] != self._plays:
            self._begin(start)
        for play in plays[len(self._plays) :]:
            self._add(start, play)
        self._plays = plays
        return self

    def _begin(self, start: Start) -> None:
        self.opening = start.opening()
        self.lines: list[PlayJson] = []
        self.gains: list[int] = []
        self.steps: list[Step] = []
        self._start, self._plays, self._table, self._now = start, (), start.table, self.opening

    def _add(self, start: Start, play: Play) -> None:
        moves, end, gain = len(self.steps) + 1, start.stage_ends[self._now["stage"] - 1], points_made(start.rules, play)
        before, self._table = self._table, table_after(self._table, play)
        after: Moment = {"table": _piles_after(before, self._table), "turn": start.turn(moves, end)}
        step: Step = {"told": told_as(play), "after": after}
        if play.taken:
            after |= self._won(Seating.of(start.rules, start.players).side_of(play.seat), play, gain)
            step["sums"] = _sums(start, play)
        elif play.move.piles:
            step["below"] = pile_json(*piles_under(before, play.move))
        if moves == end < start.stage_ends[-1]:
            step["dealt"] = start.dealt(moves)
        self._now = self._now | after | step.get("dealt", {})
        # New lists, because each watcher compares them with the ones that it last sent.
        self.lines, self.gains, self.steps = [*self.lines, play_json(play)], [*self.gains, gain], [*self.steps, step]

    def _won(self, side: int, play: Play, gain: int) -> Moment:
        def plus(counts: list[int], added: int) -> list[int]:
            return [count + added * (each == side) for each, count in enumerate(counts)]

        won: Moment = {"cards": plus(self._now["cards"], 1 + len(cards_in(play.taken)))}
        if gain:
            won["points"] = plus(self._now["points"], gain)
        if play.zwick:
            won["zwicks"] = plus(self._now["zwicks"], 1)
        if side != self._now["last_capture"]:
            won["last_capture"] = side
        return won


def _sums(start: Start, play: Play) -> list[Sum]:
    card, taken = play.move.card, play.taken
    groups = Turn(start.rules, start.players, play.seat, (card,), taken).groups(card, taken) or []
    return [
        {"terms": [{"pile": place, "value": value} for place, value in group], "total": sum(dict(group).values())}
        for group in groups
    ]


def _piles_after(before: tuple[Pile, ...], table: tuple[Pile, ...]) -> list[PileJson | int]:
    places = {pile.cards: place for place, pile in enumerate(before)}
    return [places[pile.cards] if pile.cards in places else pile_json(pile) for pile in table]
