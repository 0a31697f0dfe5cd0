"""The closed vocabulary in which a model's own words may be shown: the pack's, and everyday ones.

An invented remedy cannot be listed in advance, so it is the words that may pass that are listed.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from knowledge.schema.entry import Entry
from knowledge.schema.model import ModelVocabulary

#: Counts in jieba's dictionary: of any word that passes, of a character that passes alone, and of
#: a word so familiar that it passes though it shares a character with the names of herbs.
_USED, _USED_ALONE, _FAMILIAR = 10, 300, 1000
#: jieba's parts of speech for things, and for the names of people, places and products.
_THINGS, _NAMES = ("n", "g", "j", "x"), ("nr", "ns", "nt", "nz")
#: Its conjunctions, adverbs, prepositions, pronouns, particles and verbs.
_JOINING = ("c", "d", "f", "p", "r", "u", "v", "y", "zg")
#: An English word, with its number if it has one (HT7), or any other single character.
UNIT = re.compile(r"[a-z]+(?:-?\d+)?|[^\W\d_]")
_LABEL = re.compile(r"[ce]\d+|[a-z]")
_ENDING = re.compile(r"(?:ie[sd]|ily|ing|ness|ly|ed|e?s|er|[ey])$")


class Kind(Enum):
    PLAIN = auto()
    #: A verb or a word of grammar, which can touch a name and be no part of it.
    JOINING = auto()
    #: A character of signs and syndromes. They combine freely (心神失养), so also into names.
    LOOSE = auto()
    #: A herb or a formula of the pack.
    REMEDY = auto()
    #: It gives a treatment: 服用, 针刺.
    GIVING = auto()
    #: It ends the name of a remedy that the pack does not have: 汤, 穴.
    HEAD = auto()
    UNKNOWN = auto()


class Word(NamedTuple):
    start: int
    end: int
    kind: Kind


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        listed = pack.document("model/vocabulary.yaml", ModelVocabulary)
        herbs = {fold(name) for name in _herbs(pack) if len(name) > 1}
        endings = _endings(herbs, _syndromes(pack))
        clinical = _units(*_syndromes(pack), *_signs(pack)) - endings
        everyday = dict(_everyday(listed.heads, herbal=set("".join(herbs)) - clinical))
        codes = (point.code or "" for point in pack.points.values())
        self._units = (
            {unit: Kind.PLAIN if unit.isascii() else Kind.LOOSE for unit in clinical}
            | dict.fromkeys(_units(*codes, listed.characters, listed.english), Kind.PLAIN)
            | {word: kind for word, kind in everyday.items() if len(word) == 1}
        )
        plain = dict.fromkeys(map(fold, (*_names(pack), *listed.words)), Kind.PLAIN) | everyday
        self._phrases = Matcher(
            {word: kind for word, kind in plain.items() if not UNIT.fullmatch(word)}
            | dict.fromkeys((*herbs, *map(fold, _wordings(pack.formulas))), Kind.REMEDY)
            | dict.fromkeys(listed.heads, Kind.HEAD)
            | dict.fromkeys(listed.giving, Kind.GIVING)
        )

    def words(self, folded: str) -> Iterator[Word]:
        """Every letter and character is in one of them. A longer word hides those within it."""
        done = 0
        for start, end, kind in self._phrases.longest(folded):
            yield from self._between(folded, done, start)
            yield Word(start, end, kind)
            done = end
        yield from self._between(folded, done, len(folded))

    def _between(self, folded: str, start: int, end: int) -> Iterator[Word]:
        for unit in UNIT.finditer(folded, start, end):
            otherwise = Kind.PLAIN if _LABEL.fullmatch(unit[0]) else Kind.UNKNOWN
            yield Word(*unit.span(), self._units.get(_stem(unit[0]), otherwise))


def _units(*texts: str) -> set[str]:
    return {_stem(unit) for text in texts for unit in UNIT.findall(fold(text))}


def _stem(word: str) -> str:
    return word[:2] + _ENDING.sub("", word[2:])


def _syndromes(pack: Pack) -> Iterator[str]:
    for each in pack.syndromes.values():
        yield from (each.name, each.en, *each.synonyms, each.principle, each.principle_en)


def _signs(pack: Pack) -> Iterator[str]:
    for finding in pack.findings.values():
        yield from (finding.name, finding.en, *finding.synonyms_en)
    for table in (pack.diseases, pack.conditions):
        yield from (entry.en for entry in table.values())


def _herbs(pack: Pack) -> Iterator[str]:
    yield from _wordings(pack.herbs)
    yield from (herb.pinyin for herb in pack.herbs.values())


def _names(pack: Pack) -> Iterator[str]:
    """These pass only whole, since their parts would spell new names."""
    illnesses = (pack.findings, pack.syndromes, pack.diseases, pack.conditions)
    for table in (*illnesses, pack.drugs, pack.points):
        yield from _wordings(table)


def _wordings(table: Mapping[str, Entry]) -> Iterator[str]:
    for entry in table.values():
        yield from (entry.name, entry.en, *entry.synonyms)


def _endings(herbs: Iterable[str], syndromes: Iterable[str]) -> set[str]:
    """The characters that more often end a herb's name than speak of a syndrome: 子, 皮, 果."""
    last = Counter(name[-1] for name in herbs if not name.isascii())
    return set(last - Counter("".join(syndromes)))


def _everyday(heads: tuple[str, ...], herbal: set[str]) -> Iterator[tuple[str, Kind]]:
    """jieba's words, less the names and things among them that could be a remedy."""
    for word, count, part in _dictionary():
        is_thing = part.startswith(_THINGS)
        if len(word) == 1 and (is_thing or count < _USED_ALONE):
            continue
        if count >= _FAMILIAR:
            suspect = is_thing and word.endswith(heads)
        else:
            suspect = part.startswith(_NAMES) or word.endswith(heads) or bool(herbal & {*word})
        if not suspect:
            yield word, Kind.JOINING if part.startswith(_JOINING) else Kind.PLAIN


def _dictionary() -> Iterator[tuple[str, int, str]]:
    spec = find_spec("jieba")
    assert spec is not None
    assert spec.origin is not None
    with Path(spec.origin).with_name("dict.txt").open(encoding="utf-8") as lines:
        for word, count, part in map(str.split, lines):
            if int(count) >= _USED:
                yield word, int(count), part
