"""Names the disease (病名) from the chief complaint and the signs that go with it."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from agent.differentiation.evidence import Evidence
from agent.differentiation.records import Case
from agent.differentiation.standards import Profile, Profiler, Standard, build_standards, weigh
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.records import PatientFacts
from knowledge.schema.entry import Sex, Signs, Specialty
from knowledge.schema.judging import Tuning

_CHILD_YEARS = 14
_LIMIT = 4
#: A further disease is kept when it scores this share of the best.
_NEAR = 0.55
#: A child's own disease goes before the adult one; with no age given, after it.
_FOR_A_CHILD, _AGE_UNKNOWN = 1.15, 0.85
#: A women's disease in a woman with no sign of menses, pregnancy or the like.
_FEMALE_ONLY = 0.6
_IN_PREGNANCY = 1.4
#: A presentation that fits this well raises its disease, though the complaint goes unnamed.
_TELLING_FIT, _TELLING_SIGN = 0.33, 0.5
#: What it adds when the note names the disease, or a Western diagnosis that falls under it.
_NAMED, _WESTERN = 0.6, 0.25
#: How quickly later symptoms fade as the complaint, and where a tongue sign stands among them.
_FADING, _TONGUE_RANK = 0.7, 6
#: What any complaint is worth before its rarity, and each further one beside the best.
_ANY_COMPLAINT, _FURTHER = 0.4, 0.2
#: Its worth in a note that states a chief complaint, under that heading or with its duration.
_STATED = 1.8

Fit = Callable[[Standard], float]


@dataclass(frozen=True, slots=True)
class DiseaseStandard:
    specialty: Specialty
    sex: Sex | None
    #: The terms of each defining complaint, all of which it needs.
    complaints: tuple[frozenset[str], ...]
    #: Those that define it in a pregnant patient.
    in_pregnancy: tuple[frozenset[str], ...]
    accompanying: Profile
    #: Its names that are no mere symptom, and the Western diagnoses that fall under it.
    names: tuple[str, ...]
    western: tuple[str, ...]


def build_diseases(pack: Pack) -> dict[str, DiseaseStandard]:
    profiler = Profiler(pack)
    specificity = pack.compiled(build_standards).specificity

    def complaints(signs: Signs) -> tuple[frozenset[str], ...]:
        return tuple(filter(None, dict.fromkeys(frozenset(profiler.terms([s])) for s in signs)))

    return {
        disease.name: DiseaseStandard(
            disease.specialty,
            disease.sex,
            complaints(disease.chief),
            complaints(disease.in_pregnancy),
            weigh(profiler.profile((disease.accompanying, 1.0)), specificity),
            tuple(fold(n) for n in (disease.name, *disease.synonyms) if _is_diagnosis(n, pack)),
            tuple(map(fold, disease.western)),
        )
        for disease in pack.diseases.values()
    }


def build_womens_signs(pack: Pack) -> frozenset[str]:
    return frozenset(name for name, entry in pack.findings.items() if entry.sex == "female")


def build_childrens_signs(pack: Pack) -> frozenset[str]:
    return frozenset(name for name, entry in pack.findings.items() if entry.child)


def _is_diagnosis(name: str, pack: Pack) -> bool:
    return len(name) > 1 and not pack.findings.find(name)


def is_child(facts: PatientFacts) -> bool:
    return facts.age is not None and facts.age <= _CHILD_YEARS


def admits(specialty: Specialty | None, facts: PatientFacts) -> bool:
    """Whether the patient may belong to a specialty."""
    if specialty == "paediatrics":
        return facts.age is None or is_child(facts)
    return specialty != "gynaecology" or facts.sex != "male"


class DiseaseFinder:
    def __init__(self, pack: Pack, tuning: Tuning) -> None:
        self.diseases = pack.compiled(build_diseases)
        self._standards = pack.compiled(build_standards)
        self._tuning = tuning
        self._womens_signs = pack.compiled(build_womens_signs)
        self._childrens_signs = pack.compiled(build_childrens_signs)

    def likely(
        self,
        evidence: Evidence,
        case: Case,
        retrieved: Collection[Standard],
        fit: Fit,
    ) -> dict[str, float]:
        """Best first, each with its score as a share of the best."""
        salience = _salience(evidence)
        terms_present, mass = frozenset(salience), self._standards.mass(evidence)
        told = {standard.disease for standard in retrieved if self._tells(standard, evidence, fit)}
        womanly = not self._womens_signs.isdisjoint(evidence.terms)
        young = is_child(case.facts) or not self._childrens_signs.isdisjoint(evidence.terms)
        stated = case.facts.course or any(finding.section == "chief" for finding in case.findings)
        text = " ".join((fold(case.text), *case.facts.conditions))
        scores, fits, doubtful = {}, {}, set()
        for name, disease in self.diseases.items():
            complaints = disease.complaints + (disease.in_pregnancy if case.facts.pregnant else ())
            made = [terms for terms in complaints if terms <= terms_present]
            if (made or name in told) and (prior := _prior(disease, case.facts, womanly, young)):
                fits[name] = max(map(fit, self._standards.by_disease[name]))
                scores[name] = prior * (
                    self._complaint(made, salience, _STATED if stated else _ANY_COMPLAINT)
                    + self._tuning.disease_signs * disease.accompanying.fit(evidence, mass)
                    + self._tuning.disease_fit * fits[name]
                    + _NAMED * any(each in text for each in disease.names)
                    + _WESTERN * any(each in text for each in disease.western)
                )
                if not made or (disease.specialty == "paediatrics" and not young):
                    doubtful.add(name)
        return _leaders(scores, fits, doubtful)

    def complaint_of(self, name: str, evidence: Evidence) -> list[str]:
        """The findings that are one of the disease's defining complaints."""
        complaints = self.diseases[name].complaints if name in self.diseases else ()
        return [
            c.finding for c in evidence.clues if any(terms <= c.implied for terms in complaints)
        ]

    def _tells(self, standard: Standard, evidence: Evidence, fit: Fit) -> bool:
        """Whether it fits well, and by a rare sign that its syndrome lacks in other diseases."""
        if standard.disease is None or fit(standard) < _TELLING_FIT:
            return False
        general = self._standards.general.get(standard.syndrome)
        shown = standard.profile.reach.keys() & evidence.terms
        own = shown - general.profile.reach.keys() if general else shown
        return any(self._standards.specificity[term] >= _TELLING_SIGN for term in own)

    def _complaint(
        self, complaints: Iterable[frozenset[str]], salience: Mapping[str, float], worth: float
    ) -> float:
        specificity = self._standards.specificity
        strengths = [
            max(salience[term] for term in terms)
            * (worth + min(1, sum(specificity.get(term, 1.0) for term in terms)))
            for terms in complaints
        ]
        return (1 - _FURTHER) * max(strengths, default=0) + _FURTHER * sum(strengths)


