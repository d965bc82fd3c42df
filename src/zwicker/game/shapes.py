"""Turns JSON into a value of an annotated type and back, for requests and for the store alike.

A library could do this, but every visitor of the pocket edition would have to download it, and its errors would not be
translated.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    NotRequired,
    TypedDict,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from zwicker.game.errors import N_, InputError, Reason, excerpt

_Shape = TypeVar("_Shape")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SCALARS = frozenset((NoneType, bool, int, float, str))
# What JSON has in place of each type of collection.
COLLECTIONS = {list: list, tuple: list, Sequence: list, dict: dict, Mapping: dict}
_EXPECTED = {
    bool: N_("it must be true or false"),
    int: N_("it must be a whole number"),
    float: N_("it must be a number"),
    str: N_("it must be text"),
    list: N_("it must be a list"),
    dict: N_("it must be an object"),
}


class Between(NamedTuple):
    """For `Annotated`: the range of a number, or of the length of a text or a list."""

    least: int
    most: int


# The lengths that hold in a request wherever a type names none, so that no operation is handed a huge value.
USUAL_LENGTHS = {str: Between(0, 4000), list: Between(0, 1000), dict: Between(0, 1000)}


class Json(dict[str, Any], Generic[_Shape]):
    """What `write` makes of a dataclass. An answer holds a `Json[Rules]` where the app has `Rules`."""


class Member(NamedTuple):
    kind: Any
    is_required: bool


def parse(kind: type[_Shape], data: bytes | str) -> _Shape:
    """Reads a request's JSON text as that type. No text at all counts as an empty object."""
    try:
        value = json.loads((data if isinstance(data, str) else data.decode()) or "{}")
        if isinstance(data, str) or b"\\u" in data:  # Valid UTF-8 can hold a surrogate only as an escape.
            _check_letters(value)
    except (ValueError, RecursionError):
        raise _not_understood("", N_("it is not JSON")) from None
    shaped: _Shape = read_request(kind, value)
    return shaped


def read_request(kind: Any, value: object, place: str = "") -> Any:
    """Like `read`, but also holds texts, lists and objects to their `USUAL_LENGTHS`. `Any` is the caller's to check."""
    return _reader(kind, _Demands(usual_lengths=True))(value, place)


def read(kind: Any, value: object, place: str = "") -> Any:
    """Returns the value as that type, or raises an InputError that names the place. Unknown keys are refused."""
    return _reader(kind, _Demands())(value, place)


def read_stored(kind: type[_Shape], value: object) -> _Shape:
    """Like `read`, but without ranges. What has been stored must open even if a range is narrowed later."""
    return cast(_Shape, _reader(cast(Any, kind), _STORED)(value, ""))


def write(record: _Shape) -> Json[_Shape]:
    """A dataclass as JSON data, with its fields in their order."""
    kind: Any = type(record)
    data: Json[_Shape] = Json()
    for name in members(kind):
        value = getattr(record, name)
        data[name] = value if type(value) in _SCALARS else _written(value)  # Most are, and a call is dear.
    return data


