"""Reads records, and has the rules judge every move."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from zwicker.files.records.bot_notes import BotNotes
from zwicker.files.records.header import Header, check_key, read_header
from zwicker.files.records.mail import Part, parts_of, signature_in
from zwicker.files.records.syntax import (
    LONGEST_STATEMENT,
    OPENING,
    VERSION,
    Statement,
    errors_on_line,
    not_a_record,
    statements,
)
from zwicker.game.cards import Card, cards_in
from zwicker.game.deal import Deal
from zwicker.game.dealing import check_cards, read_deck, shuffle_key
from zwicker.game.errors import N_, IllegalMove, InputError, excerpt, whole_number
from zwicker.game.match import Match, begin_match, with_next_deal
from zwicker.game.names import shown_name
from zwicker.game.notation import cards_of, parse_cards, parse_move
from zwicker.game.reading import on_line, refuse_larger
from zwicker.game.rules import Rules

LARGEST_RECORD = 16_000_000

_OPENING = re.compile(r"zwicker\s++record[\s:=]*+(.*)", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"\A[0-9]++\s*+[.)]")


@dataclass(frozen=True)
class Record:
    """A match as far as its record goes.

    If that is between two deals, `match.deal` is freshly shuffled and no part of the record.
    """

    match: Match
    names: tuple[str, ...]
    stops_mid_deal: bool = False
    bots: tuple[str | None, ...] = ()  # by seat, the bot that the record says played there

    @property
    def shown_names(self) -> tuple[str, ...]:
        """The names made safe to print. In a file they can be long, or have control characters."""
        return tuple(map(shown_name, self.names))


def read_records(text: str) -> list[Record]:
    """Every match in the text. Raises InputError with the line and the cause."""
    refuse_larger(len(text), LARGEST_RECORD)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return [record for part in parts_of(text) for record in _read_part(part)]


def _read_part(part: Part) -> list[Record]:
    """Where a move is due, a doubtful signature is read as a part of the record, and so is reported."""
    if signature := signature_in(part.text):
        records = _read_matches(Part(part.line, part.text[: signature.start]))
        if signature.is_certain if records[-1].stops_mid_deal else records[-1].match.finished:
            return records
    return _read_matches(part)


def _read_matches(part: Part) -> list[Record]:
    source, notes, records = _Source(part), BotNotes(part.text, part.line), []
    while source.next:
        records.append(_read_match(source, notes))
    return records


class _Source:
    """A record's statements, with a look at the next one. None is kept, so a huge file needs no further memory."""

    def __init__(self, part: Part) -> None:
        self._statements = statements(part.text, part.line)
        self.next = next(self._statements, None)

    def take(self) -> Statement:
        assert self.next is not None
        taken, self.next = self.next, next(self._statements, None)
        return taken

    def until(self, stops: Callable[[Statement], bool]) -> Iterator[Statement]:
        while self.next and not stops(self.next):
            yield self.take()


def _opens_a_match(statement: Statement) -> bool:
    return bool(_OPENING.match(statement.text))


def _ends_a_deal(statement: Statement) -> bool:
    return _opens_a_match(statement) or (statement.setting() or "?")[0] == "deck"


def _read_match(source: _Source, notes: BotNotes) -> Record:
    opening = source.take()
    with errors_on_line(opening.line):
        _check_version(opening.text)
    header = read_header(opening.line, source.until(_ends_a_deal))
    bots = notes.between(opening.line, source.next.line if source.next else None, len(header.names))
    replay = _Replay(header)
    for first in source.until(_opens_a_match):
        with errors_on_line(first.line):
            replay.check_room_for_a_deal()
        replay.add(_read_deck(header.rules, first, source), source)
    return replace(replay.record(), bots=bots)


def _check_version(text: str) -> None:
    opening = _OPENING.match(text)
    if opening is None or not re.fullmatch("[0-9]{1,9}", opening[1]):
        raise not_a_record()
    if int(opening[1]) > VERSION:
        raise InputError(
            "newer_record",
            N_("This record has the newer format {found}, and this Zwicker reads up to {known}. Please update it."),
            found=int(opening[1]),
            known=VERSION,
        )
    whole_number(OPENING, int(opening[1]), 1, VERSION)


def _read_deck(rules: Rules, first: Statement, source: _Source) -> tuple[Card, ...]:
    """Read a deck, which may run on over several lines."""
    with errors_on_line(first.line):
        cards = check_cards(rules, cards_of((first.setting() or ("", ""))[1]))
    while len(cards) < len(rules.pack) and (more := source.next):
        if _ends_a_deal(more) or _is_a_move(more, cards):
            break
        with errors_on_line(more.line):
            cards = check_cards(rules, chain(cards, cards_of(more.text)))
        source.take()
    with errors_on_line(first.line):
        return read_deck(rules, cards)


