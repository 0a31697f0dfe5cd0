"""A second, plainer reading of a text: no fillers, and standard words for dialect and slips."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from knowledge.reader.matching import Matcher


class Reworded(NamedTuple):
    text: str
    #: For each character, where the words that it stands for start and end in the original.
    starts: list[int]
    ends: list[int]


def misspellings(word: str) -> Iterator[str]:
    """The word with one inner letter dropped, doubled, or swapped with the next."""
    for place in range(1, len(word) - 1):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield from (
            before + after,
            before + 2 * letter + after,
            before + after[0] + letter + after[1:],
        )


class Rewording:
    def __init__(self, fillers: Iterable[str], standard: Mapping[str, str]) -> None:
        self._changes = Matcher(dict.fromkeys(fillers, "") | dict(standard))

    def of(self, text: str) -> Reworded | None:
        """None where nothing changes."""
        pieces: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        reached = 0
        for start, end, word in [*self._changes.longest(text), (len(text), len(text), "")]:
            pieces += (text[reached:start], word)
            starts += [*range(reached, start), *[start] * len(word)]
            ends += [*range(reached + 1, start + 1), *[end] * len(word)]
            # An English filler takes its space with it.
            reached = end + (not word and text[start:end].isascii() and text.startswith(" ", end))
        plain = "".join(pieces)
        return Reworded(plain, starts, ends) if plain != text else None
