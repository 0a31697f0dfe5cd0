"""What the pack says about the findings under one candidate, and why."""

from collections.abc import Container, Iterator, Mapping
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
#: Nor does a given candidate of this force, which has paid for its unproven natures already.
_PLAUSIBLE = 1.1


class Argument(NamedTuple):
    """One reason, and the findings that it holds for."""

    reason: Text
    entry: str
    #: By finding.
    weights: Mapping[str, float]
    #: The findings that it makes key.
    key: Container[str] = ()


@dataclass(frozen=True, slots=True)
class Advocate:
    claim: Claim
    workup: Workup
    knowledge: Knowledge

    def supporting(self) -> Iterator[Argument]:
        """The weights say how the force is shared."""
        knowledge = self.knowledge
        for reference in self.claim.references:
            yield from self._by_standard(reference)
        for tally in self.claim.tallies:
            yield from self._by_element(tally)
        for skill, clue in skill_signs(self.claim, self.workup):
            reason = knowledge.say("skill_sign", skill=skill.scope.label)
            weights = {clue.finding: knowledge.tuning.skill}
            yield Argument(reason, f"skills/{skill.scope.name}", weights, weights)

    def opposing(self) -> Iterator[Argument]:
        """Each weight is the share of the force that it takes away."""
        share = self.knowledge.tuning.opposition
        for tally in self.claim.tallies:
            if tally.against:
                reason = self.knowledge.about_element("points_away", tally.element)
                weights = {finding: share * weight for finding, weight in tally.against.items()}
                yield Argument(reason, f"elements/{tally.element}", weights)
        for reference in self.claim.references:
            if reference.own:
                yield from self._contrary_signs(reference)
                yield from self._denials(reference)

    def doubt(self, force: float) -> Text | None:
        """Why no finding can be key: a complaint alone says nothing of the illness's nature."""
        evidence, knowledge = self.workup.evidence, self.knowledge
        if evidence.abnormal < 2:
            return knowledge.say("too_little")
        for name in knowledge.elements_of(self.claim.syndrome):
            element = knowledge.elements[name]
            if element.sex and self.workup.case.facts.sex not in (None, element.sex):
                return knowledge.say("other_sex", element=element.label)
        natures = [tally for tally in self.claim.tallies if tally.is_nature]
        if evidence.is_thin or not natures or any(t.key or len(t.grounds) > 1 for t in natures):
            return None
        if any(r.own and r.fit >= _TEXTBOOK_FIT for r in self.claim.references):
            return None
        if self.workup.case.candidates and force >= _PLAUSIBLE:
            return None
        element = knowledge.elements[natures[0].element]
        signs = join(knowledge.pack.findings[sign].label for sign in element.all_signs[:_EXAMPLES])
        return knowledge.say("unproven", element=element.label, signs=signs)

    def _by_standard(self, reference: Reference) -> Iterator[Argument]:
        standard, say = reference.standard, self.knowledge.say
        matches, entry = standard.profile.matches(self.workup.evidence), standard.entry
        total = sum(weight for _, weight in matches)
        scale = of_reference(reference, self.workup.worths) / (total or 1)
        chief: dict[str, float] = {}
        others: dict[str, float] = {}
        for clue, weight in matches:
            is_chief = reference.own and not standard.key.isdisjoint(clue.implied)
            (chief if is_chief else others)[clue.finding] = scale * weight
        if not reference.own:
            yield Argument(
                self.knowledge.about_syndrome("kin_sign", standard.syndrome), entry, others
            )
            return
        yield Argument(say("chief_sign"), entry, chief, chief)
        yield Argument(say("sign"), entry, others)
        if standard.disease:
            # Every presentation of a disease accounts for its complaint, so this separates none.
            complaint = dict.fromkeys(self.workup.complaints[standard.disease], _COMPLAINT)
            yield Argument(say("complaint"), entry, complaint, complaint)

    def _by_element(self, tally: Tally) -> Iterator[Argument]:
        knowledge = self.knowledge
        scale = tally.worth * tally.strength / (sum(tally.support.values()) or 1)
        weights = {finding: scale * weight for finding, weight in tally.support.items()}
        for finding, term in tally.sampled.items():
            label = knowledge.elements[tally.element].label
            reason = statistics.describe(knowledge.anchor, term, label, knowledge.say)
            yield Argument(reason, "anchors/statistics", {finding: weights.pop(finding)})
        reason = knowledge.about_element("points_to", tally.element)
        yield Argument(reason, f"elements/{tally.element}", weights, tally.key)

    def _contrary_signs(self, reference: Reference) -> Iterator[Argument]:
        knowledge, reach = self.knowledge, reference.standard.profile.reach
        share = knowledge.tuning.contradiction * reference.say
        for finding, excluded in self.workup.evidence.excluded.items():
            if not excluded.isdisjoint(reach):
                sign = knowledge.pack.findings[min(excluded.intersection(reach))].label
                reason = knowledge.say("against_sign", sign=sign)
                yield Argument(reason, reference.standard.entry, {finding: share})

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
                yield Argument(reason, standard.entry, {finding.id: share * manner})
