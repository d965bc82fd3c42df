"""Copies the database, also while a server is writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from zwicker.game.errors import N_, InputError
from zwicker.store.database import FILE_NAME, copy_database, format_of, read_only, unusable


def back_up(folder: Path, target: Path) -> int:
    """Copy the folder's database to `target`, and return its number of tables.

    An earlier backup is replaced only once the new one is complete.
    """
    source = folder / FILE_NAME
    try:
        if not format_of(source):
            raise InputError("no_database", N_("There is no Zwicker database in “{path}”."), path=folder)
    except (sqlite3.Error, OSError) as error:
        raise unusable(source, error) from None
    try:
        if target.exists() and (target.samefile(source) or not _is_backup(target)):
            raise InputError("in_the_way", N_("“{path}” exists and is not a backup. Choose another name."), path=target)
        copy_database(source, target)
        with closing(read_only(target)) as copy:
            (tables,) = copy.execute("SELECT count(*) FROM tables").fetchone()
    except (sqlite3.Error, OSError) as error:
        raise unusable(target, getattr(error, "strerror", error)) from None
    return int(tables)


def _is_backup(path: Path) -> bool:
    try:
        format_of(path)
    except (sqlite3.Error, InputError):
        return False
    # A database in use has its log beside it.
    return not path.with_name(f"{path.name}-wal").exists()
