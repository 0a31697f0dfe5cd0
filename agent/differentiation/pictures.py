"""The usual picture of any phrase: the signs of all the standards with much the same elements."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agent.differentiation.standards import build_standards
from knowledge.loader import Pack
from knowledge.schema.element import Element

#: A standard's say is its likeness to this power, so that little but the closest count.
_CLOSENESS = 8
#: One with less than this share of the closest one's say is left out.
_NEGLIGIBLE = 0.02
#: Standards with the average picture that are added, so that a few say little.
_SMOOTHING = 5
#: The share of a patient's signs that are there for some other reason.
_STRAY = 0.5
#: Added to each sign's share of the standards, so that the rarest do not decide alone.
_RAREST = 0.001


class Family(NamedTuple):
    """The standards that have the same elements."""

    #: A vector of length 1.
    elements: Mapping[str, float]
    size: int
    #: How many of them have each sign.
    signs: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Picture:
    #: For each sign that the like standards have, the logarithm of how much likelier it is.
    lifts: Mapping[str, float]
    #: The same for any other sign; 0 or less.
    otherwise: float

    def lift(self, terms: Iterable[str]) -> float:
        """The mean over a finding and its broader terms."""
        lifts = [self.lifts.get(term, self.otherwise) for term in terms]
        return math.fsum(lifts) / len(lifts)


@dataclass(frozen=True)
class Pictures:
    families: Sequence[Family]
    #: The share of all standards that have each sign.
    usual: Mapping[str, float]
    #: The members of each general element.
    members: Mapping[str, tuple[str, ...]]

    def of(self, elements: Iterable[str]) -> Picture:
        ours = _vector(elements, self.members)
        says = [
            (sum(ours[name] * family.elements[name] for name in shared) ** _CLOSENESS, family)
            for family in self.families
            if (shared := [name for name in ours if name in family.elements])
        ]
        closest = max((say for say, _ in says), default=1.0)
        size, counts = float(_SMOOTHING), defaultdict[str, float](float)
        for say, family in says:
            if (share := say / closest) >= _NEGLIGIBLE:
                size += share * family.size
                for term, count in family.signs.items():
                    counts[term] += share * count

        def lift(times_usual: float) -> float:
            return math.log(_STRAY + (1 - _STRAY) * (times_usual + _SMOOTHING) / size)

        return Picture({term: lift(n / self.usual[term]) for term, n in counts.items()}, lift(0))


def build_pictures(pack: Pack) -> Pictures:
    standards = pack.compiled(build_standards).all
    members = {e.name: e.any_of for e in pack.entries("elements", Element).values() if e.any_of}
    alike = defaultdict(list)
    for standard in standards:
        alike[standard.elements].append(standard.profile.reach)
    families = [
        Family(_vector(names, members), len(each), dict(Counter(t for its in each for t in its)))
        for names, each in alike.items()
    ]
    counts = Counter(term for standard in standards for term in standard.profile.reach)
    usual = {term: _RAREST + count / len(standards) for term, count in counts.items()}
    return Pictures(families, usual, members)


def _vector(elements: Iterable[str], members: Mapping[str, tuple[str, ...]]) -> dict[str, float]:
    """A general element is spread over its members."""
    weights: dict[str, float] = {}
    for element in sorted(elements):
        its = members.get(element, (element,))
        weights |= {name: max(weights.get(name, 0), 1 / math.sqrt(len(its))) for name in its}
    length = math.hypot(*weights.values())
    return {name: weight / length for name, weight in weights.items()}
