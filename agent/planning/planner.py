"""Proposes prescriptions that have already been checked against the patient."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from agent.differentiation.records import Treatment
from agent.planning.advice import Adviser, Regimen, advice_table
from agent.planning.changes import Changes
from agent.planning.dosing import Dosing
from agent.planning.easing import Easing
from agent.planning.points import PointChooser
from agent.planning.records import Adjustment, Form, Plan, PointPlan, Proposal, Rejection
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.prescribing import limits
from knowledge.reader.notes import NoteReader
from knowledge.reader.records import Finding, PatientFacts, Vitals
from knowledge.schema.formula import Formula, Modification
from safety.prescription.checker import Checker
from safety.prescription.records import Context, Dose, Issue, Review

#: A 加减, with the signs that call for it.
_Change = tuple[list[str], Modification]


class Planner:
    def __init__(self, pack: Pack, checker: Checker) -> None:
        self._pack = pack
        self._checker = checker
        # Asked only of the pack's own signs, so the cache is bounded.
        self._terms = cache(NoteReader(pack).terms)
        self._label = Labels(pack)
        self._dosing = Dosing(pack, checker)
        self._changes = Changes(pack)
        self._easing = Easing(pack, self._dosing)
        self._adviser = Adviser(pack)
        self._say = pack.messages("planning")

    def plans(
        self,
        treatments: Iterable[Treatment],
        facts: PatientFacts,
        findings: Sequence[Finding],
        limit: int = 3,
    ) -> Proposal:
        """The first `limit` treatments that are fit for this patient, and those passed over.

        A risky first choice gives way to a gentle formula for its syndrome, or else stays with its
        review. No later one is worth the risk.
        """
        plans: list[Plan] = []
        rejected: list[Rejection] = []
        risky_first: Plan | None = None
        tried = set()
        waiting = list(treatments)
        main = waiting[0].syndrome if waiting else None
        while waiting and len(plans) < limit:
            treatment = waiting.pop(0)
            formulas = [
                found for found in map(self._pack.formulas.find, treatment.formulas) if found
            ]
            names = frozenset(formula.name for formula in formulas)
            is_new = names and names not in tried and len(formulas) == len(treatment.formulas)
            if not is_new:
                continue
            tried.add(names)
            syndromes = (treatment.syndrome, *treatment.also_for)
            context = Context(facts=facts, findings=tuple(findings), syndromes=syndromes)
            outcome = self._propose(treatment, formulas, context)
            if isinstance(outcome, Plan) and (risks := self._risks(outcome, formulas, facts)):
                if len(tried) == 1:
                    risky_first = outcome
                outcome = outcome.rejected_for(risks)
            if isinstance(outcome, Plan):
                plans.append(outcome)
            else:
                rejected.append(outcome)
                # The fault may lie in what was joined, so the same formula with less goes next.
                waiting.sort(key=lambda other: other.formulas[:1] != treatment.formulas[:1])
        if risky_first:
            alike = (plan for plan in plans if plan.syndrome == risky_first.syndrome)
            first = next(filter(self._easing.is_gentle, alike), risky_first)
            plans = [first, *(plan for plan in plans if plan is not first)][:limit]
            rejected = rejected[1:] if first is risky_first else rejected
        if all(plan.syndrome != main for plan in plans):
            # A rival's formula is an alternative, and never the only advice.
            plans = []
        return Proposal(plans=tuple(plans), rejected=tuple(rejected))

    def amended(self, plan: Plan, change: Modification, context: Context) -> Plan:
        """The plan with one more 加减, checked afresh. The caller must heed its review."""
        doses = self._changed(list(plan.herbs), change, plan.form, context)
        if tuple(doses) == plan.herbs:
            return plan
        review = self._check(doses, context)
        regimen = Regimen(plan.syndrome, plan.principle, plan.form, review, context.facts)
        packets = self._adviser.packets(regimen)
        made = self._adjustment([plan.syndrome], change, list(plan.herbs), doses)
        return plan.model_copy(
            update={
                "herbs": tuple(doses),
                "modifications": (*plan.modifications, made),
                "packets": packets,
                "advice": self._adviser.advice(regimen, packets),
                "review": review,
            }
        )

    def points(
        self,
        diseases: Sequence[str],
        syndromes: Sequence[str],
        facts: PatientFacts,
        findings: Sequence[Finding],
        skill_points: Mapping[str, Sequence[str]] | None = None,
    ) -> PointPlan | None:
        """Acupoints for the first of `diseases` that has some, or else for the findings."""
        context = Context(facts=facts, findings=tuple(findings), syndromes=tuple(syndromes))
        patient = self._checker.profiler.patient(context)
        chooser = PointChooser(self._pack, lambda signs: self._shown(signs, patient.findings))
        return chooser.choose(diseases, patient, skill_points or {})

    def _propose(
        self, treatment: Treatment, formulas: list[Formula], context: Context
    ) -> Plan | Rejection:
        joint = self._say("joined")
        title = join((self._label("formulas", one.name) for one in formulas), joint.zh, joint.en)
        form = _form(formulas)
        doses: list[Dose] = []
        for formula in formulas:
            doses = self._dosing.merged(
                doses, self._dosing.of_formula(formula, context.facts.dosing_age)
            )
        # A pill is made up already.
        changes = self._called_for([one for one in formulas if one.form != "pill"], context)
        # What is unfit is turned down, never patched by a 加减 that happens to remove the cause.
        removes = any(change.remove for _, change in changes)
        unfit = _unfit(self._check(doses, context)) if removes else ()
        doses, adjustments, review = self._modified(doses, changes, form, context)
        if unfit := unfit or _unfit(review) or self._easing.too_drastic(review):
            return Rejection(
                syndrome=treatment.syndrome, formula=title.zh, formula_en=title.en, issues=unfit
            )
        if review.issues and all(formula.form == "decoction" for formula in formulas):
            doses, eased, review = self._eased(doses, review, formulas, context)
            adjustments += eased
        regimen = Regimen(treatment.syndrome, treatment.principle, form, review, context.facts)
        packets = self._adviser.packets(regimen)
        scaling = self._scaling(doses, context.facts) if form != "external" else None
        return Plan(
            syndrome=treatment.syndrome,
            disease=treatment.disease,
            principle=treatment.principle,
            principle_en=treatment.principle_en,
            formula=title.zh,
            formula_en=title.en,
            origin=join(dict.fromkeys(formula.origin for formula in formulas)).zh,
            remark=" ".join(filter(None, (formula.remark for formula in formulas))) or None,
            remark_en=" ".join(filter(None, (formula.remark_en for formula in formulas))) or None,
            habit=treatment.habit.zh if treatment.habit else None,
            habit_en=treatment.habit.en if treatment.habit else None,
            form=form,
            herbs=tuple(doses),
            out_of_stock=tuple(d.name for d in doses if d.name in self._pack.out_of_stock),
            modifications=tuple(adjustments),
            scaling=scaling.zh if scaling else None,
            scaling_en=scaling.en if scaling else None,
            packets=packets,
            advice=self._adviser.advice(regimen, packets),
            review=review,
        )

    def _risks(self, plan: Plan, formulas: list[Formula], facts: PatientFacts) -> tuple[Issue, ...]:
        """What speaks against a chief or potent herb, in who the patient is.

        Today's signs are left out: the rapid pulse of a fever does not rule out 麻杏石甘汤.
        """
        chiefs = _chiefs(formulas)
        flagged = {herb for one in self._easing.risks(plan.review, chiefs) for herb in one.herbs}
        if not flagged:
            return ()
        doses = [dose for dose in plan.herbs if dose.name in flagged]
        lasting = Context(facts=facts.model_copy(update={"vitals": Vitals()}))
        risks = self._easing.risks(self._check(doses, lasting), chiefs)
        anyones = {issue.id for issue in self._check(doses, Context()).issues} if risks else set()
        return tuple(issue for issue in risks if issue.id not in anyones)

    def _called_for(self, formulas: list[Formula], context: Context) -> list[_Change]:
        """The 加减 that the findings call for, those with the most signs first."""
        present = self._checker.profiler.present(context.findings)
        changes = [
            (signs, change)
            for formula in formulas
            for change in formula.modifications
            if (signs := self._shown(change.when, present))
        ]
        return sorted(changes, key=lambda pair: -len(pair[0]))

    def _modified(
        self, doses: list[Dose], changes: list[_Change], form: Form, context: Context
    ) -> tuple[list[Dose], list[Adjustment], Review]:
        """Makes the changes, giving up one by one those whose herbs would raise an issue."""
        made: dict[int, Adjustment] = {}
        changed, table = doses, advice_table(self._pack)
        for place, (signs, change) in enumerate(changes):
            after = self._changed(changed, change, form, context)
            # Two 加减 for the same signs are alternatives, for patients who differ in other ways.
            is_met = {*signs} <= {sign for one in made.values() for sign in one.signs}
            is_small = len(after) <= max(len(changed), table.most_herbs)
            if (
                after != changed
                and not is_met
                and is_small
                and len(made) < table.most_modifications
            ):
                made[place] = self._adjustment(signs, change, changed, after)
                changed = after
        review = self._check(changed, context)
        flagged = {herb for issue in review.issues for herb in issue.herbs}
        for place in reversed(made):
            if any(dose.name in flagged for dose in made[place].added):
                return self._modified(doses, changes[:place] + changes[place + 1 :], form, context)
        return changed, list(made.values()), review

    def _changed(
        self, doses: list[Dose], change: Modification, form: Form, context: Context
    ) -> list[Dose]:
        kept = [dose for dose in doses if dose.name not in change.remove]
        return self._dosing.merged(
            kept, self._dosing.proposed(change.add, form, context.facts.dosing_age)
        )

    def _eased(
        self, doses: list[Dose], review: Review, formulas: list[Formula], context: Context
    ) -> tuple[list[Dose], list[Adjustment], Review]:
        """Spares the patient what does not suit them, unless that raises an issue of its own."""
        chiefs = _chiefs(formulas)
        eased, made = self._easing.eased(doses, review, chiefs, context.facts.dosing_age)
        after = self._check(eased, context) if made else review
        if {issue.id for issue in after.issues} <= {issue.id for issue in review.issues}:
            return eased, made, after
        return doses, [], review

    def _shown(self, signs: Iterable[str], present: frozenset[str]) -> list[str]:
        return [sign for sign in signs if (terms := self._terms(sign)) and present >= {*terms}]

    def _adjustment(
        self, signs: list[str], change: Modification, before: list[Dose], after: list[Dose]
    ) -> Adjustment:
        shown, why = join(map(self._sign, signs)), Text(change.why, change.why_en)
        sentence = partial(self._say, "modification", signs=shown, why=why)
        return self._changes.adjustment(before, after, signs, sentence)

    def _sign(self, sign: str) -> Text:
        findings = self._pack.findings
        english = (findings[term].en for term in self._terms(sign) if term in findings)
        return Text(sign, ", ".join(english) or sign)

    def _scaling(self, doses: list[Dose], facts: PatientFacts) -> Text | None:
        age = facts.dosing_age
        share = limits(self._pack).child_share(age)
        if share < 1:
            message = "scaled.unknown" if facts.is_child_of_unknown_age else "scaled.child"
            return self._say(message, percent=round(share * 100))
        herbs = self._pack.herbs
        lowered = [dose.name for dose in doses if self._dosing.share(herbs[dose.name], age) < 1]
        return (
            self._say("scaled.old", herbs=self._label.listed("herbs", lowered)) if lowered else None
        )

    def _check(self, doses: Sequence[Dose], context: Context) -> Review:
        return self._checker.check_doses(doses, context.facts, context.findings, context.syndromes)


def _chiefs(formulas: list[Formula]) -> set[str]:
    return {next(iter(formula.herbs)) for formula in formulas}


def _unfit(review: Review) -> tuple[Issue, ...]:
    return tuple(one for one in review.issues if one.severity == "block" or one.kind == "harm")


def _form(formulas: list[Formula]) -> Form:
    """A pill or a wash that is joined to a decoction keeps its footnotes within it."""
    forms = {formula.form for formula in formulas}
    return forms.pop() if len(forms) == 1 else "decoction"
