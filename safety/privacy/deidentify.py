"""Replaces names, numbers and addresses in a text, and leaves the rest as it was typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from knowledge.loader import Pack
from knowledge.normalise import Normalised, fold, normalise
from knowledge.reader.matching import Matcher
from safety.privacy.patterns import HAN, shapes
from safety.privacy.schema import Identifiers, Kind

_CHINESE = re.compile(HAN)
#: A name of one character would take that character out of every word.
_SHORTEST_NAME = 2


class _Found(NamedTuple):
    start: int
    end: int
    kind: Kind


class Deidentifier:
    def __init__(self, pack: Pack) -> None:
        self._words = pack.document("privacy/identifiers.yaml", Identifiers)
        self._shapes = shapes(self._words)
        self._clinical = pack.compiled(_clinical_words)

    def __call__(self, text: str, names: Iterable[str] = ()) -> str:
        """`text` with a placeholder for each identifier. `names` go wherever they stand."""
        note = normalise(text)
        found = list(self._by_shape(note))
        named = {fold(text[each.start : each.end]) for each in found if each.kind == "name"}
        # A name that was recognised once is a name throughout.
        known = {name for name in named if not self._is_clinical(name)}
        known |= {fold(name).strip() for name in names}
        found += _occurrences(note, known | self._parts(known))
        return self._replaced(text, found)

    def identifiers(self, text: str) -> set[str]:
        """What `text` shows to be identifiers, to pass as `names` with the texts around it."""
        found = {fold(text[each.start : each.end]) for each in self._by_shape(normalise(text))}
        return {each for each in found if not self._is_clinical(each)}

    def _by_shape(self, note: Normalised) -> Iterator[_Found]:
        for shape in self._shapes:
            for match in shape.pattern.finditer(note.original if shape.cased else note.text):
                if not (shape.doubtful and self._is_clinical(fold(match["it"]))):
                    span = match.span("it")
                    yield _Found(*(span if shape.cased else note.span(*span)), shape.kind)

    def _is_clinical(self, name: str) -> bool:
        return (name if name.isascii() else name[:2]) in self._clinical

    def _parts(self, names: Iterable[str]) -> set[str]:
        """The words of English names. Short ones are left, since pinyin herbs share them."""
        parts = {part for name in names for part in name.replace(",", " ").split()}
        return {part for part in parts if len(part) > 4 and not self._is_clinical(part)}

    def _replaced(self, text: str, found: Sequence[_Found]) -> str:
        pieces: list[str] = []
        reached, chinese = 0, bool(found and _CHINESE.search(text))
        for start, end, kind in sorted(found, key=lambda each: each.start):
            if start >= reached:
                placeholder = self._words.placeholders[kind]["zh" if chinese else "en"]
                pieces += (text[reached:start], placeholder)
            reached = max(reached, end)
        return "".join(pieces) + text[reached:]


def _occurrences(note: Normalised, names: Iterable[str]) -> Iterator[_Found]:
    if wanted := {name: name for name in names if len(name) >= _SHORTEST_NAME}:
        for start, end, _ in Matcher(wanted).longest(note.text):
            yield _Found(*note.span(start, end), "name")


def _clinical_words(pack: Pack) -> frozenset[str]:
    """The first two characters of each Chinese term, and each English term whole and by word."""
    names = pack.document("privacy/identifiers.yaml", Identifiers).names
    tables = (pack.findings, pack.herbs, pack.formulas, pack.syndromes, pack.diseases)
    terms = {*names.ordinary, *names.english_ordinary}
    for table in (*tables, pack.conditions, pack.drugs):
        for entry in table.values():
            terms.update((entry.name, entry.en, *entry.synonyms, getattr(entry, "pinyin", "")))
    folded = {fold(term) for term in terms}
    english = {term for term in folded if term.isascii()}
    words = {word for term in english for word in term.split()}
    return frozenset({term[:2] for term in folded - english} | english | words)
