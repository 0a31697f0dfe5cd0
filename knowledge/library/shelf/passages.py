"""Finds a book's own words: by a clause's number, by a quotation, or by what they speak of."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass

from knowledge.library.numerals import clause_number
from knowledge.library.question import Question
from knowledge.library.reading import QuestionReader
from knowledge.library.shelf.ranking import best_first
from knowledge.library.shelf.records import PLACE_JOINT, Item, Stored
from knowledge.library.shelf.store import Shelf, quoted
from knowledge.library.shelf.subjects import split_at, stretches
from knowledge.library.shelf.terms import bigrams
from knowledge.library.tables import questions
from knowledge.library.text import key
from knowledge.loader import Pack

_CANDIDATES = 24
#: From this many characters, text that stands in a passage is a quotation and no coincidence.
QUOTATION = 4
#: A title may be cut short to this many characters: 金匮要略 for 金匮要略方论.
_SHORT_TITLE = 4
#: Aspects that ask for the text itself.
_TEXTUAL = {"passage", "origin"}
#: Aspects that any passage about the subject may answer.
_GENERAL = {*_TEXTUAL, "actions", "indications", "treatment", "signs", "location", "names"}


@dataclass(frozen=True)
class _Request:
    #: The name of an imported book as it was typed, or nothing.
    book: str
    #: What must stand in the passage or its heading.
    pieces: tuple[str, ...]
    aspects: frozenset[str]


def book_names(pack: Pack, title: str) -> list[str]:
    """What a book is indexed under."""
    title, books = key(title), questions(pack).books
    short = (word for full in books if full in title for word in books[full])
    return [title, *(title[:size] for size in range(_SHORT_TITLE, len(title))), *short]


class PassageFinder:
    def __init__(self, pack: Pack, shelf: Shelf, reader: QuestionReader) -> None:
        self._pack = pack
        self._shelf = shelf
        self._reader = reader
        self._wording = questions(pack)

    def requested(self, question: Question) -> Stored | None:
        """When the question names a book, or asks for an original text or its origin."""
        name, title = self._book(question)
        text = "，".join(split_at(question.text, name)) if name else question.text
        if title and (clause := self._wording.clause.search(text)):
            rest = self._request(title, text.replace(clause[0], "，"))
            return self._numbered(rest, clause_number(self._pack, clause["n"]))
        if not title and _TEXTUAL.isdisjoint(question.values("aspect")):
            return None
        request = self._request(title, text)
        if not request.pieces or not request.aspects <= _GENERAL:
            return None
        # A name's origin is not wherever a book mentions it.
        is_name = any(token.text == request.pieces[0] for token in question.named if token.subjects)
        is_quoted = sum(map(len, request.pieces)) >= QUOTATION and not is_name
        if title or (len(request.pieces) == 1 and "passage" in request.aspects):
            return self._holding(request, question.text)
        # With no book to go by, words that merely occur together prove nothing.
        return self._holding(request, question.text, in_a_row=True) if is_quoted else None

    def _book(self, question: Question) -> tuple[str, str]:
        """The longest name of an imported book in the question, and that book's title."""
        # 金匮肾气丸 names no book.
        entries = " ".join(token.text for token in question.named if token.subjects)
        names = (name for name in self._shelf.known(stretches(question)) if name not in entries)
        for name in sorted(names, key=len, reverse=True):
            for stored in self._shelf.about(name, "passage", 1):
                return name, stored.item.question.partition(PLACE_JOINT)[0]
        return "", ""

    def _request(self, book: str, text: str) -> _Request:
        """The one-character words of a question are a classic's words too, so they stay in."""
        clauses = self._reader.clauses(text)
        aspects = frozenset(
            aspect
            for clause in clauses
            for token in clause
            for aspect in token["aspect"]
            if len(token.text) > 1 and (token is clause[-1] or aspect in (*_TEXTUAL, "unstored"))
        )
        marked = (
            "".join(" " if t.is_cue and len(t.text) > 1 else t.text for t in clause)
            for clause in clauses
        )
        edges = "".join(self._wording.edges)
        pieces = (_trimmed(piece, edges) for clause in marked for piece in clause.split())
        return _Request(book, tuple(piece for piece in pieces if len(piece) > 1), aspects)

    def _holding(self, request: _Request, text: str, in_a_row: bool = False) -> Stored | None:
        """One that is headed by the words first, then one that starts with them."""
        found = [s for s in self._retrieved(request) if _holds(s.item, request, in_a_row)]
        first = request.pieces[0]

        def remoteness(stored: Stored) -> tuple[bool, bool]:
            heading = key(stored.item.question.rpartition(PLACE_JOINT)[2])
            text = key(stored.item.answer).lstrip(string.digits)
            return heading != first, not text.startswith(first)

        return min(best_first(text, found), key=remoteness, default=None)

    def _retrieved(self, request: _Request) -> Iterator[Stored]:
        held = quoted(list(map(_phrase, request.pieces)), "AND") + _in_book(request)
        first = quoted([_phrase(request.pieces[0])], "AND")
        yield from self._shelf.ranked("text_terms", f"{held} AND question: {first}", _CANDIDATES)
        yield from self._shelf.ranked("text_terms", held, _CANDIDATES)

    def _numbered(self, request: _Request, number: int) -> Stored | None:
        label = self._pack.messages("import")("clause", number=number).zh
        place = quoted([*map(_phrase, request.pieces), " ".join(bigrams(label)[1:])], "AND")
        match = f"question: {place}{_in_book(request)}"
        found = self._shelf.ranked("text_terms", match, _CANDIDATES)
        found = [stored for stored in found if stored.item.question.endswith(label)]
        # Where each chapter counts from one, the number alone names no clause.
        is_one = len({stored.item.question for stored in found}) == 1
        return min(found, key=lambda stored: stored.id) if is_one else None


def _trimmed(piece: str, edges: str) -> str:
    """中焦篇 would be nothing without its edges."""
    core = piece.strip(edges)
    return piece if len(core) == 1 and len(piece) > 2 else core


def _holds(item: Item, request: _Request, in_a_row: bool) -> bool:
    text = key(item.question + item.answer)
    pattern = ".{0,4}".join(map(re.escape, request.pieces))
    held = re.search(pattern, text) if in_a_row else all(piece in text for piece in request.pieces)
    return item.kind == "passage" and item.question.startswith(request.book) and bool(held)


def _in_book(request: _Request) -> str:
    return f" AND question: {quoted([_phrase(request.book)], 'AND')}" if request.book else ""


def _phrase(text: str) -> str:
    return " ".join(bigrams(text))
