"""What is wrong with a herb for this patient."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.prescribing import Caution, cautions, limits
from knowledge.reader.records import PatientFacts
from knowledge.schema.herb import Herb
from knowledge.schema.patient import Condition, Drug
from safety.prescription.lines import figure
from safety.prescription.records import Issue
from safety.prescription.rules.doses import DoseRules
from safety.prescription.rules.issues import Reporter


@dataclass(frozen=True)
class Patient:
    facts: PatientFacts
    #: The present findings, with everything broader that they imply.
    findings: frozenset[str]
    conditions: tuple[Condition, ...]
    drugs: tuple[Drug, ...]
    syndromes: tuple[str, ...]
    #: By the herb that its forms share, the words that name it as an allergen, or as harmful.
    allergens: Mapping[str, str]
    harmful: Mapping[str, str]
    #: By the same herb, the days for which it has been prescribed so far.
    days_taken: Mapping[str, float]
    #: The text speaks of pregnancy, though it did not settle whose or when.
    pregnancy_mentioned: bool = False
    #: It speaks of a child or an old person.
    age_mentioned: bool = False
    #: It gives the age as over a round figure, as 七十余岁 does.
    is_older: bool = False

    def may_be_pregnant(self, fertile: tuple[float, float]) -> bool:
        """Whether she is of child-bearing age, and nothing says that she is or is not pregnant."""
        facts = self.facts
        is_woman = facts.sex == "female" or (facts.sex is None and self.pregnancy_mentioned)
        is_fertile = facts.age is None or fertile[0] <= facts.age <= fertile[1]
        return facts.pregnant is None and is_woman and is_fertile


class Given(NamedTuple):
    label: str
    #: Every herb that it may be.
    options: tuple[Herb, ...]
    daily: float | None = None
    external: bool = False
    #: The raw herb that an unmarked name may mean.
    if_raw: Herb | None = None


def root(herb: Herb) -> str:
    return herb.form_of or herb.name


class PatientRules:
    def __init__(self, pack: Pack, doses: DoseRules) -> None:
        self._limits = limits(pack)
        self._cautions = cautions(pack)
        self._drugs = pack.drugs
        #: For each herb met so far, the places of the cautions that name it.
        self._places: dict[str, list[int]] = {}
        self._doses = doses
        self._say = pack.messages("prescription")
        self._report = Reporter(pack)

    def check(self, given: Sequence[Given], patient: Patient) -> Iterator[Issue]:
        rules = [
            *([self._pregnancy] if patient.facts.pregnant is not False else []),
            *([self._reactions] if patient.allergens or patient.harmful else []),
            *([self._duration] if patient.days_taken else []),
        ]
        for rule, one in product(rules, given):
            yield from rule(one, patient)
        is_light = (patient.facts.weight_kg or float("inf")) < self._limits.child_weight
        is_hinted = patient.age_mentioned or patient.facts.is_child_of_unknown_age or is_light
        if patient.facts.age is None and is_hinted:
            yield self._report("age.unknown", "review", (), self._limits.source)
        yield from self._age(given, patient)
        if unknown := [name for name in patient.facts.drugs if not self._drugs.find(name)]:
            yield self._report("interaction.unknown", "review", (), drugs=join(unknown))
        states = self._states(patient.facts)
        by_caution: dict[int, list[Given]] = defaultdict(list)
        for one in given:
            for place in {place for herb in one.options for place in self._cautions_on(herb)}:
                by_caution[place].append(one)
        for place, concerned in sorted(by_caution.items()):
            caution = self._cautions[place]
            reasons = self._reasons(caution, patient, states)
            if reasons or caution.is_for_everyone:
                yield from self._caution(caution, concerned, reasons)

    def _cautions_on(self, herb: Herb) -> list[int]:
        if herb.name not in self._places:
            found = [place for place, caution in enumerate(self._cautions) if caution.holds(herb)]
            self._places[herb.name] = found
        return self._places[herb.name]

    def _duration(self, given: Given, patient: Patient) -> Iterator[Issue]:
        watched = self._limits.short_course
        for herb in given.options[:1]:
            days = patient.days_taken.get(root(herb))
            if days and (self._doses.is_strict(herb) or watched.holds(herb)):
                yield self._report(
                    "duration.running", "review", [given.label], watched.source, days=figure(days)
                )

    def _pregnancy(self, given: Given, patient: Patient) -> Iterator[Issue]:
        house = self._limits.banned_in_pregnancy
        options = (given.if_raw,) if given.if_raw else given.options
        banned = [herb.pregnancy == "banned" or house.holds(herb) for herb in options]
        flagged = next((herb for herb in options if herb.pregnancy or house.holds(herb)), None)
        if not flagged:
            return
        is_house_rule = any(banned) and flagged.pregnancy != "banned"
        source, herbs = (
            house.source if is_house_rule else flagged.source,
            [flagged.name if given.if_raw else given.label],
        )
        may_be = patient.may_be_pregnant(self._limits.fertile)
        if patient.facts.pregnant and all(banned):
            free = not self._limits.controlled.holds(flagged)
            yield self._report("pregnancy.banned", "block", herbs, source, overridable=free)
        elif patient.facts.pregnant:
            yield self._report("pregnancy.caution", "review", herbs, source)
        elif any(banned) and may_be:
            yield self._report("pregnancy.unknown", "review", herbs, source)
        elif patient.pregnancy_mentioned and may_be:
            yield self._report("pregnancy.possible", "review", herbs, source)

    def _reactions(self, given: Given, patient: Patient) -> Iterator[Issue]:
        roots = [root(herb) for herb in given.options]
        if said := next(filter(None, map(patient.allergens.get, roots)), None):
            yield self._report("allergy.stated", "block", [given.label], said=said)
        elif said := next(filter(None, map(patient.harmful.get, roots)), None):
            yield self._report("harm.stated", "review", [given.label], said=said)

    def _age(self, given: Sequence[Given], patient: Patient) -> Iterator[Issue]:
        source, age = self._limits.source, patient.facts.age
        if age is not None and age + patient.is_older > self._limits.old_over:
            yield self._report("age.old", "review", (), source, age=figure(self._limits.old_over))
        if age is None or age >= self._limits.child_under:
            return
        share = self._limits.child_share(age)
        values = {"age": figure(self._limits.child_under), "percent": round(share * 100)}
        yield self._report(
            "age.child", "review", (), source, wording=None, overridable=True, **values
        )
        for label, options, daily, *_ in given:
            ceiling = self._doses.ceiling(options[0]) if len(options) == 1 else None
            if ceiling and daily and daily > ceiling * share and self._doses.is_strict(options[0]):
                most = figure(round(ceiling * share, 3))
                yield self._report(
                    "age.child_dose", "review", [label], source, grams=figure(daily), ceiling=most
                )

    def _states(self, facts: PatientFacts) -> dict[str, Text]:
        states = {
            sign: self._say(f"state.{sign}", value=figure(value))
            for sign, value in facts.vitals
            if value is not None and value >= self._limits.vitals.get(sign, float("inf"))
        }
        for state in ("pregnant", "lactating"):
            if getattr(facts, state):
                states[state] = self._say(f"state.{state}")
        age = facts.dosing_age
        if age is not None and age < self._limits.child_under:
            states["child"] = self._say("state.child")
        if age is not None and age < 1:
            states["infant"] = self._say("state.infant")
        return states

    def _reasons(self, caution: Caution, patient: Patient, states: dict[str, Text]) -> list[Text]:
        """What of the patient's brings `caution` into play."""
        reasons: list[Text] = [
            *(states[state] for state in caution.states if state in states),
            *(ill.label for ill in patient.conditions if caution.conditions & {*ill.classes}),
            *(drug.label for drug in patient.drugs if caution.drugs & {*drug.classes}),
            *(
                self._report.label("findings", name)
                for name in caution.findings
                if name in patient.findings
            ),
        ]
        is_mixed = caution.unless_syndrome and any(
            map(caution.unless_syndrome.search, patient.syndromes)
        )
        if caution.syndrome and not is_mixed:
            reasons += [
                self._report.label("syndromes", name)
                for name in patient.syndromes
                if caution.syndrome.search(name)
            ]
        return list(dict.fromkeys(reasons))

    def _caution(
        self, caution: Caution, given: Sequence[Given], reasons: list[Text]
    ) -> Iterator[Issue]:
        for label, options, daily, external, _ in given:
            if external and not caution.on_skin:
                continue
            if daily is None or daily >= caution.from_grams:
                yield self._report(
                    f"{caution.kind}.{caution.name}",
                    caution.severity if all(map(caution.holds, options)) else "review",
                    [label],
                    caution.source,
                    wording="caution.with" if reasons else "caution.always",
                    overridable=caution.overridable,
                    reasons=join(reasons),
                    why=caution.why,
                )
