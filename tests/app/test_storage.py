"""The database for many threads."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from tests.app.harness import outcome, refusal
from tests.servers import wait_until
from zwicker.app.core.storage import Storage
from zwicker.game.errors import InputError
from zwicker.store.database import FILE_NAME, connect


@pytest.fixture
def statements():
    return []


@pytest.fixture
def storage(tmp_path, statements):
    def traced():
        db = connect(tmp_path)
        db.execute("PRAGMA busy_timeout = 50")
        db.set_trace_callback(statements.append)
        return db

    with closing(Storage(traced)) as opened:
        opened.write(lambda db: db.execute("CREATE TABLE notes (text TEXT UNIQUE)"))
        statements.clear()
        yield opened


def note(db, text):
    db.execute("INSERT INTO notes VALUES (?)", (text,))
    return text


def notes(storage):
    return storage.read(lambda db: sorted(row[0] for row in db.execute("SELECT text FROM notes")))


def arriving_together(storage, changes):
    """Writes the changes while an earlier write holds the database, and returns their futures."""
    has_begun, go = threading.Event(), threading.Event()

    def hold(db):
        has_begun.set()
        assert go.wait(30)

    with ThreadPoolExecutor(len(changes) + 1) as pool:
        pool.submit(storage.write, hold)
        assert has_begun.wait(30)
        futures = [pool.submit(storage.write, change) for change in changes]
        wait_until(lambda: len(vars(storage)["_waiting"]) == len(changes))  # Nothing public shows the queue.
        go.set()
    return futures


def test_writes_that_arrive_together_share_one_commit_and_get_their_own_results(storage, statements):
    futures = arriving_together(storage, [partial(note, text=text) for text in "abcde"])
    assert [future.result() for future in futures] == notes(storage) == list("abcde")
    assert statements.count("COMMIT") == 2


def test_a_bad_change_fails_alone_and_leaves_nothing(storage, caplog):
    def twice(db):
        note(db, "twice")
        note(db, "twice")

    def refused(db):
        note(db, "refused")
        raise InputError("too_many_notes", "No more.")

    futures = arriving_together(storage, [partial(note, text="a"), twice, refused, partial(note, text="b")])
    assert [outcome(future.result) for future in futures] == ["done", "not_stored", "too_many_notes", "done"]
    assert notes(storage) == ["a", "b"]
    assert caplog.text.count("A write failed") == 1


def test_a_database_that_another_program_holds_refuses_writes_until_it_is_free(storage, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refusal(storage.write, partial(note, text="a")) == (503, "not_stored")
    storage.write(partial(note, text="b"))
    assert notes(storage) == ["b"]


def test_a_read_waits_for_no_other_read_or_write_and_sees_only_what_is_committed(storage):
    def read_meanwhile(db):
        return pool.submit(notes, storage).result(30)

    with ThreadPoolExecutor(1) as pool:
        assert storage.write(lambda db: (note(db, "a"), read_meanwhile(db))) == ("a", [])
        assert storage.read(read_meanwhile) == ["a"]


def test_a_read_that_fails_is_refused_and_the_next_one_works(storage):
    assert refusal(storage.read, lambda db: db.execute("SELECT * FROM nothing")) == (503, "not_read")
    assert notes(storage) == []


def test_what_is_deleted_and_scrubbed_is_in_no_file(storage, tmp_path):
    def is_on_disk():
        return any(b"Forgettable" in path.read_bytes() for path in tmp_path.glob(f"{FILE_NAME}*"))

    storage.write(partial(note, text="Forgettable"))
    storage.write(lambda db: db.execute("DELETE FROM notes"))
    assert is_on_disk()
    storage.scrub()
    assert not is_on_disk()
