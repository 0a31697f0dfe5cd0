"""Cuts English into clauses of stems."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from knowledge.normalise import Span
from knowledge.schema.english import EnglishWords

#: A word, a score out of ten, a number or a comparison; otherwise a mark that ends a clause.
_PIECE = re.compile(r"(?P<word>[a-z]+(?:'[a-z]+)?|\d+/10\b|\d+(?:\.\d+)?|[<>])|[,;.!?\n。一-鿿]+")
_DOUBLED = re.compile(r"([^aeiou])\1$")
_SHORTEST_STEM = 3
#: A run of words with no punctuation is cut at this length, which keeps the time linear.
_LONGEST_CLAUSE = 40


class Stem(NamedTuple):
    text: str
    start: int
    end: int


class Clause(NamedTuple):
    stems: list[Stem]
    #: What stands between it and the clause before.
    after: str


class Stemmer:
    def __init__(self, words: EnglishWords) -> None:
        self._ending = re.compile(f"(?<=[a-z]{{{_SHORTEST_STEM}}})(?:{words.endings})$")
        self._uninflected = frozenset(words.uninflected)
        self._silent = frozenset(words.silent)

    def clauses(self, text: str) -> Iterator[Clause]:
        clause = Clause([], "\n")
        for piece in _PIECE.finditer(text):
            word = piece["word"]
            if word is None or len(clause.stems) == _LONGEST_CLAUSE:
                if clause.stems:
                    yield clause
                    clause = Clause([], "")
                clause = Clause([], clause.after + ("" if word else piece[0]))
            if word and word not in self._silent:
                clause.stems.append(Stem(self._stem(word.replace("'", "")), *piece.span()))
        if clause.stems:
            yield clause

    def phrase(self, wording: str) -> tuple[str, ...]:
        return tuple(stem.text for clause in self.clauses(wording) for stem in clause.stems)

    def spans(self, text: str, span: Span) -> Iterator[Span]:
        """Where the words that count stand in a stretch of the text."""
        pieces = _PIECE.finditer(text, *span)
        return (p.span() for p in pieces if p["word"] and p["word"] not in self._silent)

    def _stem(self, word: str) -> str:
        if word in self._uninflected:
            return word
        return _DOUBLED.sub(r"\1", self._ending.sub("", word))
