"""Which herb a name means, once its prefixes, suffixes and footnotes are counted."""

from dataclasses import dataclass, replace
from functools import lru_cache

from knowledge.loader import Pack
from knowledge.prescribing import naming
from safety.prescription.reading.vocabulary import PREFIXES, SUFFIXES, Word


@dataclass(frozen=True, slots=True)
class Name:
    """A name as written. With no herbs it is unknown; with several, ambiguous."""

    word: Word
    marks: tuple[Word, ...] = ()
    #: It names an entry of the pack outright, so that 川乌 is the raw herb.
    is_exact: bool = False

    def has(self, kind: str) -> bool:
        return any(mark.kind == kind for mark in self.marks)

    def marked(self, mark: Word) -> "Name":
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def split(self) -> list["Name"]:
        """One name for each herb: two for 赤白芍, and for 生炙甘草."""
        if self.word.kind == "merged":
            return [Name(Word("herb", herb, (herb,)), self.marks) for herb in self.word.herbs]
        if [mark.kind for mark in self.marks[:2]] == ["raw", "processed"]:
            return [Name(self.word, (mark, *self.marks[2:])) for mark in self.marks[:2]]
        return [self]


class Forms:
    def __init__(self, pack: Pack) -> None:
        self._herbs = pack.herbs
        self._naming = naming(pack)
        self._known = lru_cache(maxsize=4096)(self._options)

    def herbs(self, name: Name) -> tuple[str, ...]:
        """Every herb of the pack that `name` may be."""
        return self._known(name) if name.word.herbs else ()

    def _options(self, name: Name) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._form(herb, name) for herb in name.word.herbs))

    def label(self, name: Name) -> str:
        """How to write it for a dispensary, with the processing that was asked for."""
        herbs = self.herbs(name)
        if len(herbs) != 1:
            return name.word.text
        herb = herbs[0]
        if herb in self._naming.dispensed_processed:
            return self._naming.raw[0] + herb
        # A synonym may carry processing of its own, as 蜜麻黄 and 三七粉 do.
        is_same = herb in name.word.herbs
        kept = [mark for mark in name.marks if is_same or mark.kind in ("powders", "granules")]
        before = "".join(mark.text for mark in kept if mark.kind in PREFIXES)
        after = "".join(mark.text for mark in kept if mark.kind in SUFFIXES)
        return before + (name.word.text if is_same else herb) + after

    def is_assumed(self, name: Name) -> bool:
        """Whether it is read as processed only because nothing says that it is raw."""
        if name.is_exact or self._naming.dispensed_processed.isdisjoint(name.word.herbs):
            return False
        return not name.has("processed") and not self._is_raw(name)

    def is_powder(self, name: Name) -> bool:
        """三七粉 is a powder, and 天花粉 only has the word in its name."""
        powders = self._naming.powders
        is_own_name = any(herb.endswith(powders) for herb in name.word.herbs)
        return name.has("powders") or (name.word.text.endswith(powders) and not is_own_name)

    def _is_raw(self, name: Name) -> bool:
        return name.has("raw") or name.has("fresh") or name.word.text.startswith(self._naming.raw)

    def _form(self, herb: str, name: Name) -> str:
        if self._is_raw(name) and (herb in self._naming.raw_forms or not name.has("fresh")):
            return self._naming.raw_forms.get(herb, herb)
        for mark in name.marks:
            # 蜜炙 + 甘草 is 炙甘草.
            for spelling in (mark.text + herb, mark.text[-1] + herb, herb + mark.text):
                if mark.kind not in ("origins", "grades") and (form := self._herbs.find(spelling)):
                    return form.name
        if name.has("processed") or self.is_assumed(name):
            return self._naming.processed_forms.get(herb, herb)
        return herb
