"""What the rules need to know of the patient, drawn from the facts and the text."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from knowledge.loader import Pack
from knowledge.normalise import Span, fold
from knowledge.prescribing import limits
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding
from safety.prescription.reading.order import Order
from safety.prescription.reading.vocabulary import build_vocabulary, key
from safety.prescription.reading.wording import wording
from safety.prescription.records import Context
from safety.prescription.rules.patient import Patient, root

_MOST_REACTIONS = 40
#: The note reader skips it.
_INVISIBLE = "\N{ZERO WIDTH SPACE}"


class Stated(NamedTuple):
    context: Context
    #: The places in the text that gave a finding, or named an allergen.
    found: frozenset[int]


class Profiler:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._notes = NoteReader(pack)
        self._limits = limits(pack)
        self._vocabulary = pack.compiled(build_vocabulary)

    def stated(self, text: str, order: Order) -> Stated:
        """What the text says about the patient, once the weighed herbs are taken out of it."""
        story = _without(text, order.weighed)
        reading = self._notes.read(story)
        syndromes = tuple(dict.fromkeys(self._syndromes(fold(story))))
        spans = [finding.span for finding in reading.findings if finding.span]
        for said in (*reading.facts.allergies, *reading.facts.harmed_by)[:_MOST_REACTIONS]:
            spans += (match.span() for match in re.finditer(re.escape(said), story))
        findings = tuple(finding.model_copy(update={"span": None}) for finding in reading.findings)
        facts = reading.facts
        if facts.sex == "male" and facts.pregnant:
            # One of the two is misread or mistyped, so both are left open for a review.
            facts = facts.model_copy(update={"sex": None, "pregnant": None})
        return Stated(
            Context(facts=facts, findings=findings, syndromes=syndromes),
            frozenset(place for span in spans for place in range(*span)),
        )

    def _syndromes(self, story: str) -> Iterator[str]:
        for match in self._limits.stated_syndrome.finditer(story):
            yield match[match.lastindex or 0]
        yield from filter(self._pack.syndromes.find, re.findall(r"\w{2,}", story))

    def is_clinical(self, words: str) -> bool:
        """Whether they name a sign, an illness, a syndrome or a Western drug."""
        pack = self._pack
        return bool(
            any(table.find(words) for table in (pack.drugs, pack.conditions))
            or (self._notes.terms(words) and not self._notes.unread_part(words))
            or any(table.find(words) for table in (pack.diseases, pack.syndromes))
        )

    def present(self, findings: Iterable[Finding]) -> frozenset[str]:
        """The findings that are present, with everything that they imply."""
        implied = lexicon(self._pack).implied
        terms = (finding.term for finding in findings if finding.status == "present")
        return frozenset(wider for term in terms for wider in implied(term))

    def patient(self, context: Context, text: str = "") -> Patient:
        facts, pack, folded = context.facts, self._pack, fold(text)
        allergens = {herb: said for said in facts.allergies for herb in self._named(said)}
        harmful = {
            herb: said
            for said in (*self._allergy_clauses(folded), *facts.allergies, *facts.harmed_by)
            for herb in (*self._named(said), *self._akin(said))
        }
        return Patient(
            facts=facts,
            findings=self.present(context.findings),
            conditions=tuple(filter(None, map(pack.conditions.find, facts.conditions))),
            drugs=tuple(filter(None, map(pack.drugs.find, facts.drugs))),
            syndromes=context.syndromes,
            allergens=allergens,
            harmful=harmful,
            days_taken={
                herb: days
                for name, days in sorted(facts.days_taken, key=itemgetter(1))
                for herb in self._roots([name])
            },
            age_mentioned=bool(self._limits.age_words.search(folded)),
            is_older=bool(self._limits.older_words.search(folded)),
            pregnancy_mentioned=bool(self._limits.pregnancy_words.search(folded)),
        )

    def _allergy_clauses(self, text: str) -> Iterator[str]:
        """A second look, so that an allergy which the note reader missed is still reviewed."""
        prose = wording(self._pack).prose
        for clause in re.findall(r"[\w、]{2,40}", text) if prose.allergy.search(text) else ():
            if prose.allergy.search(clause) and not prose.denial.search(clause):
                yield clause

    def _named(self, said: str) -> Iterator[str]:
        """The herbs that `said` names, in all their forms."""
        letters = key(said)
        for start, end, word in self._vocabulary.names(letters):
            is_whole = end - start == len(letters)
            is_name = end - start > (4 if letters.isascii() else 1) or is_whole
            if is_name and letters[start:end] not in self._limits.not_allergens:
                yield from self._roots(word.herbs)
        for allergen in self._limits.allergens:
            if allergen.stated and allergen.words.search(fold(said)):
                yield from self._roots(allergen.herbs)

    def _akin(self, said: str) -> Iterator[str]:
        """The herbs of a formula that `said` names, and those related to what it names."""
        for _, _, word in self._vocabulary.names(key(said)):
            if word.kind == "title" and (formula := self._pack.formulas.find(word.text)):
                yield from self._roots(formula.herbs)
        for allergen in self._limits.allergens:
            if allergen.words.search(fold(said)):
                yield from self._roots(allergen.herbs)

    def _roots(self, names: Iterable[str]) -> Iterator[str]:
        return (root(herb) for herb in map(self._pack.herbs.find, names) if herb)


def _without(text: str, spans: Iterable[Span]) -> str:
    """The text with line breaks for the spans, and everything else in its place."""
    edges = [0, *chain.from_iterable(sorted(set(spans))), len(text)]
    story = ""
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        if any(map(str.isalnum, text[start:end])):
            story += "\n".ljust(start - len(story), _INVISIBLE) if start > len(story) else ""
            story += text[start:end]
    return story
