"""A copy of the database takes an earlier one's place only when it is whole, and leaves nothing beside it."""

import resource
import sqlite3
import stat
from contextlib import closing

import pytest

from zwicker.store.database import FILE_NAME, connect, copy_database


@pytest.fixture
def target(tmp_path):
    (tmp_path / "backups").mkdir()
    path = tmp_path / "backups" / "copy"
    path.write_bytes(b"earlier")
    path.chmod(0o644)
    return path


def test_only_the_owner_may_read_a_copy_of_the_database(tmp_path, target):
    connect(tmp_path).close()
    copy_database(tmp_path / FILE_NAME, target)
    assert list(target.parent.iterdir()) == [target]
    assert (target.read_bytes()[:6], stat.S_IMODE(target.stat().st_mode)) == (b"SQLite", 0o600)


def test_a_copy_that_fills_the_disk_keeps_the_earlier_one(tmp_path, target):
    with closing(connect(tmp_path)) as db:
        db.execute("CREATE TABLE large AS SELECT zeroblob(9000000)")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
    try:
        with pytest.raises(sqlite3.OperationalError):
            copy_database(tmp_path / FILE_NAME, target)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(target.parent.iterdir()) == [target]
    assert target.read_bytes() == b"earlier"
