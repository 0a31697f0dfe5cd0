"""What more is asked of a given candidate, which unlike a retrieved one may be about anything."""

import math
from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean

from agent.differentiation.mentions import Mentions, build_mention_reader
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.normalise import fold
from knowledge.schema.element import Manifestation

_NAMES_KEPT = 2048
_WARMTH = {"heat": 1, "cold": -1}


class Plausibility:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._reader = knowledge.pack.compiled(build_mention_reader)
        self._manifestations = knowledge.pack.entries("manifestations", Manifestation)
        self._promised = lru_cache(_NAMES_KEPT)(self._named_in)
        self._warmth = {
            element.name: _WARMTH[principle]
            for element in knowledge.elements.values()
            for principle in element.principles
            if principle in _WARMTH
        }

    def factors(self, claims: dict[str, Claim], workup: Workup) -> dict[str, float]:
        """By candidate, what its force is multiplied by."""
        if not workup.case.candidates:
            return dict.fromkeys(claims, 1.0)
        worth = self._knowledge.tuning.given
        mentions, heat = self._reader.read(workup.case.text), self._heat(workup)
        return {
            candidate: math.exp(
                worth.hint * _hinted(claim, mentions)
                + worth.echo * mentions.echo(self._knowledge.phrases.bare(fold(candidate)))
                + worth.temperature * heat * self._warmth_of(claim)
                - worth.unmet * self._is_unmet(candidate, workup)
                - worth.unfounded * sum(not tally.key for tally in claim.tallies)
            )
            for candidate, claim in claims.items()
        }

    def _named_in(self, phrase: str) -> tuple[Manifestation, ...]:
        phrase = fold(phrase)
        known = self._manifestations.values()
        return tuple(each for each in known if any(w in phrase for w in (each.name, *each.words)))

    def _is_unmet(self, candidate: str, workup: Workup) -> bool:
        """Whether it promises what the patient lacks, as 胃失和降 promises vomiting or belching."""
        terms = workup.evidence.terms
        return any(terms.isdisjoint(each.signs) for each in self._promised(candidate))

    def _heat(self, workup: Workup) -> float:
        """How far the case as a whole leans to heat. Near 0 when heat and cold are mixed."""
        hot, cold = (
            max(workup.tallies[name].credit for name, its in self._warmth.items() if its == side)
            for side in _WARMTH.values()
        )
        return hot - cold

    def _warmth_of(self, claim: Claim) -> float:
        return _mean(self._warmth[name] for name in claim.natures if name in self._warmth)


def _hinted(claim: Claim, mentions: Mentions) -> float:
    """A hint counts as far as the findings leave its element open."""
    return _mean(mentions.hint(tally.element) * (1 - tally.strength) for tally in claim.tallies)


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0.0])
