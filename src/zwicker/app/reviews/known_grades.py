"""The grades that have been worked out lately. Reviews, the progress page and puzzles ask for the same ones."""

import threading
from collections import OrderedDict

from zwicker.coach.review import Grade
from zwicker.game.deal import View
from zwicker.game.moves import Move

_MOST = 4096  # one seat's moves in about 300 deals


class KnownGrades:
    def __init__(self) -> None:
        self._grades: OrderedDict[tuple[View, Move], Grade] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, view: View, move: Move) -> Grade | None:
        with self._lock:
            if known := self._grades.get((view, move)):
                self._grades.move_to_end((view, move))
            return known

    def add(self, view: View, move: Move, grade: Grade) -> None:
        with self._lock:
            self._grades[view, move] = grade
            if len(self._grades) > _MOST:
                self._grades.popitem(last=False)
