"""Moves in words, for the pages and the terminal.

The templates reach a page with its shell, and a view only names the one to use. So one view serves every language.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from zwicker.game.errors import N_
from zwicker.game.moves import Play
from zwicker.text.language import Language

Told = Literal["trail", "build", "capture", "zwick"]


class Templates(TypedDict):
    """The ways to tell one kind of move. Their placeholders are {name}, {card}, {piles} and {value}."""

    own: str
    other: str
    short: str  # It does not name the player, so that it fits under "You" as under a name.
    advice: str


def told_as(play: Play) -> Told:
    return "zwick" if play.zwick else play.move.kind


def move_templates(_: Language) -> dict[Told, Templates]:
    def capture(end: str) -> Templates:
        return {
            "own": _.template(N_("You take {piles} with {card}.")) + end,
            "other": _.template(N_("{name} takes {piles} with {card}.")) + end,
            "short": _.template(N_("{card} takes {piles}.")) + end,
            "advice": _.template(N_("take {piles} with {card}")),
        }

    return {
        "trail": {
            "own": _.template(N_("You lay down {card}.")),
            "other": _.template(N_("{name} lays down {card}.")),
            "short": _.template(N_("{card} is laid down.")),
            "advice": _.template(N_("lay down {card}")),
        },
        "build": {
            "own": _.template(N_("You build {value}: {card} on {piles}.")),
            "other": _.template(N_("{name} builds {value}: {card} on {piles}.")),
            "short": _.template(N_("{card} builds {value}.")),
            "advice": _.template(N_("build {value}: {card} on {piles}")),
        },
        "capture": capture(""),
        "zwick": capture(" " + _("Zwick!")),
    }


def build_templates(_: Language) -> dict[str, str]:
    """A build's label, by what its owner is to the reader."""
    return {
        "unowned": _.template(N_("build of {value} ({cards})")),
        "own": _.template(N_("your build of {value} ({cards})")),
        "other": _.template(N_("{name}'s build of {value} ({cards})")),
    }


def moved_build_templates(_: Language) -> dict[str, str]:
    """What a sentence calls the build that a move takes or builds on. Only speech names its owner."""
    return {
        # Translators: these five are objects, after "takes" and "builds on".
        "plain": _.template(N_("the build of {value}")),
        "short": _.template(N_("the {value}-build")),
        "own": _.template(N_("your build of {value}")),
        "movers": _.template(N_("their own build of {value}")),
        "other": _.template(N_("{name}'s build of {value}")),
    }


def leftovers_templates(_: Language) -> dict[str, str]:
    """By what the side that gets them is to the reader."""
    return {
        "you": _("The last cards go to you."),
        "us": _("The last cards go to us."),
        "them": _("The last cards go to them."),
        "named": _.template(N_("The last cards go to {name}.")),
    }


def move_label(
    play: Play, sums: Iterable[Sequence[int]], _: Language, *, plus: str = "+", most_piles: int | None = None
) -> str:
    """A few words for what a move does, such as "Take 8+7 and 12+3".

    `sums` are a capture's groups, as values. A capture of more than `most_piles` piles is labelled with their number.
    """
    move = play.move
    if move.kind == "trail":
        return _("Lay down")
    if move.kind == "build":
        if play.owner in (None, play.seat):
            return _("Build {value}", value=move.value)
        return _("Build {value} for your partner", value=move.value)
    if most_piles is not None and len(play.taken) > most_piles:
        return _("Take {piles} piles", piles=len(play.taken))
    return _("Take {sums}", sums=_.listed([plus.join(map(str, group)) for group in sums]))
