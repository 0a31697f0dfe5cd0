"""Chooses formulas by disease and main syndrome (主证), and covers the others (兼证)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from agent.differentiation.claims import claim_of
from agent.differentiation.records import Treatment
from agent.differentiation.standards import Profile, Profiler, Standard, build_standards, weigh
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.loader import Pack

_LIMIT = 6
#: What a standard's second formula is worth beside its first.
_NEXT_CHOICE = 0.6
#: Beside the disease's own formula: the syndrome's, a skill's, and any other that treats it.
_GENERAL, _SKILL, _OTHER = 0.5, 0.7, 0.25
#: A related presentation lends its formula when its natures are the syndrome's to this degree.
_KIN = 0.5
_KIN_WORTH = 0.8
_OPPOSITE = {"cold": "heat", "heat": "cold", "excess": "deficiency", "deficiency": "excess"}
#: How much a formula gains when the patient has the signs written for it.
_OWN_SIGNS = 3.0
#: The most herbs that joining two formulas may come to.
_MOST_HERBS = 22


@dataclass(frozen=True, slots=True)
class FormulaStandard:
    profile: Profile
    herbs: frozenset[str]
    #: The findings that its usual modifications (加减) answer.
    modified_for: frozenset[str]


@dataclass(frozen=True)
class Formulary:
    formulas: dict[str, FormulaStandard]
    #: Each way that a standard or a skill writes a formula, taken apart at 合.
    written: dict[str, tuple[str, ...]]
    #: By syndrome, the formulas of general practice that name it among those they treat.
    treating: dict[str, list[str]]


def build_formulary(pack: Pack) -> Formulary:
    profiler, standards = Profiler(pack), pack.compiled(build_standards)
    formulas = {
        formula.name: FormulaStandard(
            weigh(profiler.profile((formula.signs, 1.0)), standards.specificity),
            frozenset(formula.herbs),
            frozenset(profiler.terms(s for change in formula.modifications for s in change.when)),
        )
        for formula in pack.formulas.values()
    }
    texts = {*formulas, *(text for standard in standards.all for text in standard.formulas)}
    joiner = pack.messages("differentiation")("joined_with").zh
    written = {text: _formulas_in(text, joiner, pack) for text in texts}
    general = (s for s in standards.all if s.specialty in (None, "internal"))
    unspecialised = {name for s in general for text in s.formulas for name in written[text]}
    treating = defaultdict(list)
    for formula in pack.formulas.values():
        if formula.name in unspecialised and formula.form != "external":
            for known in filter(None, map(pack.syndromes.find, formula.treats)):
                treating[known.name].append(formula.name)
    return Formulary(formulas, written, dict(treating))


def _formulas_in(text: str, joiner: str, pack: Pack) -> tuple[str, ...]:
    """Empty unless every part is known. The joiner is also part of some names, as in 百合固金汤."""
    if formula := pack.formulas.find(text):
        return (formula.name,)
    for cut in (place for place, character in enumerate(text) if character == joiner):
        first, rest = pack.formulas.find(text[:cut]), _formulas_in(text[cut + 1 :], joiner, pack)
        if first and rest:
            return (first.name, *rest)
    return ()


@dataclass(frozen=True, slots=True)
class Prescriber:
    workup: Workup
    knowledge: Knowledge
    formulary: Formulary

    def treatments(self, syndromes: Sequence[str], rivals: dict[str, float]) -> list[Treatment]:
        """`rivals` are near misses, each with its score as a share of the main syndrome's."""
        if not syndromes:
            return []
        main = list(self._options(syndromes[0]))
        others = [
            (merit * share, treatment)
            for rival, share in rivals.items()
            for merit, treatment in self._options(rival)
        ]
        # The first plan always treats the conclusion; a rival's may be among the alternatives.
        ranked = _best_first(main)[:1] + _best_first(main + others)
        by_lead: dict[str, Treatment] = {}
        for treatment in ranked:
            by_lead.setdefault(treatment.formulas[0], treatment)
        secondary = {name: _best_first(list(self._options(name))) for name in syndromes[1:]}
        return [self._covering(each, secondary) for each in list(by_lead.values())[:_LIMIT]]

    def _options(self, syndrome: str) -> Iterator[tuple[float, Treatment]]:
        claim = claim_of(syndrome, self.workup, self.knowledge)
        yield from self._by_disease(syndrome, claim)
        if claim.general is None or not self._kinship(claim, claim.general.standard):
            return
        standard = claim.general.standard
        yield from self._of(syndrome, standard, standard.formulas, _GENERAL * claim.general.say)
        for skill in self.workup.skills:
            yield from self._of(syndrome, standard, skill.formulas.get(claim.syndrome, ()), _SKILL)
        for name in self.formulary.treating.get(claim.syndrome, ()):
            yield from self._of(syndrome, standard, [name], _OTHER)
        for kin in dict.fromkeys(self.workup.retrieved):
            if kin.specialty is None and self._places(kin.elements) <= self._places(
                standard.elements
            ):
                yield from self._of(syndrome, kin, kin.formulas, _OTHER * self._kinship(claim, kin))

    def _places(self, elements: Iterable[str]) -> set[str]:
        return {name for name in elements if self.knowledge.elements[name].kind == "location"}

    def _by_disease(self, syndrome: str, claim: Claim) -> Iterator[tuple[float, Treatment]]:
        presentations = self.workup.presentations
        best_fit = max(map(self.workup.fit, presentations), default=0) or 1
        for standard in presentations:
            if kinship := self._kinship(claim, standard):
                fit = (0.5 + self.workup.fit(standard) / best_fit) / 1.5
                trust = self.workup.diseases[standard.disease or ""]
                yield from self._of(syndrome, standard, standard.formulas, kinship * trust * fit)

    def _kinship(self, claim: Claim, standard: Standard) -> float:
        """How far a standard's formulas suit the syndrome; 0 if they treat an opposite state."""
        if standard.syndrome == claim.syndrome:
            return 1.0
        elements, tallies = self.knowledge.elements, self.workup.tallies
        ours = {tally.element for tally in claim.tallies}
        theirs = {tallies[name].element for name in standard.elements}
        natures = {name for name in ours | theirs if elements[name].kind == "nature"}
        shared = len(natures & ours & theirs) / len(natures) if natures else 0.0
        claimed = {principle for name in ours for principle in elements[name].principles}
        treated = {principle for name in theirs for principle in elements[name].principles}
        if shared < _KIN or any(_OPPOSITE.get(each) in claimed for each in treated - claimed):
            return 0.0
        return _KIN_WORTH * shared

    def _of(
        self, syndrome: str, standard: Standard, written: Sequence[str], merit: float
    ) -> Iterator[tuple[float, Treatment]]:
        known = filter(None, (self.formulary.written.get(text) for text in written))
        for place, formulas in enumerate(known if merit else ()):
            profile = self.formulary.formulas[formulas[0]].profile
            fit = profile.fit(self.workup.evidence, self.workup.fit.mass)
            treatment = Treatment(
                syndrome=syndrome,
                disease=standard.disease,
                principle=standard.principle[0],
                principle_en=standard.principle[1],
                formulas=formulas,
            )
            yield merit * _NEXT_CHOICE**place * (1 + _OWN_SIGNS * fit**2), treatment

    def _covering(self, treatment: Treatment, secondary: dict[str, list[Treatment]]) -> Treatment:
        for syndrome, options in secondary.items():
            if (
                options
                and syndrome != treatment.syndrome
                and not self._is_covered(syndrome, treatment)
            ):
                treatment = self._joined(treatment, options)
        return treatment

    def _is_covered(self, syndrome: str, treatment: Treatment) -> bool:
        """Whether a usual modification answers a key sign of what this syndrome adds."""
        treated = {
            t.element for t in claim_of(treatment.syndrome, self.workup, self.knowledge).tallies
        }
        tallies = claim_of(syndrome, self.workup, self.knowledge).tallies
        added = [
            tally
            for tally in tallies
            if tally.element not in treated
            and self.knowledge.elements[tally.element].kind == "nature"
        ]
        answered = self.formulary.formulas[treatment.formulas[0]].modified_for
        modified = {c.finding for c in self.workup.evidence.clues if c.implied & answered}
        return bool(added) and all(tally.key & modified for tally in added)

    def _joined(self, treatment: Treatment, options: Sequence[Treatment]) -> Treatment:
        """With the best formula for the syndrome that keeps the prescription to a sane size."""
        herbs = {h for name in treatment.formulas for h in self.formulary.formulas[name].herbs}

        def excess(option: Treatment) -> int:
            joined = herbs | self.formulary.formulas[option.formulas[0]].herbs
            return max(0, len(joined) - _MOST_HERBS)

        other = min(options, key=excess)
        return treatment.model_copy(
            update={
                "formulas": tuple(dict.fromkeys((*treatment.formulas, other.formulas[0]))),
                "also_for": (*treatment.also_for, other.syndrome),
                "principle": f"{treatment.principle}，{other.principle}",
                "principle_en": f"{treatment.principle_en}; {other.principle_en}",
            }
        )


def _best_first(options: list[tuple[float, Treatment]]) -> list[Treatment]:
    return [treatment for _, treatment in sorted(options, key=lambda option: -option[0])]
