"""What a stretch of words that names no herb is about."""

from collections.abc import Callable

from knowledge.loader import Pack
from knowledge.schema.formula import Formula
from safety.prescription.reading.wording import wording

#: Few herb names are longer.
LONGEST_NAME = 6
_LONGEST_TITLE = 16


class ProseReader:
    def __init__(self, pack: Pack, is_clinical: Callable[[str], bool]) -> None:
        self.patterns = wording(pack).prose
        self._pack = pack
        self._is_clinical = is_clinical

    def is_title(self, text: str) -> bool:
        ending = text[-_LONGEST_TITLE:]
        return bool(self.patterns.title.search(ending)) and not self._is_directions(ending[-2:])

    def is_understood(self, text: str) -> bool:
        """Whether it is about the patient or the taking, and so not a herb that we do not know."""
        return bool(
            self._is_directions(text)
            or self.patterns.narrative.search(text)
            or self.patterns.measured.search(text)
            or self._is_clinical(text)
        )

    def can_precede_herb(self, lead: str) -> bool:
        """Whether `lead`, typed straight before a herb's name, is no part of that name."""
        return len(lead) >= LONGEST_NAME - 1 or self.is_title(lead) or self.is_understood(lead)

    def takes_weight(self, text: str) -> bool:
        """Whether a weight after it belongs to the patient or a drug."""
        return bool(self.patterns.measured.search(text)) or self._is_clinical(text)

    def formula(self, title: str) -> Formula | None:
        """The formula whose name ends `title`."""
        ending = title[-_LONGEST_TITLE * 2 :].replace(" ", "")
        found = (self._pack.formulas.find(ending[start:]) for start in range(len(ending)))
        return next(filter(None, found), None)

    def _is_directions(self, text: str) -> bool:
        return bool(self.patterns.directions.search(text))
