"""The options in plain words, for the house rules editor, the comparison and the referee."""

from collections.abc import Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from zwicker.game.cards import STANDARD_PACK, Card
from zwicker.game.dealing import bild_size, stages_of
from zwicker.game.errors import N_
from zwicker.game.rules import Rules
from zwicker.text.language import Language


class OptionWords(NamedTuple):
    group: Literal["score", "cards", "building", "dealing"]  # where it stands in the editor
    label: str
    choices: Mapping[str, str] = {}
    # For each value of a choice or a switch, the rule as the referee states it when that value would allow a move.
    rule: Mapping[object, str] = {}


WORDS = {
    "face_values": OptionWords(
        "cards",
        N_("What the ace, jack, queen and king count"),
        choices={
            "both": N_("Low or high: 1 or 11, 2 or 12, 3 or 13, 4 or 14"),
            "high": N_("High only: 11, 12, 13, 14"),
        },
        rule={
            "both": N_("Aces and courts may also count 1, 2, 3 and 4."),
            "high": N_("Aces and courts count only 11, 12, 13 and 14."),
        },
    ),
    "partnerships": OptionWords(
        "dealing",
        N_("Four play in pairs"),
        rule={
            True: N_("Four play as two pairs, and may build for their partner."),
            False: N_("Four play each for themselves."),
        },
    ),
    "layout": OptionWords("dealing", N_("Fewest cards in the Bild")),
    "subtract": OptionWords(
        "building",
        N_("Building downwards"),
        choices={
            "from-pile": N_("Allowed: a 3 on a 9 makes 6"),
            "none": N_("Not allowed"),
            "either-way": N_("Both ways: a 9 on a 3 makes 6, too"),
        },
        rule={
            "from-pile": N_("A card may be subtracted from a pile."),
            "none": N_("Builds only go upwards."),
            "either-way": N_("The pile may also be subtracted from the card."),
        },
    ),
    "build_limit": OptionWords("building", N_("Highest value of a build")),
    "pairing": OptionWords(
        "building",
        N_("An equal card may be added: a 9 on a 9 stays 9"),
        rule={
            True: N_("An equal card may be added, and the value stays."),
            False: N_("An equal card may not be added to keep the value."),
        },
    ),
    "owned_builds": OptionWords(
        "building",
        N_("Whoever builds must hold a card to take the build"),
        rule={
            True: N_("Builds have owners."),
            False: N_("Builds belong to nobody, so nobody has to hold a card for them."),
        },
    ),
    "builds_in_sums": OptionWords(
        "building",
        N_("A build may be taken as part of a sum"),
        rule={
            True: N_("A build may be taken as part of a sum."),
            False: N_("A build is taken only at its own value."),
        },
    ),
    "zwick": OptionWords("score", N_("Points for a Zwick")),
    "most_cards": OptionWords("score", N_("Points for the most cards")),
    "most_cards_minimum": OptionWords("score", N_("Cards needed to score for the most cards")),
    "per_capture": OptionWords("score", N_("Points for each capture")),
}


def rule_sentence(key: str, value: object, _: Language) -> str:
    """States the rule that holds once an option has this value. For `jokers`, it is the value of an added joker."""
    if key == "jokers":
        return _("The pack has a joker that counts {value}.", value=value)
    if key == "build_limit":
        return _("Builds may go as high as {value}.", value=value)
    return _(WORDS[key].rule[value])


def pack_line(rules: Rules, _: Language) -> str:
    return _("{cards} cards, {points} points in the pack", cards=len(rules.pack), points=rules.fixed_points)


def dealing_lines(rules: Rules, _: Language) -> dict[int, str]:
    """For each number of players, a sentence on how the pack is dealt."""
    return {
        players: _(
            "{players} players: a Bild of {bild}, and {stages} cards each.",
            players=players,
            bild=bild_size(rules, players),
            stages=_.listed(stages_of(rules, players)),
        )
        for players in (4, 3, 2)
    }


def described(rules: Rules, _: Language) -> dict[str, str]:
    """Every option's label with its value in words. Two rule sets differ exactly where these do."""
    words = {
        _("Jokers"): _scoring(rules, rules.pack[len(STANDARD_PACK) :], _) or _("No jokers"),
        _("Scoring cards"): _scoring(rules, tuple(rules.points), _) or _("No scoring cards"),
    }
    return words | {_(option.label): _value(option, getattr(rules, key), _) for key, option in WORDS.items()}


def _value(option: OptionWords, value: str | int, _: Language) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return _(option.choices[value]) if isinstance(value, str) else str(value)


def _scoring(rules: Rules, cards: tuple[Card, ...], _: Language) -> str:
    """The cards with their points, one line for each number of points."""
    lines = []
    worth = rules.card_points.__getitem__
    for points, group in groupby(sorted(cards, key=worth, reverse=True), key=worth):
        names = [_.card(card) for card in group]
        if len(names) == 1:
            lines.append(f"{names[0]}: " + _.ngettext("{n} point", "{n} points", points))
        else:
            lines.append(f"{', '.join(names)}: " + _.ngettext("{n} point each", "{n} points each", points))
    return "\n".join(lines)
