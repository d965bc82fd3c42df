"""Score sheets and standings as CSV that a spreadsheet opens with a double click."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from zwicker.game.names import plain_letters
from zwicker.scoring.evening import Evening
from zwicker.scoring.season import Season, season_standings
from zwicker.scoring.sheet import Sheet
from zwicker.scoring.standings import standings
from zwicker.text.language import Language

Cell = str | float


def _abbreviations(words: str, shortest: int) -> set[str]:
    return {word[:length] for word in words.split() for length in range(shortest, len(word) + 1)}


# What spreadsheets read as part of a value in English, German, Danish, Swedish or French, without accents.
_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "sand", "falsk", "sant", "falskt", "vrai", "faux"}
_CURRENCIES = {"kr", "dkr", "skr", "chf", "dkk", "eur", "gbp", "sek", "usd"}
_MONTHS = _abbreviations(
    "january february march april may june july august september october november december "
    "janner marz mrz mai juni juli oktober dezember januari februari marts maj augusti "
    "janvier fevrier mars avril juin juillet aout septembre octobre novembre decembre",
    shortest=3,
)
_WEEKDAYS = _abbreviations(
    "monday tuesday wednesday thursday friday saturday sunday "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag "
    "mandag tirsdag tisdag onsdag torsdag fredag lørdag lordag søndag sondag "
    "lundi mardi mercredi jeudi vendredi samedi dimanche",
    shortest=2,
)
_VALUE_WORDS = _CURRENCIES | _MONTHS | _WEEKDAYS | {"a", "am", "d", "den", "e", "em", "fm", "kl", "p", "pm", "t"}


class _DecimalComma(float):
    """With a point, a German spreadsheet would read 1.5 as the first of May."""

    def __str__(self) -> str:
        return f"{round(self, 2):g}".replace(".", ",")


def sheet_csv(sheet: Sheet, _: Language) -> bytes:
    """A score sheet as CSV, with a row for each side in each deal."""
    rows: list[Sequence[str | int]] = [
        (_("Deal"), _("Dealer"), _("Name"), _("Card points"), _("Zwicks"), _("Captures"), _("Points"), _("Total"))
    ]
    for index, (tally, scores, totals) in enumerate(zip(sheet.counted, sheet.scores, sheet.running, strict=True)):
        captures: Sequence[str | int] = tally.captures or [""] * len(scores)
        sides = zip(sheet.sides, tally.card_points(sheet.rules), tally.zwicks, captures, scores, totals, strict=True)
        rows += [(index + 1, sheet.dealer(index), *side) for side in sides]
    return csv_file(rows)


def evening_csv(evening: Evening, names: Mapping[str, str], _: Language, warnings: Sequence[str] = ()) -> bytes:
    """An evening's standings, with a column for each round, and any warnings beneath."""
    rounds = [_("Round {round}", round=number) for number in range(1, evening.settings.rounds + 1)]
    rows: list[Sequence[Cell]] = [(_("Place"), _("Name"), *rounds, _("Rounds won"), _("Points"))]
    for row in standings(evening):
        name = " & ".join(names[player] for player in row.players)
        points = [score.points if score else "" for score in row.scores]
        rows.append((row.place, name, *points, _DecimalComma(row.wins), row.points))
    return csv_file([*rows, *([warning] for warning in (*_mistyped([evening], _), *warnings))])


def season_csv(
    season: Season, evenings: Sequence[Evening], names: Mapping[str, str], _: Language, warnings: Sequence[str] = ()
) -> bytes:
    """A season's standings, with a column for each evening, and any warnings beneath."""
    titles = [f"{evening.name} {evening.day}" for evening in evenings]
    days = [f"{it} ({titles[:at].count(it) + 1})" if titles.count(it) > 1 else it for at, it in enumerate(titles)]
    rows: list[Sequence[Cell]] = [(_("Place"), _("Name"), *days, _("Dropped"), _("Evenings"), _("Points"))]
    for row in season_standings(season, evenings):
        results = ["" if result is None else result for result in row.results]
        dropped = sum(row.results[index] or 0 for index in row.dropped)
        rows.append((row.place, names[row.player], *results, dropped, row.attended, row.points))
    return csv_file([*rows, *([warning] for warning in (*_mistyped(evenings, _), *warnings))])


def _mistyped(evenings: Iterable[Evening], _: Language) -> list[str]:
    places = [
        ", ".join([_.day(evening.day), _("Round {round}", round=number), _("Table {table}", table=place)])
        for evening in evenings
        for number, place, table in evening.tables()
        if evening.has_unlikely_totals(number, table)
    ]
    return [_("Some totals look mistyped: {evenings}.", evenings=place) for place in places]


def csv_file(rows: Iterable[Sequence[Cell]]) -> bytes:
    """The rows as a file for a spreadsheet, in which every string stays text."""
    out = io.StringIO()
    # Where the comma is the decimal mark, Excel expects semicolons. A first line "sep=;" would tell every Excel, but
    # makes it ignore the byte-order mark, and is a row of data to other programs.
    writer = csv.writer(out, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # Without the byte-order mark, Excel garbles umlauts.


def as_text(text: str) -> str:
    """A cell's text, with an apostrophe before it if a spreadsheet could take it for a formula or a value.

    Quotation marks do not prevent that.
    """
    # A program that expects the other separator starts a new cell in mid-name.
    text = re.sub(r'([,;])(?=[\s"]*[=+@-])', r"\1'", text)
    return f"'{text}" if text and (not text[0].isalpha() or _is_value(text)) else text


def _is_value(text: str) -> bool:
    """Whether a text that begins with a letter could be a truth value, a date or a sum of money."""
    plain = plain_letters(text)
    words, numbers = re.findall(r"[^\W\d]+", plain), re.findall(r"\d+", plain)
    if not numbers or not words:
        return plain in _TRUTH_VALUES
    if not _VALUE_WORDS.issuperset(words):
        return False
    if words[0] in _MONTHS or words[0] in _CURRENCIES:
        return True
    # A weekday counts only before a date, so "Fred 2" is a name.
    return words[0] in _WEEKDAYS and len(words) + len(numbers) > 2
