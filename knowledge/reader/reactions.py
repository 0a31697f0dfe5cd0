"""Finds what the patient is allergic to, and what has harmed them."""

import re
from collections.abc import Iterator

from knowledge.normalise import Span
from knowledge.reader.listing import matches, names
from knowledge.reader.parsing import Parsed
from knowledge.reader.tokens import Role
from knowledge.schema.facts import Allergy, Harm, Naming


def allergies(parsed: Parsed, rules: Allergy) -> Iterator[Span]:
    for match in matches(parsed.note.text, rules):
        yield from _causes(parsed, match.span("what"), rules)


def harms(parsed: Parsed, rules: Harm, naming: Naming) -> Iterator[Span]:
    text = parsed.note.text
    for match in matches(text, rules):
        if re.search(rules.relief, match["effect"]):
            continue
        tokens = parsed.within(match.span("effect"))
        if re.search(rules.effects, match["effect"]) or any(t.role is Role.SIGN for t in tokens):
            named = _causes(parsed, match.span("what"), naming)
            yield from (span for span in named if not re.search(rules.vague, text[slice(*span)]))


def _causes(parsed: Parsed, listed: Span, naming: Naming) -> Iterator[Span]:
    """The names in the list, less a sign, which is the reaction itself: 过敏（皮疹）."""
    for span in names(parsed.note.text, listed, naming):
        if not any(
            token.terms and (token.start, token.end) == span for token in parsed.within(span)
        ):
            yield span