def _is_a_move(statement: Statement, deck: tuple[Card, ...]) -> bool:
    """Whether a line after "Deck:" is a move. A lone card is a trail only if the deck already has it."""
    try:
        move = parse_move(_without_verdict(statement.text))
    except InputError:
        return bool(_MOVE_NUMBER.match(statement.text))
    return move.kind != "trail" or move.card in deck


def _without_verdict(move: str) -> str:
    """People mark a good move with "!", and a bad one with "?"."""
    return move.rstrip("!? ") or move


class _Replay:
    """Plays a record's deals, and joins them into a match at the end.

    `Match.play` is not used, because it would add up all earlier deals after each one.
    """

    def __init__(self, header: Header) -> None:
        self._header = header
        self._decks: list[tuple[Card, ...]] = []
        self._finished: list[Deal] = []
        self._scores: list[tuple[int, ...]] = []
        self._totals = [0] * header.rules.sides(len(header.names))
        self._open: Deal | None = None
        self._is_over = False

    def check_room_for_a_deal(self) -> None:
        if self._is_over:
            raise self._after_the_end()
        if self._open is not None:
            raise InputError(
                "deal_unfinished",
                N_("A new deck comes before the last card of deal {number} is played."),
                number=len(self._decks),
            )

    def add(self, deck: tuple[Card, ...], source: _Source) -> None:
        rules = self._header.rules
        players = len(self._header.names)
        self._open = Deal.new(rules, players, deck=deck, dealer=(self._header.dealer + len(self._decks)) % players)
        self._decks.append(deck)
        for statement in source.until(_ends_a_deal):
            while (rest := source.next) and self._names_more_piles(statement, rest):
                statement = statement.joined(source.take())
            try:
                self._play(statement)
            except InputError as error:
                raise on_line(statement.line, error) from None

    def record(self) -> Record:
        header = self._header
        if not self._decks:
            return Record(begin_match(header.rules, len(header.names), header.length, header.dealer, ()), header.names)
        deal = self._open or self._finished[-1]
        decks = tuple(self._decks)
        match = Match(deal, tuple(self._finished), header.length, tuple(self._scores), decks, shuffle_key(None))
        between_deals = self._open is None and not self._is_over
        return Record(with_next_deal(match) if between_deals else match, header.names, self._open is not None)

    def _names_more_piles(self, capture: Statement, rest: Statement) -> bool:
        """Whether `rest` continues a long capture. A line of table cards cannot be a move, as nobody holds them."""
        if not rest.may_continue or self._open is None or len(capture.text) > LONGEST_STATEMENT:
            return False
        if _MOVE_NUMBER.match(rest.text) or "takes" not in capture.text.lower():
            return False
        try:
            cards = parse_cards(_without_verdict(rest.text))
        except InputError:
            return False
        return bool(cards) and set(cards) <= set(cards_in(self._open.table))

    def _play(self, statement: Statement) -> None:
        if setting := statement.setting():
            check_key(setting[0])
            raise InputError("late_setting", N_("{key} belongs before the match's first deck."), key=setting[0])
        text = _MOVE_NUMBER.sub("", statement.text).strip()
        if not text:
            return
        move = parse_move(_without_verdict(text))
        if self._open is None:
            raise self._after_the_end()
        try:
            self._open = self._open.play(move)
        except IllegalMove as error:
            raise IllegalMove(
                error.reason.code,
                N_("Seat {seat} cannot play “{move}”. {cause}"),
                seat=self._open.turn,
                move=excerpt(move),
                cause=error.reason,
            ) from None
        if self._open.is_over:
            self._finish(self._open)

    def _finish(self, deal: Deal) -> None:
        self._open = None
        self._finished.append(deal)
        self._scores.append(deal.scores())
        self._totals = [sum(pair) for pair in zip(self._totals, self._scores[-1], strict=True)]
        length = self._header.length
        self._is_over = max(self._totals) >= (length.target or 0) and length.is_over(self._scores)

    def _after_the_end(self) -> InputError:
        number = len(self._finished)
        if self._is_over:
            return InputError("match_over", N_("The match has already ended with deal {number}."), number=number)
        return InputError("no_deck", N_("Deal {number} has ended. The next one starts with “Deck:”."), number=number)
