"""Watches a model's text for the ways in which it runs away."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

#: Appendix C of the paper: Chinese runs to 1.5 characters a token.
CHARACTERS_A_TOKEN = 1.5
_ASCII_A_TOKEN = 4

_LOOP_REPEATS = 4
_LOOP_CHARACTERS = 60
#: Rows of JSON look alike, so there only a much longer run is a loop.
_LOOP_CHARACTERS_IN_JSON = 800
_LONGEST_PERIOD = 400
_DRIFT_LETTERS = 25
_OVERLAP = 0.85
_SHORT_PARAGRAPH = 20
_PARAGRAPHS_COMPARED = 50

_ASCII_RUN = re.compile(r"[ -~]{25,}")
_WORD = re.compile(r"[A-Za-z]{2,}")
_MARKER = re.compile(r"\[[A-Za-z ]{1,20}\]")


class Cut(NamedTuple):
    #: The kind of signal.
    kind: str
    #: Where the good text ends.
    at: int


@dataclass(frozen=True)
class Guard:
    #: Strings that show that the model has left its answer for its training text or its prompt.
    leaks: Sequence[str]
    chinese: bool = False
    json: bool = False

    def inspect(self, text: str, start: int = 0) -> Cut | None:
        """The first fault in the text, of which all before `start` has passed already."""
        start = max(0, start - _LONGEST_PERIOD)
        cuts = [_loop(text, _LOOP_CHARACTERS_IN_JSON if self.json else _LOOP_CHARACTERS)]
        if not self.json:
            cuts += [Cut("leak", at) for leak in self.leaks if (at := text.find(leak, start)) >= 0]
        if self.chinese and not self.json:
            cuts.append(_drift(text, start))
        return min(filter(None, cuts), key=lambda cut: cut.at, default=None)


def estimate_tokens(text: str) -> float:
    narrow = len(text.encode("ascii", "ignore"))
    return narrow / _ASCII_A_TOKEN + (len(text) - narrow) / CHARACTERS_A_TOKEN


def is_chinese(text: str) -> bool:
    """Whether a reply to it has no cause to quote a run of Latin words."""
    return not text.isascii() and _drift(text, 0) is None


def without_duplicates(text: str) -> str:
    """The text less each paragraph that mostly repeats an earlier one."""
    kept: list[str] = []
    seen: list[set[str]] = []
    for paragraph in text.split("\n"):
        pairs = {paragraph[at : at + 2] for at in range(len(paragraph) - 1)}
        # A line with a marker stays, since of several conclusions the last one stands.
        if len(paragraph) >= _SHORT_PARAGRAPH and not _MARKER.search(paragraph):
            recent = seen[-_PARAGRAPHS_COMPARED:]
            if any(len(pairs & other) >= _OVERLAP * len(pairs | other) for other in recent):
                continue
            seen.append(pairs)
        kept.append(paragraph)
    return "\n".join(kept)


def _loop(text: str, shortest: int) -> Cut | None:
    """If the text ends in one piece over and over, the end of that piece's first time."""
    for period in range(1, min(_LONGEST_PERIOD, len(text) // _LOOP_REPEATS) + 1):
        piece = text[-period:]
        repeats = max(_LOOP_REPEATS, math.ceil(shortest / period))
        # A ruled line in a table is a short loop that ends by itself.
        if not piece.strip("-=_|: "):
            repeats = max(repeats, _LONGEST_PERIOD // period)
        if text.endswith(piece * repeats):
            start = len(text) - period * repeats
            while start and text[start - 1] == text[start - 1 + period]:
                start -= 1
            return Cut("loop", start + period)
    return None


def _drift(text: str, start: int) -> Cut | None:
    for run in _ASCII_RUN.finditer(text, start):
        if sum(map(len, _WORD.findall(_MARKER.sub("", run[0])))) >= _DRIFT_LETTERS:
            return Cut("language", run.start())
    return None