def _leaders(
    scores: Mapping[str, float], fits: Mapping[str, float], doubtful: Collection[str]
) -> dict[str, float]:
    """A doubtful disease is a runner-up only if it fits better than the first."""
    if not scores:
        return {}
    best, *others = sorted(scores, key=lambda name: (-scores[name], name))
    others = [name for name in others if name not in doubtful or fits[name] > fits[best]]
    shares = {name: scores[name] / scores[best] for name in (best, *others)[:_LIMIT]}
    return {name: share for name, share in shares.items() if share >= _NEAR}


def _prior(disease: DiseaseStandard, facts: PatientFacts, womanly: bool, young: bool) -> float:
    """`womanly` is whether a finding shows a woman, and `young` whether anything shows a child."""
    other_sex = disease.sex and facts.sex not in (None, disease.sex)
    if other_sex or not admits(disease.specialty, facts):
        return 0.0
    if disease.in_pregnancy:
        return _IN_PREGNANCY if facts.pregnant else float(womanly and facts.pregnant is None)
    if disease.specialty == "gynaecology" and not womanly:
        return _FEMALE_ONLY if facts.sex == "female" else 0.0
    if disease.specialty == "paediatrics":
        return _FOR_A_CHILD if young else _AGE_UNKNOWN
    return 1.0


def _salience(evidence: Evidence) -> dict[str, float]:
    """How much each term is what the patient came for: the complaint, or what is said first."""
    salience: dict[str, float] = {}
    for clue in evidence.clues:
        rank = _TONGUE_RANK if clue.rank is None else clue.rank
        weight = clue.weight * math.pow(1 + rank, -_FADING)
        for term in clue.implied:
            salience[term] = max(weight, salience.get(term, 0.0))
    return salience
