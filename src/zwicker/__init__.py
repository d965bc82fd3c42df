"""Zwicker, the card game from Schleswig-Holstein.

The names here are the public library, described in docs/library.md. The modules and subpackages are private.
"""

from zwicker.bots import Bot, bot
from zwicker.game.cards import Pile
from zwicker.game.deal import Deal, View
from zwicker.game.errors import IllegalMove, NotationError, Reason
from zwicker.game.knowledge import Standing
from zwicker.game.match import Match
from zwicker.game.moves import Move, Play
from zwicker.game.rules import Rules
from zwicker.measuring import arena, evaluate

__all__ = [
    "Bot",
    "Deal",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "Pile",
    "Play",
    "Reason",
    "Rules",
    "Standing",
    "View",
    "arena",
    "bot",
    "evaluate",
]
