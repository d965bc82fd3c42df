"""What a merge has done."""

from collections.abc import Callable
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple, TypedDict

from zwicker.text.language import Language


class Deleted(NamedTuple):
    """Something that one copy still had and the other had deleted. It is held in memory, in case that was a mistake."""

    id: str
    title: str
    was_here: bool
    bring_back: Callable[[Connection], None]


@dataclass
class Report:
    """The lists hold titles and sentences in the language."""

    language: Language
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    deleted: list[Deleted] = field(default_factory=list)
    kept_both: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # because they cannot be read


class DeletedJson(TypedDict):
    id: str
    title: str
    was_here: bool


class ReportJson(TypedDict):
    added: list[str]
    changed: list[str]
    deleted: list[DeletedJson]
    kept_both: list[str]
    left_out: list[str]


def report_json(report: Report) -> ReportJson:
    return {
        "added": report.added,
        "changed": report.changed,
        "deleted": [{"id": it.id, "title": it.title, "was_here": it.was_here} for it in report.deleted],
        "kept_both": report.kept_both,
        "left_out": report.left_out,
    }
