"""Which files are opened, and which are left alone."""

import sqlite3
from contextlib import closing

import pytest

from zwicker.game.errors import InputError
from zwicker.store.database import APPLICATION_ID, FILE_NAME, FORMAT, connect


def refusal_of(folder):
    """Why the database is refused. Its bytes must stay as they were."""
    before = (folder / FILE_NAME).read_bytes()
    with pytest.raises(InputError) as refused:
        connect(folder)
    assert (folder / FILE_NAME).read_bytes() == before
    assert FILE_NAME in str(refused.value)
    return refused.value.reason.code


def test_a_new_database_carries_its_format_and_survives_power_cuts(tmp_path):
    connect(tmp_path).close()
    expected = {"user_version": FORMAT, "application_id": APPLICATION_ID, "journal_mode": "wal", "synchronous": 2}
    with closing(connect(tmp_path)) as db:
        assert {name: db.execute(f"PRAGMA {name}").fetchone()[0] for name in expected} == expected


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(connect(tmp_path)) as db:
        db.execute(f"PRAGMA user_version={FORMAT + 1}")
    assert refusal_of(tmp_path) == "newer_format"


@pytest.mark.parametrize("version", [0, FORMAT, FORMAT + 1])
def test_another_programs_database_is_refused_untouched(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(f"CREATE TABLE recipes (name); PRAGMA user_version={version}")
    assert refusal_of(tmp_path) == "foreign_database"


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    assert refusal_of(tmp_path) == "unusable_data"


def test_a_new_database_is_closed_to_other_users(tmp_path):
    with closing(connect(tmp_path)):
        assert {path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {0}
