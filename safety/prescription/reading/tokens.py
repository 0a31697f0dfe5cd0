"""Text as a row of tokens: names, amounts, directions, punctuation and prose."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise

from knowledge.loader import Pack
from knowledge.normalise import Normalised, normalise
from knowledge.prescribing import naming
from safety.prescription.reading.amounts import Amount, Amounts
from safety.prescription.reading.names import Name
from safety.prescription.reading.segments import Piece, Segmenter
from safety.prescription.reading.vocabulary import TONELESS, Word, build_vocabulary, key
from safety.prescription.reading.wording import wording

_PUNCTUATION = {
    mark: kind
    for kind, marks in {
        "pause": "、/+&",
        "comma": ",;.",
        "stop": "。!?",
        "line": "\n",
        "colon": ":=",
        "open": "([{【〔<《「",
        "close": ")]}】〕>》」",
    }.items()
    for mark in marks
}
_SCRIPT = r"[^\W\d_a-z]"
_PADDING = re.compile(rf"(?<={_SCRIPT}) +(?={_SCRIPT})")
_RUN = re.compile(rf"(?P<letters>{_SCRIPT}+|[a-z]+(?:[ '-]+[a-z]+)*)|\S|\n")
_PAUSE = re.compile(r"(?<=(\w))、(?=(\w))")
_HIDDEN = "\0"


@dataclass(slots=True)
class Token:
    #: `herb`, `amount`, `prose`, `mark`, a kind of punctuation, or a cue or phrase of the pack.
    kind: str
    #: Normalised.
    text: str
    #: Its place in the text as typed.
    start: int
    end: int
    name: Name | None = None
    word: Word | None = None
    amount: Amount | None = None

    @property
    def meaning(self) -> str:
        """The word as the pack writes it."""
        return self.word.text if self.word else self.text


class Scanner:
    def __init__(self, pack: Pack, is_prose: Callable[[str], bool]) -> None:
        self.vocabulary = pack.compiled(build_vocabulary)
        self.amounts = Amounts(wording(pack))
        self._segmenter = Segmenter(self.vocabulary, naming(pack), is_prose)
        self._seams = {a + b for name in naming(pack).merged for a, b in pairwise(name)}
        patterns = {
            kind: "|".join(phrases).replace("{n}", self.amounts.number)
            for kind, phrases in wording(pack).phrases.items()
        } | self.amounts.patterns
        named = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in patterns.items())
        # Most of a prescription is names and breaks, where no phrase need be tried.
        self._phrases = re.compile(f"(?![{_HIDDEN} ,;、()])(?:{named})")

    def scan(self, original: str) -> list[Token]:
        text, gaps = _unpadded(self._rejoined(normalise(original)))
        tokens: list[Token] = []
        reached = 0
        for match in self._phrases.finditer(self._without_names(text.text, gaps)):
            tokens += self._words(text, gaps, reached, match.start())
            tokens.append(self._phrase(text, match))
            reached = match.end()
        return _without_glosses([*tokens, *self._words(text, gaps, reached, len(text.text))])

    def may_name_herb(self, text: str) -> bool:
        """A quick look, which spares most notes a full reading."""
        letters = key(text).translate(TONELESS)
        return any(
            word.herbs and end - start > 1 for start, end, word in self.vocabulary.words(letters)
        )

    def _rejoined(self, text: Normalised) -> Normalised:
        """Lets 赤、白芍 be read as 赤白芍, by turning such a pause into a space."""
        joined = _PAUSE.sub(lambda at: " " if at[1] + at[2] in self._seams else at[0], text.text)
        return replace(text, text=joined)

    def _without_names(self, text: str, gaps: set[int]) -> str:
        """Hides herb names, so that the 三七 of 三七三钱 and the 半 of 半夏 are no numbers."""
        characters = list(text)
        for start, end, _ in self.vocabulary.names(text):
            starts_word = start in gaps or not text[start - 1 : start].isalpha()
            is_padded = not gaps.isdisjoint(range(start + 1, end))
            if not text[start].isascii() and (starts_word or not is_padded):
                characters[start:end] = _HIDDEN * (end - start)
        return "".join(characters)

    def _phrase(self, text: Normalised, match: re.Match[str]) -> Token:
        kind = str(match.lastgroup)
        token = Token(kind, match[0], *text.span(*match.span()))
        if kind in self.amounts.patterns:
            token.kind, token.amount = "amount", self.amounts.read(kind, match[0])
        return token

    def _words(self, text: Normalised, gaps: set[int], start: int, end: int) -> Iterator[Token]:
        for run in _RUN.finditer(text.text, start, end):
            if run["letters"]:
                yield from self._run(text, gaps, range(*run.span()))
            elif kind := _PUNCTUATION.get(run[0], "prose" if run[0].isalnum() else None):
                yield Token(kind, run[0], *text.span(*run.span()))

    def _run(self, text: Normalised, gaps: set[int], run: range) -> Iterator[Token]:
        places = [place for place in run if text.text[place].isalnum()]
        letters = "".join(text.text[place] for place in places)
        spaced = [
            count
            for count, place in enumerate(places)
            if count and (place in gaps or place > places[count - 1] + 1)
        ]
        pieces = self._segmenter.cut(letters, spaced)
        for piece in _sentences(pieces) if letters.isascii() else pieces:
            start, end = places[piece.start], places[piece.end - 1] + 1
            token = Token("prose", text.text[start:end], *text.span(start, end))
            if isinstance(piece.meaning, Name):
                token.kind, token.name = "herb", piece.meaning
            elif piece.meaning:
                is_mark = piece.meaning.kind in ("raw", "fresh", "processed")
                token.kind, token.word = "mark" if is_mark else piece.meaning.kind, piece.meaning
                token.text = key(piece.meaning.text) if token.kind == "title" else token.text
            yield token


def _without_glosses(tokens: list[Token]) -> list[Token]:
    """Makes one herb of its pinyin and the Chinese beside it, as in "Huang Qi 黄芪 9g"."""
    kept: list[Token] = []
    for token in tokens:
        pinyin = kept[-1].name if kept and kept[-1].text.isascii() else None
        name = None if token.text.isascii() else token.name
        if pinyin and name and name.word.herbs and set(name.word.herbs) <= set(pinyin.word.herbs):
            marked = reduce(Name.marked, pinyin.marks, name)
            kept[-1] = replace(token, start=kept[-1].start, name=marked)
        else:
            kept.append(token)
    return kept


def _sentences(pieces: Iterator[Piece]) -> list[Piece]:
    """Joins English words into stretches of prose. A name inside one is no herb of its own."""
    joined: list[Piece] = []
    for piece in pieces:
        is_mark = isinstance(piece.meaning, Word) and piece.meaning.kind in ("raw", "processed")
        if joined and joined[-1].meaning is None and (piece.meaning is None or is_mark):
            joined[-1] = joined[-1]._replace(end=piece.end)
        else:
            joined.append(piece)
    return joined


def _unpadded(text: Normalised) -> tuple[Normalised, set[int]]:
    """The text without spaces between characters, and the places where they stood."""
    letters = text.text.translate(TONELESS)
    spaces = {place for match in _PADDING.finditer(letters) for place in range(*match.span())}
    kept = [place for place in range(len(letters)) if place not in spaces]
    gaps = {count for count, place in enumerate(kept) if place - 1 in spaces}
    squeezed = "".join(letters[place] for place in kept)
    return Normalised(text.original, squeezed, [text.offsets[place] for place in kept]), gaps
