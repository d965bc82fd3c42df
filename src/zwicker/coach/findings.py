"""The places where one move may lose points against another: one for each thing that scores, and the leftovers."""

from collections.abc import Callable, Iterator
from math import fsum
from typing import NamedTuple

from zwicker.coach.causes import Cause
from zwicker.coach.courses import Comparison, Course, Event, Take, near_future
from zwicker.coach.phrases import both
from zwicker.coach.sayings import Words
from zwicker.coach.wording import Wording
from zwicker.game.cards import Card, cards_in
from zwicker.game.errors import N_, Reason
from zwicker.game.moves import Play

# A finding that only quotes chances counts for less than one that can point at cards on the table.
_VAGUE = 0.75


class Finding(NamedTuple):
    """One way to explain the difference. It has no words if the moves do not differ clearly enough in this respect."""

    cause: Cause
    points: float  # how much of the difference it accounts for
    words: Words | None
    event: Event | None = None  # what to show; None if the moves themselves show it


def findings(comparison: Comparison, wording: Wording, least: float) -> Iterator[Finding]:
    """Yield what may explain the difference. Scoring cards that account for less than `least` are passed over."""
    yield from _zwicks(comparison, wording)
    if comparison.sees_the_end:
        yield _last_capture(comparison, wording)
    yield from _scoring_cards(comparison, wording, least)
    yield _most_cards(comparison, wording)
    if comparison.view.rules.per_capture:
        yield from _captures(comparison, wording)


def _zwicks(comparison: Comparison, wording: Wording) -> Iterator[Finding]:
    view = comparison.view

    def worth(course: Course) -> float:
        """A Zwick also wins cards, and often leads to another."""
        return fsum(comparison.lead(take, view.rules.zwick) for take in course.zwicks) + course.most_cards

    def zwick(ours: bool, within: int = near_future(view)) -> Event:
        def event(course: Course) -> Take | None:
            for take in course.zwicks:
                if take.ours == ours and take.ply < within:
                    return take
            return None

        return event

    if not view.rules.zwick:
        return
    if comparison.better.zwick and not comparison.worse.zwick:
        saying = wording.say("zwick", card=comparison.better.move.card)
        yield Finding("zwick_missed", comparison.gap(worth), Words(saying))
    soon = zwick(False, view.players)
    if opening := wording.opening(soon):
        template, value = N_("That gives away a Zwick {often}."), opening.values["value"]
        harm = wording.harm(soon, "zwick_given", template, start=opening)
        harm = wording.pointing(harm, soon, "open_zwick", value=value)
        yield Finding("zwick_allowed", comparison.gap(worth, soon), harm, soon)
    theirs, ours = zwick(False), zwick(True)
    harm = wording.harm(theirs, "their_zwick", N_("{after} an opponent soon makes a Zwick {often}."))
    yield Finding("zwick_allowed", _VAGUE * comparison.gap(worth, theirs), harm, theirs)
    gain = wording.gain(ours, "our_zwick", N_("{after} this side soon makes a Zwick {often}."))
    yield Finding("zwick_missed", _VAGUE * comparison.gap(worth, ours), gain, ours)


def _captures(comparison: Comparison, wording: Wording) -> Iterator[Finding]:
    """For rules under which every capture scores."""
    view = comparison.view

    def worth(course: Course) -> float:
        return fsum(comparison.lead(take, view.rules.per_capture) for take in course.captures) + course.most_cards

    if comparison.better.taken and not comparison.worse.taken:
        yield Finding("few_captures", comparison.gap(worth), Words(wording.say("take_scores")))
    theirs = _first_capture(lambda take: take.ply == 1)
    harm = wording.harm(theirs, "their_take", N_("{after} the next player scores for a take {often}."))
    yield Finding("few_captures", _VAGUE * comparison.gap(worth, theirs), harm, theirs)
    ours = _first_capture(lambda take: take.ply == view.players and take.ours)
    gain = wording.gain(ours, "our_take", N_("{after} this hand scores for a take on its next turn {often}."))
    yield Finding("few_captures", _VAGUE * comparison.gap(worth, ours), gain, ours)


