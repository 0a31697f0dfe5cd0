"""What the pack says about each finding under one candidate, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from agent.differentiation import statistics
from agent.differentiation.elements import Tally
from agent.differentiation.force import of_reference, skill_signs
from agent.differentiation.workup import Claim, Knowledge, Reference, Workup
from knowledge.messages import Text, join

_COMPLAINT = 0.05
#: What a denial counts for beside a contrary sign: when asked for, when noted, and in a template.
_ANSWERED, _NOTED, _ROUTINE = 3.0, 1.0, 0.5
_EXAMPLES = 3
#: A syndrome whose own standard fits this well needs no other proof of its nature.
_TEXTBOOK_FIT = 0.55


class Argument(NamedTuple):
    finding: str
    weight: float
    key: bool
    reason: Text
    entry: str


@dataclass(frozen=True, slots=True)
class Advocate:
    claim: Claim
    workup: Workup
    knowledge: Knowledge

    def supporting(self) -> Iterator[Argument]:
        """The weights say how the force is shared."""
        for reference in self.claim.references:
            yield from self._by_complaint(reference)
            yield from self._by_standard(reference)
        for tally in self.claim.tallies:
            yield from self._by_element(tally)
        for skill, clue in skill_signs(self.claim, self.workup):
            reason = self.knowledge.say("skill_sign", skill=skill.scope.label)
            entry = f"skills/{skill.scope.name}"
            yield Argument(clue.finding, self.knowledge.tuning.skill, True, reason, entry)

    def opposing(self) -> Iterator[Argument]:
        """Each weight is the share of the force that it takes away."""
        for tally in self.claim.tallies:
            for finding, weight in tally.against.items():
                reason = self.knowledge.about_element("points_away", tally.element)
                share = weight * self.knowledge.tuning.opposition
                yield Argument(finding, share, False, reason, f"elements/{tally.element}")
        for reference in self.claim.references:
            if reference.own:
                yield from self._contrary_signs(reference)
                yield from self._denials(reference)

    def doubt(self) -> Text | None:
        """Why no finding can be key: a complaint alone says nothing of the illness's nature."""
        evidence, knowledge = self.workup.evidence, self.knowledge
        if evidence.abnormal < 2:
            return knowledge.say("too_little")
        for name in knowledge.elements_of(self.claim.syndrome):
            element = knowledge.elements[name]
            if element.sex and self.workup.case.facts.sex not in (None, element.sex):
                return knowledge.say("other_sex", element=element.label)
        natures = [tally for tally in self.claim.tallies if tally.is_nature]
        if evidence.is_thin or not natures or any(t.key or len(t.support) > 1 for t in natures):
            return None
        if any(
            r.own and self.workup.fit(r.standard) >= _TEXTBOOK_FIT for r in self.claim.references
        ):
            return None
        element = knowledge.elements[natures[0].element]
        signs = join(knowledge.pack.findings[sign].label for sign in element.key[:_EXAMPLES])
        return knowledge.say("unproven", element=element.label, signs=signs)

    def _by_complaint(self, reference: Reference) -> Iterator[Argument]:
        """Every presentation of a disease accounts for its complaint, so this separates none."""
        standard, reason = reference.standard, self.knowledge.say("complaint")
        if standard.disease and reference.own:
            for finding in self.workup.complaints[standard.disease]:
                yield Argument(finding, _COMPLAINT, True, reason, standard.entry)

    def _by_standard(self, reference: Reference) -> Iterator[Argument]:
        standard, say = reference.standard, self.knowledge.say
        matches = standard.profile.matches(self.workup.evidence)
        total, entry = sum(weight for _, weight in matches), standard.entry
        worth = of_reference(reference, self.workup, self.knowledge.tuning)
        chief, other = say("chief_sign"), say("sign")
        if not reference.own:
            other = say("kin_sign", syndrome=self.knowledge.label(standard.syndrome))
        for clue, weight in matches:
            key = reference.own and not standard.key.isdisjoint(clue.implied)
            yield Argument(
                clue.finding, worth * weight / total, key, chief if key else other, entry
            )

    def _by_element(self, tally: Tally) -> Iterator[Argument]:
        knowledge = self.knowledge
        written = knowledge.about_element("points_to", tally.element), f"elements/{tally.element}"
        total = sum(tally.support.values())
        for finding, weight in tally.support.items():
            reason, entry = written
            if term := tally.sampled.get(finding):
                label = knowledge.elements[tally.element].label
                reason = statistics.describe(knowledge.anchor, term, label, knowledge.say)
                entry = "anchors/statistics"
            share = tally.worth * tally.strength * weight / total
            yield Argument(finding, share, finding in tally.key, reason, entry)

    def _contrary_signs(self, reference: Reference) -> Iterator[Argument]:
        knowledge, reach = self.knowledge, reference.standard.profile.reach
        share = knowledge.tuning.contradiction * reference.say
        for clue in self.workup.evidence.clues:
            if contrary := [
                term for term in knowledge.lexicon.excluded(clue.term) if term in reach
            ]:
                sign = knowledge.pack.findings[min(contrary)].label
                reason = knowledge.say("against_sign", sign=sign)
                yield Argument(clue.finding, share, False, reason, reference.standard.entry)

    def _denials(self, reference: Reference) -> Iterator[Argument]:
        """A chief sign that is denied, or any sign that was asked about and is absent."""
        knowledge, standard = self.knowledge, reference.standard
        share = knowledge.tuning.contradiction * reference.say
        for term, finding in self.workup.evidence.denied.items():
            answered = finding.span is None
            chief = (term in knowledge.lexicon.implied(sign) for sign in standard.key)
            if term in standard.profile.reach and (answered or any(chief)):
                manner = _ANSWERED if answered else _ROUTINE if finding.routine else _NOTED
                reason = knowledge.say("denied_sign")
                yield Argument(finding.id, share * manner, False, reason, standard.entry)