def _written(value: Any) -> Any:
    if type(value) in _SCALARS:
        return value
    if isinstance(value, list | tuple):
        return [_written(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _written(item) for key, item in value.items()}
    return write(value)


@cache
def members(kind: Any) -> dict[str, Member]:
    """The keys of a dataclass or a TypedDict."""
    if is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        return {field.name: Member(hints[field.name], field.default is MISSING) for field in fields(kind)}
    hints = get_type_hints(kind, include_extras=True)
    optional = kind.__optional_keys__
    return {name: Member(_without_not_required(hint), name not in optional) for name, hint in hints.items()}


def part_of(kind: Any, *, required: Iterable[str] = (), optional: Iterable[str] = ()) -> Any:
    """The type of an object that has some of a dataclass's fields."""
    known = members(kind)
    keys = {name: known[name].kind for name in required} | {name: NotRequired[known[name].kind] for name in optional}
    return TypedDict(kind.__name__, keys)  # type: ignore[operator]


def is_record(kind: Any) -> bool:
    return is_dataclass(kind) or is_typeddict(kind)


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


class _Demands(NamedTuple):
    ranges: bool = True
    usual_lengths: bool = False
    every_key: bool = False  # even those with a default


_STORED = _Demands(ranges=False)
_Reader = Callable[[Any, str], Any]  # takes a value and its place


@cache
def _reader(kind: Any, demands: _Demands, bounds: Between | None = None) -> _Reader:
    """Each type is taken apart only once, since a large evening has thousands of values."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value, _place: value
    if is_record(kind):
        return _record_reader(kind, demands)
    if is_union(kind):
        readers = [_reader(each, demands) for each in arguments if each is not NoneType]
        return partial(_read_either, readers, NoneType in arguments)
    if origin is Annotated:
        return _reader(arguments[0], demands, arguments[1] if demands.ranges else None)
    if origin is Json:
        return _reader(arguments[0], demands._replace(every_key=True))
    if origin is Literal:
        return partial(_read_choice, arguments)
    plain = COLLECTIONS.get(origin, kind)
    bounds = bounds or (USUAL_LENGTHS.get(plain) if demands.usual_lengths else None)
    checked = partial(_read_within, bounds, plain) if bounds else partial(_plain, plain)
    if origin is None:
        return checked
    if plain is list:
        item, collect = _reader(arguments[0], demands), tuple if origin is tuple else list
        return lambda value, place: collect([item(it, f"{place}.{n}") for n, it in enumerate(checked(value, place))])
    name, item = _reader(str, demands), _reader(arguments[1], demands)
    return lambda value, place: {
        name(key, place): item(it, f"{place}.{key}") for key, it in checked(value, place).items()
    }


def _plain(kind: type, value: Any, place: str) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise _not_understood(place, _EXPECTED[kind])
    return value


def _record_reader(kind: Any, demands: _Demands) -> _Reader:
    readers = {key: _reader(member.kind, demands) for key, member in members(kind).items()}
    required = [key for key, member in members(kind).items() if member.is_required or demands.every_key]

    def read_record(value: object, place: str) -> Any:
        given = _plain(dict, value, place)
        if given.keys() != readers.keys():
            for key in given:
                if key not in readers:
                    raise _not_understood(f"{place}.{key}", N_("there is no such key"))
            for key in required:
                if key not in given:
                    raise _not_understood(f"{place}.{key}", N_("it is missing"))
        return kind(**{key: readers[key](item, f"{place}.{key}") for key, item in given.items()})

    return read_record


def _read_either(readers: list[_Reader], may_be_none: bool, value: object, place: str) -> Any:
    if value is None and may_be_none:
        return None
    errors = []
    for reader in readers:
        try:
            return reader(value, place)
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _read_choice(choices: tuple[object, ...], value: object, place: str) -> object:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise _not_understood(place, N_("it must be one of {choices}"), choices=", ".join(map(str, choices)))
    return value


def _read_within(bounds: Between, kind: type, value: Any, place: str) -> Any:
    is_number = isinstance(_plain(kind, value, place), int)
    if not bounds.least <= (value if is_number else len(value)) <= bounds.most:
        cause = N_("it must be from {low} to {high}") if is_number else N_("its length must be from {low} to {high}")
        # Programs are promised one code for a name that is too long, by however much.
        code = "long_name" if place == ".name" and bounds is USUAL_LENGTHS[str] else "bad_request"
        raise _not_understood(place, cause, code, low=bounds.least, high=bounds.most)
    return value


def _check_letters(value: object) -> None:
    """Refuses lone surrogates. JSON can spell them, but they could be neither stored nor sent back as UTF-8."""
    if isinstance(value, str) and _SURROGATE.search(value):
        raise ValueError("a lone surrogate")
    if isinstance(value, list | dict):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_letters(item)


def _without_not_required(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is NotRequired else hint


def _not_understood(place: str, cause: str, code: str = "bad_request", **values: object) -> InputError:
    template = N_("The request is not understood. {place}: {cause}.")
    return InputError(code, template, place=excerpt(place[1:] or "body"), cause=Reason("", cause, values))