def _last_capture(comparison: Comparison, wording: Wording) -> Finding:
    points = comparison.view.rules.card_points

    def ours(course: Course) -> Take | None:
        return course.leftovers if _has_leftovers(course) else None

    def worth(course: Course) -> float:
        left = sum(points[card] for card, take in course.fates.items() if take.card is None)
        return comparison.lead(course.leftovers, left) + course.most_cards

    template = N_("{after} this side makes the last take of the deal, and wins what is left, {often}.")
    return Finding("last_capture", comparison.gap(worth, ours), wording.gain(ours, "last_capture", template), ours)


def _most_cards(comparison: Comparison, wording: Wording) -> Finding:
    points = comparison.gap(lambda course: course.most_cards)
    fewer, more = len(_won_by(comparison.worse)), len(_won_by(comparison.better))
    if more > fewer:
        template = (
            N_("That wins {count} cards. {after} it is {fewer}.")
            if fewer
            else N_("That wins {count} cards. {after} it is none.")
        )
        figures = Reason("more_cards", template, {"after": wording.after_worse, "count": more, "fewer": fewer})
        return Finding(
            "most_cards", points, Words(wording.say("more_cards", count=more), both(wording.capture(), figures))
        )
    if comparison.sees_the_end:

        def ours(course: Course) -> Take | None:
            return course.leftovers if course.most_cards > 0 else None

        gain = wording.gain(ours, "most_cards", N_("{after} this side wins the most cards {often}."))
        return Finding("most_cards", _VAGUE * points, gain, ours)
    count = round(comparison.gap(lambda course: course.margin))
    if count < 2 or not comparison.is_beyond_noise(lambda course: course.margin):
        return Finding("most_cards", points, None)
    return Finding("most_cards", _VAGUE * points, Words(wording.say("card_race", count=count)))


def _scoring_cards(comparison: Comparison, wording: Wording, least: float) -> Iterator[Finding]:
    view = comparison.view
    in_play = (*view.hand, *cards_in(view.table), *view.unseen)
    all_gaps = comparison.card_gaps()
    gaps = {card: round(all_gaps[card], 9) for card in in_play if card in all_gaps}
    missed = [card for card in _won_by(comparison.better) if card in gaps and card not in _won_by(comparison.worse)]
    if missed:
        card = max(missed, key=gaps.__getitem__)
        yield _missed_now(comparison, wording, card, sum(gaps[card] for card in missed))
    later = []  # A tie goes to what happens at once, which is easier to follow.
    for card, gap in gaps.items():
        if gap < least or card in missed:
            continue
        if leftover := _leftover(comparison, wording, card, gap):
            later.append(leftover)
        if card in view.unseen:
            yield from _unseen_card(comparison, wording, card, gap)
        else:
            yield _seen_card(comparison, wording, card, gap)
    yield from later


def _missed_now(comparison: Comparison, wording: Wording, card: Card, points: float) -> Finding:
    """A scoring card that the better move wins at once."""
    lost, capture = _goes(card, ours=False), wording.capture(card)
    if card in comparison.view.hand and card != comparison.worse.move.card:
        return Finding("card_stuck", points, _stuck(wording, card, capture), lost)
    unbuilt: Cause = "card_lost" if card == comparison.worse.move.card else "points_left"
    cause: Cause = "build_lost" if _is_in_own_build(comparison, card) else unbuilt
    return Finding(cause, points, _lost(wording, card, capture), lost)


