"""The pack's syndromes and disease presentations, compiled for matching against evidence."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from agent.differentiation.evidence import Clue, Evidence
from agent.differentiation.phrases import build_phrase_reader
from knowledge.loader import Pack
from knowledge.reader.lexicon import Lexicon, lexicon
from knowledge.reader.notes import NoteReader
from knowledge.schema.entry import Signs

_CHIEF, _ACCOMPANYING, _TONGUE, _PULSE = 1.0, 0.7, 0.9, 0.7
#: What is left of a sign's weight when the finding shares only a broader term with it.
_LOOSE = 0.8


@dataclass(slots=True)
class Profile:
    """The signs of one pack entry."""

    #: Each term that is written, with the weight of its role.
    signs: dict[str, float]
    #: The same with the broader terms added, and scaled by specificity.
    reach: dict[str, float] = field(default_factory=dict)
    #: The support that a patient with every sign would give.
    full: float = 1.0

    def matches(self, evidence: Evidence) -> Iterator[tuple[Clue, str, float]]:
        """Each clue that fits, the term that it fits by, and its weight. A term counts once."""
        used = set()
        for clue in evidence.clues:
            shared = (clue.implied & self.reach.keys()) - used
            if shared:
                weight, term = max((self.reach[term], term) for term in shared)
                used.add(term)
                yield clue, term, weight * clue.weight

    def fit(self, evidence: Evidence) -> float:
        return sum(weight for _, _, weight in self.matches(evidence)) / math.sqrt(self.full)


@dataclass(slots=True)
class Standard:
    syndrome: str
    #: None for the syndrome's general standard.
    disease: str | None
    profile: Profile
    #: Terms that its chief signs imply.
    key: frozenset[str]
    elements: tuple[str, ...]
    formulas: tuple[str, ...]
    principle: tuple[str, str]

    @property
    def entry(self) -> str:
        return f"diseases/{self.disease}" if self.disease else f"syndromes/{self.syndrome}"


@dataclass(frozen=True)
class Standards:
    all: tuple[Standard, ...]
    by_syndrome: Mapping[str, list[Standard]]
    by_disease: Mapping[str, list[Standard]]
    #: How rare each term is among the standards: near 0 when common, 1 when unique.
    specificity: Mapping[str, float]


class Profiler:
    """Resolves written signs into profiles."""

    def __init__(self, pack: Pack) -> None:
        self._reader = NoteReader(pack)
        self._lexicon: Lexicon = lexicon(pack)
        self._resolved: dict[str, tuple[str, ...]] = {}

    def terms(self, signs: Iterable[str]) -> list[str]:
        for sign in signs:
            if sign not in self._resolved:
                self._resolved[sign] = self._reader.terms(sign)
        return [term for sign in signs for term in self._resolved[sign]]

    def implied(self, signs: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self._lexicon.implied, self.terms(signs)))

    def profile(self, *groups: tuple[Signs, float]) -> Profile:
        ordered = sorted(groups, key=lambda group: group[1])
        profile = Profile({term: role for signs, role in ordered for term in self.terms(signs)})
        for sign, role in profile.signs.items():
            for term in self._lexicon.implied(sign):
                weight = role if term == sign else role * _LOOSE
                profile.reach[term] = max(weight, profile.reach.get(term, 0.0))
        return profile


def weigh(profile: Profile, specificity: Mapping[str, float]) -> Profile:
    """Scale a new profile by specificity."""
    profile.reach = {
        term: role * specificity.get(term, 1.0) for term, role in profile.reach.items()
    }
    profile.full = sum(profile.reach[term] for term in profile.signs) or 1.0
    return profile


def build_standards(pack: Pack) -> Standards:
    standards = tuple(_standards(pack))
    counts = Counter(term for standard in standards for term in standard.profile.reach)
    scale = math.log(len(standards) + 2)
    specificity = {term: 1 - math.log(count + 1) / scale for term, count in counts.items()}
    by_syndrome, by_disease = defaultdict(list), defaultdict(list)
    for standard in standards:
        weigh(standard.profile, specificity)
        by_syndrome[standard.syndrome].append(standard)
        if standard.disease:
            by_disease[standard.disease].append(standard)
    return Standards(standards, dict(by_syndrome), dict(by_disease), specificity)


def _standards(pack: Pack) -> Iterator[Standard]:
    profiler = Profiler(pack)
    phrases = pack.compiled(build_phrase_reader)
    general = [(s.name, None, s.chief, s.accompanying, s) for s in pack.syndromes.values()]
    particular = [
        (p.syndrome, disease.name, p.key, p.signs, p)
        for disease in pack.diseases.values()
        for p in disease.presentations
    ]
    for name, disease, chief, others, entry in (*general, *particular):
        known = pack.syndromes.find(name)
        syndrome = known.name if known else name
        yield Standard(
            syndrome=syndrome,
            disease=disease,
            profile=profiler.profile(
                (chief, _CHIEF),
                (others, _ACCOMPANYING),
                (entry.tongue, _TONGUE),
                (entry.pulse, _PULSE),
            ),
            key=profiler.implied(chief),
            elements=phrases.elements(syndrome),
            formulas=entry.formulas,
            principle=(entry.principle, entry.principle_en),
        )
