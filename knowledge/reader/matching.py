"""Finds many words in a text at once."""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar, cast

import ahocorasick

T = TypeVar("T")


class Matcher(Generic[T]):
    """Folded words, each with a value. An English word matches only as a whole word."""

    def __init__(self, values: Mapping[str, T]) -> None:
        self._automaton = ahocorasick.Automaton()
        for word, value in values.items():
            if word:
                self._automaton.add_word(word, (len(word), word.isascii(), value))
        self._automaton.make_automaton()

    def __contains__(self, word: object) -> bool:
        return word in self._automaton

    def __getitem__(self, word: str) -> T:
        return cast(T, self._automaton.get(word)[-1])

    def by_start(self, text: str) -> dict[int, list[tuple[int, T]]]:
        """For each position, the end and value of every word that starts there, longest first."""
        found: dict[int, list[tuple[int, T]]] = {}
        for last, (size, english, value) in self._automaton.iter(text):
            start, end = last + 1 - size, last + 1
            if not (english and (_inside_word(text, start) or _inside_word(text, end))):
                found.setdefault(start, []).insert(0, (end, value))
        return found

    def longest(self, text: str) -> Iterator[tuple[int, int, T]]:
        """Start, end and value of the longest matches from left to right, none overlapping."""
        reached = 0
        for start, matches in sorted(self.by_start(text).items()):
            if start >= reached:
                reached, value = matches[0]
                yield start, reached, value


def _inside_word(text: str, position: int) -> bool:
    return 0 < position < len(text) and "a" <= text[position - 1] <= "z" >= text[position] >= "a"
