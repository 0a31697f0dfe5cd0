"""What more is asked of a given candidate, which unlike a retrieved one may be about anything."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from agent.differentiation.mentions import Mentions, build_mention_reader
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.normalise import fold
from knowledge.schema.element import Manifestation

_NAMES_KEPT = 2048
_WARMTH = {"heat": 1, "cold": -1}


class Wording(NamedTuple):
    #: The candidate folded, less its closing 证.
    bare: str
    #: What it promises, as 胃失和降 promises vomiting or belching.
    manifestations: tuple[Manifestation, ...]


class Plausibility:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._reader = knowledge.pack.compiled(build_mention_reader)
        self._manifestations = [
            (word, each)
            for each in knowledge.pack.entries("manifestations", Manifestation).values()
            for word in (each.name, *each.words)
        ]
        self._wording = lru_cache(_NAMES_KEPT)(self._read)
        self._warmth = {
            element.name: _WARMTH[principle]
            for element in knowledge.elements.values()
            for principle in element.principles
            if principle in _WARMTH
        }

    def factors(self, claims: Mapping[str, Claim], workup: Workup) -> dict[str, float]:
        """By candidate, what its force is multiplied by."""
        if not workup.case.candidates:
            return dict.fromkeys(claims, 1.0)
        worth = self._knowledge.tuning.given
        mentions, heat = self._reader.read(workup.case.text), self._heat(workup)
        return {
            candidate: math.exp(
                worth.hint * _hinted(claim, mentions)
                + worth.echo * mentions.echo(self._wording(candidate).bare)
                + worth.temperature * heat * self._warmth_of(claim)
                - worth.unmet * self._is_unmet(candidate, workup)
                - worth.unfounded * sum(not tally.key for tally in claim.tallies)
            )
            for candidate, claim in claims.items()
        }

    def _read(self, candidate: str) -> Wording:
        phrase = fold(candidate)
        named = tuple(each for word, each in self._manifestations if word in phrase)
        return Wording(self._knowledge.phrases.bare(phrase), named)

    def _is_unmet(self, candidate: str, workup: Workup) -> bool:
        terms, promised = workup.evidence.terms, self._wording(candidate).manifestations
        return any(terms.isdisjoint(each.signs) for each in promised)

    def _heat(self, workup: Workup) -> float:
        """How far the case as a whole leans to heat. Near 0 when heat and cold are mixed."""
        hot, cold = (
            max(workup.tallies[name].credit for name, its in self._warmth.items() if its == side)
            for side in _WARMTH.values()
        )
        return hot - cold

    def _warmth_of(self, claim: Claim) -> float:
        return _mean([self._warmth[name] for name in claim.natures if name in self._warmth])


def _hinted(claim: Claim, mentions: Mentions) -> float:
    """A hint counts as far as the findings leave its element open."""
    return _mean([mentions.hint(tally.element) * (1 - tally.strength) for tally in claim.tallies])


def _mean(values: Sequence[float]) -> float:
    return sum(values) / (len(values) or 1)
