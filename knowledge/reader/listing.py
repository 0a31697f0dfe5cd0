"""Takes the names out of a list as it was typed: allergens, harmful things, drugs."""

import re
from collections.abc import Iterator

from knowledge.normalise import Span
from knowledge.schema.facts import Naming, Patterns

#: A remark in brackets after a name.
_ASIDE = re.compile(r"(?<=\w\w)\([^()]*\)$")


def matches(text: str, rules: Patterns) -> Iterator[re.Match[str]]:
    if re.search(rules.hint, text):
        for pattern in rules.patterns:
            yield from re.finditer(pattern, text)


def names(text: str, listed: Span, rules: Naming) -> Iterator[Span]:
    """Each item less the words round its name. A denial goes for the rest of its list."""
    for start, end in _items(text, listed, rules.separator):
        words = _ASIDE.sub("", text[start:end])
        if re.search(rules.denial, words):
            break
        lead = max((match.end() for match in re.finditer(rules.lead, words)), default=0)
        if name := re.sub(rules.tail, "", words[lead:]).strip():
            first = start + words.index(name, lead)
            yield first, first + len(name)


def _items(text: str, span: Span, separator: str) -> Iterator[Span]:
    start, end = span
    for match in re.compile(separator).finditer(text, start, end):
        yield start, match.start()
        start = match.end()
    yield start, end
