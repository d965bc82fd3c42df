"""Adds what another database holds for a device to our own."""

from sqlite3 import Connection

from zwicker.app.devices.preferences import checked_preferences
from zwicker.app.merging.matches import merge_matches
from zwicker.app.merging.progress import merge_progress
from zwicker.app.merging.report import Report
from zwicker.app.merging.things import merge_things
from zwicker.store import devices, things, uploads
from zwicker.text.language import Language


def merge(db: Connection, other: Connection, device: str, language: Language) -> Report:
    """Call it inside a transaction. `other` must be of our own making, as `store.foreign` gives it."""
    report = Report(language)
    for deleted_id in things.deleted_ids(other, device):
        things.remember_deletion(db, device, deleted_id, things.deleted_history(other, device, deleted_id))
    table_ids = merge_matches(db, other, device, report)
    merge_progress(db, other, device, table_ids, report)
    merge_things(db, other, device, report)
    _merge_preferences(db, other, device, report)
    uploads.take_over(db, other, device)
    return report


def _merge_preferences(db: Connection, other: Connection, device: str, report: Report) -> None:
    """The later setting wins."""
    _, theirs, own = report.language, devices.preferences_of(other, device), devices.preferences_of(db, device)
    readable = checked_preferences(theirs)
    devices.take_later_preferences(db, other, device, readable.keys())
    if devices.preferences_of(db, device) != own:
        report.changed.append(_("Settings"))
    if len(readable) < len(theirs):
        report.left_out.append(_("Some settings"))
