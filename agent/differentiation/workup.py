"""The compiled knowledge, and what it makes of one case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agent.differentiation import statistics
from agent.differentiation.diseases import DiseaseFinder, admits, is_child
from agent.differentiation.elements import Tallier, Tally
from agent.differentiation.evidence import Evidence, gather
from agent.differentiation.phrases import build_phrase_reader
from agent.differentiation.records import Case
from agent.differentiation.retrieval import Index
from agent.differentiation.skills import Skill, build_skills, route
from agent.differentiation.standards import Standard, build_standards
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.normalise import fold
from knowledge.reader.lexicon import lexicon
from knowledge.schema.element import Element
from knowledge.schema.judging import Statistics, TheoryRule, Tuning

_RETRIEVED = 40
#: The commonest signs of a long note would slow retrieval, and decide nothing.
_QUERY_TERMS = 18


@dataclass(frozen=True, slots=True)
class Reference:
    standard: Standard
    #: Whether it is the candidate's own, and not that of a related syndrome.
    own: bool
    #: How much it speaks for the candidate, from 0 to 1.
    say: float


@dataclass(frozen=True, slots=True)
class Claim:
    #: The pack's name for the candidate, if it has one.
    syndrome: str
    tallies: tuple[Tally, ...]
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
    _known: dict[Standard, float] = field(default_factory=dict)

    def __call__(self, standard: Standard) -> float:
        if standard not in self._known:
            self._known[standard] = standard.profile.fit(self.evidence, self.mass)
        return self._known[standard]


@dataclass(frozen=True, slots=True)
class Workup:
    case: Case
    evidence: Evidence
    tallies: Mapping[str, Tally]
    fit: Fits
    #: Best first, each with how far its presentations are trusted, from 0 to 1.
    diseases: Mapping[str, float]
    #: The presentations of those diseases.
    presentations: Sequence[Standard]
    #: The general standards that retrieval found, of the case's own specialties.
    retrieved: Sequence[Standard]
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
        self._latest: Workup | None = None

    def work_up(self, case: Case) -> Workup:
        # Retrieval, judging, treatment and questions all ask about the same case in a row.
        latest = self._latest
        if latest is None or latest.case is not case:
            latest = self._latest = self._work_up(case)
        return latest

    def keep_to_base_skill(self) -> None:
        """Route no specialty's skill from now on, as the paper does for its benchmark."""
        self._skills = route(self._skills, set(), None, ())

    def syndrome_name(self, wording: str) -> str:
        """The pack's name for a syndrome, or the wording itself where the pack has none."""
        known = self.pack.syndromes.find(self.phrases.bare(fold(wording)))
        return known.name if known else wording

    def label(self, candidate: str) -> Text:
        known = self.pack.syndromes.get(self.syndrome_name(candidate))
        return Text(candidate, known.en if known else candidate)

    def _work_up(self, case: Case) -> Workup:
        evidence = gather(case.findings, self.lexicon)
        fit = Fits(evidence, self.standards.mass(evidence))
        specificity = self.standards.specificity
        telling = sorted(evidence.terms & specificity.keys(), key=lambda t: (-specificity[t], t))
        del telling[_QUERY_TERMS:]
        found = [self.standards.all[n] for n in self._index.search(telling, _RETRIEVED)]
        if case.disease:
            known = self.pack.diseases.find(case.disease)
            likely = {known.name if known else case.disease: 1.0}
        else:
            likely = self.finder.likely(evidence, case, found, fit)
        main = next(iter(likely), None)
        specialties = self._specialties(case, list(likely))
        return Workup(
            case=case,
            evidence=evidence,
            tallies=self._tallier.tally(evidence),
            fit=fit,
            diseases={name: share**self.tuning.disease_trust for name, share in likely.items()},
            presentations=[s for name in likely for s in self.standards.by_disease.get(name, ())],
            retrieved=[
                standard
                for standard in (self.standards.general.get(each.syndrome) for each in found)
                if standard and standard.specialty in (None, "internal", *specialties)
            ],
            skills=route(self._skills, specialties, main, case.facts.conditions),
        )

    def _specialties(self, case: Case, diseases: Sequence[str]) -> set[str]:
        """The main disease's specialty, and paediatrics for any child."""
        known = (self.finder.diseases.get(name) for name in diseases[:1])
        found: set[str] = {d.specialty for d in known if d and admits(d.specialty, case.facts)}
        return found | {"paediatrics"} if is_child(case.facts) else found
