"""The formulas that could treat one syndrome in one case, each with its merit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from agent.differentiation.formulary import Formulary
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Claim, Knowledge, Workup

#: What a standard's second formula is worth beside its first.
_NEXT_CHOICE = 0.5
#: Beside the disease's own formula: the syndrome's, a skill's, and any other that treats it.
_GENERAL, _SKILL, _OTHER = 0.5, 0.7, 0.25
#: A related standard lends its formulas when it shares this much of the natures, at this worth.
_KIN, _KIN_WORTH = 0.5, 0.8
#: How much a formula gains when the patient has the signs written for it.
_OWN_SIGNS = 2.0
#: The least fit of a borrowed formula's own signs.
_RESEMBLANCE = 0.12


class Option(NamedTuple):
    merit: float
    formulas: tuple[str, ...]
    #: Where the treatment principle comes from.
    standard: Standard


@dataclass(frozen=True, slots=True)
class Options:
    claim: Claim
    workup: Workup
    knowledge: Knowledge
    formulary: Formulary

    def best_first(self) -> list[Option]:
        return sorted((*self._by_disease(), *self._by_syndrome()), key=lambda each: -each.merit)

    def _suits(self, option: Option) -> bool:
        """A borrowed formula is of this specialty, and its signs are in part the patient's."""
        formula, workup = self.formulary.formulas[option.formulas[0]], self.workup
        if formula.specialties and formula.specialties.isdisjoint(
            {"internal", *workup.specialties}
        ):
            return False
        if workup.fit.of(formula.profile) < _RESEMBLANCE:
            return False
        excluded = (self.knowledge.lexicon.excluded(clue.term) for clue in workup.evidence.clues)
        return all(formula.profile.reach.keys().isdisjoint(terms) for terms in excluded)

    def _by_disease(self) -> Iterator[Option]:
        presentations, fit = self.workup.presentations, self.workup.fit
        best_fit = max(map(fit, presentations), default=0) or 1
        for standard in presentations:
            if kinship := self._kinship(standard):
                trust = self.workup.diseases[standard.disease or ""]
                merit = kinship * trust * (1 + 2 * fit(standard) / best_fit) / 3
                options = self._of(standard, standard.formulas, merit)
                yield from options if kinship == 1 else filter(self._suits, options)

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
            elsewhere = kin.specialty or not kin.places <= standard.places
            if not elsewhere and (kinship := self._kinship(kin)):
                yield from filter(self._suits, self._of(kin, kin.formulas, _OTHER * kinship))

    def _kinship(self, standard: Standard) -> float:
        """How far a standard's formulas suit the claim; 0 if they treat an opposite state."""
        if standard.syndrome == self.claim.syndrome:
            return 1.0
        ours = self.claim.natures
        theirs = {self.workup.tallies[name].element for name in standard.elements - standard.places}
        shared = len(ours & theirs) / (len(ours | theirs) or 1)
        suits = shared >= _KIN and not self.knowledge.opposes(theirs, ours)
        return _KIN_WORTH * shared if suits else 0.0

    def _of(self, standard: Standard, written: Sequence[str], merit: float) -> Iterator[Option]:
        known = filter(None, (self.formulary.written.get(text) for text in written))
        for place, formulas in enumerate(known):
            fit = self.workup.fit.of(self.formulary.formulas[formulas[0]].profile)
            yield Option(
                merit * _NEXT_CHOICE**place * (1 + _OWN_SIGNS * fit**2), formulas, standard
            )
