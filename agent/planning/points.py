"""Acupoints for a complaint, with the cautions that this patient needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from agent.planning.records import ChosenPoint, PointPlan
from knowledge.labels import Labels
from knowledge.library.english import English
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.prescribing import limits
from knowledge.schema.point import Point, PointPrescription
from safety.prescription.rules.patient import Patient


class PointChooser:
    def __init__(self, pack: Pack, shown: Callable[[Iterable[str]], list[str]]) -> None:
        """`shown` keeps those of some signs that the patient has."""
        self._pack = pack
        self._shown = shown
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def choose(
        self, diseases: Sequence[str], patient: Patient, by_syndrome: Mapping[str, Sequence[str]]
    ) -> PointPlan | None:
        """`by_syndrome` serves a syndrome for which the point prescription adds nothing."""
        chosen = self._for_disease(diseases) or self._for_signs()
        if not chosen:
            return None
        reasons = self._reasons(chosen, patient.syndromes)
        for syndrome, added in by_syndrome.items():
            if syndrome not in reasons.values():
                reasons |= {point: syndrome for point in added if point not in reasons}
        points = [self._pack.points[name] for name in reasons]
        banned = [point.name for point in points if point.pregnancy == "banned"]
        if patient.facts.pregnant:
            points = [point for point in points if point.name not in banned]
        caution = join(self._cautions(patient, banned), "", " ")
        return PointPlan(
            complaint=chosen.name,
            complaint_en=chosen.en,
            principle=chosen.principle,
            principle_en=chosen.principle_en,
            points=tuple(self._chosen(point, reasons[point.name], patient) for point in points),
            technique=chosen.technique,
            technique_en=chosen.technique_en,
            caution=caution.zh or None,
            caution_en=caution.en or None,
        )

    def _for_disease(self, diseases: Sequence[str]) -> PointPrescription | None:
        for disease in diseases:
            fitting = [
                one for one in self._pack.point_prescriptions.values() if disease in one.diseases
            ]
            if fitting:
                return min(fitting, key=lambda one: one.diseases.index(disease))
        return None

    def _for_signs(self) -> PointPrescription | None:
        fitting = [one for one in self._pack.point_prescriptions.values() if self._shown(one.signs)]
        return max(fitting, key=lambda one: len(self._shown(one.signs)), default=None)

    def _reasons(
        self, chosen: PointPrescription, syndromes: Sequence[str]
    ) -> dict[str, str | None]:
        """Each point, with what it is added for."""
        reasons: dict[str, str | None] = dict.fromkeys(chosen.points)
        for addition in chosen.additions:
            causes = [name for name in addition.syndromes if name in syndromes]
            for cause in (causes or self._shown(addition.signs))[:1]:
                reasons |= {point: cause for point in addition.points if point not in reasons}
        return reasons

    def _chosen(self, point: Point, added_for: str | None, patient: Patient) -> ChosenPoint:
        keys: list[str] = [*point.dangers]
        if point.pregnancy and (patient.facts.pregnant or self._may_be_pregnant(patient)):
            keys.append(point.pregnancy)
        caution = join(map(self._pack.messages("points"), keys), "", " ")
        return ChosenPoint(
            name=point.name,
            code=point.code,
            pinyin=point.pinyin,
            location=point.location,
            location_en=English(self._pack).location(point.location).en,
            added_for=added_for,
            caution=caution.zh or None,
            caution_en=caution.en or None,
        )

    def _cautions(self, patient: Patient, banned: list[str]) -> Iterable[Text]:
        if banned and patient.facts.pregnant:
            yield self._say("points.left_out", points=self._label.listed("points", banned))
        elif banned and self._may_be_pregnant(patient):
            yield self._say("points.maybe_pregnant", points=self._label.listed("points", banned))
        if limits(self._pack).child_share(patient.facts.dosing_age) < 1:
            yield self._say("points.child")
        bleeds = any("bleeding" in condition.classes for condition in patient.conditions)
        thinned = any({"anticoagulant", "antiplatelet"} & {*drug.classes} for drug in patient.drugs)
        if bleeds or thinned:
            yield self._say("points.bleeding")

    def _may_be_pregnant(self, patient: Patient) -> bool:
        return patient.may_be_pregnant(limits(self._pack).fertile)
