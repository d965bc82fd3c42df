"""Counts the points of a deal."""

from collections.abc import Sequence
from dataclasses import dataclass

from zwicker.game.cards import Card, card_order, cards_in
from zwicker.game.moves import Play
from zwicker.game.rules import Rules


@dataclass(frozen=True, slots=True)
class SideScore:
    """Where a side's points came from."""

    scoring_cards: tuple[Card, ...]  # the richest first
    card_points: int
    cards: int
    most_cards_points: int
    zwicks: int
    zwick_points: int
    captures: int
    capture_points: int
    total: int


def sole_leader(totals: Sequence[int]) -> int | None:
    """The side with the highest total, or None if several share it."""
    most = max(totals)
    return totals.index(most) if totals.count(most) == 1 else None


def side_with_most_cards(rules: Rules, counts: Sequence[int]) -> int | None:
    """The side that scores for the most cards, if any does."""
    return sole_leader(counts) if max(counts) >= rules.most_cards_minimum else None


def score_side(rules: Rules, won: Sequence[Card], zwicks: int, captures: int, *, most_cards: bool) -> SideScore:
    points = rules.card_points
    scoring = tuple(sorted((card for card in won if points[card]), key=lambda card: (-points[card], card_order(card))))
    card_points = sum(points[card] for card in scoring)
    most_cards_points = rules.most_cards if most_cards else 0
    zwick_points, capture_points = zwicks * rules.zwick, captures * rules.per_capture
    total = card_points + most_cards_points + zwick_points + capture_points
    return SideScore(
        scoring, card_points, len(won), most_cards_points, zwicks, zwick_points, captures, capture_points, total
    )


def points_made(rules: Rules, play: Play) -> int:
    """The points that one move has scored, apart from those for the most cards."""
    if not play.taken:
        return 0
    return score_side(rules, (play.move.card, *cards_in(play.taken)), play.zwick, 1, most_cards=False).total


def lead_of(scores: Sequence[int], side: int) -> float:
    """The side's score minus the other sides' mean."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)
