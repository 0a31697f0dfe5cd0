"""What the store, the accounts and the audit say. They work where the pack does not load."""

from functools import cache
from pathlib import Path

from knowledge.files import read_catalogue
from knowledge.messages import Catalogue, Text


def say(key: str, /, **values: object) -> Text:
    return _catalogue()(key, **values)


@cache
def _catalogue() -> Catalogue:
    return read_catalogue(Path(__file__).with_suffix(".yaml"))
