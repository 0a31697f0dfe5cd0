"""Turns a pydantic model into the plainest JSON schema, and a reply back into that model."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

S = TypeVar("S", bound=BaseModel)

_NOISE = ("title", "default", "description", "$defs")
_MOST_ATTEMPTS = 200


def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    """With no references or defaults, which some servers refuse, and with every field required."""
    schema = shape.model_json_schema()

    def plain(node: Any) -> Any:
        if isinstance(node, list):
            return [plain(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(schema["$defs"][node["$ref"].rpartition("/")[2]])
        kept = {key: plain(value) for key, value in node.items() if key not in _NOISE}
        if "const" in kept:
            kept["enum"] = [kept.pop("const")]
        if "properties" in node:
            fields = {name: plain(field) for name, field in node["properties"].items()}
            kept |= {"properties": fields, "required": [*fields], "additionalProperties": False}
        return kept

    return dict(plain(schema))


def parse(text: str, shape: type[S]) -> S | None:
    """The last JSON object in the text that has the shape, whatever stands around it."""
    for found in reversed(list(json_objects(text))):
        with contextlib.suppress(ValidationError):
            return shape.model_validate_json(found)
    return None


def json_objects(text: str) -> Iterator[str]:
    decoder, at = json.JSONDecoder(), 0
    for _ in range(_MOST_ATTEMPTS):
        if (start := text.find("{", at)) < 0:
            return
        try:
            at = decoder.raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            at = start + 1
        else:
            yield text[start:at]
