"""Describes the operations' types as JSON Schema. The OpenAPI description and the scripts' types are made from that."""

from dataclasses import MISSING, fields, is_dataclass
from functools import partial
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from zwicker.game.shapes import COLLECTIONS, USUAL_LENGTHS, Json, is_record, is_union, members

Schema = dict[str, Any]
_PLAIN = {NoneType: "null", bool: "boolean", int: "integer", float: "number", str: "string"}
_BOUNDS = {"integer": ("minimum", "maximum"), "string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}
_USUAL = {"string": {"maxLength": USUAL_LENGTHS[str].most}, "array": {"maxItems": USUAL_LENGTHS[list].most}}


class Schemas:
    """Makes schemas. Each dataclass and TypedDict that it meets goes into `named`, and is referred to there."""

    PREFIX = "#/components/schemas/"

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self._kinds: dict[str, object] = {}

    def of(self, kind: Any, *, written: bool = False) -> Schema:
        """A dataclass is an input, unless it is `written` into an answer. Then it has every key, and names no range."""
        origin, arguments = get_origin(kind), get_args(kind)
        of = partial(self.of, written=written)
        if kind is Any:
            return {}
        if origin is Json:
            return self.of(arguments[0], written=True)
        if is_record(kind):
            return self._reference(kind, written=written)
        if is_union(kind):
            return {"anyOf": [of(each) for each in arguments]}
        if origin is Annotated:
            schema, bounds = of(arguments[0]), arguments[1]
            return schema if written else schema | dict(zip(_BOUNDS[schema["type"]], bounds, strict=True))
        if origin is Literal:
            return {"enum": list(arguments)}
        if COLLECTIONS.get(origin) is list:
            return {"type": "array", "items": of(arguments[0])}
        if COLLECTIONS.get(origin) is dict:
            return {"type": "object", "additionalProperties": of(arguments[1])}
        return {"type": _PLAIN[kind]}

    def _reference(self, kind: Any, *, written: bool) -> Schema:
        name = kind.__name__.removesuffix("Json")
        is_new = name not in self._kinds
        if self._kinds.setdefault(name, kind) is not kind:
            raise TypeError(f"Two types are called {name}.")
        if is_new or written:  # What travels both ways is described as it is written, with every key.
            self.named[name] = self._record(kind, written=written)
        return {"$ref": self.PREFIX + name}

    def _record(self, kind: Any, *, written: bool) -> Schema:
        properties = {name: self.of(member.kind, written=written) for name, member in members(kind).items()}
        required = [name for name, member in members(kind).items() if member.is_required or written]
        schema: Schema = {"type": "object", "properties": properties, "required": required}
        description = kind.__doc__
        if description and not description.startswith(f"{kind.__name__}("):  # a dataclass's automatic docstring
            schema["description"] = description.partition("\n\n")[0]
        if is_dataclass(kind) and not written:
            # An input must have no other keys. An answer may gain some in a later release.
            schema["additionalProperties"] = False
            for field in fields(kind):
                properties[field.name] = _USUAL.get(properties[field.name].get("type", ""), {}) | properties[field.name]
                if field.default is not MISSING:
                    properties[field.name]["default"] = field.default
        return schema
