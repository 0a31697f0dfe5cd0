"""Finds the imported cases that are most like the patient in hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from agent.differentiation.evidence import gather
from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.store import Shelf, quoted
from knowledge.library.shelf.terms import bigrams
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding

_CANDIDATES = 24
_MOST_SIGNS = 16
_FEWEST_SHARED = 2
_LEAST_LIKENESS = 0.25


@dataclass(frozen=True)
class SimilarCase:
    stored: Stored
    #: The patient's signs that the case has too.
    shared: tuple[str, ...]
    likeness: float


class Casebook:
    def __init__(self, pack: Pack, shelf: Shelf, reader: NoteReader) -> None:
        self._shelf = shelf
        self._reader = reader
        self._lexicon = lexicon(pack)
        self._signs_in = lru_cache(maxsize=2048)(self.signs_in)

    def signs(self, findings: Sequence[Finding]) -> list[str]:
        """What the patient has that is not normal."""
        terms = dict.fromkeys(clue.term for clue in gather(findings, self._lexicon).clues)
        return [term for term in terms if term not in self._lexicon.normal]

    def signs_in(self, note: str) -> list[str]:
        return self.signs(self._reader.read(note).findings)

    def similar(self, findings: Sequence[Finding], limit: int = 3) -> list[SimilarCase]:
        """The index proposes cases by their words, and reading them drops what they deny."""
        signs = self.signs(findings)[:_MOST_SIGNS] if self._shelf.exists else []
        typed = [finding.text for finding in findings if finding.term in signs]
        phrases = [" ".join(bigrams(wording)) for wording in (*signs, *typed)]
        if len(signs) < _FEWEST_SHARED:
            return []
        match = f"question: {quoted(list(filter(None, phrases)), 'OR')}"
        found = self._shelf.ranked("case_terms", match, _CANDIDATES, among=20_000)
        cases = sorted((self._compared(signs, s) for s in found), key=lambda case: -case.likeness)
        alike = (case for case in cases if case.likeness >= _LEAST_LIKENESS)
        return [case for case in alike if len(case.shared) >= _FEWEST_SHARED][:limit]

    def _compared(self, signs: Sequence[str], stored: Stored) -> SimilarCase:
        own = self._signs_in(stored.item.question)
        implied = {broader for term in own for broader in self._lexicon.implied(term)}
        shared = tuple(sign for sign in signs if sign in implied)
        likeness = len(shared) / (len(signs) * max(len(own), len(shared), 1)) ** 0.5
        return SimilarCase(stored, shared, likeness)
