"""A database of each released format opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from zwicker.server.seating import seat_of
from zwicker.server.tokens import hashed, token_for
from zwicker.store import codes, devices, sheets, tables
from zwicker.store.database import FILE_NAME, connect

COOKIE = "a" * 43
OPEN = "5399470de0396aed8b1cd4c3"
RUNNING = "b830b05c26c4ae4b3aa3b987"
FINISHED = "e8e29eda277f1f04ea160e08"
TAKEN_BACK = "0338bd9a7ee6ad59726b6a4c"


@pytest.fixture
def db(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
    with closing(connect(tmp_path)) as db:
        yield db


@pytest.mark.parametrize(
    ("table_id", "ply", "over", "totals", "hand"),
    [
        (RUNNING, 55, False, (33, 1), "4S 7C 9D"),
        (FINISHED, 52, True, (23, 16), ""),
        (TAKEN_BACK, 5, False, (0, 0), "AH 7H"),
    ],
)
def test_matches_stand_where_they_stood(db, table_id, ply, over, totals, hand):
    table = tables.load(db, table_id)
    assert (table.started, table.ply, table.match.is_over, table.match.totals()) == (True, ply, over, totals)
    assert " ".join(table.match.view(0).hand) == hand


def test_a_take_back_keeps_its_gap(db):
    assert tables.load(db, TAKEN_BACK).plies == (0, 1, 4)


def test_an_open_table_keeps_its_rules_seats_and_code(db):
    table = tables.load(db, OPEN)
    assert (table.lobby, table.started, table.match.view(None).standing.target) == (True, False, 200)
    assert table.match.rules.to_mapping()["zwick"] == 7
    assert [(seat.name, seat.bot) for seat in table.seats] == [("Anna 0", None), ("", None), ("", "greedy")]
    assert codes.table_of(db, "88372694", now=1798169155) == OPEN


def test_a_device_finds_its_tables_tokens_and_preferences(db):
    listed = [{each.id for each in devices.tables_of(db, hashed(COOKIE), over=over, most=9)} for over in (False, True)]
    assert listed == [{OPEN, RUNNING, TAKEN_BACK}, {FINISHED}]
    table = tables.load(db, RUNNING)
    assert seat_of(table, token_for(table.seats[0], COOKIE)) == 0
    assert devices.preferences_of(db, hashed(COOKIE)) == {"name": "Änne", "pace": "slow"}


def test_a_score_sheet_keeps_its_typed_and_tapped_deals(db):
    (kept,) = sheets.sheets_of(db, hashed(COOKIE))
    assert (kept.sheet.names, kept.sheet.scores, kept.sheet.winner) == (("Änne", "Hein"), [[19, 12], [7, 25]], 1)


def test_a_new_database_has_the_shape_of_an_old_one_brought_up_to_date(db, tmp_path_factory):
    def shape(db):
        columns = "SELECT m.name, c.* FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c ORDER BY m.name, cid"
        return list(map(tuple, db.execute(columns)))

    with closing(connect(tmp_path_factory.mktemp("new"))) as new:
        assert shape(db) == shape(new)
