"""The paper's three levels: an exact match, a subject-term match, and BM25."""

from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.library.question import Question
from knowledge.library.reading import QuestionReader
from knowledge.library.shelf.fit import SLIGHT_CONTENT, Fit
from knowledge.library.shelf.gist import Gist, GistReader
from knowledge.library.shelf.passages import PassageFinder
from knowledge.library.shelf.ranking import best_first
from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.store import Index, Shelf, quoted
from knowledge.library.shelf.subjects import SubjectMatcher
from knowledge.library.shelf.terms import Segmenter, bigrams
from knowledge.library.text import key, plain, units
from knowledge.loader import Pack

_CANDIDATES = 12
_MOST_TERMS = 24
#: A term in fewer items than this is telling enough to search by alone.
_RARE = 200
#: A fitting question holds most of the terms, so a few of them are enough to find it.
_RAREST = 4


@dataclass(frozen=True)
class Hit:
    stored: Stored
    #: What was typed and what it was taken for.
    slip: tuple[str, str] | None = None


class Cascade:
    def __init__(self, pack: Pack, shelf: Shelf, reader: QuestionReader) -> None:
        self._shelf = shelf
        self._gists = GistReader(pack)
        self._fit = Fit(pack, reader)
        self._subjects = SubjectMatcher(pack, shelf, reader)
        self._passages = PassageFinder(pack, shelf, reader)
        self._segmenter = Segmenter(pack)

    def exact(self, text: str) -> Hit | None:
        """An authoritative item first, and then the newest."""
        wanted = key(text)
        found = self._shelf.asking(wanted, _CANDIDATES) if wanted else []
        found = [stored for stored in found if stored.item.answer]
        # 1.5 and 15, or > and <, can share a key.
        found.sort(key=lambda s: (plain(s.item.question) != plain(text), not s.authoritative))
        return Hit(found[0]) if found else None

    def by_subject(self, question: Question) -> Hit | None:
        stored = self._passages.requested(question) or self._subjects.best(question)
        return Hit(stored) if stored else None

    def by_terms(self, question: Question) -> Hit | None:
        asked, whole = self._gists.read(question), key(question.text)
        index: Index = "case_terms" if "cases" in asked.aspects else "text_terms"
        for found in self._retrieved(index, asked, question.text):
            if fitting := [s for s in found if self._fit.answers(asked, whole, s.item)]:
                return Hit(best_first(question.text, fitting)[0])
            for stored in found if not question.is_understood else ():
                if slip := self._fit.slip(asked, stored.item):
                    return Hit(stored, slip)
        return None

    def search(self, question: Question, index: Index, limit: int) -> list[Stored]:
        """Whatever holds the question's words, whether or not it answers it."""
        terms = _terms(self._gists.read(question)) or bigrams(question.text)[:_MOST_TERMS]
        found = self._shelf.ranked(index, quoted(terms, "AND"), limit) if terms else []
        return best_first(question.text, found)

    def _retrieved(self, index: Index, asked: Gist, text: str) -> Iterator[list[Stored]]:
        """Candidates, from the strictest search to the loosest."""
        if quotation := bigrams(text)[:_MOST_TERMS]:
            yield self._shelf.ranked(index, quoted([" ".join(quotation)], "AND"), _CANDIDATES)
        if terms := _terms(asked):
            # The pack's words are optional, and raise the rank of an item that has them whole.
            words = quoted([terms[0], *self._segmenter.words(asked.content)], "OR")
            yield self._shelf.ranked(index, f"{quoted(terms, 'AND')} AND {words}", _CANDIDATES)
        if len(units(asked.content)) < SLIGHT_CONTENT:
            terms = bigrams(text)[:_MOST_TERMS]
        if rarest := self._rarest(index, terms):
            yield self._shelf.ranked(index, " OR ".join(rarest), _CANDIDATES)

    def _rarest(self, index: Index, terms: list[str]) -> list[str]:
        """Matches for the terms that the fewest stored questions hold."""
        matches = (f"question: {quoted([term], 'OR')}" for term in terms)
        counts = {match: self._shelf.count(index, match, _RARE) for match in matches}
        rare = (match for match, count in counts.items() if 0 < count < _RARE)
        return sorted(rare, key=counts.__getitem__)[:_RAREST]


def _terms(asked: Gist) -> list[str]:
    """A lone character is not indexed."""
    terms = (term for run in asked.runs for term in bigrams(run))
    return list(dict.fromkeys(t for t in terms if len(t) > 1 or t.isascii()))[:_MOST_TERMS]
