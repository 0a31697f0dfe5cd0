"""The words that are known to be harmless, and so what is left of a text without them."""

import re
from collections.abc import Iterator, Sequence, Set
from re import Pattern

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from knowledge.schema.entry import Sources, Table

_IDIOM = 4


class Telling(Table):
    words: Pattern[str]
    unless: Pattern[str] | None = None
    #: Only for a woman who may be pregnant or breastfeeding without our knowing.
    of_mothers: bool = False
    #: Even among harmless words, since 肝功能差 is made of them.
    by_itself: bool = False

    def fits(self, clause: str) -> bool:
        return bool(self.words.search(clause)) and not (self.unless and self.unless.search(clause))


class HarmlessWords(Table):
    source: Sources
    directions: str
    direction_patterns: tuple[Pattern[str], ...]
    dosing: Pattern[str]
    story: str
    labels: Pattern[str]
    short_story: int
    telling: tuple[Telling, ...]
    tolerated: Pattern[str]


def harmless_words(pack: Pack) -> HarmlessWords:
    return pack.document("prescription/harmless.yaml", HarmlessWords)


class Harmless:
    def __init__(self, pack: Pack) -> None:
        self.words = harmless_words(pack)
        self._known = pack.compiled(_known)

    def residue(self, text: str, kinds: Sequence[str], read: Set[int] = frozenset()) -> str:
        """The letters of folded `text` that are neither `read` nor in a word of these kinds."""
        matches = (m for pattern in self.words.direction_patterns for m in pattern.finditer(text))
        known = {
            *read,
            *self.places(text, *kinds),
            *(at for m in matches for at in range(*m.span())),
        }
        return "".join(one for at, one in enumerate(text) if one.isalpha() and at not in known)

    def places(self, text: str, *kinds: str) -> set[int]:
        """Where words of these kinds stand: `direction`, `story`, `clinical` or `remedy`."""
        return {
            place
            for start, matches in self._known.by_start(text).items()
            for end, kind in matches
            if kind in kinds
            for place in range(start, end)
        }


def _known(pack: Pack) -> Matcher[str]:
    words = harmless_words(pack)
    remedies = (*pack.herbs.values(), *pack.formulas.values())
    names = (name for remedy in remedies for name in (remedy.name, *remedy.synonyms))
    kinds = {
        "remedy": (name for name in names if len(name) > 1),
        "clinical": _clinical(pack),
        "story": words.story.split(),
        "direction": words.directions.split(),
    }
    return Matcher({fold(word): kind for kind, listed in kinds.items() for word in listed})


def _clinical(pack: Pack) -> Iterator[str]:
    """The pack's illnesses, syndromes, drugs and principles."""
    for table in (pack.diseases, pack.syndromes, pack.conditions, pack.drugs):
        for entry in table.values():
            yield from (entry.name, entry.en, *entry.synonyms)
    for disease in pack.diseases.values():
        yield from disease.western
        yield from (one.label for one in disease.presentations if one.label)
    phrases = [
        *(syndrome.name for syndrome in pack.syndromes.values()),
        *(syndrome.principle for syndrome in pack.syndromes.values()),
        *(formula.actions for formula in pack.formulas.values()),
        *(one for herb in pack.herbs.values() for one in (*herb.actions, *herb.indications)),
    ]
    for phrase in re.findall(r"\w{2,}", " ".join(phrases)):
        # Halves are joined freely: 健脾益气 and 疏肝和胃 give 健脾和胃.
        yield from (phrase[:2], phrase[2:]) if len(phrase) == _IDIOM else (phrase,)
