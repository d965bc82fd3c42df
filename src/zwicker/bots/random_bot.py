"""`random`: any legal move."""

from dataclasses import dataclass

from zwicker.bots.choices import builds, rated_captures, trails
from zwicker.bots.packing import places_in
from zwicker.bots.seeding import random_for
from zwicker.game.deal import View
from zwicker.game.moves import Move
from zwicker.game.turn import Turn


@dataclass(frozen=True)
class RandomBot:
    """Plays each legal move with the same chance. On a crowded table it knows only a sample of the captures."""

    seed: int | None = None

    def choose(self, view: View) -> Move:
        turn = Turn.of(view)
        captures = [(card, places) for card in turn.hand for places in rated_captures(turn, card)]
        others = trails(turn) + builds(turn)
        number = random_for(self.seed, view).randrange(len(captures) + len(others))
        if number >= len(captures):
            return others[number - len(captures)]
        card, places = captures[number]
        return turn.capture_of(card, places_in(places))
