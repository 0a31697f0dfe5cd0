"""The pack's syndromes and disease presentations, compiled for matching against evidence."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from operator import itemgetter

from agent.differentiation.evidence import Clue, Evidence
from agent.differentiation.phrases import build_phrase_reader
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.schema.entry import Signs, Specialty
from knowledge.schema.syndrome import Presentation, Syndrome

_CHIEF, _ACCOMPANYING, _TONGUE, _PULSE = 1.0, 0.8, 1.0, 0.9
#: What is left of a sign's weight when the finding shares only a broader term with it.
_LOOSE = 0.8
#: The disease's own complaint, in a presentation that leaves it unsaid.
_COMPLAINT = 0.8
_WEIGHT = itemgetter(1)


@dataclass(slots=True, eq=False)
class Profile:
    """The signs of one pack entry."""

    #: Each term that is written, with the weight of its role.
    signs: dict[str, float]
    #: The same with the broader terms added, and scaled by specificity, heaviest first.
    reach: dict[str, float] = field(default_factory=dict)
    #: The support that a patient with every sign would give.
    full: float = 1.0

    def matches(self, evidence: Evidence) -> Collection[tuple[Clue, float]]:
        """Each clue that fits, with its weight. A term counts once, and so does a clue."""
        matched: dict[str, tuple[Clue, float]] = {}
        implying = evidence.implying
        for term in filter(implying.__contains__, self.reach):
            for clue in implying[term]:
                if clue.finding not in matched:
                    matched[clue.finding] = clue, self.reach[term] * clue.weight
                    break
        return matched.values()

    def fit(self, evidence: Evidence, mass: float) -> float:
        """About 1 when the patient has all its signs and no others. `mass` is the evidence's."""
        matched = sum(map(_WEIGHT, self.matches(evidence)))
        return matched / math.sqrt(self.full * mass)


@dataclass(slots=True, eq=False)
class Standard:
    syndrome: str
    #: None for the syndrome's general standard.
    disease: str | None
    specialty: Specialty | None
    profile: Profile
    #: Its chief signs.
    key: frozenset[str]
    elements: frozenset[str]
    #: Those of its elements that are locations.
    places: frozenset[str]
    formulas: tuple[str, ...]
    principle: Text

    @property
    def entry(self) -> str:
        return f"diseases/{self.disease}" if self.disease else f"syndromes/{self.syndrome}"


@dataclass(frozen=True)
class Standards:
    all: tuple[Standard, ...]
    general: Mapping[str, Standard]
    by_disease: Mapping[str, list[Standard]]
    #: How rare each term is among the standards: near 0 when common, near 1 when unique.
    specificity: Mapping[str, float]
    #: How many presentations each syndrome has.
    commonness: Mapping[str, int]

    def mass(self, evidence: Evidence) -> float:
        """How much there is to explain. The constant keeps one or two signs from fitting well."""
        return 1 + sum(c.weight * self.specificity.get(c.term, 0.5) for c in evidence.clues)


class Profiler:
    """Resolves written signs into terms and profiles."""

    def __init__(self, pack: Pack) -> None:
        self._reader = NoteReader(pack)
        self._lexicon = lexicon(pack)
        self._resolved: dict[str, tuple[str, ...]] = {name: (name,) for name in pack.findings}

    def terms(self, signs: Iterable[str]) -> list[str]:
        return [term for sign in signs for term in self._resolved.get(sign) or self._resolve(sign)]

    def profile(self, *groups: tuple[Signs, float]) -> Profile:
        ordered = sorted(groups, key=lambda group: group[1])
        profile = Profile({term: role for signs, role in ordered for term in self.terms(signs)})
        for sign, role in profile.signs.items():
            for term in sorted(self._lexicon.implied(sign)):
                weight = role if term == sign else role * _LOOSE
                profile.reach[term] = max(weight, profile.reach.get(term, 0.0))
        return profile

    def _resolve(self, sign: str) -> tuple[str, ...]:
        return self._resolved.setdefault(sign, self._reader.terms(sign))


def weigh(profile: Profile, specificity: Mapping[str, float]) -> Profile:
    """Scale a new profile by specificity."""
    weights = {term: role * specificity.get(term, 1) for term, role in profile.reach.items()}
    profile.reach = _heaviest_first(weights)
    profile.full = sum(profile.reach[term] for term in profile.signs) or 1.0
    return profile


def build_standards(pack: Pack) -> Standards:
    standards = tuple(_standards(pack))
    counts = Counter(term for standard in standards for term in standard.profile.reach)
    complaints = _complaints(pack)
    counts.update({term for terms in complaints.values() for term in terms} - counts.keys())
    scale = math.log(len(standards) + 2)
    specificity = {term: 1 - math.log(count + 1) / scale for term, count in counts.items()}
    by_disease = defaultdict(list)
    for standard in standards:
        weigh(standard.profile, specificity)
        if standard.disease:
            by_disease[standard.disease].append(standard)
            # It explains its disease's complaint, and is none the worse without it.
            unsaid = {term: _COMPLAINT * specificity[term] for term in complaints[standard.disease]}
            standard.profile.reach = _heaviest_first(unsaid | standard.profile.reach)
    general = {standard.syndrome: standard for standard in standards if not standard.disease}
    commonness = Counter(standard.syndrome for standard in standards if standard.disease)
    return Standards(standards, general, dict(by_disease), specificity, commonness)


def _complaints(pack: Pack) -> dict[str, list[str]]:
    """By disease, the terms that define it on their own."""
    profiler = Profiler(pack)
    resolved = {
        name: [profiler.terms([sign]) for sign in disease.chief]
        for name, disease in pack.diseases.items()
    }
    return {name: [t[0] for t in signs if len(t) == 1] for name, signs in resolved.items()}


def _heaviest_first(weights: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


def _standards(pack: Pack) -> Iterator[Standard]:
    profiler = Profiler(pack)
    phrases = pack.compiled(build_phrase_reader)

    def standard(
        name: str,
        disease: str | None,
        specialty: Specialty | None,
        entry: Syndrome | Presentation,
        chief: Signs,
        others: Signs,
    ) -> Standard:
        groups = (chief, _CHIEF), (others, _ACCOMPANYING)
        elements = frozenset(phrases.elements(name))
        return Standard(
            syndrome=name,
            disease=disease,
            specialty=specialty,
            profile=profiler.profile(*groups, (entry.tongue, _TONGUE), (entry.pulse, _PULSE)),
            key=frozenset(profiler.terms(chief)),
            elements=elements,
            places=elements & phrases.places,
            formulas=entry.formulas,
            principle=Text(entry.principle, entry.principle_en),
        )

    for each in pack.syndromes.values():
        yield standard(each.name, None, each.specialty, each, each.chief, each.accompanying)
    for disease in pack.diseases.values():
        for shown in disease.presentations:
            known = pack.syndromes.find(shown.syndrome)
            name = known.name if known else shown.syndrome
            yield standard(name, disease.name, disease.specialty, shown, shown.key, shown.signs)
