"""The page that explains one rule set, and the page that compares it with the others."""

import re
from typing import TypedDict

from zwicker.app.core.callers import Caller
from zwicker.app.core.game_json import Pack, pack_json
from zwicker.app.core.operations import Address, page
from zwicker.app.house_rules.rule_sets import LinkedRules, chosen_rules, linked, offered_rules
from zwicker.game.cards import Card
from zwicker.game.rules import Rules
from zwicker.text.language import Language
from zwicker.text.option_words import described, pack_line
from zwicker.text.rulebook import SOURCE_MARKS, Paragraph, Picture, rulebook

# Only such an address is followed, so that a link cannot make the way back lead to another site.
_EXERCISE = re.compile(r"(learn|puzzles|progress)/[a-z0-9-]+(\?[\w%+.~=&-]+)?", re.ASCII)


class Footnote(TypedDict):
    sign: str
    text: str


class ParagraphJson(TypedDict):
    text: str
    footnote: Footnote | None


class PictureJson(TypedDict):
    played: Card | None  # With a card that is played, `cards` are the piles that it is played on.
    cards: list[Card]
    value: int | None  # of the build that the move makes
    cards_in_words: str | None  # for paper, if the caption says nothing without them
    caption: str


class SectionJson(TypedDict):
    title: str
    parts: list[ParagraphJson | PictureJson]


class RulesPage(LinkedRules):
    pack: Pack
    sections: list[SectionJson]
    footnotes: list[Footnote]
    table: str | None  # the id of the table whose rules these are
    exercise: str | None  # the address of the lesson or puzzle from which the reader has come
    is_offered: bool
    others: list[LinkedRules]


class Difference(TypedDict):
    label: str
    other: str
    chosen: str


class ComparedRules(LinkedRules):
    summary: str
    differences: list[Difference]


class ComparePage(LinkedRules):
    pack: Pack
    summary: str
    others: list[ComparedRules]


@page("rules")
def rules_page(caller: Caller, address: Address) -> RulesPage:
    _ = caller.language
    offered = offered_rules(caller).values()
    table_id = address.get("table")
    chosen = caller.room_at(table_id).table.match.rules if table_id else chosen_rules(caller, address)
    return {
        **linked(caller, chosen),
        "pack": pack_json(chosen),
        "sections": [
            {"title": section.title, "parts": [_part(part, _) for part in section.parts]}
            for section in rulebook(chosen, _)
        ],
        "footnotes": [_footnote(source, _) for source in SOURCE_MARKS],
        "table": table_id or None,
        "exercise": address.get("from") if _EXERCISE.fullmatch(address.get("from")) else None,
        "is_offered": chosen in offered,
        "others": [linked(caller, other) for other in offered if other != chosen],
    }


@page("house/compare")
def compare_page(caller: Caller, address: Address) -> ComparePage:
    _, chosen = caller.language, chosen_rules(caller, address)
    others = [_compared(caller, rules, chosen) for rules in offered_rules(caller).values() if rules != chosen]
    return {**linked(caller, chosen), "pack": pack_json(chosen), "summary": pack_line(chosen, _), "others": others}


def _part(part: Paragraph | Picture, _: Language) -> ParagraphJson | PictureJson:
    if isinstance(part, Paragraph):
        return ParagraphJson(text=part.text, footnote=_footnote(part.source, _) if part.source else None)
    return PictureJson(
        played=part.move.card if part.move else None,
        cards=list(part.cards),
        value=part.move.value if part.move else None,
        cards_in_words=", ".join(map(_.card, part.cards)) + ":" if part.needs_cards else None,
        caption=part.caption,
    )


def _footnote(source: str, _: Language) -> Footnote:
    sign, text = SOURCE_MARKS[source]
    return {"sign": sign, "text": _(text)}


def _compared(caller: Caller, rules: Rules, chosen: Rules) -> ComparedRules:
    _ = caller.language
    standard = described(chosen, _)
    differences: list[Difference] = [
        {"label": label, "other": words, "chosen": standard[label]}
        for label, words in described(rules, _).items()
        if words != standard[label]
    ]
    return {**linked(caller, rules), "summary": pack_line(rules, _), "differences": differences}
