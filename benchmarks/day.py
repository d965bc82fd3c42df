"""Whether the deal of the day praises play, and not luck. `uv run --group dev python benchmarks/day.py`

Each kind of player plays the deals of some days, which are graded as the result page does it.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta

from zwicker import Move, View, bot
from zwicker.app.day.deal_of_the_day import MASTER, OTHERS, SEAT, match_of
from zwicker.app.day.grading import PRAISED, grades_of, stars_of
from zwicker.bots.searching import SearchingBot
from zwicker.coach.review import grade, moments
from zwicker.game.match import Match
from zwicker.game.scoring import lead_of
from zwicker.store.table import seed_of

DAYS = [date(2026, 1, 1) + timedelta(step) for step in range(60)]  # The stars' bounds were chosen on days of 2025.


def leftmost_taking(view: View) -> Move:
    """The leftmost card, with the most piles that it can take. Failing that, it is laid down."""
    own = [move for move in view.legal_moves() if move.card == view.hand[0]]
    return max(own, key=lambda move: (len(move.piles) if move.kind == "capture" else 0, not move.piles))


PLAYERS: dict[str, Callable[[View], Move | str]] = {
    "lays the leftmost card": lambda view: view.hand[0],
    "takes with the leftmost card": leftmost_taking,
    "level3": bot("level3", 1).choose,
    "Master with another seed": SearchingBot(MASTER, 1, cores=1).choose,
}


def played(day: date, choose: Callable[[View], Move | str]) -> Match:
    match, others = match_of(day), bot(OTHERS, seed_of(day))
    while not match.finished:
        match = match.play((choose if match.turn == SEAT else others.choose)(match.view(match.turn)))
    return match


def lead_in(match: Match) -> float:
    return lead_of(match.finished[0].scores(), 0)


def main() -> None:
    masters = {day: lead_in(played(day, SearchingBot(MASTER, seed_of(day), cores=1).choose)) for day in DAYS}
    for name, choose in PLAYERS.items():
        stars, lucky = Counter[int](), []
        for day in DAYS:
            match = played(day, choose)
            earned = stars_of(grades_of([grade(*it) for it in moments(match, 0) if it[0].seat == SEAT]))
            stars[earned] += 1
            if lead_in(match) > masters[day]:
                lucky.append(earned)
        praised = sum(earned >= PRAISED for earned in lucky)
        print(f"{name}: days with 0 to 3 stars {[stars[it] for it in range(4)]}", flush=True)
        print(f"  outscored Master on {len(lucky)} days, and was praised on {praised} of those", flush=True)


if __name__ == "__main__":
    main()
