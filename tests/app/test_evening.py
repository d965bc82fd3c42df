"""Random evenings, as `evening.py` plays and checks them, and proof that its checks can fail."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.app.evening import Evening
from zwicker import Match
from zwicker.app.tables import own_seats, people, questions, rematches, room, votes
from zwicker.app.tables.seats import with_seat


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    """With one seed, a failing evening can be played again."""
    monkeypatch.setattr(Match, "new", staticmethod(partial(Match.new, seed=1)))


def test_whatever_happens_hands_stay_secret_seats_can_be_regained_and_questions_can_be_answered():
    chosen = settings(
        max_examples=80, stateful_step_count=50, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(seed(13)(lambda: Evening()), settings=chosen)


def back_with_any_hand(table, number, former, key):
    table = people.taken_back_by(table, number, former, key)
    return with_seat(table, number, replace(table.seats[number], foreign_stage=None))


def back_to_a_former_holder(table, number, given_up=people.given_up):
    holders = people.former_holders(table, number)
    if not holders:
        return given_up(table, number)
    return people.taken_back_by(table, number, holders[-1], people.Key.of(holders[-1]))


def covers_only_during_play(old, new):
    return new if new.match.is_over else people.with_covers(old, new)


LEAVES = [("leave_page", 1), ("wait", 31)]
ASKS = [*LEAVES, ("ask_for_a_seat", 4, 1, False, 0)]
WINS = [*ASKS, ("answer", 0, 0, [True])]
# Each fault, and steps on which it shows.
FAULTS = {
    "a vote shows the hand": ((questions, "won", people.moved), WINS),
    "coming back shows the other's hand": (
        (own_seats, "taken_back_by", back_with_any_hand),
        [*WINS, ("play", 10), ("take_a_seat_back", 0, 0)],
    ),
    "a take-back asks only those who are here": (
        (questions, "unable_to_consent", lambda *_: set()),
        [("play", 2), *LEAVES, ("take_back", 0), ("play", 1), *LEAVES, ("take_back", 0)],
    ),
    "a question waits for everybody": ((questions, "waiting_for", lambda at, it, *_: questions.voters(at, it)), ASKS),
    "seats change hands at the old table": (
        (rematches, "latest_id", lambda _caller, table_id: table_id),
        [("play", 300), ("play_again", 0), ("come_back_with_nothing_but_the_code", 1, 4, False)],
    ),
    "nobody is covered between two matches": (
        (room, "with_covers", covers_only_during_play),
        [("play", 300), ("come_back_with_nothing_but_the_code", 1, 0, False), ("play_again", 0)],
    ),
    "a seat that was won cannot be left": (
        (people, "given_up", back_to_a_former_holder),
        [*WINS, ("leave_for_good", 1, True), ("take_a_seat_back_from_a_bot", 0, 0)],
    ),
    "a former holder is forgotten": ((own_seats, "former_holders", lambda *_: []), [*WINS, ("take_a_seat_back", 0, 0)]),
}


@pytest.mark.parametrize("is_planted", [False, True])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_if_it_is_planted(monkeypatch, fault, is_planted):
    patch, steps = FAULTS[fault]
    if is_planted:
        monkeypatch.setattr(*patch)
        monkeypatch.setattr(votes, "unable_to_consent", questions.unable_to_consent)
    evening = Evening()
    with evening.folder, pytest.raises(AssertionError) if is_planted else nullcontext():
        for name, *values in [("invite_friends", 2, [1], True), *steps]:
            getattr(evening, name)(*values)
            evening.no_question_waits_for_somebody_who_cannot_answer()
    evening.host.close()
