"""Every word that a prescription is made of, in characters and in pinyin."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import ahocorasick

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.prescribing import naming
from safety.prescription.reading.wording import wording

PREFIXES = ("raw", "fresh", "processed", "origins", "grades", "coats")
SUFFIXES = ("cuts", "powders", "granules")
_NAMES = ("herb", "merged", "title")


class Word(NamedTuple):
    #: `herb`, `merged`, `title`, `footnote`, a cue, or one of the prefixes and suffixes.
    kind: str
    #: The word in characters, or the footnote that it stands for.
    text: str
    #: What a `merged` name stands for, or every herb that a `herb` name may be.
    herbs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Vocabulary:
    _automaton: ahocorasick.Automaton

    def words(self, letters: str) -> Iterator[tuple[int, int, Word]]:
        """Every word in `letters`, overlapping ones too, with its start and end."""
        for last, (length, words) in self._automaton.iter(letters):
            for word in words:
                yield last + 1 - length, last + 1, word

    def whole_name(self, letters: str) -> Word | None:
        _, words = self._automaton.get(letters, (0, ()))
        return next((word for word in words if word.herbs), None)

    def names(self, letters: str) -> Iterator[tuple[int, int, Word]]:
        """The names of herbs and formulas in `letters` that are not part of a longer one."""
        found = [match for match in self.words(letters) if match[2].kind in _NAMES]
        reached = 0
        for start, end, word in sorted(found, key=lambda match: (match[0], -match[1])):
            if start >= reached:
                reached = end
                yield start, end, word


def key(text: str) -> str:
    return re.sub(r"[\s'-]", "", fold(text))


def build_vocabulary(pack: Pack) -> Vocabulary:
    names = _names(pack)
    affixes = [
        Word(kind, word) for kind in PREFIXES + SUFFIXES for word in getattr(naming(pack), kind)
    ]
    table: dict[str, list[Word]] = defaultdict(list)
    for letters, word in (
        *names.items(),
        *_romanised(pack, names, affixes),
        *((key(word.text), word) for word in affixes),
        *_steering(pack),
        *((key(word.text), word) for word in _titles(pack)),
    ):
        table[letters].append(word)
    automaton = ahocorasick.Automaton()
    for letters, words in table.items():
        automaton.add_word(letters, (len(letters), tuple(words)))
    automaton.make_automaton()
    return Vocabulary(automaton)


def _names(pack: Pack) -> dict[str, Word]:
    """A herb's own name outranks an ambiguous or merged one, and that a synonym."""
    herbs = pack.herbs.values()
    words = [
        *(Word("herb", synonym, (herb.name,)) for herb in herbs for synonym in herb.synonyms),
        *(Word("merged", name, parts) for name, parts in naming(pack).merged.items()),
        *(Word("herb", name, options) for name, options in naming(pack).ambiguous.items()),
        *(Word("herb", herb.name, (herb.name,)) for herb in herbs),
    ]
    names = {key(word.text): word for word in words}
    # 蜜麻黄 and 鲜芦根 are read as a mark and a name, so that the mark is not lost.
    marks = (*naming(pack).raw, *naming(pack).fresh, *naming(pack).processed)
    return {
        letters: word
        for letters, word in names.items()
        if word.text in pack.herbs
        or not any(
            letters.startswith(mark)
            and (rest := names.get(letters[len(mark) :]))
            and rest.herbs == word.herbs
            for mark in marks
        )
    }


def _titles(pack: Pack) -> Iterator[Word]:
    for formula in pack.formulas.values():
        yield from (Word("title", name) for name in (formula.name, *formula.synonyms))


def _steering(pack: Pack) -> Iterator[tuple[str, Word]]:
    for cue, spellings in wording(pack).cues.items():
        yield from ((key(spelling), Word(cue, spelling)) for spelling in spellings)
    for footnote, spellings in wording(pack).footnotes.items():
        yield from ((key(spelling), Word("footnote", footnote)) for spelling in spellings)


def _romanised(
    pack: Pack, names: dict[str, Word], affixes: list[Word]
) -> Iterable[tuple[str, Word]]:
    """Names in pinyin or English. One that fits several herbs keeps them all."""
    herbs = pack.herbs.values()
    # The herbs' own pinyin says how each character sounds in a herb name.
    sounds = {
        character: key(syllable)
        for herb in herbs
        if len(herb.name) == len(herb.pinyin.split())
        for character, syllable in zip(herb.name, herb.pinyin.split(), strict=True)
    } | naming(pack).sounds

    def spelt(words: Iterable[Word]) -> Iterator[tuple[str, Word]]:
        for word in words:
            if all(character in sounds for character in word.text):
                yield "".join(map(sounds.__getitem__, word.text)), word

    own = [(herb, Word("herb", herb.name, (herb.name,))) for herb in herbs]
    table = (
        _pooled((key(herb.en), word) for herb, word in own)
        | {key(name): Word("herb", of[0], of) for name, of in naming(pack).english.items()}
        | _pooled(spelt(word for word in names.values() if word.kind == "herb"))
        | _pooled((_toneless(herb.pinyin), word) for herb, word in own)
    )
    marks = spelt(word for word in affixes if word.kind in ("raw", "fresh", "processed"))
    titles = ((key(formula.en), Word("title", formula.name)) for formula in pack.formulas.values())
    return [*table.items(), *marks, *_unique(spelt(_titles(pack))), *_unique(titles)]


def _unique(spellings: Iterable[tuple[str, Word]]) -> Iterator[tuple[str, Word]]:
    words = defaultdict(set)
    for letters, word in spellings:
        words[letters].add(word)
    return ((letters, found.pop()) for letters, found in words.items() if len(found) == 1)


def _toneless(pinyin: str) -> str:
    return key(pinyin).translate(TONELESS)


TONELESS = str.maketrans("āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ", "aaaaeeeeiiiioooouuuuuuuuu")


def _pooled(spellings: Iterable[tuple[str, Word]]) -> dict[str, Word]:
    pooled: dict[str, Word] = {}
    for letters, word in spellings:
        first = pooled.setdefault(letters, word)
        pooled[letters] = first._replace(herbs=tuple(dict.fromkeys(first.herbs + word.herbs)))
    return pooled
