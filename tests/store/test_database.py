"""Which files are opened, and which are left alone."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from zwicker.game.errors import InputError
from zwicker.store import database
from zwicker.store.database import APPLICATION_ID, COPY_DAYS, FILE_NAME, FORMAT, connect, delete_old_copies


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


def test_a_journal_that_a_kill_has_left_does_not_stop_the_next_start(tmp_path):
    killed = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None);"
        "db.executescript('PRAGMA cache_size=1; BEGIN; CREATE TABLE half AS SELECT zeroblob(500000)'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed, tmp_path / FILE_NAME], check=True)
    assert (tmp_path / f"{FILE_NAME}-journal").stat().st_size
    with closing(connect(tmp_path)) as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == FORMAT


def dump_of(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name("format-4.sql").read_text("utf-8"))
    return dump_of(tmp_path / FILE_NAME)


def test_a_migration_first_makes_a_copy_which_is_kept_for_a_month(tmp_path, old):
    connect(tmp_path).close()
    copy = tmp_path / f"{FILE_NAME}.format-4"
    delete_old_copies(tmp_path)
    assert (dump_of(copy), copy.stat().st_mode & 0o077) == (old, 0)
    os.utime(copy, (0, time.time() - COPY_DAYS * 24 * 3600 - 60))
    delete_old_copies(tmp_path)
    connect(tmp_path).close()
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("step", ["copy_database", "format_4.things.set_doubtful"])
def test_a_migration_that_fails_or_has_no_copy_changes_nothing(tmp_path, old, monkeypatch, step):
    def fail(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(f"{database.__name__}.{step}", fail)
    with pytest.raises(InputError, match="disk is full"):
        connect(tmp_path)
    assert dump_of(tmp_path / FILE_NAME) == old
