"""The paper's weighted rule."""

from collections.abc import Collection, Iterable

from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.terms import windows
from knowledge.library.text import key

_IN_QUESTION, _IN_ANSWER, _AUTHORITY = 3, 1, 50


def score(terms: Collection[str], stored: Stored) -> int:
    question, answer = key(stored.item.question), key(stored.item.answer)
    hits = (len(t) * (_IN_QUESTION * (t in question) + _IN_ANSWER * (t in answer)) for t in terms)
    return sum(hits) + _AUTHORITY * stored.authoritative


def best_first(query: str, found: Iterable[Stored]) -> list[Stored]:
    """Equal scores keep the order in which they came."""
    terms = windows(query)
    return sorted(found, key=lambda stored: -score(terms, stored))
