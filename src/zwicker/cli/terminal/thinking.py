"""The bots' moves and the hints. Neither waits for the compiler: club stands in."""

from hashlib import sha256

from zwicker.bots import SEARCHING, bot
from zwicker.coach.facts import reasons
from zwicker.files.saved_match import SavedMatch
from zwicker.game.errors import N_, Reason
from zwicker.game.moves import Move
from zwicker.game.view import View

STAND_IN = Reason("stand_in", N_("The search is still getting ready. Until then, the club player stands in."))
_LOADING_SECONDS = 8


def bots_move(saved: SavedMatch, seat: int) -> tuple[Move, bool]:
    """The move, and whether club stood in."""
    level = saved.level(seat)
    stands_in = level in SEARCHING and not _can_search()
    # Fixed for the match, so that resuming changes no move; hashed, so that a bot is not handed the shuffle.
    seed = int.from_bytes(sha256(f"bot {seat} {saved.match._key}".encode()).digest()[:4])
    return bot("club" if stands_in else level, seed).choose(saved.match.view(seat)), stands_in


def advice(view: View) -> tuple[Move, list[Reason]]:
    if _can_search():
        from zwicker.coach.hints import hint

        return hint(view)
    move = bot("club", seed=0).choose(view)
    return move, [*(reason for reason in reasons(view, move) if reason.code != "search"), STAND_IN]


def _can_search() -> bool:
    """Loading a compiled kernel is brief, and worth the wait."""
    from zwicker.bots.kernel import loading

    folder = loading.cache_folder()
    return loading.is_ready(_LOADING_SECONDS if folder and (folder / loading.DONE_MARK).exists() else 0)
