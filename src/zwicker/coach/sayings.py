"""What the coach says aloud: the move to make, and one short reason. She sits on the mover's side, so she says "we"."""

from typing import NamedTuple

from zwicker.coach.phrases import both, move_values, said_chance
from zwicker.game.deal import View
from zwicker.game.errors import N_, Reason
from zwicker.game.moves import Play

# Translators: these three begin a sentence, as {do}. Write all that the coach says as people talk at a card table.
_DO = {
    "trail": N_("Lay {card}"),
    "capture": N_("Take {cards} with {card}"),
    "build": N_("Build {value} on {cards} with {card}"),
}
# Translators: these three begin a sentence, as {otherwise}.
_OTHERWISE = {
    "trail": N_("If you lay {card},"),
    "capture": N_("If you take {cards} with {card},"),
    "build": N_("If you build {value} on {cards} with {card},"),
}
# Each with the least chance for which it is said.
_LIKELY = ((0.9, N_("almost surely")), (0.6, N_("probably")), (0.35, N_("often")), (0, N_("sometimes")))

_SAYINGS = {
    "zwick": N_("Take it all with {card}. That is a Zwick!"),
    "take_scores": N_("{do}. Every take scores here."),
    "more_cards": N_("{do}. That brings in {count} cards, and the most cards score."),
    # What the better move brings.
    "our_zwick": N_("{do}, and we {likely} make a Zwick soon."),
    "our_take": N_("{do}, and you {likely} take something next time."),
    "last_capture": N_("{do}, and the rest is {likely} ours."),
    "leftover": N_("{do}, and the rest is {likely} ours, with {card}."),
    "most_cards": N_("{do}, and we {likely} end up with the most cards."),
    "home": N_("{do}, and we {likely} get {card}."),
    "our_card": N_("{do}, and we {likely} get {card} when it turns up."),
    "kept_key": N_("{do}. Keep {card}, which {likely} takes {cards} later."),
    "kept_for_build": N_("{do}. Keep {card}, which {likely} takes {cards} later, in a build."),
    # What the worse move costs.
    "open_zwick": N_("{do}. {otherwise} any {value} makes a Zwick."),
    "zwick_given": N_("{do}. {otherwise} they {likely} make a Zwick soon."),
    "their_zwick": N_("{do}. {otherwise} they {likely} make a Zwick soon."),
    "their_take": N_("{do}. {otherwise} the next player {likely} scores for a take."),
    "open_card": N_("{do}. {otherwise} any {value} takes {card}."),
    "lost": N_("{do}. {otherwise} they {likely} get {card}."),
    "their_card": N_("{do}. {otherwise} they {likely} get {card} when it turns up."),
    "their_key": N_("{do}. {otherwise} they {likely} bring {card} home at once."),
    "stuck": N_("{do}. {otherwise} you are left with {card}, and they {likely} get it."),
    "their_spoils": N_("{do}. {otherwise} you spoil our build for {card}."),
    "card_race": N_("{do}. {otherwise} it costs us about {count} cards in the race for the most."),
    # Where nothing tells the two apart.
    "as_good": N_("{do}. {otherwise} that is about as good."),
    "nearly_as_good": N_("{do}. {otherwise} that is a little worse."),
    "close_call": N_("{do}. {otherwise} it is hard to say which is better."),
    "hunch": N_("{do}. {otherwise} I like it less, but I cannot say why."),
    "no_cause": N_("{do}. {otherwise} we come off worse, though for no single reason."),
}
# Translators: "it" is the card that {otherwise} lays down.
_LOST_ITSELF = N_("{do}. {otherwise} they {likely} get it.")
_MOST_NAMED = 3  # piles


class Words(NamedTuple):
    """A reason in short, and the figures behind it if there are any."""

    saying: Reason
    figures: Reason | None = None


def saying(view: View, better: Play, worse: Play, code: str, **values: object) -> Reason:
    """The sentences that recommend the better move. Those that speak of the worse one name it."""
    is_just_named = code == "lost" and worse.move.kind == "trail" and worse.move.card == values["card"]
    template = _LOST_ITSELF if is_just_named else _SAYINGS[code]
    return Reason(code, template, {**_moves(view, better, worse), **values})


def likely(chance: float) -> Reason:
    """It goes by the chance that the figures give, so that the two agree."""
    return Reason("likely", next(word for least, word in _LIKELY if said_chance(chance) >= least))


def more_often() -> Reason:
    """In the place of `likely`, in a sentence that names both moves."""
    return Reason("more_often", N_("more often"))


def with_contrast(first: Reason, view: View, better: Play, worse: Play) -> Reason:
    """Adds that what the first sentence promises is rarer after the worse move."""
    return both(first, Reason("rarer", N_("{otherwise} that is less likely."), _moves(view, better, worse)))


def _moves(view: View, better: Play, worse: Play) -> dict[str, Reason]:
    """Many piles are only counted, unless the two moves would then sound the same."""
    sound_alike = better.move.card == worse.move.card and len(better.taken) == len(worse.taken)
    most = len(view.table) if sound_alike else _MOST_NAMED
    return {
        "do": Reason("do", _DO[better.move.kind], move_values(view, better, most)),
        "otherwise": Reason("otherwise", _OTHERWISE[worse.move.kind], move_values(view, worse, most)),
    }
