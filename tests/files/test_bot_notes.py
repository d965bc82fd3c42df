import pytest

from zwicker import Match, Rules
from zwicker.files.records import read_records, write_record
from zwicker.files.records.syntax import statements
from zwicker.game.errors import InputError

MATCH = Match.new(Rules.preset("jensen"), 2, 1, seed=1)


def bots_in(text):
    return [record.bots for record in read_records(text)]


def test_each_match_of_a_file_has_its_own_bots():
    seatings = [(None, "level3"), (None, None), ("master", "club")]
    assert bots_in("".join(write_record(MATCH, "AB", bots) for bots in seatings)) == seatings


def test_the_notes_are_comments_and_change_no_statement():
    texts = write_record(MATCH, "AB"), write_record(MATCH, "AB", [None, "level3"])
    plain, noted = ([statement.text for statement in statements(text)] for text in texts)
    assert plain == noted


def test_a_name_or_a_note_about_an_unknown_bot_or_seat_names_no_bot():
    text = write_record(MATCH, ["\n# Bot in seat 0: club\n", "B"]) + "# Bot in seat 1: level9\n# Bot in seat 3: club\n"
    assert bots_in(text) == [(None, None)]
    with pytest.raises(InputError, match="no bot"):
        write_record(MATCH, "AB", [None, "club\nSeat 2: C"])
