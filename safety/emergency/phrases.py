"""Finds the pack's phrases in a text: words with alternatives, and gaps between them."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from knowledge.errors import PackError
from knowledge.normalise import Span, fold
from knowledge.reader.matching import Matcher
from safety.emergency.rewording import Rewording, misspellings
from safety.emergency.schema import Wording

_NOTATION = re.compile(r"([()\[\]|])")
_CLASS = re.compile(r"<(\w+)>")
_LINK = re.compile(r" (~~|~|&&|&) ")
_CLAUSE_BREAK = re.compile(r"[,;。!?\n、]|\.(?!\d)")
_SENTENCE_BREAK = re.compile(r"[。\n]")

#: The widest gap, in Chinese characters, within a clause (~) and across clauses (~~).
_WIDEST = {"~": 7, "~~": 18}
_LETTERS_PER_CHARACTER = 4
#: How many later words are tried for each gap, which keeps the time linear.
_MOST_TRIED = 6


class Match(NamedTuple):
    start: int
    end: int
    name: str
    #: The words themselves, without the gaps.
    words: tuple[Span, ...]


class _Phrase(NamedTuple):
    name: str
    slots: tuple[int, ...]
    links: tuple[str, ...]


def expand(slot: str) -> set[str]:
    """Every word that `a(b|c)[d]|e` stands for."""
    finished: set[str] = set()
    growing = {""}
    outer: list[tuple[set[str], set[str]]] = []
    for piece in _NOTATION.split(slot):
        if piece in ("(", "["):
            outer.append((finished, growing))
            finished, growing = set(), {""}
        elif piece in (")", "]") and outer:
            endings = finished | growing | ({""} if piece == "]" else set())
            finished, stems = outer.pop()
            growing = {stem + ending for stem in stems for ending in endings}
        elif piece == "|":
            finished, growing = finished | growing, {""}
        else:
            growing = {stem + piece for stem in growing}
    if outer:
        raise PackError("emergency", f"a bracket is not closed in {slot}")
    return finished | growing


class PhraseBook:
    def __init__(
        self, phrases: Iterable[tuple[str, str]], classes: Mapping[str, str], wording: Wording
    ) -> None:
        """`phrases` are pairs of a name and one way of saying it."""
        self._parts = wording.parts
        same = str.maketrans(wording.same)
        self._rewording = Rewording(
            (word for each in wording.fillers for word in expand(each)),
            {slip: word for word in wording.misspelt for slip in misspellings(word)}
            | {
                other.translate(same): word
                for word, others in wording.standard.items()
                for other in expand(others)
            },
        )
        self._by_first: dict[int, list[_Phrase]] = defaultdict(list)
        slots: dict[str, int] = {}
        for name, phrase in phrases:
            pieces = _LINK.split(phrase)
            ids = tuple(slots.setdefault(slot, len(slots)) for slot in pieces[::2])
            links = tuple(link.replace("&", "~") for link in pieces[1::2])
            self._by_first[ids[0]].append(_Phrase(name, ids, links))
            if "&" in pieces or "&&" in pieces:
                self._by_first[ids[-1]].append(_Phrase(name, ids[::-1], links[::-1]))
        words: dict[str, set[int]] = defaultdict(set)
        for slot, number in slots.items():
            for word in _words(slot, classes):
                words[fold(word).translate(same)].add(number)
        self._words = Matcher({word: tuple(sorted(ids)) for word, ids in words.items()})

    def find(self, text: str) -> list[Match]:
        """Every match, in the order of the text. They may overlap."""
        places: dict[int, list[Span]] = defaultdict(list)
        for start, end, slots in sorted(self._words_in(text), key=lambda w: (w[0], -w[1])):
            for slot in slots:
                places[slot].append((start, end))
        present = set(places)
        matches: set[Match] = set()
        for slot, spans in places.items():
            for phrase in self._by_first.get(slot, ()):
                if not phrase.links:
                    matches.update(Match(*span, phrase.name, (span,)) for span in spans)
                elif present.issuperset(phrase.slots):
                    matches.update(
                        Match(span[0], words[-1][1], phrase.name, words)
                        for span in spans
                        if (words := next(self._complete(text, phrase, (span,), places), None))
                    )
        return sorted(matches)

    def is_literal(self, text: str, match: Match) -> bool:
        """Whether its words stand in the text as the pack has them."""
        return all(text[start:end] in self._words for start, end in match.words)

    def _words_in(self, text: str) -> set[tuple[int, int, tuple[int, ...]]]:
        """The words as they stand, and those of the plainer reading: 嘴都有点歪, 脑阔痛."""
        words = {
            (start, end, slots)
            for start, found in self._words.by_start(text).items()
            for end, slots in found
        }
        if plain := self._rewording.of(text):
            words.update(
                (plain.starts[start], plain.ends[end - 1], slots)
                for start, found in self._words.by_start(plain.text).items()
                for end, slots in found
            )
        return words

    def _complete(
        self, text: str, phrase: _Phrase, words: tuple[Span, ...], places: Mapping[int, list[Span]]
    ) -> Iterator[tuple[Span, ...]]:
        if len(words) == len(phrase.slots):
            yield words
            return
        reached, link = words[-1][1], phrase.links[len(words) - 1]
        spans = places[phrase.slots[len(words)]]
        first = bisect_left(spans, (reached, 0))
        for span in spans[first : first + _MOST_TRIED]:
            if span[0] - reached > _WIDEST[link] * _LETTERS_PER_CHARACTER:
                return
            if self._bridges(text[reached : span[0]], link):
                yield from self._complete(text, phrase, (*words, span), places)

    def _bridges(self, gap: str, link: str) -> bool:
        if width(gap) > _WIDEST[link]:
            return False
        if link == "~~":
            return not _SENTENCE_BREAK.search(gap)
        # The pain in 胸闷腹痛 is the belly's.
        return not (_CLAUSE_BREAK.search(gap) or gap.rstrip().endswith(self._parts))


def width(text: str) -> float:
    """Length in Chinese characters, which say about as much as four letters."""
    letters = len(text.encode("ascii", "ignore"))
    return len(text) - letters + letters / _LETTERS_PER_CHARACTER


def _words(slot: str, classes: Mapping[str, str]) -> set[str]:
    def spelled(name: re.Match[str]) -> str:
        if name[1] not in classes:
            raise PackError("emergency/words.yaml", f"{name[0]} is not defined")
        return f"({_CLASS.sub(spelled, classes[name[1]])})"

    return expand(_CLASS.sub(spelled, slot))
