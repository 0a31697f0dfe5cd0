"""Weighs the findings for and against one candidate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from agent.differentiation import statistics
from agent.differentiation.elements import Tally
from agent.differentiation.workup import Claim, Knowledge, Reference, Workup
from knowledge.messages import Text, join

_COMPLAINT = 0.05
#: What a denial counts for beside a contrary sign: when asked for, when noted, and in a template.
_ANSWERED, _NOTED, _ROUTINE = 3.0, 1.0, 0.5


@dataclass(slots=True)
class Argument:
    """One thing that the pack says about one finding under one candidate."""

    finding: str
    weight: float
    key: bool
    reason: Text
    entry: str


@dataclass(frozen=True, slots=True)
class Weighing:
    claim: Claim
    workup: Workup
    knowledge: Knowledge

    def force(self) -> float:
        """The total weight of the support, which the supporting findings share.

        Independent lines of evidence multiply, as likelihood ratios do. An element with less
        evidence than chance lowers the force, so a long phrase gains nothing by claiming more.
        """
        tuning = self.knowledge.tuning
        credits = [self._worth(tally) * tally.credit for tally in self.claim.tallies] or [0.0]
        elements = sum(credits) / len(credits) ** tuning.breadth + tuning.weakest * min(credits)
        standards = sum(map(self._reference_worth, self.claim.references))
        skills = sum(argument.weight for argument in self._by_skills())
        return math.exp(elements + standards + skills + self._coverage() + self._prior())

    def supporting(self) -> Iterator[Argument]:
        for reference in self.claim.references:
            yield from self._by_complaint(reference)
            yield from self._by_standard(reference)
        for tally in self.claim.tallies:
            yield from self._by_element(tally)
        yield from self._by_skills()

    def opposing(self) -> Iterator[Argument]:
        """Each weight is the share of the force that it takes away."""
        for tally in self.claim.tallies:
            label = self.knowledge.elements[tally.element].label
            for finding, weight in tally.against.items():
                reason = self.knowledge.say("points_away", elements=label)
                share = weight * self.knowledge.tuning.opposition
                yield Argument(finding, share, False, reason, f"elements/{tally.element}")
        for reference in self.claim.references:
            if reference.own:
                yield from self._contradictions(reference)

    def doubt(self) -> Text | None:
        """Why no finding can be key: a complaint alone says nothing of the illness's nature."""
        evidence, say = self.workup.evidence, self.knowledge.say
        if evidence.abnormal < 2:
            return say("too_little")
        natures = [tally for tally in self.claim.tallies if not self._is_location(tally)]
        if evidence.is_thin or not natures or any(t.key or len(t.support) > 1 for t in natures):
            return None
        element = self.knowledge.elements[natures[0].element]
        signs = join(self.knowledge.pack.findings[sign].label for sign in element.key[:3])
        return say("unproven", element=element.label, signs=signs)

    def _by_complaint(self, reference: Reference) -> Iterator[Argument]:
        """Every presentation of a disease accounts for its complaint, so this separates none."""
        disease = reference.standard.disease
        if disease and reference.own:
            label = self.knowledge.pack.diseases[disease].label
            reason = self.knowledge.say("complaint", disease=label)
            complaints = self.knowledge.finder.diseases[disease].complaints
            for clue in self.workup.evidence.clues:
                if any(terms <= clue.implied for terms in complaints):
                    yield Argument(clue.finding, _COMPLAINT, True, reason, reference.standard.entry)

    def _coverage(self) -> float:
        explained = {finding for tally in self.claim.tallies for finding in tally.support}
        return (
            self.knowledge.tuning.coverage * len(explained) / (1 + len(self.workup.evidence.clues))
        )

    def _prior(self) -> float:
        """Common things are common. Whoever gives a list has already weighed that."""
        if self.workup.case.candidates:
            return 0.0
        tuning, syndrome = self.knowledge.tuning, self.claim.syndrome
        own = (s.disease for s in self.workup.presentations if s.disease and s.syndrome == syndrome)
        listed = max((self.workup.diseases[disease] for disease in own), default=0.0)
        diseases = self.knowledge.standards.commonness.get(syndrome, 0)
        return tuning.listed * listed + tuning.commonness * math.log1p(diseases)

    def _by_standard(self, reference: Reference) -> Iterator[Argument]:
        standard = reference.standard
        matches = standard.profile.matches(self.workup.evidence)
        total = sum(weight for _, weight in matches)
        worth, name = self._reference_worth(reference), self._name(reference)
        chief = self.knowledge.say("chief_sign", standard=name)
        other = self.knowledge.say("sign", standard=name)
        for clue, weight in matches:
            key = reference.own and not standard.key.isdisjoint(clue.implied)
            reason = chief if key else other
            yield Argument(clue.finding, worth * weight / total, key, reason, standard.entry)

    def _by_element(self, tally: Tally) -> Iterator[Argument]:
        label = self.knowledge.elements[tally.element].label
        points_to = self.knowledge.say("points_to", elements=label)
        total = sum(tally.support.values())
        for finding, weight in tally.support.items():
            reason, entry = points_to, f"elements/{tally.element}"
            if term := tally.sampled.get(finding):
                reason = statistics.describe(self.knowledge.anchor, term, label, self.knowledge.say)
                entry = "anchors/statistics"
            share = self._worth(tally) * tally.strength * weight / total
            yield Argument(finding, share, finding in tally.key, reason, entry)

    def _by_skills(self) -> Iterator[Argument]:
        for skill in self.workup.skills:
            signs = skill.signs.get(self.claim.syndrome, ())
            for clue in self.workup.evidence.clues if signs else ():
                if not clue.implied.isdisjoint(signs):
                    reason = self.knowledge.say("skill_sign", skill=skill.scope.label)
                    weight, entry = self.knowledge.tuning.skill, f"skills/{skill.scope.name}"
                    yield Argument(clue.finding, weight, True, reason, entry)

    def _contradictions(self, reference: Reference) -> Iterator[Argument]:
        standard, evidence, say = reference.standard, self.workup.evidence, self.knowledge.say
        share = self.knowledge.tuning.contradiction * reference.say
        for clue in evidence.clues:
            if (
                contrary := self.knowledge.lexicon.excluded(clue.term)
                & standard.profile.reach.keys()
            ):
                sign = self.knowledge.pack.findings[min(contrary)].label
                reason = say("against_sign", standard=self._name(reference), sign=sign)
                yield Argument(clue.finding, share, False, reason, standard.entry)
        expected = set().union(*map(self.knowledge.lexicon.implied, standard.key))
        for term, finding in evidence.denied.items():
            answered = finding.span is None
            if term in expected or (answered and term in standard.profile.reach):
                reason = say("denied_sign", standard=self._name(reference))
                manner = _ANSWERED if answered else _ROUTINE if finding.routine else _NOTED
                yield Argument(finding.id, share * manner, False, reason, standard.entry)

    def _reference_worth(self, reference: Reference) -> float:
        tuning = self.knowledge.tuning
        worth = tuning.particular if reference.standard.disease else tuning.general
        # Squared, so that a textbook picture decides and a loose resemblance does not.
        return worth * reference.say * self.workup.fit(reference.standard) ** 2

    def _worth(self, tally: Tally) -> float:
        return self.knowledge.tuning.location if self._is_location(tally) else 1.0

    def _is_location(self, tally: Tally) -> bool:
        return self.knowledge.elements[tally.element].kind == "location"

    def _name(self, reference: Reference) -> Text:
        standard = reference.standard
        name = self.knowledge.label(standard.syndrome)
        if standard.disease:
            disease = self.knowledge.pack.diseases[standard.disease].label
            name = self.knowledge.say("in_disease", disease=disease, syndrome=name)
        return name if reference.own else self.knowledge.say("kin", standard=name)
