"""Cuts a run of letters into whole words, leaving what does not fit as prose."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from knowledge.prescribing import Naming
from safety.prescription.reading.names import Name
from safety.prescription.reading.vocabulary import PREFIXES, SUFFIXES, Vocabulary, Word

# The cheapest cut wins: a whole name beats a prefix and a shorter name, which beats two words.
_WORD, _AFFIX, _GAP, _PROSE = 20, 6, 1, 1000
_MOST_PREFIXES, _MOST_SUFFIXES = 3, 2
#: How far back from the end of prose a list that was typed straight after it is looked for.
_TAIL = 40
_LEADS_IN = ("heading", "add", "remove", "avoid", "past", "taking", "previous")
_NEVER_ALONE = ("origins", "grades", "coats", *SUFFIXES)


class Piece(NamedTuple):
    start: int
    end: int
    #: None for prose.
    meaning: Name | Word | None


class Segmenter:
    def __init__(
        self, vocabulary: Vocabulary, naming: Naming, is_prose: Callable[[str], bool]
    ) -> None:
        self._vocabulary = vocabulary
        self._naming = naming
        self._is_prose = is_prose

    def cut(self, letters: str, gaps: list[int]) -> Iterator[Piece]:
        """`gaps` are the positions that a space stood before. A name may be padded with them."""
        if not gaps and (word := self._vocabulary.whole_name(letters)):
            yield Piece(0, len(letters), Name(word))
            return
        bounds = [0, *gaps, len(letters)]
        options = self._options(letters, set(bounds))
        for piece in _cheapest(options, bounds):
            if piece.meaning or letters.isascii():
                yield piece
            else:
                yield from self._with_tail(letters, piece, options)

    def _options(self, letters: str, bounds: set[int]) -> dict[int, list[tuple[int, Piece]]]:
        """From each position, the pieces that can start there, with their costs."""
        words: dict[int, list[tuple[int, Word]]] = defaultdict(list)
        latin = letters.isascii()
        for start, end, word in self._vocabulary.words(letters):
            if not latin or (start in bounds and end in bounds):
                words[start].append((end, word))
        options = defaultdict(list)
        for start in list(words):
            for end, name in self._names(words, start, ()):
                options[start].append((_WORD + _AFFIX * len(name.marks), Piece(start, end, name)))
            for end, word in words[start]:
                if not word.herbs and word.kind not in _NEVER_ALONE:
                    options[start].append((_WORD, Piece(start, end, word)))
        return options

    def _names(
        self, words: dict[int, list[tuple[int, Word]]], start: int, prefixes: tuple[Word, ...]
    ) -> Iterator[tuple[int, Name]]:
        for end, word in words.get(start, ()):
            if word.kind in PREFIXES and len(prefixes) < _MOST_PREFIXES:
                yield from self._names(words, end, (*prefixes, word))
            elif word.herbs and not self._changes_plant(prefixes, word):
                yield from _suffixed(words, end, Name(word, prefixes), _MOST_SUFFIXES)

    def _changes_plant(self, prefixes: tuple[Word, ...], word: Word) -> bool:
        """Whether the prefixes may make it another plant, as they do in 紫丁香 and 淮木通."""
        grades = self._naming.grades
        origins = {one.text for one in prefixes if one.kind == "origins"} - self._naming.qualities
        return len(origins) > (word.text not in self._naming.no_origin) or any(
            prefix.kind == "grades" and grades[prefix.text].isdisjoint(word.herbs)
            for prefix in prefixes
        )

    def _with_tail(
        self, letters: str, prose: Piece, options: dict[int, list[tuple[int, Piece]]]
    ) -> Iterator[Piece]:
        """Prose, less any herbs at its end. What is cut off must not be part of their name."""
        tails: dict[int, list[Piece]] = {prose.end: []}
        costs = {prose.end: 0}
        for start in range(prose.end - 1, max(prose.start, prose.end - _TAIL), -1):
            for cost, piece in options.get(start, ()):
                if piece.end in costs and cost + costs[piece.end] < costs.get(start, _PROSE):
                    costs[start] = cost + costs[piece.end]
                    tails[start] = [piece, *tails[piece.end]]
        for start, tail in sorted(tails.items()):
            if tail and self._stands_apart(letters[prose.start : start], tail):
                yield Piece(prose.start, start, None)
                yield from tail
                return
        yield from _around_added_herb(prose, options)

    def _stands_apart(self, lead: str, tail: list[Piece]) -> bool:
        first = tail[0].meaning
        has_herb = any(isinstance(piece.meaning, Name) for piece in tail)
        if isinstance(first, Word) and first.kind in _LEADS_IN:
            is_whole_word = len(first.text) > 1 and first.kind in ("heading", "previous")
            return is_whole_word or (has_herb and (len(lead) > 1 or self._is_prose(lead)))
        is_changed = isinstance(last := tail[-1].meaning, Word) and last.kind == "change"
        return has_herb and ((is_changed and len(lead) > 1) or self._is_prose(lead))


def _around_added_herb(prose: Piece, options: dict[int, list[tuple[int, Piece]]]) -> list[Piece]:
    """Prose, less the 加附子 that it may start with, as 加附子以温阳 does."""
    for _, verb in options.get(prose.start, ()):
        if isinstance(verb.meaning, Word) and verb.meaning.kind == "add":
            named = [piece for _, piece in options.get(verb.end, ()) if piece.end < prose.end]
            herb = max(named, key=lambda piece: piece.end, default=None)
            if herb and isinstance(herb.meaning, Name) and herb.end - herb.start > 1:
                return [verb, herb, Piece(herb.end, prose.end, None)]
    return [prose]


def _suffixed(
    words: dict[int, list[tuple[int, Word]]], end: int, name: Name, room: int
) -> Iterator[tuple[int, Name]]:
    yield end, name
    for further, word in words.get(end, ()) if room else ():
        if word.kind in SUFFIXES:
            yield from _suffixed(words, further, name.marked(word), room - 1)


def _cheapest(options: dict[int, list[tuple[int, Piece]]], bounds: list[int]) -> list[Piece]:
    gaps = set(bounds)
    prose = {
        start: (_PROSE + end - start, Piece(start, end, None)) for start, end in pairwise(bounds)
    }
    best: dict[int, tuple[int, Piece]] = {0: (0, Piece(0, 0, None))}
    for start in sorted(options.keys() | prose.keys()):
        if start not in best:
            continue
        for cost, piece in (*options.get(start, ()), *([prose[start]] if start in prose else ())):
            crossed = sum(place in gaps for place in range(start + 1, piece.end))
            total = best[start][0] + cost + _GAP * crossed
            if piece.end not in best or total < best[piece.end][0]:
                best[piece.end] = total, piece
    pieces, end = [], bounds[-1]
    while end:
        pieces.append(best[end][1])
        end = pieces[-1].start
    return pieces[::-1]
