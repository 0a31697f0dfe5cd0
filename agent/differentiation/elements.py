"""How much each finding says for or against each syndrome element."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from agent.differentiation.evidence import Evidence
from agent.differentiation.standards import Profiler
from knowledge.loader import Pack
from knowledge.schema.element import Element

KEY, SUPPORTING, SLIGHT, OPPOSING = 1.0, 0.6, 0.25, -0.5

#: By term, then by element.
Weights = Mapping[str, Mapping[str, float]]


@dataclass(slots=True)
class Tally:
    """What one case says about one element: a signed weight for each finding."""

    element: str
    weights: dict[str, float] = field(default_factory=dict)
    #: The findings that are more than slight.
    key: set[str] = field(default_factory=set)

    @property
    def support(self) -> float:
        return sum(weight for weight in self.weights.values() if weight > 0)

    @property
    def net(self) -> float:
        return sum(self.weights.values())

    @property
    def damping(self) -> float:
        """Scales the weights so that each further sign of one element adds less."""
        support = self.support
        return math.log1p(support) / support if support else 1.0


def build_weights(pack: Pack) -> Weights:
    profiler = Profiler(pack)
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for element in pack.entries("elements", Element).values():
        for signs, weight in (
            (element.opposing, OPPOSING),
            (element.slight, SLIGHT),
            (element.supporting, SUPPORTING),
            (element.key, KEY),
        ):
            for term in profiler.terms(signs):
                weights[term][element.name] = weight
    return dict(weights)


def tally(
    evidence: Evidence, weights: Weights, elements: Mapping[str, Element]
) -> dict[str, Tally]:
    """Every element's tally. A general element has that of its best-supported member."""
    tallies = {name: Tally(name) for name in elements}
    for clue in evidence.clues:
        strongest: dict[str, float] = {}
        for term in sorted(clue.implied):
            for name, weight in weights.get(term, {}).items():
                if abs(weight) > abs(strongest.get(name, 0.0)):
                    strongest[name] = weight
        for name, weight in strongest.items():
            tallies[name].weights[clue.finding] = weight * clue.weight
            if weight >= SUPPORTING:
                tallies[name].key.add(clue.finding)
    for element in elements.values():
        if element.any_of:
            members = (tallies[name] for name in element.any_of)
            tallies[element.name] = max(members, key=lambda member: member.net)
    return tallies
