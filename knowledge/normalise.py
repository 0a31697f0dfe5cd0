"""Folds the ways of typing one text into one, keeping the way back to the original."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from opencc import OpenCC

Span = tuple[int, int]

# Everyday in simplified text, though the Taiwan tables take it for a variant of 幺.
_ALREADY_SIMPLIFIED = frozenset("么")


@dataclass(frozen=True, slots=True)
class Normalised:
    original: str
    text: str
    #: For each character of `text`, its position in `original`.
    offsets: Sequence[int]

    def span(self, start: int, end: int) -> Span:
        """Where the non-empty `text[start:end]` stands in the original."""
        return self.offsets[start], self.offsets[end - 1] + 1

    def quote(self, start: int, end: int) -> str:
        """`text[start:end]` as it was typed."""
        return self.original[slice(*self.span(start, end))]


def normalise(original: str) -> Normalised:
    """Simplified, half-width, lower-case text without invisible characters."""
    pieces = [_fold_character(character) for character in original]
    offsets = [position for position, piece in enumerate(pieces) for _ in piece]
    return Normalised(original, "".join(pieces), offsets)


def fold(text: str) -> str:
    """The normalised text alone, for names and keys."""
    return "".join(map(_fold_character, text))


@lru_cache(maxsize=1 << 15)
def _fold_character(character: str) -> str:
    # One character at a time, so that a term folds the same in the pack and in any note.
    category = unicodedata.category(character)
    if character in "\n\r\v\f\x85\u2028\u2029":
        return "\n"
    if character == "\t":
        return " "
    if category in ("Cf", "Cc", "Cs", "Mn") or character == "\ufffd":
        return ""
    if category == "No":
        # NFKC would turn ①3g into 13g. A fraction stays itself; a list mark becomes a break.
        return character if unicodedata.decomposition(character).startswith("<fraction>") else ";"
    folded = unicodedata.normalize("NFKC", character).lower()
    if category != "Lo" or folded in _ALREADY_SIMPLIFIED:
        return folded
    return str(_simplifier().convert(folded))


@cache
def _simplifier() -> OpenCC:
    return OpenCC("tw2s")
