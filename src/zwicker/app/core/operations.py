"""How a use case is declared. Its annotations are the one description of its input and its answer.

The server's routes, the OpenAPI description and the scripts' types are all made from these declarations.
"""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_type_hints
from urllib.parse import parse_qs, unquote

from zwicker.app.application import App
from zwicker.app.core.callers import AtTable, Caller, Seated
from zwicker.app.core.storage import Writing
from zwicker.app.tables.room import Room
from zwicker.app.tables.seats import seat_of
from zwicker.game import shapes
from zwicker.store.table import Table

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PART = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Operation:
    """Something that a page or a program can ask for."""

    function: Callable[..., Any]
    caller: type[Caller]
    input: Any  # a dataclass or a TypedDict; `bytes` for a file; None if it takes nothing
    answer: Any
    searches: bool  # It keeps a core busy for a moment, so a host runs it apart from the quick ones.
    reviews: bool  # Its search is one of many, which give way to hints. The answer may be known without one.
    replays: bool  # It may replay any number of matches, which can take seconds.
    quick_at: Callable[[Table], bool] | None  # tells whether it computes next to nothing at this table
    writes: bool  # Its function gives a `Writing`.

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def needs_table(self) -> bool:
        return issubclass(self.caller, AtTable)

    def quick_room(self, app: App, table_id: str) -> Room | None:
        """The table's room, if it is in memory and the work there is so little that a host needs no thread for it."""
        room = app.rooms.loaded(table_id)
        return room if self.quick_at and room and self.quick_at(room.table) else None

    def table_named_in(self, body: bytes) -> str:
        """The table that the input's `table_id` says it will read, so that a host can load that table beforehand."""
        return str(shapes.parse(self.input, body).table_id) if hasattr(self.input, "table_id") else ""

    def will_replay(self, body: bytes) -> bool:
        """Whether this call may replay matches that a host cannot load beforehand. The input may say so too."""
        return self.replays or (hasattr(self.input, "replays") and shapes.parse(self.input, body).replays)

    def perform(self, caller: Caller, table_id: str = "", body: bytes = b"") -> Any:
        """Checks the table, then the seat, then the input. That order is public: see docs/http.md."""
        if not self.needs_table:
            return self.function(caller, *self._arguments(body))
        if self.writes:
            return caller.app.storage.complete(self.steps(caller, table_id, body))
        room = caller.app.rooms.get(table_id)
        with nullcontext() if self.searches or self.quick_at else room.locked():
            return self._call_at(room, caller, body)

    def steps(self, caller: Caller, table_id: str, body: bytes) -> Writing[Any]:
        """The steps of `perform`, for an operation that `writes`."""
        room = caller.app.rooms.get(table_id)
        with room.locked():
            return (yield from self._call_at(room, caller, body))

    def _call_at(self, room: Room, caller: Caller, body: bytes) -> Any:
        if self.caller is Seated:
            seat_of(room.table, caller.token)
        return self.function(self.caller(**vars(caller), room=room), *self._arguments(body))  # type: ignore[call-arg]

    def _arguments(self, body: bytes) -> list[object]:
        if self.input is None:
            return []
        return [body if self.input is bytes else shapes.parse(self.input, body)]


@dataclass(frozen=True)
class Address:
    """What a page's address says: the named parts of its path, and its query."""

    parts: dict[str, str] = field(default_factory=dict)
    query: dict[str, list[str]] = field(default_factory=dict)

    def get(self, key: str) -> str:
        """The query's last value for this key, or an empty text."""
        return self.query.get(key, [""])[-1]


