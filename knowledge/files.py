"""Reads one YAML file into a typed value, or says where it is wrong."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from knowledge.errors import PackError
from knowledge.messages import Catalogue, Text

T = TypeVar("T")


def read_yaml(path: Path, shape: type[T]) -> T:
    import yaml  # Only a cold cache needs it.

    try:
        content = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise PackError(str(path), str(error)) from None
    try:
        return cast(T, _adapter(cast(Any, shape)).validate_python(content))
    except ValidationError as error:
        first = error.errors()[0]
        raise PackError(f"{path}, {_place(content, first['loc'])}", first["msg"]) from None


def read_catalogue(path: Path) -> Catalogue:
    return Catalogue(read_yaml(path, dict[str, Text]))


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _place(content: Any, location: tuple[int | str, ...]) -> str:
    """The path to an error, naming the entry rather than counting to it."""
    steps = [str(step) for step in location]
    if location and isinstance(location[0], int) and isinstance(content[location[0]], dict):
        steps[0] = str(content[location[0]].get("name", f"entry {location[0] + 1}"))
    return " > ".join(steps)
