"""The paper's three levels: an exact match, a subject-term match, and BM25."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from knowledge.library.question import Question, QuestionReader
from knowledge.library.shelf.fit import Fit
from knowledge.library.shelf.gist import Gist, GistReader
from knowledge.library.shelf.ranking import best_first
from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.store import Index, Shelf, quoted
from knowledge.library.shelf.terms import Segmenter, bigrams, exact_number, number_for
from knowledge.library.tables import questions
from knowledge.library.text import key, plain
from knowledge.loader import Pack
from knowledge.reader.numbers import Numbers
from knowledge.schema.facts import FactRules

_CANDIDATES = 12
_SAME_SUBJECT = 60
_MOST_TERMS = 24
#: A term in fewer items than this is telling enough to search by alone.
_RARE = 200


@dataclass(frozen=True)
class Hit:
    stored: Stored
    #: What was typed and what it was taken for.
    slip: tuple[str, str] | None = None


class Cascade:
    def __init__(self, pack: Pack, shelf: Shelf, reader: QuestionReader) -> None:
        self._pack = pack
        self._shelf = shelf
        self._reader = reader
        self._gists = GistReader(pack)
        self._fit = Fit(pack, reader)
        self._segmenter = Segmenter(pack)

    def exact(self, text: str) -> Hit | None:
        """An authoritative item first, and then the newest."""
        wanted = key(text)
        found = self._shelf.having("exact", exact_number(text), _CANDIDATES) if wanted else []
        found = [stored for stored in found if stored.item.answer]
        # 1.5 and 15, or > and <, can share a key.
        found.sort(key=lambda s: (plain(s.item.question) != plain(text), not s.authoritative))
        return Hit(found[0]) if found else None

    def by_subject(self, question: Question) -> Hit | None:
        asked = self._gists.read(question)
        if not asked.subject:
            return None
        gists = (
            (stored, self._fit.gist(stored.item.question))
            for stored in self._shelf.having("subject", number_for(asked.subject), _SAME_SUBJECT)
        )
        served = {stored: gist for stored, gist in gists if self._fit.serves(asked, gist)}
        ranked = best_first(question.text, served)
        ranked.sort(key=lambda s: (not s.authoritative, not asked.aspects <= served[s].aspects))
        return Hit(ranked[0]) if ranked else None

    def by_terms(self, question: Question) -> Hit | None:
        asked, whole = self._gists.read(question), key(question.text)
        if clause := self._clause(question):
            return self._numbered(*clause)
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
        terms = self._terms(self._gists.read(question)) or bigrams(question.text)[:_MOST_TERMS]
        found = self._shelf.ranked(index, quoted(terms, "AND"), limit) if terms else []
        return best_first(question.text, found)

    def _retrieved(self, index: Index, asked: Gist, text: str) -> Iterator[list[Stored]]:
        """Candidates, from the strictest search to the loosest."""
        if quotation := bigrams(text)[:_MOST_TERMS]:
            yield self._shelf.ranked(index, quoted([" ".join(quotation)], "AND"), _CANDIDATES)
        if not (terms := self._terms(asked)):
            return
        # The pack's words are optional, and raise the rank of an item that has them whole.
        words = quoted([terms[0], *self._segmenter.words(asked.content)], "OR")
        yield self._shelf.ranked(index, f"{quoted(terms, 'AND')} AND {words}", _CANDIDATES)
        in_questions = {term: f"question: {quoted([term], 'OR')}" for term in terms}
        rare = [m for m in in_questions.values() if 0 < self._shelf.count(index, m, _RARE) < _RARE]
        if rare:
            yield self._shelf.ranked(index, " OR ".join(rare), _CANDIDATES)

    def _terms(self, asked: Gist) -> list[str]:
        terms = (term for run in asked.runs for term in bigrams(run))
        return list(dict.fromkeys(t for t in terms if len(t) > 1 or t.isascii()))[:_MOST_TERMS]

    def _clause(self, question: Question) -> tuple[Gist, int] | None:
        """The book and the number in 伤寒论第十二条."""
        if not (found := self._clause_pattern.search(question.text)):
            return None
        rest = self._gists.read(self._reader.read(question.text.replace(found[0], " ")))
        return rest, int(self._numbers.value(found["n"]))

    def _numbered(self, book: Gist, number: int) -> Hit | None:
        label = self._pack.messages("import")("clause", number=number).zh
        if not (terms := self._terms(book)):
            return None
        match = "question: " + quoted([*terms, " ".join(bigrams(label)[1:])], "AND")
        found = self._shelf.ranked("text_terms", match, _CANDIDATES)
        found = [stored for stored in found if stored.item.question.endswith(label)]
        # Where each chapter counts from one, the number alone names no clause.
        return Hit(found[0]) if len({stored.item.question for stored in found}) == 1 else None

    @cached_property
    def _numbers(self) -> Numbers:
        return Numbers(self._pack.document("reading/facts.yaml", FactRules).numerals)

    @cached_property
    def _clause_pattern(self) -> re.Pattern[str]:
        return self._numbers.compile(questions(self._pack).clause)
