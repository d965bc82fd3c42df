"""The store of training examples. An example says by how much one row of features is better than another."""

from ctypes import Structure, c_float, c_int16, c_uint8
from typing import Any, TypeAlias

from zwicker.bots.kernel.layout import SHARED_ROW, Work
from zwicker.bots.kernel.source.compiling import inner

Array: TypeAlias = Any

ROOM = 190  # features of the three rows together
STEPS = 1024  # of a stored amount, in one unit


class Example(Structure):
    """The turn's row, and then the two rows that are compared. Only the policy has a last one."""

    _fields_ = (
        ("target", c_float),
        ("ends", c_uint8 * 4),  # of the rows, after a 0
        ("feature", c_uint8 * ROOM),
        ("amount", c_int16 * ROOM),
    )


@inner
def fill(example: Example, work: Work, one: int, other: int) -> bool:
    """Copies the rows from the work record, unless they are too long. `other` is -1 for an empty row."""
    if work.noted[SHARED_ROW] + work.noted[one] + (work.noted[other] if other >= 0 else 0) > ROOM:
        return False
    end = 0
    for number, row in enumerate((SHARED_ROW, one, other)):
        for noted in range(work.noted[row] if row >= 0 else 0):
            example.feature[end] = work.feature[row, noted]
            example.amount[end] = round(max(-31.0, min(work.amount[row, noted], 31.0)) * STEPS)
            end += 1
        example.ends[number + 1] = end
    return True
