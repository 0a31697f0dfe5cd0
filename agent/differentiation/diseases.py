"""Names the disease (病名) from the chief complaint and the signs that go with it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from dataclasses import dataclass

from agent.differentiation.complaints import build_hinted, complaints_in
from agent.differentiation.evidence import Evidence
from agent.differentiation.naming import build_name_reader
from agent.differentiation.records import Case
from agent.differentiation.standards import Profile, Profiler, Standard, build_standards, weigh
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.records import PatientFacts
from knowledge.schema.entry import Sex, Signs, Specialty
from knowledge.schema.judging import Tuning

_CHILD_YEARS = 14
_LIMIT = 3
#: A further disease is kept when it scores this share of the best.
_NEAR = 0.55
#: A child's own disease goes before the adult one; with no age given, after it.
_FOR_A_CHILD, _AGE_UNKNOWN = 1.15, 0.85
#: A women's disease in a woman with no sign of menses, pregnancy or the like.
_FEMALE_ONLY = 0.6
_IN_PREGNANCY = 1.4
#: A presentation that fits this well raises its disease, though the complaint goes unnamed.
_TELLING_FIT, _TELLING_SIGN = 0.33, 0.5
#: With no sign of the disease itself, it needs a closer fit and a rarer sign.
_CLOSE_FIT, _RARE_SIGN = 0.5, 0.6
#: A sign commoner than this, such as 疼痛, is no disease's own.
_OWN_SIGN = 0.15
#: It takes this many symptoms: a tongue, a pulse and a sign or two fit a hundred diseases.
_TELLING_SYMPTOMS = 3
#: What it adds when the note gives the disease as its diagnosis, mentions it, mentions a Western
#: diagnosis that falls under it, or has a word that it needs for this complaint.
_DIAGNOSED, _NAMED, _WESTERN, _NEEDED = 3.0, 0.45, 0.25, 0.35
#: What any complaint is worth before its rarity, and each further one beside the best.
_ANY_COMPLAINT, _FURTHER = 0.4, 0.1
#: The say of the complaint in a bare list of signs, in a note that gives the patient's age, and in
#: one that states a chief complaint; and the share of it left to a disease that gives way.
_LISTED, _RECORDED, _STATED, _GIVING_WAY = 0.6, 0.9, 2.6, 0.6

Fit = Callable[[Standard], float]


@dataclass(frozen=True, slots=True)
class DiseaseStandard:
    specialty: Specialty
    sex: Sex | None
    never_pregnant: bool
    #: The terms of each defining complaint, all of which it needs.
    complaints: tuple[frozenset[str], ...]
    #: Those that define it in a pregnant patient.
    in_pregnancy: tuple[frozenset[str], ...]
    #: Those that define it in a note that names it.
    when_named: tuple[frozenset[str], ...]
    gives_way: bool
    accompanying: Profile
    #: The less common of its complaints and accompanying signs.
    own_signs: frozenset[str]
    #: Its names that are no mere symptom, and the Western diagnoses that fall under it.
    names: tuple[str, ...]
    western: tuple[str, ...]
    needs_words: tuple[str, ...]
    unless: frozenset[str]

    def is_ruled_out(self, text: str, present: Set[str]) -> bool:
        lacks_word = bool(self.needs_words) and not any(word in text for word in self.needs_words)
        return lacks_word or not self.unless.isdisjoint(present)

    def named_complaints(self, text: str, present: Set[str]) -> list[frozenset[str]]:
        made = [terms for terms in self.when_named if terms <= present]
        return made if made and any(word in text for word in self.names + self.western) else []

    def credit(self, text: str) -> float:
        """What the note's own words add."""
        kinds = (_NAMED, self.names), (_WESTERN, self.western), (_NEEDED, self.needs_words)
        return sum(worth for worth, words in kinds if any(word in text for word in words))


def build_diseases(pack: Pack) -> dict[str, DiseaseStandard]:
    profiler = Profiler(pack)
    specificity = pack.compiled(build_standards).specificity

    def complaints(signs: Signs) -> tuple[frozenset[str], ...]:
        return tuple(filter(None, dict.fromkeys(frozenset(profiler.terms([s])) for s in signs)))

    def own_signs(signs: Signs) -> frozenset[str]:
        return frozenset(t for t in profiler.terms(signs) if specificity.get(t, 1.0) >= _OWN_SIGN)

    return {
        disease.name: DiseaseStandard(
            disease.specialty,
            disease.sex,
            disease.never_pregnant,
            complaints(disease.chief),
            complaints(disease.in_pregnancy),
            complaints(disease.when_named),
            disease.gives_way,
            weigh(profiler.profile((disease.accompanying, 1.0)), specificity),
            own_signs((*disease.chief, *disease.accompanying)),
            tuple(fold(n) for n in (disease.name, *disease.synonyms) if _is_diagnosis(n, pack)),
            tuple(map(fold, disease.western)),
            tuple(map(fold, disease.needs_words)),
            frozenset(profiler.terms(disease.unless)),
        )
        for disease in pack.diseases.values()
    }


