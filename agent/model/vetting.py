"""Decides what of a model's own words may be shown. Treatment comes from the pack alone."""

import re
from collections.abc import Iterator, Sequence

from agent.model.vocabulary import UNIT, Kind, Vocabulary, Word
from knowledge.loader import Pack
from knowledge.normalise import Normalised, Span, fold, normalise
from knowledge.schema.model import ModelWords

MASK = "□"

_SENTENCE = re.compile(r"\S(?:[^。！？；;!?\n.]|\.(?!\s|$))*[。！？；;!?.]?")
_UNFINISHED = re.compile(r"[^。！？；;!?\n，,、：:]*\Z")
_NUMBER = re.compile(r"(?<![a-z\d])\d")


class Vetter:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        say = pack.messages("model")
        self._withheld, self._legend = say("withheld"), say("masked", mask=MASK)
        words = pack.document("model/words.yaml", ModelWords)
        units = "|".join(map(re.escape, words.units))
        weights = "|".join(map(re.escape, words.weights))
        amount = rf"\d ?(?:{units}|{weights})(?![a-z])|[{words.numerals}] ?(?:{weights})"
        self._dose = re.compile(rf"(?:{amount})(?![{words.unless_before}])")

    def __call__(self, text: str, question: str = "") -> str:
        """The text less each sentence that treats, and with each unknown word masked.

        What the clinician's own `question` names is not the model's invention, and may be named.
        """
        asked = fold(question)
        return _SENTENCE.sub(lambda sentence: self._vetted(normalise(sentence[0]), asked), text)

    def so_far(self, text: str) -> str:
        """Of a text that is still arriving. Its last clause may yet turn into a dose or a name."""
        return self(_UNFINISHED.sub("", text))

    def explained(self, vetted: str) -> str:
        """With a line on what the mask is, if it has any."""
        if MASK not in vetted:
            return vetted
        is_english = vetted.replace(MASK, "").isascii()
        return f"{vetted}\n{self._legend.en if is_english else self._legend.zh}"

    def withholds(self, vetted: str) -> bool:
        return self._withheld.zh in vetted or self._withheld.en in vetted

    def _vetted(self, sentence: Normalised, asked: str) -> str:
        text = sentence.text
        vocabulary = self._pack.compiled(Vocabulary)
        words = [word for word in vocabulary.words(text) if not _repeats(word, text, asked)]
        if self._treats(text, words):
            return self._withheld.en if text.isascii() else self._withheld.zh
        shown = list(sentence.original)
        for start, end in reversed(list(_strange(words))):
            shown[slice(*sentence.span(start, end))] = MASK
        return "".join(shown)

    def _treats(self, text: str, words: Sequence[Word]) -> bool:
        """It gives an amount or a treatment, or it names a remedy that the pack does not have."""
        return bool(self._dose.search(text)) or any(
            word.kind in (Kind.GIVING, Kind.HEAD)
            or (word.kind is Kind.REMEDY and _NUMBER.search(text, word.end))
            for word in words
        )


def _strange(words: Sequence[Word]) -> Iterator[Span]:
    """Each stretch of touching words that holds an unknown one, or makes a new name of an old."""
    stretches: list[list[Word]] = []
    for word in words:
        if stretches and _one_name(stretches[-1][-1], word):
            stretches[-1].append(word)
        else:
            stretches.append([word])
    for stretch in stretches:
        kinds = [word.kind for word in stretch]
        if Kind.UNKNOWN in kinds or Kind.REMEDY in kinds[1:]:
            yield stretch[0].start, stretch[-1].end


def _one_name(left: Word, right: Word) -> bool:
    """As in 金鳞果, 厚朴子 and 云南甘草."""
    if left.end != right.start:
        return False
    if right.kind is Kind.REMEDY:
        return left.kind not in (Kind.JOINING, Kind.REMEDY)
    if right.kind is Kind.UNKNOWN:
        return left.kind in (Kind.LOOSE, Kind.UNKNOWN, Kind.REMEDY)
    return right.kind is Kind.LOOSE and left.kind in (Kind.LOOSE, Kind.UNKNOWN)


def _repeats(word: Word, text: str, asked: str) -> bool:
    """Whether the question has this unknown word; in Chinese, with the same neighbour."""
    if word.kind not in (Kind.UNKNOWN, Kind.HEAD):
        return False
    if (own := text[word.start : word.end]).isascii():
        return own in UNIT.findall(asked)
    pairs = (text[max(0, word.start - 1) : word.end], text[word.start : word.end + 1])
    return any(pair != own and pair.isalpha() and pair in asked for pair in pairs)
