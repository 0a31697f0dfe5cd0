"""What a stretch of words that is not in the vocabulary is about."""

from collections.abc import Callable

from knowledge.loader import Pack
from knowledge.schema.formula import Formula
from safety.prescription.reading.harmless import Harmless
from safety.prescription.reading.vocabulary import build_vocabulary, key
from safety.prescription.reading.wording import wording

# Few names are longer, in characters or in words of pinyin.
_LONGEST_NAME, _MOST_WORDS = 6, 5
_LONGEST_TITLE = 24


class ProseReader:
    def __init__(self, pack: Pack, is_clinical: Callable[[str], bool]) -> None:
        """`is_clinical` says whether some words name a sign, an illness or a drug."""
        self.patterns = wording(pack).prose
        self.is_clinical = is_clinical
        self.harmless = Harmless(pack)
        self._pack = pack
        self._vocabulary = pack.compiled(build_vocabulary)

    def is_title(self, text: str) -> bool:
        ending = text[-_LONGEST_TITLE:]
        return bool(self.patterns.title.search(ending)) and not self.patterns.no_title.search(
            ending
        )

    def is_varied(self, title: str) -> bool:
        """Whether a title ends in 加减, and so only says what the list was made from."""
        found = self.patterns.title.search(title[-_LONGEST_TITLE:])
        return bool(found and found["varied"])

    def is_short(self, text: str) -> bool:
        return len(text.split()) <= _MOST_WORDS if text.isascii() else len(text) <= _LONGEST_NAME

    def is_herb_like(self, text: str) -> bool:
        return len(text) > 1 and self.is_short(text) and bool(self.patterns.herb_like.search(text))

    def is_understood(self, text: str) -> bool:
        """Whether it is about the patient or the taking, and so not a herb that we do not know."""
        patterns = self.patterns
        if noted := patterns.noted.fullmatch(text):
            text = noted["name"]
        known = (patterns.directions, patterns.narrative, patterns.measured)
        is_told = any(pattern.search(text) for pattern in known)
        return is_told or self.is_direction(text) or self.is_clinical(text)

    def is_direction(self, text: str) -> bool:
        """Whether every word of it is a harmless direction."""
        return not self.harmless.residue(text, ["direction"])

    def can_precede_herb(self, lead: str) -> bool:
        """Whether `lead`, typed straight before a herb's name, is no part of that name."""
        if len(lead) >= _LONGEST_NAME - 1 or self.patterns.narrative.search(lead):
            return True
        is_told = self.patterns.directions.search(lead) or self.patterns.food.search(lead)
        return len(lead) > 1 and bool(is_told or self.is_title(lead) or self.is_clinical(lead))

    def herbs_named(self, text: str) -> list[tuple[str, ...]]:
        """For each name inside it, the herbs that it may be. None if it says they are not given."""
        if text.isascii() or self.patterns.not_given.search(text):
            return []
        return [word.herbs for start, end, word in self._vocabulary.names(text) if end - start > 1]

    def footnotes_within(self, text: str) -> list[str]:
        """Finds the 先煎 of 开水先煎, and not that of 不必先煎."""
        return [
            word.text
            for start, end, word in self._vocabulary.words(text)
            if word.kind == "footnote"
            and end - start > 1
            and not self.patterns.denial.search(text[max(0, start - 4) : start])
        ]

    def formula(self, title: str) -> Formula | None:
        """The formula whose name ends `title`."""
        ending = key(title[-_LONGEST_TITLE:])
        found = (self._pack.formulas.find(ending[start:]) for start in range(len(ending)))
        return next(filter(None, found), None)
