"""Plays the other tables of a prize evening, in steps that a page asks for while the player would not notice."""

from functools import partial
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.operations import operation
from zwicker.app.inn.career import career_of, result_of
from zwicker.app.inn.programmes import PrizeEvening, running_evening
from zwicker.app.inn.rows import played_deal
from zwicker.bots import SEARCHING, bot
from zwicker.bots.searching import SearchingBot
from zwicker.game.deal import Deal
from zwicker.store.progress import add_progress, save_progress
from zwicker.store.table import InnRound

_MOVES_IN_A_STEP = 7
_DEALS_KEPT = 500  # A deal that is forgotten half played is played again, and goes the same way.


class OtherTables(TypedDict):
    are_behind: bool  # The slate or the prizes wait for them.
    are_done: bool  # They have also finished the round that the player is in.


@operation(cost="review")
def play_other_tables(caller: Caller) -> OtherTables:
    """Plays a few moves. Once all tables have played all rounds, it ends the evening."""
    evening = running_evening(caller)
    if evening is None:
        return {"are_behind": False, "are_done": True}
    if unplayed := evening.unplayed(evening.next_round or len(evening.own)):
        if _play_on(caller, evening, *unplayed[0]):
            del unplayed[0]
    elif evening.next_round is None:
        _end(caller, evening)
        return {"are_behind": False, "are_done": True}
    is_last = evening.next_round is None
    are_behind = is_last or any(number <= len(evening.own) for number, _table in unplayed)
    return {"are_behind": are_behind, "are_done": not (unplayed or is_last)}


def after_a_step(deal: Deal, levels: list[str], seed: int) -> Deal:
    """A step ends with the first search, since a tap on a tablet may have to wait for it."""
    for _move in range(_MOVES_IN_A_STEP):
        if deal.turn is None:
            break
        level, view = levels[deal.turn], deal.view(deal.turn)
        if level in SEARCHING:
            return deal.play(SearchingBot(level, seed, cores=1).choose(view))
        deal = deal.play(bot(level, seed).choose(view))
    return deal


def _play_on(caller: Caller, evening: PrizeEvening, number: int, table: int) -> bool:
    """Whether the deal has ended. Two tabs may take the same step, and then get the same moves."""
    key, kept = evening.key_of(number, table), caller.app.inn_deals
    own_key = f"{caller.owner} {key}"
    levels = list(map(evening.level_of, evening.seating(number)["tables"][table]))
    deal = after_a_step(kept.get(own_key) or evening.match(number).deal, levels, InnRound(evening.key, number).seed)
    if deal.is_over:
        when = int(caller.app.scheduler.now())
        caller.write(partial(save_progress, kind="inn_other", key=key, value=played_deal(deal), when=when))
        kept.pop(own_key, None)
    else:
        kept[own_key] = deal
        for stale in list(kept)[:-_DEALS_KEPT]:
            kept.pop(stale, None)
    return deal.is_over


def _end(caller: Caller, evening: PrizeEvening) -> None:
    when = int(caller.app.scheduler.now())
    result = result_of(career_of(caller), evening.programme["venue"], evening.slate(), when)
    caller.write(partial(add_progress, kind="inn_result", key=evening.key, value=result, when=when))