@dataclass(frozen=True)
class Place:
    """A page or a download, and the pattern of its address, such as "review/{source}/{number}"."""

    pattern: str
    function: Callable[[Caller, Address], Any]
    answer: Any
    replays: bool  # as for an operation

    @property
    def name(self) -> str:
        """The function's name without its last word. A page's shell is the template of this name."""
        return self.function.__name__.rpartition("_")[0]

    @property
    def expression(self) -> str:
        """The pattern as a regular expression that JavaScript reads too. It has a group for each part."""
        pieces = _PART.split(self.pattern)
        return "".join(_group(piece) if index % 2 else re.escape(piece) for index, piece in enumerate(pieces))

    def match(self, address: str) -> Address | None:
        path, _, query = address.partition("?")
        found = re.fullmatch(self.expression, unquote(path))
        if not found:
            return None
        parts = dict(zip(_PART.findall(self.pattern), found.groups(), strict=True))
        said = {"parts": parts, "query": parse_qs(query, keep_blank_values=True)}
        return cast(Address, shapes.read_request(Address, said))


class File(NamedTuple):
    """What a download gives."""

    name: str
    media_type: str
    content: bytes


class Moved(Exception):
    """A page raises this to send its visitor to another address."""

    def __init__(self, address: str) -> None:
        self.address = address


# Filled as the features are imported. Hosts read them through `catalogue`, which imports every feature.
DECLARED_OPERATIONS: dict[str, Operation] = {}
DECLARED_PAGES: list[Place] = []
DECLARED_DOWNLOADS: list[Place] = []


def operation(function: _Function) -> _Function:
    """Declares a quick operation. One at a table runs under that table's lock."""
    return _declare(function)


def searching_operation(function: _Function) -> _Function:
    """Declares an operation that searches. It runs without a table's lock, so it must read the table only once."""
    return _declare(function, searches=True)


def reviewing_operation(function: _Function) -> _Function:
    """Declares a searching operation that is one step of a long task. It must call `Caller.begin_search`."""
    return _declare(function, searches=True, reviews=True)


def replaying_operation(function: _Function) -> _Function:
    """Declares an operation that may replay any number of matches. A host runs it apart from the quick ones."""
    return _declare(function, replays=True)


def reading_operation(quick_at: Callable[[Table], bool]) -> Callable[[_Function], _Function]:
    """Declares an operation that only reads a table. It runs without the lock, so it must read the table only once."""
    return lambda function: _declare(function, quick_at=quick_at)


def writing_operation(quick_at: Callable[[Table], bool]) -> Callable[[_Function], _Function]:
    """Declares a frequent change to a table. Its function gives a `Writing`, which runs under the table's lock."""
    return lambda function: _declare(function, quick_at=quick_at, writes=True)


def page(pattern: str, *, replays: bool = False) -> Callable[[_Function], _Function]:
    """Declares the function that gives a page its data."""
    return lambda function: _place(DECLARED_PAGES, pattern, function, replays=replays)


def download(pattern: str) -> Callable[[_Function], _Function]:
    """Declares a function that returns a `File`."""
    return lambda function: _place(DECLARED_DOWNLOADS, pattern, function)


def _declare(
    function: _Function,
    *,
    searches: bool = False,
    reviews: bool = False,
    replays: bool = False,
    quick_at: Callable[[Table], bool] | None = None,
    writes: bool = False,
) -> _Function:
    caller, *inputs, answer = get_type_hints(function, include_extras=True).values()
    given, answer = inputs[0] if inputs else None, get_args(answer)[-1] if writes else answer
    declared = Operation(function, caller, given, answer, searches, reviews, replays, quick_at, writes)
    if DECLARED_OPERATIONS.setdefault(declared.name, declared) is not declared:
        raise TypeError(f"Two operations are called {declared.name}.")
    return function


def _place(places: list[Place], pattern: str, function: _Function, *, replays: bool = False) -> _Function:
    places.append(Place(pattern, function, get_type_hints(function)["return"], replays))
    places.sort(key=lambda place: "{" in place.pattern)  # "sheets/evening" is tried before "sheets/{sheet}".
    return function


def _group(part: str) -> str:
    return "([0-9]{1,9})" if part == "number" else "([^/]+)"