def build_womens_signs(pack: Pack) -> frozenset[str]:
    return frozenset(name for name, entry in pack.findings.items() if entry.sex == "female")


def build_raised_by(pack: Pack) -> dict[str, set[str]]:
    """By term, the diseases that a case with it need be tried for."""
    raised = defaultdict(set)
    for name, disease in pack.compiled(build_diseases).items():
        for terms in (*disease.complaints, *disease.in_pregnancy, *disease.when_named):
            raised[min(terms)].add(name)
    return dict(raised)


def _is_diagnosis(name: str, pack: Pack) -> bool:
    return len(name) > 1 and not pack.findings.find(name)


def is_child(facts: PatientFacts) -> bool:
    return facts.is_child_of_unknown_age if facts.age is None else facts.age <= _CHILD_YEARS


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
        self._hinted = pack.compiled(build_hinted)
        self._raised_by = pack.compiled(build_raised_by)
        self._names = pack.compiled(build_name_reader)

    def likely(
        self,
        evidence: Evidence,
        case: Case,
        retrieved: Collection[Standard],
        fit: Fit,
    ) -> dict[str, float]:
        """Best first, each with its score as a share of the best."""
        salience, stated = complaints_in(case, evidence, self._hinted)
        wording = self._names.read(case.text)
        present, mass = frozenset(salience), self._standards.mass(evidence)
        womanly = not self._womens_signs.isdisjoint(present)
        # With a chief complaint stated, no disease is guessed from its other signs.
        symptoms = sum(clue.rank is not None for clue in evidence.clues)
        guesses = () if stated or symptoms < _TELLING_SYMPTOMS else retrieved
        if case.facts.pregnant:
            guesses = [standard for standard in guesses if standard.specialty == "gynaecology"]
        told = {s.disease for s in guesses if s.disease and self._tells(s, evidence, fit)}
        text = " ".join((wording.affirmed, *case.facts.conditions))
        raised = told.union(wording.diagnosed, *(self._raised_by.get(t, ()) for t in present))
        scores, fits, doubtful = {}, {}, set()
        for name in raised:
            disease, diagnosed = self.diseases[name], name in wording.diagnosed
            complaints = disease.complaints + (disease.in_pregnancy if case.facts.pregnant else ())
            named = disease.named_complaints(wording.affirmed, present)
            made = [terms for terms in complaints if terms <= present] + named
            is_ruled_out = disease.is_ruled_out(text, present)
            shown = diagnosed or ((made or name in told) and not is_ruled_out)
            if shown and (prior := _prior(disease, case.facts, womanly or diagnosed)):
                fits[name] = max(map(fit, self._standards.by_disease[name]))
                scores[name] = prior * (
                    _say(disease, case.facts, stated) * self._complaint(made, salience)
                    + self._tuning.disease_signs * disease.accompanying.fit(evidence, mass)
                    + self._tuning.disease_fit * fits[name]
                    + disease.credit(text)
                    + _NEEDED * bool(named)
                    + _DIAGNOSED * diagnosed
                )
                maybe_adult = disease.specialty == "paediatrics" and not is_child(case.facts)
                if maybe_adult or not made:
                    doubtful.add(name)
                if maybe_adult and stated:
                    # A chart that gives no age is an adult's: no fit makes this a runner-up.
                    fits[name] = 0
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
        rarest = max(map(self._standards.specificity.__getitem__, own), default=0)
        if self.diseases[standard.disease].own_signs.isdisjoint(evidence.terms):
            return rarest >= _RARE_SIGN and fit(standard) >= _CLOSE_FIT
        return rarest >= _TELLING_SIGN

    def _complaint(
        self, complaints: Iterable[frozenset[str]], salience: Mapping[str, float]
    ) -> float:
        specificity = self._standards.specificity
        strengths = [
            sum(map(salience.__getitem__, terms))
            / len(terms)
            * (_ANY_COMPLAINT + min(1, sum(specificity.get(term, 1.0) for term in terms)))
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


def _say(disease: DiseaseStandard, facts: PatientFacts, stated: bool) -> float:
    """How much the complaint counts beside the fit of the presentations."""
    say = _STATED if stated else _LISTED if facts.age is None else _RECORDED
    return say * _GIVING_WAY if disease.gives_way else say


def _prior(disease: DiseaseStandard, facts: PatientFacts, womanly: bool) -> float:
    """`womanly` is whether a finding shows a woman."""
    other_sex = disease.sex and facts.sex not in (None, disease.sex)
    if (
        other_sex
        or (disease.never_pregnant and facts.pregnant)
        or not admits(disease.specialty, facts)
    ):
        return 0.0
    if disease.in_pregnancy:
        return _IN_PREGNANCY if facts.pregnant else float(womanly and facts.pregnant is None)
    if disease.specialty == "gynaecology" and not womanly:
        return _FEMALE_ONLY if facts.sex == "female" else 0.0
    if disease.specialty == "paediatrics":
        return _FOR_A_CHILD if is_child(facts) else _AGE_UNKNOWN
    return 1.0
