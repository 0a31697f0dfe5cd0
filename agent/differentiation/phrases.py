"""Takes any syndrome or pathogenesis phrase apart into syndrome elements."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.schema.element import Element, Wording

#: No name is longer. What follows is not read.
_LONGEST_PHRASE = 120
_CLAUSE_END = re.compile("[,;。]")


@dataclass(frozen=True, slots=True)
class Word:
    role: Literal["place", "elements", "substance", "state", "transitive", "failing", "silent"]
    meaning: tuple[str, ...] = ()


@dataclass(frozen=True)
class PhraseReader:
    words: Mapping[str, Word]
    outcomes: Mapping[str, Mapping[str, str]]
    implied: Mapping[str, tuple[str, ...]]
    beside: Mapping[str, Mapping[str, str]]
    places: frozenset[str]
    longest: int
    endings: tuple[str, ...]

    def bare(self, name: str) -> str:
        """A folded name less its closing 证."""
        name = name.strip()
        return next((name.removesuffix(end) for end in self.endings if name.endswith(end)), name)

    def elements(self, phrase: str) -> tuple[str, ...]:
        """In the order of the phrase, each once."""
        text = fold(phrase[:_LONGEST_PHRASE])
        found = [name for clause in _CLAUSE_END.split(text) for name in self._stated(clause)]
        if self.places.issuperset(found):
            found += self._implied(text) or self._unspoken(text)
        for element in dict.fromkeys(found):
            changes = self.beside.get(element, {})
            found = [new for old in found for new in changes.get(old, old).split()]
        return tuple(dict.fromkeys(found))

    def _stated(self, clause: str) -> Iterator[str]:
        words = [word for word in self._split(clause) if word.role != "failing"]
        for position, word in enumerate(words):
            if word.role in ("place", "elements"):
                yield from word.meaning
            elif word.role == "substance":
                yield from self._fate(words, position)
            else:
                yield from self._organ_fate(words, position)

    def _split(self, text: str) -> Iterator[Word]:
        start, previous = 0, None
        while start < len(text):
            size, word = self._word_at(text, start, previous)
            if word and word.role != "silent":
                yield word
            start, previous = start + size, word

    def _word_at(self, text: str, start: int, previous: Word | None) -> tuple[int, Word | None]:
        # 阴虚火旺 holds no 虚火: a state belongs first to the substance before it.
        first = self.words.get(text[start])
        if previous and previous.role == "substance" and first and _is_state(first):
            return 1, first
        for size in range(min(self.longest, len(text) - start), 0, -1):
            if word := self.words.get(text[start : start + size]):
                return size, word
        return 1, None

    def _fate(self, words: list[Word], position: int) -> list[str]:
        """What befalls a substance: the state after it (阴虚), or the verb before it (伤阴)."""
        substance = words[position].meaning[0]
        before = _nearest(words, position, -1)
        after = _nearest(words, position, 1)
        verb = before if before is not None and words[before].role == "transitive" else None
        if after is not None and not _is_state(words[after]):
            after = None
        # In 伤阴耗气 the second verb has an object of its own.
        if verb is not None and (after is None or words[after].role == "transitive"):
            after = verb
        if after is None:
            return []
        return self.outcomes[words[after].meaning[0]].get(substance, "").split()

    def _implied(self, text: str) -> list[str]:
        meanings = (
            meaning for meaning, verbs in self.implied.items() if any(v in text for v in verbs)
        )
        return next(meanings, "").split()

    def _unspoken(self, text: str) -> list[str]:
        """What fails (阴不内守), is harmed (伤脾) or is only named (心阴) is deficient."""
        words = list(self._split(text))
        roles = [word.role for word in words]
        subjects: list[Word] = []
        if "failing" in roles:
            subjects = words[: roles.index("failing")]
        elif roles[-2:] == ["place", "substance"] and self.words.get(text[-1]) == words[-1]:
            subjects = words[-1:]
        outcomes = self.outcomes["depleted"]
        if found := [outcomes[word.meaning[0]] for word in subjects if word.role == "substance"]:
            return found
        return [outcomes["_"]] if Word("transitive", ("depleted",)) in words else []

    def _organ_fate(self, words: list[Word], position: int) -> list[str]:
        """What a state means with no substance beside it, as in 肝郁 and 脾肾两虚."""
        previous = words[position - 1] if position else None
        if previous and previous.role != "place":
            return []
        if words[position].role == "transitive" and position + 1 < len(words):
            return []
        outcomes = self.outcomes[words[position].meaning[0]]
        return outcomes.get(previous.meaning[0] if previous else "_", outcomes.get("_", "")).split()


def _is_state(word: Word) -> bool:
    return word.role in ("state", "transitive")


def _nearest(words: list[Word], position: int, step: int) -> int | None:
    """The closest word on one side that is neither a substance nor a place."""
    position += step
    while 0 <= position < len(words):
        if words[position].role not in ("substance", "place"):
            return position
        position += step
    return None


def _is_composed(element: Element, wording: Wording, words: Mapping[str, Word]) -> bool:
    outcome = any(element.name in outcomes.values() for outcomes in wording.outcomes.values())
    return (outcome or bool(element.any_of)) and all(part in words for part in element.name)


def build_phrase_reader(pack: Pack) -> PhraseReader:
    elements = pack.entries("elements", Element)
    wording = pack.document("wording/phrases.yaml", Wording)
    places = frozenset(name for name, element in elements.items() if element.kind == "location")
    words = dict.fromkeys(wording.silent, Word("silent"))
    for substance, spellings in wording.substances.items():
        words |= dict.fromkeys(spellings, Word("substance", (substance,)))
    for state, spellings in wording.states.items():
        for spelling in spellings:
            transitive = spelling in wording.transitive
            words[spelling] = Word("transitive" if transitive else "state", (state,))
    words |= dict.fromkeys(wording.states["failing"], Word("failing"))
    for element in elements.values():
        word = Word("place" if element.kind == "location" else "elements", (element.name,))
        # 阴虚 is left to the grammar, which also reads 气阴虚; so is 虚 itself.
        if element.kind == "nature" and _is_composed(element, wording, words):
            words |= dict.fromkeys(element.synonyms, word)
        else:
            words |= dict.fromkeys((element.name, *element.synonyms), word)
    for meaning, idioms in wording.idioms.items():
        names = tuple(meaning.split())
        if unknown := set(names) - set(elements):
            raise PackError("wording/phrases.yaml", f"{min(unknown)} is no element")
        word = Word("place" if places.issuperset(names) else "elements", names)
        words |= dict.fromkeys(idioms, word)
    folded = {fold(spelling): word for spelling, word in words.items()}
    longest = max(map(len, folded))
    return PhraseReader(
        folded, wording.outcomes, wording.implied, wording.beside, places, longest, wording.endings
    )
