"""Describes the operations' types as JSON Schema. The OpenAPI description and the scripts' types are made from that."""

from dataclasses import MISSING, fields, is_dataclass
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from zwicker.game.shapes import USUAL_LENGTHS, is_record, is_union, members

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

    def of(self, kind: Any) -> Schema:
        origin, arguments = get_origin(kind), get_args(kind)
        if kind is Any:
            return {}
        if is_record(kind):
            return self._reference(kind)
        if is_union(kind):
            return {"anyOf": [self.of(each) for each in arguments]}
        if origin is Annotated:
            schema, bounds = self.of(arguments[0]), arguments[1]
            return schema | dict(zip(_BOUNDS[schema["type"]], (bounds.least, bounds.most), strict=True))
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (list, tuple):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(arguments[1])}
        return {"type": _PLAIN[kind]}

    def _reference(self, kind: Any) -> Schema:
        name = kind.__name__.removesuffix("Json")
        if name not in self._kinds:
            self._kinds[name] = kind
            self.named[name] = self._record(kind)
        if self._kinds[name] is not kind:
            raise TypeError(f"Two types are called {name}.")
        return {"$ref": self.PREFIX + name}

    def _record(self, kind: Any) -> Schema:
        properties = {name: self.of(member.kind) for name, member in members(kind).items()}
        required = [name for name, member in members(kind).items() if member.is_required]
        schema: Schema = {"type": "object", "properties": properties, "required": required}
        description = kind.__doc__
        if description and not description.startswith(f"{kind.__name__}("):  # a dataclass's automatic docstring
            schema["description"] = description
        if is_dataclass(kind):
            # An input must have no other keys. An answer may gain some in a later release.
            schema["additionalProperties"] = False
            for field in fields(kind):
                properties[field.name] = _USUAL.get(properties[field.name].get("type", ""), {}) | properties[field.name]
                if field.default is not MISSING:
                    properties[field.name]["default"] = field.default
        return schema
