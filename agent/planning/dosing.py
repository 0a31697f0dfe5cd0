"""The doses and footnotes that the program proposes by itself."""

import math
from collections.abc import Iterable, Mapping, Sequence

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
        doses = []
        for name, adult in grams.items():
            herb = self._herbs[name]
            own = (notes or {}).get(name) if form == "decoction" else None
            note = own or self.footnote(herb, form)
            if form == "external":
                doses.append(Dose(name=name, grams=adult, note=self._wording.external_note))
                continue
            swallowed = any(word in (note or "") for word in self._wording.swallowed)
            ceiling = self._checker.doses.ceiling(herb, swallowed=swallowed) or adult
            weight, share = min(adult, ceiling), self.share(herb, age)
            weight = weight if share == 1 else _weighable(weight * share)
            doses.append(Dose(name=name, grams=weight, note=note))
        return doses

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
        is_old = age is not None and age > self._limits.old_over
        if is_old and self._checker.doses.is_strict(herb):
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

    def family(self, name: str) -> str:
        herb = self.herb(name)
        return self._checker.doses.summed_as(herb) if herb else name


def _weighable(grams: float) -> float:
    """Rounded down to what a dispensary weighs."""
    step = 1 if grams >= 3 else 0.5 if grams >= 1 else 10 ** math.floor(math.log10(grams))
    return round(math.floor(grams / step + 1e-9) * step, 6)
