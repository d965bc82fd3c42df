"""Match records: short texts that a person can read and type."""

from os import PathLike

from zwicker.files.record_reading import LARGEST_RECORD, Record, read_records
from zwicker.files.record_writing import write_deal, write_record
from zwicker.game.reading import read_file

__all__ = ["LARGEST_RECORD", "Record", "load_records", "read_records", "write_deal", "write_record"]


def load_records(path: str | PathLike[str]) -> list[Record]:
    """The matches in a file, whichever editor saved it."""
    return read_records(read_file(path, LARGEST_RECORD))
