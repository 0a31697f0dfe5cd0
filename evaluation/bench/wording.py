"""The benchmarks' own words and tables, from `data/`."""

from functools import cache
from pathlib import Path
from typing import TypeVar

from knowledge.errors import InputError
from knowledge.files import read_catalogue, read_yaml
from knowledge.messages import Catalogue, Text

T = TypeVar("T")

DATA = Path(__file__).parent / "data"


def document(name: str, shape: type[T]) -> T:
    return read_yaml(DATA / f"{name}.yaml", shape)


def say(key: str, /, **values: object) -> Text:
    return catalogue("messages")(key, **values)


def word(key: str, /, **values: object) -> Text:
    """A title, heading or label of a report."""
    return catalogue("report")(key, **values)


def refusal(code: str, /, **values: object) -> InputError:
    return InputError(code, say(code, **values))


def prompt(key: str, /, **values: object) -> str:
    return _prompts()[key].format_map(values).strip()


@cache
def catalogue(name: str) -> Catalogue:
    return read_catalogue(DATA / f"{name}.yaml")


@cache
def _prompts() -> dict[str, str]:
    return document("prompts", dict[str, str])
