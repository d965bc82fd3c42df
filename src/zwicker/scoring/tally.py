"""What people count after a deal with real cards, and whether a deal can end that way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from zwicker.game.cards import Card
from zwicker.game.dealing import stages_of
from zwicker.game.errors import N_, InputError, whole_number
from zwicker.game.rules import Rules
from zwicker.game.scoring import score_side
from zwicker.game.shapes import Between

_MOST_DIVISIONS = 5_000  # states of the search; a tenth of this decides every total of the presets
# The range only keeps huge numbers out. The rules say more exactly what is wrong with a count.
Counts = Sequence[Annotated[int, Between(-(10**6), 10**6)]]


@dataclass(frozen=True, slots=True)
class Typed:
    """Card points entered as numbers: for each side, its cards and the most cards, without Zwicks and captures."""

    points: Counts
    tie: bool = False  # nobody earned the most cards


@dataclass(frozen=True, slots=True)
class Tapped:
    """Card points entered card by card: the side that got each scoring card, and the one with the most cards."""

    owners: Mapping[Card, int]
    most: int | None


@dataclass(frozen=True, slots=True)
class Tally:
    """What was entered for one deal, by side. Its field names, and those of `Typed` and `Tapped`, are stored."""

    cards: Typed | Tapped
    zwicks: Counts
    captures: Counts | None = None  # needed only where they score

    def card_points(self, rules: Rules) -> list[int]:
        """Each side's points for its cards, including those for the most cards."""
        if isinstance(self.cards, Typed):
            return list(self.cards.points)
        owners = self.cards.owners
        most = self.cards.most
        return [
            score_side(rules, [card for card in owners if owners[card] == side], 0, 0, most_cards=side == most).total
            for side in range(len(self.zwicks))
        ]

    def scores(self, rules: Rules) -> list[int]:
        captures = self.captures or [0] * len(self.zwicks)
        return [
            points + score_side(rules, (), zwicks, taken, most_cards=False).total
            for points, zwicks, taken in zip(self.card_points(rules), self.zwicks, captures, strict=True)
        ]


def scoring_cards(rules: Rules) -> tuple[Card, ...]:
    """The cards of the pack that score, the richest first."""
    return score_side(rules, rules.pack, 0, 0, most_cards=False).scoring_cards


def most_cards_can_score(rules: Rules) -> bool:
    return rules.most_cards > 0 and rules.most_cards_minimum <= len(rules.pack)


def can_tie(rules: Rules, sides: int) -> bool:
    """Whether the most cards can go to nobody. Two sides cannot share an odd pack evenly."""
    size = len(rules.pack)
    return sides > 2 or size % 2 == 0 or rules.most_cards_minimum > (size + 1) // 2


def points_to_share(rules: Rules, *, tie: bool) -> int:
    """What all sides' card points must add up to. With a `tie`, nobody gets the points for the most cards."""
    return score_side(rules, rules.pack, 0, 0, most_cards=most_cards_can_score(rules) and not tie).total


def check_tally(rules: Rules, players: int, sides: Sequence[str], tally: Tally) -> None:
    """Raise an InputError with the cause if no deal can end with this tally. `sides` are the sides' names."""
    cards = tally.cards
    typed = cards.points if isinstance(cards, Typed) else None
    for numbers in (typed, tally.zwicks, tally.captures):
        if numbers is not None and (len(numbers) != len(sides) or min(numbers) < 0):
            raise InputError("bad_numbers", N_("Each side needs a whole number, 0 or more."))
    tie = cards.tie if isinstance(cards, Typed) else cards.most is None
    if tie and most_cards_can_score(rules) and not can_tie(rules, len(sides)):
        template = N_("With {size} cards, one of the two sides always has the most.")
        raise InputError("no_tie", template, size=len(rules.pack))
    if isinstance(cards, Typed):
        _check_sum(rules, cards)
        _check_division(rules, cards)
    else:
        _check_owners(rules, len(sides), cards)
    _check_captures(rules, players, sides, tally)


