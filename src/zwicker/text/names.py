"""What presets, levels and seats are called."""

from collections.abc import Sequence

from zwicker.bots import LADDER
from zwicker.game.errors import N_
from zwicker.game.names import is_blank, isolated
from zwicker.game.rules import UNNAMED, Rules
from zwicker.text.characters import characters_at
from zwicker.text.language import Language

PRESET_TITLES = {
    "jensen": N_("Dithmarschen (after Jensen)"),
    "french": N_("French rules"),
    "big-ten": N_("Big ten"),
    "huelsemann": N_("Book rules (Hülsemann, 1930)"),
    "grossenwiehe": N_("Six jokers (after Großenwiehe)"),
    "christiansen": N_("Four jokers (after Christiansen)"),
}
PRESET_SUMMARIES = {
    "jensen": N_("Dietrich Jensen's game from Dithmarschen, with three jokers."),
    "french": N_("Builds belong to nobody, and the most cards score only 1."),
    "big-ten": N_("Jensen's game, with 10 points for the ♦10 and 3 for a Zwick."),
    "huelsemann": N_("No jokers and no partners; aces and courts count high only."),
    "grossenwiehe": N_("Six jokers and 83 points. How the points divide, and the Bild, are reconstructed."),
    "christiansen": N_("Four jokers. Their values, their points and the Bild are reconstructed."),
}
RECONSTRUCTED = ("grossenwiehe", "christiansen")
# The other way to read the French description's point for "chaque pli".
FRENCH_LITERAL = {"base": "french", "name": "french-literal", "zwick": 0, "per_capture": 1}

LEVEL_TITLES = {
    "random": N_("Beginner"),
    "greedy": N_("Casual"),
    "club": N_("Club player"),
    "strong": N_("Expert"),
    "master": N_("Master"),
}
BOT_NAMES = ("Fiete", "Antje", "Hinnerk", "Wiebke")


def preset_of(rules: Rules) -> str | None:
    return rules.name if rules.is_preset else None


def rules_title(rules: Rules, _: Language) -> str:
    if preset := preset_of(rules):
        return _(PRESET_TITLES[preset])
    if rules == Rules.from_mapping(FRENCH_LITERAL):
        return _("French rules, a point for each capture")
    return _("House rules") if rules.name == UNNAMED or is_blank(rules.name) else rules.name


def bot_names(bots: Sequence[str | None]) -> list[str]:
    """The name of each seat's bot, given their levels by seat. It is empty where there is none."""
    characters = characters_at(bots)
    return [
        character.name if character else BOT_NAMES[seat] if level else ""
        for seat, (level, character) in enumerate(zip(bots, characters, strict=True))
    ]


def person_name(seat: int, name: str, _: Language) -> str:
    return _("Player {number}", number=seat + 1) if is_blank(name) else name


def terminal_names(names: Sequence[str], _: Language) -> list[str]:
    """People's names by seat, ready to print: blank ones are filled in, and right-to-left ones are isolated."""
    return [isolated(person_name(seat, name, _)) for seat, name in enumerate(names)]


def level_titles(_: Language) -> dict[str, str]:
    ladder = {level: _("Level {number}", number=number) for number, level in enumerate(LADDER, 1)}
    ladder[LADDER[-1]] = _(LEVEL_TITLES["master"])  # It is the same player, with another budget.
    return ladder | {level: _(title) for level, title in LEVEL_TITLES.items()}
