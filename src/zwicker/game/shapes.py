"""Turns JSON into a value of an annotated type and back, for requests and for the store alike.

A library could do this, but every visitor of the pocket edition would have to download it, and its errors would not be
translated.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    NamedTuple,
    NotRequired,
    TypeVar,
    Union,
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


def read(kind: Any, value: object, place: str = "") -> Any:
    """Returns the value as that type, or raises an InputError that names the place. Unknown keys are refused."""
    return _reader(kind, is_request=False)(value, place)


def read_request(kind: Any, value: object, place: str = "") -> Any:
    """Like `read`, but also holds texts, lists and objects to their `USUAL_LENGTHS`. `Any` is the caller's to check."""
    return _reader(kind, is_request=True)(value, place)


def write(record: _Shape) -> Json[_Shape]:
    """A dataclass as JSON data, with its fields in their order."""
    kind: Any = type(record)
    return Json({name: _written(getattr(record, name)) for name in members(kind)})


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


def is_record(kind: Any) -> bool:
    return is_dataclass(kind) or is_typeddict(kind)


def is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


_Reader = Callable[[Any, str], Any]
_Read = Callable[[Any, object, str], Any]  # `read` or `read_request`


@cache
def _reader(kind: Any, *, is_request: bool, bounds: Between | None = None) -> _Reader:
    origin, arguments = get_origin(kind), get_args(kind)
    inner = read_request if is_request else read
    if kind is Any:
        return lambda value, _place: value
    if is_record(kind):
        return lambda value, place: _read_record(kind, value, place, inner)
    if is_union(kind):
        return lambda value, place: _read_either(arguments, value, place, inner)
    if origin is Annotated:
        return _reader(arguments[0], is_request=is_request, bounds=arguments[1])
    if origin is Json:
        return _reader(arguments[0], is_request=is_request)
    if origin is Literal:
        return lambda value, place: _read_choice(arguments, value, place)
    plain = COLLECTIONS.get(origin, kind)
    bounds = bounds or (USUAL_LENGTHS.get(plain) if is_request else None)

    def checked(value: object, place: str) -> Any:
        return _within(bounds, _plain(plain, value, place), place)

    if origin in (list, tuple):
        return lambda value, place: origin(
            inner(arguments[0], item, f"{place}.{number}") for number, item in enumerate(checked(value, place))
        )
    if origin in (dict, Mapping):
        return lambda value, place: {
            inner(str, key, place): inner(arguments[1], item, f"{place}.{key}")
            for key, item in checked(value, place).items()
        }
    return checked


def _plain(kind: type, value: Any, place: str) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise _not_understood(place, _EXPECTED[kind])
    return value


def _read_record(kind: Any, value: object, place: str, inner: _Read) -> Any:
    given, known = _plain(dict, value, place), members(kind)
    for key in given:
        if key not in known:
            raise _not_understood(f"{place}.{key}", N_("there is no such key"))
    for key, member in known.items():
        if member.is_required and key not in given:
            raise _not_understood(f"{place}.{key}", N_("it is missing"))
    return kind(**{key: inner(known[key].kind, item, f"{place}.{key}") for key, item in given.items()})


def _read_either(kinds: tuple[Any, ...], value: object, place: str, inner: _Read) -> Any:
    if value is None and NoneType in kinds:
        return None
    errors = []
    for kind in kinds:
        if kind is not NoneType:
            try:
                return inner(kind, value, place)
            except InputError as error:
                errors.append(error)
    raise errors[0]


def _read_choice(choices: tuple[object, ...], value: object, place: str) -> object:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise _not_understood(place, N_("it must be one of {choices}"), choices=", ".join(map(str, choices)))
    return value


def _within(bounds: Between | None, value: Any, place: str) -> Any:
    is_number = isinstance(value, int)
    if bounds and not bounds.least <= (value if is_number else len(value)) <= bounds.most:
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
