"""The doses and footnotes that the program proposes by itself."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from agent.planning.advice import advice_table
from agent.planning.records import Form
from knowledge.loader import Pack
from knowledge.prescribing import limits
from knowledge.schema.formula import Formula
from knowledge.schema.herb import Herb
from safety.prescription.checker import Checker
from safety.prescription.reading.wording import wording
from safety.prescription.records import Dose


class Dosing:
    def __init__(self, pack: Pack, checker: Checker) -> None:
        self._herbs = pack.herbs
        self._checker = checker
        self._limits = limits(pack)
        self._table = advice_table(pack)
        self._wording = wording(pack)
        # Formulas share most of their rows.
        self._dose = lru_cache(maxsize=4096)(self._make_dose)
        self.family = lru_cache(maxsize=4096)(self._family)

    def of_formula(self, formula: Formula, age: float | None) -> list[Dose]:
        return self.proposed(formula.herbs, formula.form, age, formula.notes)

    def proposed(
        self,
        grams: Mapping[str, float],
        form: Form,
        age: float | None,
        notes: Mapping[str, str] | None = None,
    ) -> list[Dose]:
        """Adult doses, brought within range and scaled to the age, with their footnotes."""
        own = notes if notes and form == "decoction" else {}
        return [
            self._dose(name, adult, form, self.share(self._herbs[name], age), own.get(name))
            for name, adult in grams.items()
        ]

    def _make_dose(
        self, name: str, adult: float, form: Form, share: float, own: str | None
    ) -> Dose:
        if form == "external":
            return Dose(name=name, grams=adult, note=self._wording.external_note)
        herb = self._herbs[name]
        note = own or self.footnote(herb, form)
        swallowed = any(word in (note or "") for word in self._wording.swallowed)
        weight = min(adult, self._checker.doses.ceiling(herb, swallowed=swallowed) or adult)
        return Dose(
            name=name, grams=weight if share == 1 else _weighable(weight * share), note=note
        )

    def usual(
        self, herb: Herb, form: Form, age: float | None, like: float | None = None
    ) -> float | None:
        """A modest dose, or the nearest in range to `like`. A herb that can poison has none."""
        if not herb.dose or self._checker.doses.is_strict(herb):
            return None
        low, high = herb.dose
        modest = min(_weighable((low + high) / 2), max(low, self._table.everyday_grams))
        adult = min(max(like / self.share(herb, age), low), high) if like else modest
        return self.proposed({herb.name: adult}, form, age)[0].grams

    def middle(self, herb: Herb, age: float | None) -> float | None:
        """The middle of its range, scaled to the age."""
        return _weighable(sum(herb.dose) / 2 * self.share(herb, age)) if herb.dose else None

    def footnote(self, herb: Herb, form: Form) -> str | None:
        if form != "decoction":
            return self._table.pill_note if form == "pill" else self._wording.external_note
        return self._table.swallowed_note if herb.route == "pill" else herb.preparation

    def share(self, herb: Herb, age: float | None) -> float:
        if age is None or self._limits.child_under <= age <= self._limits.old_over:
            return 1
        if age > self._limits.old_over and self._checker.doses.is_strict(herb):
            return self._table.old_share
        return self._limits.child_share(age)

    def merged(self, doses: Sequence[Dose], more: Iterable[Dose]) -> list[Dose]:
        """Both lists. A herb that is in both, in any form, stays once and is never summed."""
        merged = list(doses)
        places = {self.family(dose.name): place for place, dose in enumerate(doses)}
        for dose in more:
            place = places.get(self.family(dose.name))
            if place is None:
                merged.append(dose)
            elif (first := merged[place]).name == dose.name and first.note == dose.note:
                merged[place] = max(first, dose, key=lambda one: one.grams or 0)
        return merged

    def herb(self, name: str) -> Herb | None:
        """The herb that a row's name stands for, as 炒白术 does for 白术."""
        if name in self._herbs:
            return self._herbs[name]
        found = self._checker.check_doses([Dose(name=name, grams=None)]).herbs
        return self._herbs[found[0].name] if len(found) == 1 and found[0].name else None

    def _family(self, name: str) -> str:
        herb = self.herb(name)
        return self._checker.doses.summed_as(herb) if herb else name


def _weighable(grams: float) -> float:
    """Rounded down to what a dispensary weighs."""
    step = 1 if grams >= 3 else 0.5 if grams >= 1 else 10 ** math.floor(math.log10(grams))
    return round(math.floor(grams / step + 1e-9) * step, 6)
