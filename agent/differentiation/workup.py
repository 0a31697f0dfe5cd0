"""The compiled knowledge, and what it makes of one case."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from agent.differentiation import statistics
from agent.differentiation.diseases import DiseaseFinder, admits, is_child
from agent.differentiation.elements import Tallier, Tally
from agent.differentiation.evidence import Evidence, gather
from agent.differentiation.phrases import build_phrase_reader
from agent.differentiation.records import Case
from agent.differentiation.retrieval import Index
from agent.differentiation.skills import Skill, build_skills, route
from agent.differentiation.standards import Profile, Standard, build_standards
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.normalise import fold
from knowledge.reader.lexicon import lexicon
from knowledge.schema.element import Element, Manifestation
from knowledge.schema.judging import Statistics, TheoryRule, Tuning, Worths

_RETRIEVED = 40
#: The commonest signs of a long note would slow retrieval, and decide nothing.
_QUERY_TERMS, _FEWEST_TERMS, _COMMON = 16, 6, 0.3
_NAMES_KEPT = 2048
_OPPOSITE = {"cold": "heat", "heat": "cold", "excess": "deficiency", "deficiency": "excess"}


class Reference(NamedTuple):
    standard: Standard
    #: Whether it is the candidate's own, and not that of a related syndrome.
    own: bool
    #: How much it speaks for the candidate, from 0 to 1.
    say: float
    #: How well the findings fit it.
    fit: float


@dataclass(frozen=True, slots=True)
class Claim:
    #: The pack's name for the candidate, if it has one.
    syndrome: str
    tallies: tuple[Tally, ...]
    natures: frozenset[str]
    #: How many diseases it presents under.
    commonness: int
    general: Reference | None
    #: Its presentation under a disease that the patient may have.
    particular: Reference | None

    @property
    def references(self) -> list[Reference]:
        return [reference for reference in (self.particular, self.general) if reference]


@dataclass(slots=True)
class Fits:
    """How well the evidence fits each standard, worked out when first asked."""

    evidence: Evidence
    mass: float
    _known: dict[Profile, float] = field(default_factory=dict)

    def __call__(self, standard: Standard) -> float:
        return self.of(standard.profile)

    def of(self, profile: Profile) -> float:
        if (fit := self._known.get(profile)) is None:
            fit = self._known[profile] = profile.fit(self.evidence, self.mass)
        return fit


@dataclass(frozen=True, slots=True)
class Workup:
    case: Case
    evidence: Evidence
    #: The weights for its kind of rows, retrieved or given.
    worths: Worths
    #: By finding, how much it counts.
    emphasis: Mapping[str, float]
    tallies: Mapping[str, Tally]
    fit: Fits
    #: Best first, each with how far its presentations are trusted, from 0 to 1.
    diseases: Mapping[str, float]
    #: The presentations of those diseases.
    presentations: Sequence[Standard]
    #: For each syndrome among them, the trust in its likeliest disease.
    listed: Mapping[str, float]
    #: For each of those diseases, the findings that make its complaint.
    complaints: Mapping[str, Sequence[str]]
    #: The general standards that retrieval found, of the case's own specialties.
    retrieved: Sequence[Standard]
    specialties: set[str]
    skills: Sequence[Skill]
    #: By candidate, kept as they are worked out.
    claims: dict[str, Claim] = field(default_factory=dict)


class Knowledge:
    def __init__(
        self, pack: Pack, anchor: Statistics | None = None, tuning: Tuning | None = None
    ) -> None:
        self.pack = pack
        self.tuning = tuning or pack.document("judging/tuning.yaml", Tuning)
        self.anchor = anchor or pack.document("anchors/statistics.yaml", Statistics)
        self.theory = pack.document("anchors/theory.yaml", tuple[TheoryRule, ...])
        self.lexicon = lexicon(pack)
        self.elements = pack.entries("elements", Element)
        self.phrases = pack.compiled(build_phrase_reader)
        self.standards = pack.compiled(build_standards)
        self.say = pack.messages("differentiation")
        self._skills = pack.compiled(build_skills)
        self._tallier = Tallier(pack, self.tuning, statistics.weights(self.anchor))
        self.finder = DiseaseFinder(pack, self.tuning)
        self._index = Index(pack)
        self._latest = threading.local()
        # Names recur from case to case. They are no patient's words, and may be kept.
        self.syndrome_name = lru_cache(_NAMES_KEPT)(self._syndrome_name)
        self.elements_of = lru_cache(_NAMES_KEPT)(self.phrases.elements)
        self.about_element = cache(self._about_element)
        self.about_syndrome = cache(self._about_syndrome)
        self.askable = cache(self._askable)

    def work_up(self, case: Case) -> Workup:
        # Retrieval, judging, treatment and questions all ask about the same case in a row.
        latest: Workup | None = getattr(self._latest, "workup", None)
        if latest is None or _essence(latest.case) != _essence(case):
            latest = self._latest.workup = self._work_up(case)
        return latest

    def keep_to_base_skill(self) -> None:
        """Route no specialty's skill from now on, as the paper does for its benchmark."""
        self._skills = route(self._skills, set(), None, ())

    def label(self, candidate: str) -> Text:
        known = self.pack.syndromes.get(self.syndrome_name(candidate))
        return Text(candidate, known.en if known else candidate)

    def promised_by(self, candidate: str) -> tuple[Manifestation, ...]:
        """What it promises, as 胃失和降 promises vomiting or belching."""
        known, phrase = self.pack.entries("manifestations", Manifestation), fold(candidate)
        return tuple(each for each in known.values() if each.is_named_in(phrase))

    def opposes(self, natures: Iterable[str], ours: Iterable[str]) -> bool:
        """Whether the natures bring cold to our heat, excess to our deficiency, or the reverse."""
        theirs, held = self._principles(natures), self._principles(ours)
        return any(_OPPOSITE.get(principle) in held for principle in theirs - held)

    def is_one_sided(self, natures: Iterable[str], ours: Iterable[str]) -> bool:
        """Whether ours are both cold and hot, and the natures only one of the two."""
        both = {"cold", "heat"}
        return both <= self._principles(ours) and len(both & self._principles(natures)) == 1

    def _principles(self, natures: Iterable[str]) -> set[str]:
        return {principle for name in natures for principle in self.elements[name].principles}

    def _syndrome_name(self, wording: str) -> str:
        """The pack's name for a syndrome, or the wording itself where the pack has none."""
        known = self.pack.syndromes.find(self.phrases.bare(fold(wording)))
        return known.name if known else wording

    def _askable(self, standard: Standard) -> dict[str, bool]:
        """What a patient can be asked of its signs, and whether a chief sign implies each."""
        implied, findings = self.lexicon.implied, self.pack.findings
        key = {term for sign in standard.key for term in implied(sign)}
        terms = (term for sign in standard.profile.signs for term in implied(sign))
        return {term: term in key for term in terms if findings[term].ask}

    def _about_element(self, message: str, name: str) -> Text:
        return self.say(message, element=self.elements[name].label)

    def _about_syndrome(self, message: str, name: str) -> Text:
        return self.say(message, syndrome=self.label(name))

    def _work_up(self, case: Case) -> Workup:
        evidence = gather(case.findings, self.lexicon)
        fit = Fits(evidence, self.standards.mass(evidence))
        found = self._retrieve(evidence)
        if case.disease:
            known = self.pack.diseases.find(case.disease)
            likely = {known.name if known else case.disease: 1.0}
        else:
            likely = self.finder.likely(evidence, case, found, fit)
        main = next(iter(likely), None)
        specialties = self._specialties(case, list(likely))
        trust = {name: share**self.tuning.disease_trust for name, share in likely.items()}
        by_disease = {name: self.standards.by_disease.get(name, ()) for name in likely}
        emphasis = self._tallier.emphasis(evidence)
        return Workup(
            case=case,
            evidence=evidence,
            worths=self.tuning.given[case.task] if case.candidates else self.tuning,
            emphasis=emphasis,
            tallies=self._tallier.tally(evidence, emphasis),
            fit=fit,
            diseases=trust,
            presentations=[standard for each in by_disease.values() for standard in each],
            listed={s.syndrome: trust[name] for name in reversed(likely) for s in by_disease[name]},
            complaints={name: self.finder.complaint_of(name, evidence) for name in likely},
            retrieved=[
                standard
                for standard in dict.fromkeys(self.standards.general.get(s.syndrome) for s in found)
                if standard and standard.specialty in (None, "internal", *specialties)
            ],
            specialties=specialties,
            skills=route(self._skills, specialties, main, case.facts.conditions),
        )

    def _retrieve(self, evidence: Evidence) -> list[Standard]:
        specificity = self.standards.specificity
        telling = sorted(evidence.terms & specificity.keys(), key=lambda t: (-specificity[t], t))
        rare = sum(specificity[term] > _COMMON for term in telling)
        query = telling[: min(_QUERY_TERMS, max(_FEWEST_TERMS, rare))]
        numbers = self._index.search(query, _RETRIEVED)
        return [self.standards.all[number] for number in numbers]

    def _specialties(self, case: Case, diseases: Sequence[str]) -> set[str]:
        """The main disease's specialty, and paediatrics for any child."""
        known = (self.finder.diseases.get(name) for name in diseases[:1])
        found: set[str] = {d.specialty for d in known if d and admits(d.specialty, case.facts)}
        return found | {"paediatrics"} if is_child(case.facts) else found


def _essence(case: Case) -> tuple[object, ...]:
    """All of a case that its workup depends on."""
    return case.findings, case.facts, case.text, case.disease, case.task, bool(case.candidates)
