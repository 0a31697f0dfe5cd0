"""Words that were read neither as a herb, a dose or a direction, nor as a fact about the patient.

From the first herb on, every letter must be accounted for. A story is too varied for that, so
its unread words count only where they could hide something that a rule needs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.normalise import Span, fold, normalise
from knowledge.prescribing import limits
from knowledge.schema.herb import Herb
from safety.prescription.reading.harmless import Harmless
from safety.prescription.reading.order import Clause
from safety.prescription.reading.vocabulary import build_vocabulary
from safety.prescription.records import Issue
from safety.prescription.rules.issues import Reporter
from safety.prescription.rules.patient import Patient, root

_LONGEST_QUOTE, _MOST_QUOTES = 40, 3
#: How far after a herb's name the story may say that it was tolerated.
_NEARBY = 24
_IN_DIRECTIONS = ("direction", "clinical", "remedy")
#: A formula or a herb that is being taken is no harmless fact.
_IN_STORY = ("direction", "clinical", "story")
_ANYWHERE = (*_IN_STORY, "remedy")


@dataclass(frozen=True)
class Source:
    """A text as typed, and the places in it where the note reader found something."""

    text: str
    found: frozenset[int]

    def read(self, span: Span) -> tuple[str, set[int]]:
        """A stretch of it, normalised, and the places in that which were read."""
        typed = normalise(self.text[slice(*span)])
        places = enumerate(typed.offsets)
        return typed.text, {place for place, offset in places if span[0] + offset in self.found}


class Leftovers:
    def __init__(self, pack: Pack) -> None:
        self._herbs = pack.herbs
        self._harmless = Harmless(pack)
        self._words = self._harmless.words
        self._limits = limits(pack)
        self._vocabulary = pack.compiled(build_vocabulary)
        self._report = Reporter(pack)

    def check(
        self, source: Source, clauses: Sequence[Clause], herbs: Sequence[Herb], patient: Patient
    ) -> Iterator[Issue]:
        story = [clause for clause in clauses if clause.is_story]
        is_short = sum(len(clause.words) for clause in story) <= self._words.short_story
        is_wary = is_short and self._is_wary(herbs, patient)
        unread: dict[str, list[Clause]] = {"directions": [], "story": []}
        for clause in clauses:
            if not clause.is_story and self._is_unread(source, clause):
                unread["directions"].append(clause)
            elif self._may_tell(source, clause, patient) or (
                is_wary and clause.is_story and self._is_blank(source, clause)
            ):
                unread["story"].append(clause)
        for place, found in unread.items():
            if quotes := [_quote(source, clause) for clause in found[:_MOST_QUOTES]]:
                yield self._report(f"unread.{place}", "review", (), words=" / ".join(quotes))
        spoken_of = {name for one in story for name in self._spoken_of(source, one)}
        for herb in herbs:
            if root(herb) in spoken_of - {*patient.allergens, *patient.harmful}:
                yield self._report("unread.herb", "review", [herb.name])

    def _is_wary(self, herbs: Sequence[Herb], patient: Patient) -> bool:
        """Whether any fact at all that was missed could change the verdict."""
        may_be_pregnant = patient.may_be_pregnant(self._limits.fertile)
        return patient.facts.age is None or any(
            self._limits.watched.holds(herb) or (may_be_pregnant and herb.pregnancy)
            for herb in herbs
        )

    def _is_unread(self, source: Source, clause: Clause) -> bool:
        is_dosing = self._words.dosing.search(clause.words)
        return bool(self._residue(source, clause, _IN_DIRECTIONS if is_dosing else _ANYWHERE))

    def _may_tell(self, source: Source, clause: Clause, patient: Patient) -> bool:
        facts, (youngest, oldest) = patient.facts, self._limits.fertile
        may_be_mother = (
            facts.sex != "male"
            and not (facts.pregnant or facts.lactating)
            and (facts.age is None or youngest <= facts.age <= oldest)
        )
        fitting = [
            telling
            for telling in self._words.telling
            if (may_be_mother or not telling.of_mothers) and telling.fits(clause.words)
        ]
        if any(one.by_itself and one.fits(self._unnamed(source, clause)) for one in fitting):
            return True
        return bool(fitting and clause.is_story and self._residue(source, clause, _IN_STORY))

    def _unnamed(self, source: Source, clause: Clause) -> str:
        """The clause, less its findings and the illnesses that it names."""
        text, read = source.read(clause.span)
        read |= self._harmless.places(text, "clinical")
        return "".join(" " if place in read else letter for place, letter in enumerate(text))

    def _is_blank(self, source: Source, clause: Clause) -> bool:
        """Whether it has unknown words, and gave no finding and named no illness."""
        return (
            all(source.found.isdisjoint(range(*span)) for span in clause.prose)
            and len(self._residue(source, clause, _ANYWHERE)) > 1
            and not self._harmless.places(clause.words, "clinical")
        )

    def _residue(self, source: Source, clause: Clause, kinds: Sequence[str]) -> str:
        stretches = map(source.read, clause.prose)
        return "".join(self._harmless.residue(text, kinds, read) for text, read in stretches)

    def _spoken_of(self, source: Source, clause: Clause) -> Iterator[str]:
        """The herbs that it names, unless they are said to have done no harm."""
        for start, end in (*clause.prose, *clause.mentions):
            typed = fold(source.text[start:end])
            for first, last, word in () if typed.isascii() else self._vocabulary.names(typed):
                is_name = last - first > 1 and typed[first:last] not in self._limits.not_allergens
                after = fold(source.text[start + last : start + last + _NEARBY])
                if is_name and not self._words.tolerated.search(after):
                    yield from (root(self._herbs[name]) for name in word.herbs)


def _quote(source: Source, clause: Clause) -> str:
    return source.text[slice(*clause.span)][:_LONGEST_QUOTE]
