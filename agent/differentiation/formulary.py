"""The pack's formulas, compiled for choosing among them."""

from collections import defaultdict
from dataclasses import dataclass

from agent.differentiation.standards import Profile, Profiler, build_standards, weigh
from knowledge.loader import Pack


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
