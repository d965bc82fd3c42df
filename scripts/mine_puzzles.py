"""Mines the puzzles from seeded bot games: `uv run python scripts/mine_puzzles.py`.

It only fills the shelves up. The puzzles that are there stay when the bots change, since progress and links name them.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, product
from typing import Any

from zwicker.bots import bot
from zwicker.bots.greedy import greediest_moves
from zwicker.coach.puzzles import FILE, GRADES
from zwicker.coach.puzzles.kinds import KINDS
from zwicker.coach.puzzles.solver import capture_gains
from zwicker.game.cards import Pile, in_order
from zwicker.game.deal import Deal, turn_of
from zwicker.game.rules import PRESETS, Rules

SEED = 1930
# How many of each kind, by grade. Hard ones are rare.
UNDER_JENSEN = (14, 14, 7)
UNDER_OTHERS = (3, 3, 1)
MOST_PILES = 10  # so that the cards stay large on a phone
MOST_LINES = 300_000  # in an ending, roughly, so that the server judges a move at once
CLOSE = 6  # An ending is searched only if the bots finished within so many points of each other.


def game(rules: Rules, seed: int, players: int) -> list[Deal]:
    """The deal after each move of a seeded bot game.

    In half the games one `club` brings builds to the table. The other seats are `greedy`, which is much faster.
    """
    bots = [bot("club" if seat == 1 and seed % 4 < 2 else "greedy", seed) for seat in range(players)]
    course = [Deal.new(rules, players, seed=seed)]
    while (seat := course[-1].turn) is not None:
        course.append(course[-1].play(bots[seat].choose(course[-1].view(seat))))
    return course


def position_of(deal: Deal, *, scored: bool) -> dict[str, Any]:
    """The deal as a position for `Deal.from_position`, with the seats turned so that seat 0 is to move."""
    turn = deal.turn or 0
    players = deal.players

    def turned(items: tuple[Any, ...]) -> list[Any]:
        return [items[(turn + step) % len(items)] for step in range(len(items))]

    table = [Pile(p.cards, p.value, None if p.owner is None else (p.owner - turn) % players) for p in deal.table]
    position = {
        "rules": deal.rules.name,
        "dealer": (deal.dealer - turn) % players,
        "turn": 0,
        "hands": turned(deal.hands),
        "table": [pile.to_json() for pile in table],
    }
    if scored:
        position |= {
            "won": list(map(in_order, turned(deal.won))),
            "zwicks": turned(deal.zwicks),
            "captures": turned(deal.captures),
            "last_capture": None if deal.last_capture is None else (deal.last_capture - turn) % players,
        }
    return position


def one_move_shelf(deal: Deal) -> tuple[str, int] | None:
    """The kind and grade of one-move puzzle that this deal makes, if any. More piles in the answer make it harder."""
    if not 3 <= len(deal.table) <= MOST_PILES or len(deal.hands[deal.turn or 0]) < 3:
        return None
    gains = capture_gains(deal)
    if any(len(move.piles) == len(deal.table) for move in gains):
        return "zwick", min(len(deal.table) - 2, 3)
    if len(gains) < 3 or len(set(gains.values())) < 2 or len(deal.table) < 4:
        return None
    most = max(gains.values())
    piles = min(len(move.piles) for move, gain in gains.items() if gain == most)
    return ("richest", min(piles - 1, 3)) if piles > 1 else None


def is_ending_puzzle(deal: Deal) -> bool:
    """Whether the ending is a forced win that few moves keep, and none of `greedy`'s moves does."""
    ours, theirs = (len(list(turn_of(deal, seat).legal_moves())) for seat in (0, 1))
    if (ours * theirs) ** (len(deal.hands[0]) - 1) > MOST_LINES:
        return False
    puzzle = KINDS["ending"](deal)
    if any(puzzle.accepts(deal.play(move)) for move in greediest_moves(turn_of(deal, 0))):
        return False
    return 0 < len(list(puzzle.answers(deal))) * 2 <= ours


def wants_one_movers(wanted: Counter[tuple[str, int]]) -> bool:
    return any(kind != "ending" for kind, _ in +wanted)


def finds(course: list[Deal], wanted: Counter[tuple[str, int]]) -> Iterator[tuple[str, int, dict[str, Any]]]:
    """Yield the wanted puzzles of one game: at most one of each kind, so that no two puzzles look alike."""
    moments = course[:-1] if wants_one_movers(wanted) else []
    shelves = {shelf: deal for deal in moments if (shelf := one_move_shelf(deal)) and wanted[shelf]}
    for kind, grade in dict(sorted(shelves)).items():
        yield kind, grade, position_of(shelves[kind, grade], scored=False)
    scores = course[-1].scores()
    if course[0].players > 2 or abs(scores[0] - scores[1]) > CLOSE:
        return
    # An ending's grade is one less than the cards in the learner's hand.
    for deal in reversed(course[-9:-3]):
        grade = len(deal.hands[deal.turn or 0]) - 1
        if wanted["ending", grade] and 0 < len(deal.table) <= MOST_PILES:
            position = position_of(deal, scored=True)
            if is_ending_puzzle(Deal.from_position(position)):
                yield "ending", grade, position
                return


def mine(name: str, kept: Sequence[dict[str, Any]] = ()) -> Iterator[dict[str, Any]]:
    sizes = UNDER_JENSEN if name == "jensen" else UNDER_OTHERS
    wanted = Counter({(kind, grade): sizes[grade - 1] for kind, grade in product(KINDS, GRADES)})
    if name == "french":
        # With no promise to keep, three cards already allow too many builds to search.
        wanted["ending", 2] = wanted["ending", 3] = 0
    wanted -= Counter((line["kind"], line["grade"]) for line in kept)
    for seed in count(max((line["seed"] + 1 for line in kept), default=SEED + 100_000 * PRESETS.index(name))):
        if not wanted.total():
            return
        players = 4 if seed % 2 and wants_one_movers(wanted) else 2
        for kind, grade, position in finds(game(Rules.preset(name), seed, players), wanted):
            wanted[kind, grade] -= 1
            puzzle = KINDS[kind](Deal.from_position(position))
            yield {
                # The id is a hash of the content, so that progress keeps its meaning when the collection changes.
                "id": sha256(json.dumps([kind, position]).encode()).hexdigest()[:8],
                "kind": kind,
                "grade": grade,
                "seed": seed,
                "answers": sorted(map(str, puzzle.answers(puzzle.start))),
                "position": position,
            }


def main() -> None:
    known, lines = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()], []
    for name in PRESETS:
        kept = [line for line in known if line["position"]["rules"] == name]
        lines += [json.dumps(line, separators=(",", ":")) for line in (*kept, *mine(name, kept))]
        print(f"{name}: {len(lines)} puzzles so far", flush=True)
    FILE.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
