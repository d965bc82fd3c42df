"""Records as they arrive in a mail."""

import re
from pathlib import Path

import pytest

from zwicker import Match, Rules
from zwicker.files.records import read_records, write_record
from zwicker.game.errors import InputError

FOLDER = Path(__file__).parent / "records"
WHOLE = (FOLDER / "version-1-short-lines.zwicker").read_text("utf-8")
RECORDS = {
    "whole": WHOLE,
    "between deals": WHOLE[: WHOLE.index("\n# Deal 2")],
    "two, of which one stops in a deal": (FOLDER / "version-1.zwicker").read_text("utf-8"),
}
GREETING = (
    'Von: Anna <anna@example.org>\nZwicker record from Sunday\n\nMoin Hein,\n„schau mal; KH takes 5D war "gut!\n\n'
)
SIGNATURES = [
    "\nViele Grüße\nAnna",
    '-- \nAnna Boysen\n1. Vorsitzende\n25761 Büsum\nTel.: 04834 1234\n"Wer nicht wagt',
    "\nOn Sunday, Hein wrote:\n> Who won?\n",
    "\nSent from my iPad\n\nPS: 5D war ein Fehler, oder?",
    "\n________\nVon: Hein",
]


def substance(text):
    return [(r.names, r.bots, r.match.finished, r.stops_mid_deal and r.match.deal) for r in read_records(text)]


def quoted(text, marks="> "):
    return "".join((marks + line).rstrip() + "\n" for line in text.splitlines())


@pytest.mark.parametrize("marks", ["", "> ", ">", ">> ", "> > > ", " >\xa0"])
@pytest.mark.parametrize("kind", RECORDS)
def test_a_greeting_a_signature_and_quoting_change_nothing(kind, marks):
    expected = substance(RECORDS[kind])
    for signature in SIGNATURES:
        assert substance(quoted(GREETING + RECORDS[kind] + signature, marks)) == expected, signature
    assert substance(GREETING + quoted(RECORDS[kind], marks) + SIGNATURES[0]) == expected


@pytest.mark.parametrize("signature", ["LG", "Jan", "As ever, Anna", "Zwicker-Club Büsum", "\nPS: 5D war ein Fehler"])
def test_after_a_finished_deal_any_prose_may_follow_at_once(signature):
    assert substance(WHOLE + signature) == substance(WHOLE)


def test_a_reply_may_have_a_record_of_its_own_and_quoted_names_and_bots_stay():
    names = ["a" * 62 + ">> b", "a" * 62 + "Zwicker record 1; b"]
    own = write_record(Match.new(Rules.preset("jensen"), 2, seed=1), names, [None, "level3"])
    assert "\n  >> b" in own
    mail = WHOLE + "\nAnna wrote:\n" + quoted(GREETING + own + quoted(own))
    assert substance(mail) == substance(WHOLE) + 2 * substance(own)


@pytest.mark.parametrize("marks", ["!", "??", " !?", "!!"])
def test_a_move_may_be_praised_or_doubted(marks):
    marked = re.sub(r"(?m)^\d+\. .*", lambda line: line[0].replace(";", f"{marks};") + marks, WHOLE)
    assert substance(marked + SIGNATURES[0]) == substance(WHOLE)
    assert substance(re.sub(r"(?m)^\d+\. ", "", marked).replace(";", "\n")) == substance(WHOLE)


@pytest.mark.parametrize("signature", ["", *SIGNATURES])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Zwicker record", "Zwiker record"),
        ("Dealer", "Daeler"),
        ("21. QD on 4D = 1; AC takes 4D; 9H; KH", "\nAnd then Anna built"),
        ("Deck: 8S", "Dekc: 8S"),
        ("49. 6S", "\n-- \n49. 6S"),
        *(
            ("; J25\n# Scores: 15 20", new)
            for new in ("; Joker", "; J52", "; ??", "\nJoker", "\n\nJX", "\n\n52. Joker")
        ),
        *(("; J25\n# Scores: 15 20", f"\n\n{new}") for new in ("J2S", "Joker nimmt KH", "KX takes QY", "♥X legt")),
        *(("# Scores: 15 20", f"\n{new}") for new in ("KH", "KX", "53. 2X", "Dealer: 1", "Zwicker rec")),
    ],
)
def test_a_mistake_is_named_with_its_line_in_the_mail(old, new, signature):
    before = GREETING + WHOLE[: WHOLE.index(old)]
    line = before.count("\n") + len(new) - len(new.lstrip("\n")) + 1
    with pytest.raises(InputError, match=f"^Line {line}: "):
        read_records(quoted(GREETING + WHOLE.replace(old, new, 1) + signature))


@pytest.mark.parametrize("start", ["Zwi\xadcker", "; Zwicker", "# C:\\Spiele\\\nZwicker"])
def test_an_odd_opening_line_is_no_greeting(start):
    assert substance(WHOLE.replace("Zwicker", start) + WHOLE) == substance(2 * WHOLE)


def test_a_greeting_may_ask_about_a_move():
    assert substance(f"Moin,\nwar KH takes 5D 9S richtig?\n\n{WHOLE}") == substance(WHOLE)


def test_a_match_whose_opening_is_mistyped_is_no_greeting():
    with pytest.raises(InputError, match="Line 1: This is not a record"):
        read_records(WHOLE.replace("record", "recrod") + WHOLE)


def test_a_signature_never_makes_up_for_a_record_that_was_cut_short():
    def outcome(text):
        try:
            return substance(text)
        except InputError:
            return None

    cuts = [*range(WHOLE.index("# Scores: 5"), WHOLE.index("Deck: 8S") + 20), *range(len(WHOLE) - 75, len(WHOLE))]
    for cut in (WHOLE[:it] for it in cuts):
        assert outcome(f"{cut}\n{SIGNATURES[0]}") in (None, outcome(cut)), cut[-20:]
    for rest in ("D", "Dec", "Deck", "Deck:", "Deck: 8", "Deck: 8S"):
        assert outcome(f"{RECORDS['between deals']}\n{rest}") is None, rest
