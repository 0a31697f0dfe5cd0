"""How much a case's findings say for and against each syndrome element."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from agent.differentiation.evidence import Clue, Evidence
from agent.differentiation.standards import Profiler, build_standards
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.schema.element import Element
from knowledge.schema.judging import Tuning

#: A sign of this weight can make an element stand, and one of this is worth citing for it.
_KEY, _SLIGHT = 0.5, 0.25
#: The weight of an abnormality at the element's own pulse position or part of the tongue.
_AT_ITS_SITE = 0.3
#: The size of an ordinary note, and the place in it of an ordinary symptom.
_USUAL_CLUES, _USUAL_RANK = 12, 4
_TONGUE_AND_PULSE = 1.15
#: How much more a rare sign counts than one that half the patients have.
_RARITY = 0.2


@dataclass(frozen=True)
class ElementWeights:
    #: By term, then by element. A term inherits from its broader terms.
    by_term: Mapping[str, Mapping[str, float]]
    #: The weight that each element gets from a sign drawn at random from the standards.
    by_chance: Mapping[str, float]


@dataclass(slots=True)
class Tally:
    """What one case says about one element."""

    element: str
    is_nature: bool
    #: What it counts for in a phrase: a location less than a nature.
    worth: float
    #: By finding.
    support: dict[str, float] = field(default_factory=dict)
    against: dict[str, float] = field(default_factory=dict)
    #: The supporting findings that are more than slight.
    key: set[str] = field(default_factory=set)
    #: The terms of the findings that only the statistical anchor ties to it.
    sampled: dict[str, str] = field(default_factory=dict)
    #: From 0 to 1, each further sign adding less.
    strength: float = 0.0
    #: Its strength beyond what a note of this length gives it by chance.
    credit: float = 0.0

    @property
    def grounds(self) -> list[str]:
        """The findings that support it by theory and more than faintly, strongest first."""
        written = (f for f, w in self.support.items() if w >= _SLIGHT and f not in self.sampled)
        return sorted(written, key=lambda finding: -self.support[finding])


def build_weights(pack: Pack) -> ElementWeights:
    written = _written(pack)
    implied = lexicon(pack).implied
    by_term = {}
    for term in pack.findings:
        inherited = [pair for wide in implied(term) for pair in written.get(wide, {}).items()]
        by_term[term] = dict(sorted(inherited, key=lambda pair: (abs(pair[1]), pair)))
        by_term[term] |= written.get(term, {})
    signs = Counter(term for s in pack.compiled(build_standards).all for term in s.profile.signs)
    by_chance: dict[str, float] = defaultdict(float)
    for term, count in signs.items():
        for element, weight in by_term[term].items():
            by_chance[element] += max(weight, 0) * count / signs.total()
    return ElementWeights(by_term, dict(by_chance))


def _written(pack: Pack) -> dict[str, dict[str, float]]:
    profiler = Profiler(pack)
    written: dict[str, dict[str, float]] = defaultdict(dict)
    for element in pack.entries("elements", Element).values():
        for strength, signs in element.signs.items():
            for term in profiler.terms(signs):
                written[term][element.name] = strength / 10
    return written


class Tallier:
    def __init__(self, pack: Pack, tuning: Tuning, sampled: Mapping[str, Mapping[str, float]]):
        """`sampled` holds the statistical anchor's weights, which count where theory is silent."""
        elements = pack.entries("elements", Element).values()
        self._kinds = {
            each.name: (True, 1.0) if each.kind == "nature" else (False, tuning.location)
            for each in elements
            if not each.any_of
        }
        self._sites = [(each.name, set(site)) for each in elements for site in each.sites]
        self._general = {each.name: each.any_of for each in elements if each.any_of}
        self._weights = pack.compiled(build_weights)
        self._specificity = pack.compiled(build_standards).specificity
        self._tuning = tuning
        self._sampled = sampled

    def emphasis(self, evidence: Evidence) -> dict[str, float]:
        """By finding, how much it counts: more when rare or told early, and less in a long note."""
        emphases = {clue.finding: self._emphasis(clue) for clue in evidence.clues}
        scale = math.pow((1 + sum(emphases.values())) / _USUAL_CLUES, -self._tuning.length)
        return {finding: scale * emphasis for finding, emphasis in emphases.items()}

    def tally(self, evidence: Evidence, emphasis: Mapping[str, float]) -> dict[str, Tally]:
        """Every element's tally. A general element has that of its best-supported member."""
        tallies = {name: Tally(name, *kind) for name, kind in self._kinds.items()}
        for clue in evidence.clues:
            self._count(clue, emphasis[clue.finding], tallies)
        tuning, total = self._tuning, 1 + sum(emphasis.values())
        for name, tally in tallies.items():
            chance = saturated(self._weights.by_chance.get(name, 0) * total, tuning)
            if tally.support:
                tally.strength = saturated(sum(tally.support.values()), tuning)
            tally.credit = tally.strength - tuning.chance * chance
        for name, members in self._general.items():
            tallies[name] = max(map(tallies.__getitem__, members), key=self._standing)
        return tallies

    def _count(self, clue: Clue, emphasis: float, tallies: Mapping[str, Tally]) -> None:
        written = self._weights.by_term.get(clue.term, {})
        if clue.sites:
            # By characters, so that 左寸关 is both 左寸 and 左关.
            located = (
                name for name, site in self._sites if any(site <= set(s) for s in clue.sites)
            )
            written = {**dict.fromkeys(located, _AT_ITS_SITE), **written}
        for name, weight in written.items():
            side = tallies[name].support if weight > 0 else tallies[name].against
            side[clue.finding] = abs(weight) * emphasis
            if weight >= _KEY:
                tallies[name].key.add(clue.finding)
        for name, weight in self._sampled.get(clue.term, {}).items():
            if name not in written and name in tallies:
                tallies[name].support[clue.finding] = weight * emphasis
                tallies[name].sampled[clue.finding] = clue.term

    def _emphasis(self, clue: Clue) -> float:
        if not self._weights.by_term.get(clue.term):
            return clue.weight / 2
        weight = clue.weight * math.pow(2 * self._specificity.get(clue.term, 0.8), _RARITY)
        if clue.rank is None:
            return weight * _TONGUE_AND_PULSE
        return weight * math.pow((clue.rank + 1) / _USUAL_RANK, -self._tuning.order)

    def _standing(self, tally: Tally) -> float:
        against = saturated(sum(tally.against.values()), self._tuning)
        return tally.credit - self._tuning.opposition * against


def saturated(weight: float, tuning: Tuning) -> float:
    """From 0 to 1, each further sign adding less."""
    return 1 - math.exp(-weight / tuning.saturation)