def _seen_card(comparison: Comparison, wording: Wording, card: Card, points: float) -> Finding:
    """A scoring card in the hand or on the table, which the better move does not win at once."""
    lost, home = _goes(card, ours=False), _goes(card, ours=True)
    played = comparison.worse.move.card
    in_build = _is_in_own_build(comparison, card)
    if card != played and not in_build and _builds_for(comparison, card):
        return Finding("build_missed", points, _comes_home(wording, card), home)
    if card != played and card in comparison.view.hand:
        return Finding("card_stuck", points, _stuck(wording, card), lost)
    cause: Cause = "build_lost" if in_build else "card_lost"
    opening = wording.opening(lost, card)
    if opening and (
        harm := wording.harm(lost, "lost", N_("An opponent gets {card} {often}."), start=opening, card=card)
    ):
        # A sum is worth pointing out. But of a card in a build, "any 12 takes it" would skip how it became a 12.
        if isinstance(piles := opening.values["cards"], tuple) and card in piles and len(piles) > 1:
            return Finding(
                cause, points, wording.pointing(harm, lost, "open_card", value=opening.values["value"], card=card), lost
            )
        return Finding(cause, points, harm, lost)
    if card == played or in_build:
        return Finding(cause, _VAGUE * points, _lost(wording, card), lost)
    if kept := _kept_key(comparison, wording, card, points):
        return kept
    worse, better = comparison.chances(_goes(card, ours=False, within=comparison.view.players))
    if 2 * (worse - better) > comparison.gap(lambda course: bool(home(course))):
        return Finding("card_lost", _VAGUE * points, _lost(wording, card), lost)
    return Finding("chance_missed", _VAGUE * points, _comes_home(wording, card), home)


def _unseen_card(comparison: Comparison, wording: Wording, card: Card, points: float) -> Iterator[Finding]:
    """A scoring card that somebody else may hold, and must find a capture for."""

    def played_by(ours: bool, within: int) -> Event:
        goes = _goes(card, ours=ours, within=within)
        return lambda course: take if (take := goes(course)) and take.card == card else None

    view = comparison.view
    if kept := _kept_key(comparison, wording, card, points):
        yield kept
    if spoilt := _spoilt_take(comparison, wording, card, points):
        yield spoilt
    at_once = played_by(False, view.players)
    if opening := wording.opening(at_once, card):
        template = N_("An opponent brings {card} home at once {often}.")
        yield Finding(
            "card_lost", points, wording.harm(at_once, "their_key", template, start=opening, card=card), at_once
        )
    theirs, ours = (_goes(card, ours=side, within=near_future(view)) for side in (False, True))
    template = N_("{after} an opponent soon wins {card}, which is still out, {often}.")
    harm = wording.harm(theirs, "their_card", template, card=card)
    template = N_("{after} this side soon wins {card}, which is still out, {often}.")
    gain = wording.gain(ours, "our_card", template, card=card)
    if harm and (not gain or _spread(comparison, theirs) > _spread(comparison, ours)):
        yield Finding("card_lost", _VAGUE * points, harm, theirs)
    else:
        yield Finding("chance_missed", _VAGUE * points, gain, ours)


def _leftover(comparison: Comparison, wording: Wording, card: Card, points: float) -> Finding | None:
    """The finding that the card mostly comes home with the leftovers, which the worse move loses."""
    home = _goes(card, ours=True)

    def left(course: Course) -> Take | None:
        return take if (take := home(course)) and take.card is None else None

    if not comparison.sees_the_end:
        return None
    # Where the worse move wins the leftovers too, the card is lost in some other way.
    decisive = fsum(weight for weight, worse, better in comparison.worlds if left(better) and not _has_leftovers(worse))
    if 2 * min(decisive, _spread(comparison, left)) <= _spread(comparison, home):
        return None
    template = N_("{after} this side makes the last take of the deal, and so wins {card}, {often}.")
    gain = wording.gain(left, "leftover", template, card=card)
    return Finding("last_capture", points, gain, left) if gain else None


def _has_leftovers(course: Course) -> bool:
    return course.leftovers is not None and course.leftovers.ours


