"""The puzzles: the day's and the player's next, each puzzle's page, judging moves, and showing a solution."""

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import Pack, pack_json
from zwicker.app.core.operations import Address, Moved, operation, page
from zwicker.app.core.refusal import Refusal
from zwicker.app.house_rules.rule_sets import chosen_rules, rules_query
from zwicker.app.learning import exercises
from zwicker.app.learning.exercises import Attempt, Course, ExercisePage, Question, Verdict
from zwicker.app.learning.puzzle_tries import note_try, trail_of
from zwicker.app.tables.selections import SelectionAnswer
from zwicker.coach.exercise import LEARNER
from zwicker.coach.puzzles import HARDEST, label_of, puzzle_by_id, puzzle_of_the_day, shelves
from zwicker.coach.puzzles.following import is_fresh, kind_in_turn, next_id
from zwicker.coach.puzzles.kinds import KINDS, Ending, Puzzle
from zwicker.game.cards import Card
from zwicker.game.errors import N_
from zwicker.game.rules import Rules
from zwicker.store.progress import keys_of
from zwicker.text.language import Language


class Offer(TypedDict):
    address: str
    title: str
    difficulty: int
    hand: list[Card]


class DailyPuzzle(Offer):
    date: str
    solved: bool


class PuzzleKind(Offer):
    """The next puzzle for somebody who wants only this kind."""

    key: str
    solved: int


class PuzzlesPage(TypedDict):
    pack: Pack
    next: Offer
    daily: list[DailyPuzzle]  # yesterday's, today's and tomorrow's by UTC. The page knows the player's own date.
    kinds: list[PuzzleKind]
    hardest: int
    query: str


class PuzzlePage(ExercisePage):
    difficulty: int
    hardest: int
    has_other_rules: bool  # The puzzle's rules differ from those that the address asks for.
    next: str  # an address that leads to the next puzzle, which depends on how this one goes


@page("puzzles")
def puzzles_page(caller: Caller, address: Address) -> PuzzlesPage:
    _, rules = caller.language, chosen_rules(caller, address)
    trail, solved, query = trail_of(caller), _solved(caller), rules_query(caller, rules)
    today = datetime.fromtimestamp(caller.app.scheduler.now(), UTC).date()
    daily = {day: puzzle_of_the_day(day) for day in (today + timedelta(days) for days in (-1, 0, 1))}
    following = {kind: puzzle_by_id(next_id(trail, kind, rules, solved)) for kind in KINDS}
    in_turn = following[kind_in_turn(trail)]
    return {
        "pack": pack_json(daily[today].start.rules) | pack_json(in_turn.start.rules),
        "next": _offer(in_turn, query, _),
        "daily": [
            {**_offer(puzzle, query, _), "date": day.isoformat(), "solved": puzzle.id in solved}
            for day, puzzle in daily.items()
        ],
        "kinds": [
            {
                **_offer(puzzle, rules_query(caller, rules, kind=kind), _),
                "key": kind,
                "solved": sum(len(lines.keys() & solved) for it, lines in shelves().items() if it.kind == kind),
            }
            for kind, puzzle in following.items()
        ],
        "hardest": HARDEST,
        "query": query,
    }


@page("puzzles/{key}")
def puzzle_page(caller: Caller, address: Address) -> PuzzlePage:
    """With `kind` in the query, the next puzzles are of that kind. The key `next` leads to the player's next one."""
    _, rules, kind = caller.language, chosen_rules(caller, address), address.get("kind")
    if kind and kind not in KINDS:
        raise _no_puzzle()
    only = {"kind": kind} if kind else {}
    query = rules_query(caller, rules, **only)
    if address.parts["key"] == "next":
        raise Moved(f"puzzles/{_next(caller, rules, kind, address.get('after'))}{query}")
    puzzle = _puzzle(address.parts["key"])
    title, task = _(puzzle.title), puzzle.task(puzzle.start, _)
    return {
        **exercises.exercise_page(
            caller, puzzle.start, title=title, task=task, listed_in="puzzles", key=puzzle.id, query=query
        ),
        "back": "puzzles" + rules_query(caller, rules),
        "open_hand": list(puzzle.start.hands[1]) if isinstance(puzzle, Ending) else None,
        "difficulty": puzzle.difficulty,
        "hardest": HARDEST,
        "has_other_rules": puzzle.start.rules != rules,
        "next": "puzzles/next" + rules_query(caller, rules, **only, after=puzzle.id),
    }


@operation
def select_in_puzzle(caller: Caller, question: Question) -> SelectionAnswer:
    return exercises.answer_question(_puzzle(question.key), question, caller.language, aids=False)


@operation
def move_in_puzzle(caller: Caller, attempt: Attempt) -> Verdict:
    puzzle = _puzzle(attempt.key)
    verdict = exercises.judge(puzzle, attempt, caller.language)
    if verdict["done"]:
        # The stored grade goes from 1 to 3.
        exercises.remember(caller, "puzzle", puzzle.id, {"grade": (puzzle.difficulty + 2) // 3, "kind": puzzle.kind})
    if verdict["done"] or not verdict["right"]:
        note_try(caller, puzzle, right=verdict["right"])
    return verdict


@operation
def solve_puzzle(caller: Caller, course: Course) -> Verdict:
    """Plays the puzzle to its end. That does not count as having solved it."""
    puzzle = _puzzle(course.key)
    end = puzzle.solution(puzzle.reached_by(course.earlier))[-1]
    note_try(caller, puzzle, right=False)
    return exercises.reached(puzzle, end, caller.language)


def _next(caller: Caller, rules: Rules, kind: str, after: str) -> str:
    trail, known = trail_of(caller), _solved(caller)
    if (label := label_of(after)) and is_fresh(trail, after):
        # Nothing could be stored, as without a cookie. She still goes on along that shelf.
        ids = list(shelves()[label])
        known.update(ids[ids.index(after) :])
        kind = kind or label.kind
    return next_id(trail, kind or kind_in_turn(trail), rules, known)


def _solved(caller: Caller) -> set[str]:
    return caller.read(partial(keys_of, kind="puzzle"))


def _offer(puzzle: Puzzle, query: str, _: Language) -> Offer:
    hand = list(puzzle.start.hands[LEARNER])
    address = f"puzzles/{puzzle.id}{query}"
    return {"address": address, "title": _(puzzle.title), "difficulty": puzzle.difficulty, "hand": hand}


def _puzzle(puzzle_id: str) -> Puzzle:
    if label_of(puzzle_id) is None:
        raise _no_puzzle()
    return puzzle_by_id(puzzle_id)


def _no_puzzle() -> Refusal:
    return Refusal("no_puzzle", N_("There is no such puzzle."))
