"""Chooses formulas by disease and main syndrome (主证), and covers the others (兼证)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.differentiation.claims import claim_of
from agent.differentiation.records import Treatment
from agent.differentiation.standards import Profile, Profiler, Standard, build_standards, weigh
from agent.differentiation.workup import Knowledge, Workup
from knowledge.loader import Pack

_LIMIT = 6
#: What a standard's second formula is worth beside its first.
_NEXT_CHOICE = 0.6
_GENERAL, _SKILL = 0.5, 0.7
_OWN_SIGNS = 2.0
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
    return Formulary(formulas, {text: _formulas_in(text, joiner, pack) for text in texts})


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
        return [self._covering(each, syndromes[1:]) for each in list(by_lead.values())[:_LIMIT]]

    def _options(self, syndrome: str) -> Iterator[tuple[float, Treatment]]:
        claim = claim_of(syndrome, self.workup, self.knowledge)
        own = [s for s in self.workup.presentations if s.syndrome == claim.syndrome]
        best_fit = max(map(self.workup.fit, own), default=0) or 1
        for standard in own:
            fit = (1 + self.workup.fit(standard) / best_fit) / 2
            trust = self.workup.diseases[standard.disease or ""]
            yield from self._of(syndrome, standard, standard.formulas, trust * fit)
        for reference in claim.references:
            merit = reference.say * (1 if reference.standard.disease else _GENERAL)
            if reference.standard not in own:
                yield from self._of(
                    syndrome, reference.standard, reference.standard.formulas, merit
                )
        for skill in self.workup.skills if claim.general else ():
            assert claim.general
            formulas = skill.formulas.get(claim.syndrome, ())
            yield from self._of(syndrome, claim.general.standard, formulas, _SKILL)

    def _of(
        self, syndrome: str, standard: Standard, written: Sequence[str], merit: float
    ) -> Iterator[tuple[float, Treatment]]:
        known = filter(None, (self.formulary.written.get(text) for text in written))
        for place, formulas in enumerate(known):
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

    def _covering(self, treatment: Treatment, secondary: Sequence[str]) -> Treatment:
        for syndrome in secondary:
            if syndrome != treatment.syndrome and not self._is_covered(syndrome, treatment):
                treatment = self._joined(treatment, syndrome)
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

    def _joined(self, treatment: Treatment, syndrome: str) -> Treatment:
        """With the best formula for the syndrome that keeps the prescription to a sane size."""
        herbs = {h for name in treatment.formulas for h in self.formulary.formulas[name].herbs}
        options = _best_first(list(self._options(syndrome)))

        def excess(option: Treatment) -> int:
            joined = herbs | self.formulary.formulas[option.formulas[0]].herbs
            return max(0, len(joined) - _MOST_HERBS)

        if not options:
            return treatment
        other = min(options, key=excess)
        return treatment.model_copy(
            update={
                "formulas": tuple(dict.fromkeys((*treatment.formulas, other.formulas[0]))),
                "also_for": (*treatment.also_for, syndrome),
                "principle": f"{treatment.principle}，{other.principle}",
                "principle_en": f"{treatment.principle_en}; {other.principle_en}",
            }
        )


def _best_first(options: list[tuple[float, Treatment]]) -> list[Treatment]:
    return [treatment for _, treatment in sorted(options, key=lambda option: -option[0])]
