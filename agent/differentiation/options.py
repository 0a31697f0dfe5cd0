"""The formulas that could treat one syndrome in one case, each with its merit."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from agent.differentiation.formulary import Formulary
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Claim, Knowledge, Workup

# docs/accuracy.md says what these weights were fitted on.
#: What a standard's next formula is worth beside the one before, and what more the main disease's
#: first is worth: a clinician expects the textbook's formula unless another fits far better.
_NEXT_CHOICE, _FIRST_CHOICE = 0.55, 3.0
#: Beside the disease's own formula: that of a related presentation, a skill's, the syndrome's,
#: that of a related syndrome, and any other that treats it.
_KIN_PRESENTATION, _SKILL, _GENERAL, _KIN_SYNDROME, _OTHER = 0.2, 0.08, 0.045, 0.03, 0.017
#: A related standard lends its formulas when it shares this much of the natures, at this worth.
_KIN, _KIN_WORTH = 0.5, 0.8
#: How steeply a presentation's formulas lose as its disease is less likely,
_TRUST = 1.6
#: and as it fits worse than the best one. The floor keeps them ahead of the syndrome's own.
_PRESENTATION_FIT, _POOREST_FIT = 5.5, 0.55
#: How steeply a formula gains when the patient has the signs written for it,
_OWN_SIGNS = 5.5
#: and with the number of standards that call for it.
_WIDELY_USED = 0.24
#: The least fit of a borrowed formula's own signs.
_RESEMBLANCE = 0.12


class Option(NamedTuple):
    merit: float
    formulas: tuple[str, ...]
    #: Where the treatment principle comes from.
    standard: Standard


def pooled(options: Iterable[Option]) -> list[Option]:
    """One option for each leading formula, with the merit of all that offer it. Best first."""
    by_lead = defaultdict(list)
    for option in options:
        by_lead[option.formulas[0]].append(option)
    merit = attrgetter("merit")
    pools = (
        max(pool, key=merit)._replace(merit=sum(map(merit, pool))) for pool in by_lead.values()
    )
    return sorted(pools, key=merit, reverse=True)


@dataclass(frozen=True, slots=True)
class Options:
    claim: Claim
    workup: Workup
    knowledge: Knowledge
    formulary: Formulary

    def best_first(self) -> list[Option]:
        options = list(filter(self._is_indicated, (*self._by_disease(), *self._by_syndrome())))
        if self.workup.case.facts.pregnant and "gynaecology" in self.workup.specialties:
            options = [each for each in options if not self._risks_pregnancy(each)]
        # A formula of another specialty or complaint is a last resort, where there is no other.
        return pooled([each for each in options if self._belongs(each)] or options)

    def _is_indicated(self, option: Option) -> bool:
        formulas = self.formulary.formulas
        return all(self._has_any(formulas[name].only_with) for name in option.formulas)

    def _risks_pregnancy(self, option: Option) -> bool:
        """A troubled pregnancy gets such a formula only where its own disease calls for it."""
        is_own = option.standard.disease == self._main_disease
        return not is_own and self.formulary.formulas[option.formulas[0]].risks_pregnancy

    @property
    def _main_disease(self) -> str | None:
        return next(iter(self.workup.diseases), None)

    def _belongs(self, option: Option) -> bool:
        formula = self.formulary.formulas[option.formulas[0]]
        disease = option.standard.disease
        is_aimed = self._has_any(formula.aimed_at) or (disease and disease == self._main_disease)
        return bool(is_aimed and (disease or formula.serves(self.workup.specialties)))

    def _has_any(self, signs: frozenset[str]) -> bool:
        """True also where no sign is asked for."""
        return not signs or not self.workup.evidence.terms.isdisjoint(signs)

    def _suits(self, option: Option) -> bool:
        """A borrowed formula is of this specialty, and shares a complaint and other signs."""
        formula, workup = self.formulary.formulas[option.formulas[0]], self.workup
        return (
            formula.serves(workup.specialties)
            and self._has_any(formula.used_for)
            and workup.fit.of(formula.profile) >= _RESEMBLANCE
            and all(map(formula.profile.reach.keys().isdisjoint, workup.evidence.excluded.values()))
        )

    def _by_disease(self) -> Iterator[Option]:
        presentations, fit = self.workup.presentations, self.workup.fit
        best_fit = max(map(fit, presentations), default=0) or 1
        for standard in presentations:
            if kinship := self._kinship(standard):
                shortfall = max(_POOREST_FIT, fit(standard) / best_fit) - 1
                trust = self.workup.diseases[standard.disease or ""]
                merit = math.pow(trust, _TRUST) * math.exp(_PRESENTATION_FIT * shortfall)
                if kinship == 1:
                    yield from self._textbooks(standard, merit)
                else:
                    yield from self._lent(standard, merit * kinship * _KIN_PRESENTATION)

    def _by_syndrome(self) -> Iterator[Option]:
        general, syndrome = self.claim.general, self.claim.syndrome
        if general is None or not self._kinship(general.standard):
            return
        standard = general.standard
        yield from self._of(standard, standard.formulas, _GENERAL * general.say)
        for skill in self.workup.skills:
            yield from self._of(standard, skill.formulas.get(syndrome, ()), _SKILL)
        for name in self.formulary.treating.get(syndrome, ()):
            yield from filter(self._suits, self._of(standard, [name], _OTHER))
        for kin in self.workup.retrieved:
            elsewhere = kin is standard or kin.specialty or not kin.places <= standard.places
            if not elsewhere and (kinship := self._kinship(kin)):
                yield from self._lent(kin, _KIN_SYNDROME * kinship)

    def _kinship(self, standard: Standard) -> float:
        """How far a standard's formulas suit the claim; 0 if they treat an opposite state."""
        if standard.syndrome == self.claim.syndrome:
            return 1.0
        ours = self.claim.natures
        theirs = {self.workup.tallies[name].element for name in standard.elements - standard.places}
        shared = len(ours & theirs) / (len(ours | theirs) or 1)
        if shared < _KIN or self.knowledge.opposes(theirs, ours):
            return 0.0
        return 0.0 if self.knowledge.is_one_sided(theirs, ours) else _KIN_WORTH * shared

    def _textbooks(self, standard: Standard, merit: float) -> Iterator[Option]:
        gain = _FIRST_CHOICE if standard.disease == self._main_disease else 1
        for place, option in enumerate(self._of(standard, standard.formulas, merit)):
            yield option if place else option._replace(merit=gain * option.merit)

    def _lent(self, standard: Standard, merit: float) -> Iterator[Option]:
        return filter(self._suits, self._of(standard, standard.formulas, merit))

    def _of(self, standard: Standard, written: Sequence[str], merit: float) -> Iterator[Option]:
        known = filter(None, (self.formulary.written.get(text) for text in written))
        for place, names in enumerate(known):
            lead = self.formulary.formulas[names[0]]
            own = math.exp(_OWN_SIGNS * self.workup.fit.of(lead.profile))
            used = math.pow(1 + lead.uses, _WIDELY_USED)
            yield Option(merit * _NEXT_CHOICE**place * own * used, names, standard)
