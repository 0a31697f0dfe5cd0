"""The interface's own words, from `ui/messages`."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from knowledge.files import read_catalogue
from knowledge.messages import Language

FOLDER = Path(__file__).parent / "messages"

Translate = Callable[..., str]


@cache
def translator(subject: str, language: Language) -> Translate:
    """Fills the templates of `messages/<subject>.yaml` in one language."""
    catalogue = read_catalogue(FOLDER / f"{subject}.yaml")
    return lambda key, /, **values: catalogue(key, **values)[language]


def worded(record: object, field: str, language: Language) -> str:
    """A record's sentence in one language."""
    english = getattr(record, f"{field}_en", None) if language == "en" else None
    return str(english or getattr(record, field) or "")
