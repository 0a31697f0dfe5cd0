"""Finds the drugs that a note names, whether the pack knows them or not."""

import re
from collections.abc import Iterator

from knowledge.normalise import Span
from knowledge.reader.listing import matches, names
from knowledge.reader.matching import Matcher
from knowledge.reader.parsing import Parsed
from knowledge.schema.facts import Stopped, Taken
from knowledge.schema.reading import Status

#: How far round a drug, in characters, the words that stop it are looked for.
_NEARBY = 28


def named_drugs(parsed: Parsed, known: Matcher[str], rules: Taken) -> Iterator[tuple[Span, str]]:
    """A drug of the pack under its generic name, and any other as it was typed."""
    text, covered = parsed.note.text, set[int]()
    for start, end, name in known.longest(text):
        covered.update(range(start, end))
        yield (start, end), name
    for match in matches(text, rules):
        if parsed.outline.at(match.start()).section is not None:
            for span in _unknown(parsed, match, covered, rules):
                covered.update(range(*span))
                yield span, rules.brands.get(text[slice(*span)]) or parsed.note.quote(*span)
                for purpose, kind in rules.purposes.items():
                    if text.startswith(purpose, span[1]):
                        yield (span[1], span[1] + len(purpose)), kind


def _unknown(parsed: Parsed, match: re.Match[str], drugs: set[int], rules: Taken) -> list[Span]:
    """The drugs in one list that are not yet known. `drugs` has the positions of the others."""
    text, groups = parsed.note.text, match.groupdict()
    if "bare" in groups and match.start() not in drugs:
        return []
    unknown = [
        span
        for span in names(text, match.span("what"), rules)
        if drugs.isdisjoint(range(*span)) and not re.search(rules.vague, text[slice(*span)])
    ]
    evident = [span for span in unknown if _looks_like_drug(text, span, rules)]
    # What is taken in the same sentence as a drug is one too.
    since = max(parsed.sentence(match.start())[0], match.start() - _NEARBY)
    if not (evident or "sure" in groups or not drugs.isdisjoint(range(since, match.end()))):
        return []
    return [s for s in unknown if s in evident or not any(t.terms for t in parsed.within(s))]


def _looks_like_drug(text: str, span: Span, rules: Taken) -> bool:
    start, end = span
    dosed = re.match(rules.dose, text[end : end + _NEARBY])
    return bool(dosed or re.search(rules.form, text[start:end]))


def is_taken(text: str, span: Span, status: Status, rules: Stopped) -> bool:
    start, end = span
    before, after = text[max(0, start - _NEARBY) : start], text[end : end + _NEARBY]
    if status == "denied" and re.search(rules.untaken, before):
        return False
    stopped = re.search(rules.before, before) or re.match(rules.after, after)
    return not stopped or bool(re.search(rules.still, before + after))
