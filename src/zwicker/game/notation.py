"""Reads cards, piles and moves as people type them. Writing them is `str`."""

import re

from zwicker.game.cards import RANKS, SUITS, Card, Pile, in_order
from zwicker.game.errors import N_, NotationError, excerpt
from zwicker.game.moves import Move

_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤", SUITS * 2, strict=True))
_RANKS = {rank: rank for rank in RANKS} | {"T": "10"}
# Only beside a symbol, because a plain D is diamonds.
_RANKS_BY_SYMBOL = _RANKS | {"B": "J", "D": "Q"}
# Phones add these to suit symbols.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f"))
_SIGNS = re.compile("([=+@])")
_BUILD = re.compile(r"([^=]+\+[^=]+)=([0-9]{1,4})(?:@([0-9]{1,4}))?")


def parse_card(text: object) -> Card:
    word = text.translate(_INVISIBLE).strip().upper() if isinstance(text, str) else ""
    if word[-1:] in SUITS and word[:-1] in _RANKS:
        return _RANKS[word[:-1]] + word[-1]
    for symbol, rank in ((word[:1], word[1:]), (word[-1:], word[:-1])):
        if symbol in _SYMBOLS and rank in _RANKS_BY_SYMBOL:
            return _RANKS_BY_SYMBOL[rank] + _SYMBOLS[symbol]
    if re.fullmatch("J[0-9]{1,3}", word):
        return f"J{int(word[1:])}"
    raise NotationError(
        "not_a_card", N_("“{text}” is not a card. Write cards like KH, 10D or J15."), text=excerpt(text)
    )


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, _words(text)))


def parse_piles(text: str) -> tuple[Pile, ...]:
    """A table, such as "3H 4D+5D=9@1"."""
    joined = "".join(part.strip() for part in _SIGNS.split(text))
    return tuple(map(_parse_pile, _words(joined)))


def parse_move(text: str) -> Move:
    """The move as written. Whether it is legal, and which piles its cards name, is the deal's business."""
    match _words(text.replace("=", " = ")):
        case [card]:
            return Move(parse_card(card))
        case [card, verb, *piles] if verb.lower() == "takes" and piles:
            return Move(parse_card(card), "capture", in_order(map(parse_card, piles)))
        case [card, verb, pile, "=", value] if verb.lower() == "on" and re.fullmatch("[0-9]{1,4}", value):
            return Move(parse_card(card), "build", (parse_card(pile),), int(value))
    raise NotationError(
        "not_a_move",
        N_("“{text}” is not a move. Write 7D, KH takes 5D 9S, or 3C on 9H = 6."),
        text=excerpt(text),
    )


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _parse_pile(word: str) -> Pile:
    if not _SIGNS.search(word):
        return Pile((parse_card(word),))
    build = _BUILD.fullmatch(word) if len(word) < 500 else None
    if build is None:
        raise NotationError(
            "not_a_build",
            N_("“{text}” is not a build. Write 4D+5D=9, or 4D+5D=9@1 to name the owner's seat."),
            text=excerpt(word),
        )
    cards, value, owner = build.groups()
    return Pile(tuple(map(parse_card, cards.split("+"))), int(value), None if owner is None else int(owner))