def _spoilt_take(comparison: Comparison, wording: Wording, card: Card, points: float) -> Finding | None:
    """The finding that the worse move breaks up a build of this side, which this unseen card was going to take."""
    view, lost = comparison.view, _goes(card, ours=False)
    for pile in view.table:
        is_ours = pile.owner is not None and comparison.seating.side_of(pile.owner) == comparison.side
        is_spoilt = pile in comparison.better_table and all(it.value != pile.value for it in comparison.worse_table)
        if is_ours and is_spoilt and pile.value in view.rules.card_values[card]:
            template = N_("{after} {card} no longer has this side's build to take.")
            gone = Reason("spoilt", template, {"after": wording.after_worse, "card": card})
            harm = wording.harm(lost, "their_spoils", N_("An opponent gets {card} {often}."), start=gone, card=card)
            return Finding("chance_missed", points, harm, lost) if harm else None
    return None


def _kept_key(comparison: Comparison, wording: Wording, card: Card, points: float) -> Finding | None:
    """The finding that the worse move spends the very card that would mostly have taken this one."""
    home, key = _goes(card, ours=True), comparison.worse.move.card

    def by_key(course: Course) -> Take | None:
        return take if (take := home(course)) and take.card == key else None

    def in_build(course: Course) -> Take | None:
        return take if (take := by_key(course)) and (card,) not in take.piles else None

    if key == comparison.better.move.card or 2 * comparison.chances(by_key)[1] <= _spread(comparison, home):
        return None
    if 2 * comparison.chances(in_build)[1] > comparison.chances(by_key)[1]:
        event, code = in_build, "kept_for_build"
        template = N_("{after} {card} stays in the hand, and later takes {cards} in a build {often}.")
    else:
        event, code = by_key, "kept_key"
        template = N_("{after} {card} stays in the hand, and later takes {cards} {often}.")
    gain = wording.gain(event, code, template, card=key, cards=(card,))
    return Finding("chance_missed", points, gain, event) if gain else None


def _lost(wording: Wording, card: Card, start: Reason | None = None) -> Words | None:
    template = N_("{after} an opponent gets {card} {often}.")
    return wording.harm(_goes(card, ours=False), "lost", template, start=start, card=card)


def _stuck(wording: Wording, card: Card, start: Reason | None = None) -> Words | None:
    template = N_("{after} {card} stays in the hand, and ends up with an opponent {often}.")
    return wording.harm(_goes(card, ours=False), "stuck", template, start=start, card=card)


def _comes_home(wording: Wording, card: Card) -> Words | None:
    return wording.gain(_goes(card, ours=True), "home", N_("{after} this side wins {card} {often}."), card=card)


def _goes(card: Card, *, ours: bool, within: int | None = None) -> Event:
    """The event that the card goes to this side or to another, perhaps within so many plies."""

    def event(course: Course) -> Take | None:
        take = course.fates.get(card)
        return take if take and take.ours == ours and (within is None or take.ply < within) else None

    return event


def _first_capture(fits: Callable[[Take], bool]) -> Event:
    return lambda course: next(filter(fits, course.captures), None)


def _spread(comparison: Comparison, event: Event) -> float:
    worse, better = comparison.chances(event)
    return abs(worse - better)


def _won_by(play: Play) -> tuple[Card, ...]:
    return (*cards_in(play.taken), play.move.card) if play.taken else ()


def _is_in_own_build(comparison: Comparison, card: Card) -> bool:
    """Whether after the worse move the card lies in a build that this move made, or that this side owns."""
    return any(
        comparison.worse.move.card in pile.cards
        or (pile.owner is not None and comparison.seating.side_of(pile.owner) == comparison.side)
        for pile in comparison.worse_table
        if pile.is_build and card in pile.cards
    )


def _builds_for(comparison: Comparison, card: Card) -> bool:
    """Whether the better move makes a build that holds the card, or that the card can take."""
    move = comparison.better.move
    if move.kind != "build":
        return False
    is_key = card in comparison.view.hand and move.value in comparison.view.rules.card_values[card]
    return is_key or any(card in pile.cards for pile in comparison.better_table if move.card in pile.cards)
