"""What more is asked of a given candidate, which unlike a retrieved one may be about anything."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from agent.differentiation.arguments import Argument
from agent.differentiation.casebook.precedent import Precedent
from agent.differentiation.casebook.traits import of_conclusion
from agent.differentiation.casebook.vectors import Array, read_fit
from agent.differentiation.mentions import Mentions, build_mention_reader
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.messages import Text, join
from knowledge.normalise import fold
from knowledge.schema.element import Manifestation
from knowledge.schema.judging import CheckName

_NAMES_KEPT = 512
_WARMTH = {"heat": 1, "cold": -1}
_EXAMPLES = 3
#: The share of the force that goes to a promised sign, where a well-shown element has about 1.
_SHOWN = 0.15


class Check(NamedTuple):
    name: CheckName
    #: Times its worth, this is added to the logarithm of the candidate's force.
    value: float
    reason: Text


class Wording(NamedTuple):
    #: The candidate folded, less its closing 证.
    bare: str
    manifestations: tuple[Manifestation, ...]
    #: Its place among the casebook's conclusions.
    vector: Array


class Plausibility:
    def __init__(self, knowledge: Knowledge) -> None:
        pack = knowledge.pack
        self._knowledge = knowledge
        self._reader = pack.compiled(build_mention_reader)
        self._casebook = pack.compiled(read_fit)
        self._wording = lru_cache(_NAMES_KEPT)(self._read)
        self._warmth = {
            element.name: _WARMTH[principle]
            for element in knowledge.elements.values()
            for principle in element.principles
            if principle in _WARMTH
        }

    def examinations(self, claims: Mapping[str, Claim], workup: Workup) -> dict[str, "Examination"]:
        """By candidate."""
        mentions = self._reader.read(workup.case.text)
        precedent = Precedent(self._casebook, workup, mentions, self._knowledge)
        # How far the case as a whole leans to heat. Near 0 when heat and cold are mixed.
        hot, cold = (
            max(workup.tallies[name].credit for name, its in self._warmth.items() if its == side)
            for side in _WARMTH.values()
        )
        return {
            name: Examination(
                claim,
                self._wording(name),
                self._warmth_of(claim),
                workup,
                mentions,
                precedent,
                hot - cold,
                self._knowledge,
            )
            for name, claim in claims.items()
        }

    def _warmth_of(self, claim: Claim) -> float:
        return fmean([self._warmth[name] for name in claim.natures if name in self._warmth] or [0])

    def _read(self, candidate: str) -> Wording:
        knowledge = self._knowledge
        return Wording(
            knowledge.phrases.bare(fold(candidate)),
            knowledge.promised_by(candidate),
            self._casebook.conclusions.sum(of_conclusion(candidate, knowledge)),
        )


@dataclass(frozen=True, slots=True)
class Examination:
    """The checks of one given candidate."""

    claim: Claim
    wording: Wording
    #: From -1 for a candidate of cold to 1 for one of heat.
    warmth: float
    workup: Workup
    mentions: Mentions
    precedent: Precedent
    #: The same for the case.
    heat: float
    knowledge: Knowledge

    def checks(self) -> Iterator[Check]:
        yield Check("casebook", *self.precedent.weigh(self.wording.vector))
        yield from self._unmet()
        yield self._hint()
        yield self._temperature()
        echo = self.mentions.echo(self.wording.bare)
        yield Check("echo", sum(echo.values()), self.knowledge.say("echo", words=join(echo)))

    def arguments(self) -> Iterator[Argument]:
        """A finding that the candidate promises supports it, whatever its elements."""
        implying = self.workup.evidence.implying
        for each in self.wording.manifestations:
            clues = (clue for sign in each.signs for clue in implying.get(sign, ()))
            weights = {clue.finding: _SHOWN * self.workup.emphasis[clue.finding] for clue in clues}
            reason = self.knowledge.say("shows", mechanism=each.label)
            yield Argument(reason, f"manifestations/{each.name}", weights, weights)

    def _unmet(self) -> list[Check]:
        """One broken promise costs as much as several."""
        say = self.knowledge.say
        return [
            Check("unmet", 1, say("unmet", mechanism=each.label, signs=self._labels(each.signs)))
            for each in self.wording.manifestations
            if self.workup.evidence.terms.isdisjoint(each.signs)
        ][:1]

    def _hint(self) -> Check:
        """A hint counts as far as the findings leave its element open."""
        mentions, knowledge = self.mentions, self.knowledge
        hinted = [tally for tally in self.claim.tallies if tally.element in mentions.hints]
        total = sum(mentions.hint(tally.element) * (1 - tally.strength) for tally in hinted)
        named = dict.fromkeys(name for tally in hinted for name in mentions.hints[tally.element])
        elements = join(knowledge.elements[tally.element].label for tally in hinted)
        return Check(
            "hint",
            total / math.pow(len(self.claim.tallies) or 1, knowledge.tuning.breadth),
            knowledge.say("hinted", mentions=join(named), elements=elements),
        )

    def _temperature(self) -> Check:
        say, value = self.knowledge.say, self.heat * self.warmth
        side = say("heat" if self.heat > 0 else "cold")
        return Check("temperature", value, say("sides" if value > 0 else "sides_not", side=side))

    def _labels(self, terms: Sequence[str]) -> Text:
        return join(self.knowledge.pack.findings[term].label for term in terms[:_EXAMPLES])
