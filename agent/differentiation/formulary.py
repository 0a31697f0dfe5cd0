"""The pack's formulas, compiled for choosing among them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass

from agent.differentiation.standards import Profile, Profiler, build_standards, weigh
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.judging import Indication, Indications

_INDICATIONS = "judging/indications.yaml"
_LEADING_SIGNS = 2


@dataclass(frozen=True, slots=True)
class FormulaStandard:
    profile: Profile
    herbs: frozenset[str]
    #: The findings that its usual modifications (加减) answer.
    modified_for: frozenset[str]
    #: The specialties whose diseases call for it; empty if none does.
    specialties: frozenset[str]
    #: Its own leading signs, and the complaints of those diseases.
    used_for: frozenset[str]
    #: How many standards it leads a treatment of.
    uses: int
    #: Whether a herb of it calls for caution in pregnancy.
    risks_pregnancy: bool
    #: The complaints that it is aimed at, and the signs without which it does harm. The patient
    #: needs one of each; an empty set asks for nothing.
    aimed_at: frozenset[str]
    only_with: frozenset[str]

    def serves(self, specialties: Set[str]) -> bool:
        """Whether it belongs to general practice, or to one of these."""
        return not self.specialties or not self.specialties.isdisjoint({"internal", *specialties})


@dataclass(frozen=True)
class Formulary:
    formulas: dict[str, FormulaStandard]
    #: Each way that a standard or a skill writes a formula, taken apart at 合.
    written: dict[str, tuple[str, ...]]
    #: By syndrome, the formulas that name it among those they treat.
    treating: dict[str, list[str]]


def build_formulary(pack: Pack) -> Formulary:
    profiler, standards = Profiler(pack), pack.compiled(build_standards)
    texts = {*pack.formulas, *(text for standard in standards.all for text in standard.formulas)}
    joiner = pack.messages("differentiation")("joined_with").zh
    written = {text: _formulas_in(text, joiner, pack) for text in texts}
    specialties: dict[str, set[str]] = defaultdict(set)
    complaints: dict[str, set[str]] = defaultdict(set)
    for disease in pack.diseases.values():
        chief = [term for sign in disease.chief for term in profiler.terms([sign])[:1]]
        for text in (text for shown in disease.presentations for text in shown.formulas):
            for name in written[text]:
                specialties[name].add(disease.specialty)
                complaints[name].update(chief)
    uses = Counter(n for s in standards.all for text in s.formulas for n in written[text][:1])
    indications = pack.document(_INDICATIONS, Indications)
    aimed = _by_formula(indications.aimed, profiler, pack)
    forceful = _by_formula(indications.forceful, profiler, pack)
    formulas, treating = {}, defaultdict(list)
    for name, formula in pack.formulas.items():
        formulas[name] = FormulaStandard(
            weigh(profiler.profile((formula.signs, 1.0)), standards.specificity),
            frozenset(formula.herbs),
            frozenset(profiler.terms(s for change in formula.modifications for s in change.when)),
            frozenset(specialties[name]),
            frozenset(complaints[name].union(profiler.terms(formula.signs[:_LEADING_SIGNS]))),
            uses[name],
            any(herb.pregnancy for herb in map(pack.herbs.find, formula.herbs) if herb),
            aimed.get(name, frozenset()),
            forceful.get(name, frozenset()),
        )
        if formula.form != "external":
            for syndrome in filter(None, map(pack.syndromes.find, formula.treats)):
                treating[syndrome.name].append(name)
    return Formulary(formulas, written, dict(treating))


def _by_formula(
    groups: Iterable[Indication], profiler: Profiler, pack: Pack
) -> dict[str, frozenset[str]]:
    signs: dict[str, frozenset[str]] = {}
    for group in groups:
        unknown = [name for name in group.formulas if name not in pack.formulas]
        unknown += [sign for sign in group.signs if not profiler.terms([sign])]
        if unknown:
            raise PackError(_INDICATIONS, f"{unknown[0]} is not in the pack")
        signs |= dict.fromkeys(group.formulas, frozenset(profiler.terms(group.signs)))
    return signs


def _formulas_in(text: str, joiner: str, pack: Pack) -> tuple[str, ...]:
    """Empty unless every part is known. The joiner is also part of some names, as in 百合固金汤."""
    if formula := pack.formulas.find(text):
        return (formula.name,)
    for cut in (place for place, character in enumerate(text) if character == joiner):
        first, rest = pack.formulas.find(text[:cut]), _formulas_in(text[cut + 1 :], joiner, pack)
        if first and rest:
            return (first.name, *rest)
    return ()
