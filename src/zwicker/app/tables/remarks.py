"""The few set phrases that players can say to each other."""

from dataclasses import dataclass
from typing import Literal

from zwicker.app.core.callers import Seated
from zwicker.app.core.operations import operation


@dataclass(frozen=True)
class Remark:
    remark: Literal["moin", "well_played", "oops", "moment", "thanks", "again"]


@operation
def make_remark(caller: Seated, said: Remark) -> None:
    caller.app.remarks.spend(f"{caller.table.id} {caller.seat}")
    caller.room.announce(said.remark, caller.seat)
