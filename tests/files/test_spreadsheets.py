"""Names stay text in a spreadsheet."""

import csv

import pytest

from zwicker import Rules
from zwicker.files.spreadsheets import as_text, csv_file, sheet_csv
from zwicker.scoring.sheet import Sheet
from zwicker.scoring.tally import Tally, Typed
from zwicker.text.language import first_known


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+49", "-Hein", "@Anna", " =1", "#N/A"),
        *("007", "1e3", "(5)", "kr 5", "Kr. 2,50", "EUR 5"),
        *("1.5.", "Mai 5", "Jan 2", "maj 3", "MÄRZ-2", "Okt2", "févr. 2", "Marts 2020", "Sept 2, 2020 5:30 pm"),
        *("Mo 5.1.", "Montag, 5. Mai 2020", "lørdag 2020-01-05", "lördag 5 maj", "Sun May 5", "10:30"),
        *("Wahr", "true ", "SAND", "Falsk", "falskt", "vrai"),
    ],
)
def test_a_name_that_could_be_read_as_something_else_is_marked(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Hans 2", "Jörn2", "Jan", "Mai", "Maja 3", "Jan Hansen 2", "Fred 2", "Tor 2", "A1", "Sand 2", "李 2", ""]
)
def test_any_other_name_is_left_alone(name):
    assert as_text(name) == name


def test_a_file_has_semicolons_bare_numbers_and_quoted_text():
    assert csv_file([("Hans 2", -3, ""), ("Jan 2", 0, "7")]).decode() == (
        '\ufeff"Hans 2";-3;""\r\n"\'Jan 2";0;"\'7"\r\n'
    )


def test_no_formula_appears_if_the_file_is_split_at_the_other_separator():
    assert as_text("Jo,=A;@B") == "Jo,'=A;'@B"


@pytest.mark.parametrize("code", ["en", "de", "fr", "sv"])
def test_umlauts_separators_and_quotes_come_back(code):
    name = 'Jörg; "Opa", Süd'
    tally = Tally(Typed([30, 0], False), [0, 0], None)
    content = sheet_csv(Sheet(Rules.preset("jensen"), (name, "Bo"), 1, deals={"a": tally}), first_known([code]))
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";"))[1][:4] == ["1", "Bo", name, "30"]
