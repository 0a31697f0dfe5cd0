"""Names the disease (病名) from the chief complaint and the signs that go with it."""

from collections.abc import Mapping
from dataclasses import dataclass

from agent.differentiation.evidence import Evidence
from agent.differentiation.records import Case
from agent.differentiation.standards import Profile, Profiler, Standards, build_standards, weigh
from knowledge.loader import Pack
from knowledge.reader.records import PatientFacts
from knowledge.schema.entry import Sex, Specialty

CHILD_YEARS = 14
_LIMIT = 3
#: A further disease is named when it scores this share of the best.
_NEAR = 0.6


@dataclass(frozen=True, slots=True)
class DiseaseStandard:
    specialty: Specialty
    sex: Sex | None
    #: The terms of each defining complaint, all of which it needs.
    complaints: tuple[frozenset[str], ...]
    accompanying: Profile


def build_diseases(pack: Pack) -> dict[str, DiseaseStandard]:
    profiler = Profiler(pack)
    specificity = pack.compiled(build_standards).specificity
    return {
        disease.name: DiseaseStandard(
            disease.specialty,
            disease.sex,
            tuple(filter(None, (frozenset(profiler.terms([sign])) for sign in disease.chief))),
            weigh(profiler.profile((disease.accompanying, 1.0)), specificity),
        )
        for disease in pack.diseases.values()
    }


def is_child(facts: PatientFacts) -> bool:
    return facts.age is not None and facts.age <= CHILD_YEARS


def admits(specialty: Specialty | None, facts: PatientFacts) -> bool:
    """Whether a specialty's knowledge may reach this patient."""
    if specialty == "paediatrics":
        return is_child(facts)
    return specialty != "gynaecology" or facts.sex != "male"


def diagnose(
    case: Case, evidence: Evidence, diseases: Mapping[str, DiseaseStandard], standards: Standards
) -> dict[str, float]:
    """The likely diseases, best first, each with its score as a share of the best."""
    if case.disease:
        return {case.disease: 1.0}
    salience = _salience(evidence)
    scores = {}
    for name, disease in diseases.items():
        raised = [terms for terms in disease.complaints if terms <= evidence.terms]
        if not raised or not admits(disease.specialty, case.facts):
            continue
        if disease.sex and case.facts.sex not in (None, disease.sex):
            continue
        strengths = sorted(
            (
                max(salience[term] for term in terms)
                * (0.5 + sum(standards.specificity.get(term, 1.0) for term in terms))
                for terms in raised
            ),
            reverse=True,
        )
        presentations = standards.by_disease.get(name, ())
        scores[name] = (
            strengths[0]
            + 0.3 * sum(strengths[1:3])
            + 0.3 * disease.accompanying.fit(evidence)
            + 0.5 * max((standard.profile.fit(evidence) for standard in presentations), default=0)
        ) * (1.3 if disease.specialty == "paediatrics" else 1.0)
    ranked = sorted(scores, key=lambda name: (-scores[name], name))[:_LIMIT]
    shares = {name: scores[name] / scores[ranked[0]] for name in ranked}
    return {name: share for name, share in shares.items() if share >= _NEAR}


def _salience(evidence: Evidence) -> dict[str, float]:
    """How much each term is what the patient came for: the complaint, or what is said first."""
    salience: dict[str, float] = {}
    ordered = sorted(evidence.clues, key=lambda clue: not clue.chief)
    for rank, clue in enumerate(ordered):
        weight = clue.weight * (0.3 + 0.7 / (1 + rank / 2))
        for term in clue.implied:
            salience[term] = max(weight, salience.get(term, 0.0))
    return salience