def _check_owners(rules: Rules, sides: int, tapped: Tapped) -> None:
    scoring = scoring_cards(rules)
    if missing := tuple(card for card in scoring if card not in tapped.owners):
        raise InputError("cards_missing", N_("Who got {cards}?"), cards=missing)
    if len(tapped.owners) > len(scoring):
        raise InputError("not_scoring", N_("Only cards that score belong on the sheet."))
    for side in (*tapped.owners.values(), tapped.most or 0):
        whole_number("side", side, 0, sides - 1)
    if tapped.most is not None and rules.most_cards_minimum > len(rules.pack):
        template = N_("For that a side needs {cards} cards or more.")
        raise InputError("too_few_cards", template, cards=rules.most_cards_minimum)


def _check_sum(rules: Rules, typed: Typed) -> None:
    found, wanted = sum(typed.points), points_to_share(rules, tie=typed.tie)
    if found == wanted:
        return
    if found == points_to_share(rules, tie=True) and can_tie(rules, len(typed.points)):
        template = N_("That makes {found} points, not {wanted}. If nobody had the most cards, tick that box.")
    elif found > wanted:
        template = N_("That makes {found} points, but there are only {wanted}. Zwicks are entered separately.")
    else:
        template = N_("That makes {found} points, but there are {wanted}. Please count again.")
    raise InputError("wrong_sum", template, found=found, wanted=wanted)


def _check_division(rules: Rules, typed: Typed) -> None:
    # The most cards divide like one more scoring card.
    prizes = [rules.card_points[card] for card in scoring_cards(rules)]
    prizes += [rules.most_cards] if most_cards_can_score(rules) and not typed.tie else []
    if not _divides(sorted(prizes, reverse=True), typed.points):
        template = N_("The sum is right, but the scoring cards cannot be divided into {points}. Please count again.")
        raise InputError("no_division", template, points=" : ".join(map(str, typed.points)))


def _divides(prizes: Sequence[int], shares: Sequence[int]) -> bool:
    """Whether the prizes can be handed out so that each side gets exactly its share.

    The problem is NP-complete. Where extreme house rules exhaust the search, the players are believed.
    """
    sums = [1]  # bit n of sums[i]: some of the prizes from i on add up to n
    for prize in reversed(prizes):
        sums.insert(0, sums[0] | sums[0] << prize)
    waiting = [(0, tuple(sorted(shares)))]
    seen = set()
    while waiting:
        index, owed = state = waiting.pop()
        if state in seen or not all(sums[index] >> share & 1 for share in owed):
            continue
        seen.add(state)
        if index == len(prizes) or len(seen) > _MOST_DIVISIONS:
            return True
        for side, share in enumerate(owed):
            if share >= prizes[index]:
                waiting.append((index + 1, tuple(sorted((*owed[:side], share - prizes[index], *owed[side + 1 :])))))
    return False


def _check_captures(rules: Rules, players: int, sides: Sequence[str], tally: Tally) -> None:
    if tally.captures is None and rules.per_capture:
        raise InputError("captures_missing", N_("Under these rules captures score. Please enter them."))
    captures = tally.captures or tally.zwicks  # every Zwick is a capture
    turns = sum(stages_of(rules, players)) * players // len(sides)
    for name, zwicks, taken in zip(sides, tally.zwicks, captures, strict=True):
        if zwicks > taken:
            template = N_("{name}: more Zwicks ({zwicks}) than captures ({captures}), but every Zwick is a capture.")
            raise InputError("zwicks_over_captures", template, name=name, zwicks=zwicks, captures=taken)
        if taken > turns:
            template = N_("{name}: {turns} turns are not enough for {count} Zwicks or captures.")
            raise InputError("too_many_captures", template, name=name, turns=turns, count=taken)
    if sum(captures) > len(rules.pack) // 2:
        template = N_("{size} cards are not enough for {count} Zwicks or captures.")
        raise InputError("too_many_captures", template, size=len(rules.pack), count=sum(captures))
    if tally.captures is not None:
        # Only if nobody captures at all does a side get cards without a capture, and then it gets them all.
        scorers = [side for side, points in enumerate(tally.card_points(rules)) if points]
        for side in scorers:
            if not captures[side] and (any(captures) or len(scorers) > 1):
                raise InputError("no_captures", N_("{name}: points for cards, but no capture."), name=sides[side])
