"""Finds what the patient is allergic to, and what has harmed them."""

import re
from collections.abc import Iterator

from knowledge.normalise import Span
from knowledge.reader.parsing import Parsed
from knowledge.reader.tokens import Role
from knowledge.schema.facts import Allergy, Harm


def allergies(parsed: Parsed, rules: Allergy) -> Iterator[Span]:
    text = parsed.note.text
    for match in _matches(text, rules.hint, rules.patterns):
        for start, end in _items(text, match.span("what"), rules):
            # A denial goes for the rest of its list.
            if re.search(rules.denial, text[start:end]):
                break
            yield from _name(text, (start, end), rules)


def harms(parsed: Parsed, rules: Harm, naming: Allergy) -> Iterator[Span]:
    text = parsed.note.text
    for match in _matches(text, rules.hint, rules.patterns):
        if re.search(rules.relief, match["effect"]) or re.search(naming.denial, match["what"]):
            continue
        tokens = parsed.within(match.span("effect"))
        if re.search(rules.effects, match["effect"]) or any(t.role is Role.SIGN for t in tokens):
            for item in _items(text, match.span("what"), naming):
                names = _name(text, item, naming)
                yield from (s for s in names if not re.search(rules.vague, text[slice(*s)]))


def _matches(text: str, hint: str, patterns: tuple[str, ...]) -> Iterator[re.Match[str]]:
    if re.search(hint, text):
        for pattern in patterns:
            yield from re.finditer(pattern, text)


def _items(text: str, span: Span, rules: Allergy) -> Iterator[Span]:
    start, end = span
    for separator in re.compile(rules.separator).finditer(text, start, end):
        yield start, separator.start()
        start = separator.end()
    yield start, end


def _name(text: str, item: Span, rules: Allergy) -> Iterator[Span]:
    """The item less the words round the name, if anything is left."""
    words = text[slice(*item)]
    lead = max((match.end() for match in re.finditer(rules.lead, words)), default=0)
    if name := re.sub(rules.tail, "", words[lead:]).strip():
        start = item[0] + words.index(name, lead)
        yield start, start + len(name)
