"""Names the disease (病名) from the chief complaint and the signs that go with it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from agent.differentiation.evidence import Evidence
from agent.differentiation.records import Case
from agent.differentiation.standards import Profile, Profiler, Standard, build_standards, weigh
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.records import PatientFacts
from knowledge.schema.entry import Sex, Specialty
from knowledge.schema.judging import Tuning

_CHILD_YEARS = 14
_LIMIT = 4
#: A further disease is kept when it scores this share of the best.
_NEAR = 0.6
#: A child's own disease goes before the adult one; with no age given, after it.
_FOR_A_CHILD, _AGE_UNKNOWN = 1.2, 0.85
#: A presentation that fits this well raises its disease, though the complaint goes unnamed.
_TELLING_FIT = 0.4
#: What it adds when the note names the disease, or a Western diagnosis that falls under it.
_NAMED, _WESTERN = 0.6, 0.25


@dataclass(frozen=True, slots=True)
class DiseaseStandard:
    specialty: Specialty
    sex: Sex | None
    #: The terms of each defining complaint, all of which it needs.
    complaints: tuple[frozenset[str], ...]
    accompanying: Profile
    #: Its names that are no mere symptom, and the Western diagnoses that fall under it.
    names: tuple[str, ...]
    western: tuple[str, ...]


def build_diseases(pack: Pack) -> dict[str, DiseaseStandard]:
    profiler = Profiler(pack)
    specificity = pack.compiled(build_standards).specificity
    return {
        disease.name: DiseaseStandard(
            disease.specialty,
            disease.sex,
            tuple(dict.fromkeys(frozenset(profiler.terms([sign])) for sign in disease.chief)),
            weigh(profiler.profile((disease.accompanying, 1.0)), specificity),
            tuple(fold(n) for n in (disease.name, *disease.synonyms) if _is_diagnosis(n, pack)),
            tuple(map(fold, disease.western)),
        )
        for disease in pack.diseases.values()
    }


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

    def likely(
        self,
        evidence: Evidence,
        case: Case,
        retrieved: Collection[Standard],
        fit: Callable[[Standard], float],
    ) -> dict[str, float]:
        """Best first, each with its score as a share of the best."""
        salience = _salience(evidence)
        mass = self._standards.mass(evidence)
        told = {standard.disease for standard in retrieved if fit(standard) >= _TELLING_FIT}
        text = " ".join((fold(case.text), *case.facts.conditions))
        scores = {}
        for name, disease in self.diseases.items():
            complaint = self._complaint(disease, salience)
            if (complaint or name in told) and (prior := _prior(disease, case.facts)):
                scores[name] = prior * (
                    complaint
                    + self._tuning.disease_signs * disease.accompanying.fit(evidence, mass)
                    + self._tuning.disease_fit * max(map(fit, self._standards.by_disease[name]))
                    + _NAMED * any(each in text for each in disease.names)
                    + _WESTERN * any(each in text for each in disease.western)
                )
        ranked = sorted(scores, key=lambda name: (-scores[name], name))[:_LIMIT]
        shares = {name: scores[name] / scores[ranked[0]] for name in ranked}
        return {name: share for name, share in shares.items() if share >= _NEAR}

    def _complaint(self, disease: DiseaseStandard, salience: Mapping[str, float]) -> float:
        specificity = self._standards.specificity
        strengths = [
            max(salience[term] for term in terms)
            * (0.5 + min(1, sum(specificity.get(term, 1.0) for term in terms)))
            for terms in disease.complaints
            if terms and terms <= salience.keys()
        ]
        return 0.8 * max(strengths, default=0) + 0.2 * sum(strengths)


def _prior(disease: DiseaseStandard, facts: PatientFacts) -> float:
    if not admits(disease.specialty, facts) or (
        disease.sex and facts.sex not in (None, disease.sex)
    ):
        return 0.0
    if disease.specialty == "paediatrics":
        return _FOR_A_CHILD if is_child(facts) else _AGE_UNKNOWN
    return 1.0


def _salience(evidence: Evidence) -> dict[str, float]:
    """How much each term is what the patient came for: the complaint, or what is said first."""
    salience: dict[str, float] = {}
    for clue in evidence.clues:
        weight = clue.weight * (0.3 if clue.rank is None else 0.2 + 0.8 / (1 + clue.rank / 2))
        for term in clue.implied:
            salience[term] = max(weight, salience.get(term, 0.0))
    return salience
