"""Writes records. They are in no language but the notation's, so that one match has one record."""

from collections.abc import Iterator, Mapping, Sequence

from zwicker.files.record_header import OPTIONS, Header
from zwicker.files.record_syntax import OPENING, VERSION, quote
from zwicker.game.cards import Card
from zwicker.game.deal import Deal
from zwicker.game.match import Length, Match
from zwicker.game.rules import Rules

_WIDTH = 100


def write_record(match: Match, names: Sequence[str]) -> str:
    """The finished deals, with one name for each seat. No card of a deal in play is given away."""
    header = Header(match.rules, tuple(names), match._length, match._dealt()[0].dealer)
    return _write(header, match.players, list(zip(match._decks, match.finished, strict=False)))


def write_with_open_deal(match: Match, names: Sequence[str]) -> str:
    """With the deck of the deal in play, so for storing and never for showing."""
    header = Header(match.rules, tuple(names), match._length, match._dealt()[0].dealer)
    return _write(header, match.players, list(zip(match._decks, match._dealt(), strict=False)))


def write_deal(deck: Sequence[Card], deal: Deal, names: Sequence[str]) -> str:
    """A deal that was played from this deck, as a match of one deal."""
    header = Header(deal.rules, tuple(names), Length(1, None), deal.dealer)
    return _write(header, deal.players, [(deck, deal)] if deal.is_over else [])


def _write(header: Header, players: int, deals: Sequence[tuple[Sequence[Card], Deal]]) -> str:
    if len(header.names) != players:
        raise ValueError(f"{players} seats need {players} names, not {len(header.names)}")
    length = header.length
    lines = [
        f"{OPENING} {VERSION}",
        *(f"Seat {seat}: {quote(name)}" for seat, name in enumerate(header.names)),
        f"Deals: {length.deals}" if length.deals else f"Target: {length.target}",
        f"Dealer: {header.dealer}",
        *_rules_lines(header.rules),
    ]
    for number, (deck, deal) in enumerate(deals, 1):
        lines += ["", f"# Deal {number}", f"Deck: {' '.join(deck)}", *_move_lines(deal)]
        if deal.is_over:
            lines.append(f"# Scores: {' '.join(map(str, deal.scores()))}")
    return "\n".join(lines) + "\n"


def _rules_lines(rules: Rules) -> list[str]:
    """Even a preset is spelt out, so that correcting it in a later release changes no record."""
    lines = [f"Rules: {rules.name}" if rules.is_preset else f"Rules name: {quote(rules.name)}"]
    for place, key in enumerate(OPTIONS):
        option = f"{key} = {_value(getattr(rules, key))}"
        if place and len(lines[-1]) + len(option) + 2 <= _WIDTH:
            lines[-1] += f"; {option}"
        else:
            lines.append(f"  {option}")
    return lines


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key} = {points}" for key, points in value.items()) + "}"
    return str(value).lower()


def _move_lines(deal: Deal) -> Iterator[str]:
    """Once round the table on each line, so that a seat's moves keep their place in it."""
    for first in range(0, len(deal.history), deal.players):
        yield f"{first + 1}. " + "; ".join(str(play.move) for play in deal.history[first : first + deal.players])
