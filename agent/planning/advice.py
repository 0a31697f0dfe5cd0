"""Packets, 煎服法, 忌口 and when to return."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from re import Pattern

from agent.planning.records import Advice, Form
from knowledge.labels import Labels
from knowledge.loader import Pack
from knowledge.messages import Catalogue, Text, join
from knowledge.prescribing import Group, limits
from knowledge.reader.records import PatientFacts
from knowledge.schema.entry import Sources, Table
from knowledge.schema.herb import Herb
from knowledge.schema.patient import ConditionClass
from safety.prescription.lines import figure
from safety.prescription.reading.wording import wording
from safety.prescription.records import Review


class Course(Group):
    when: Pattern[str] | None = None
    packets: int
    boil: Text
    take: Text


class Diet(Group):
    when: Pattern[str] | None = None
    conditions: frozenset[ConditionClass] = frozenset()
    #: Not worth saying of a child.
    adults: bool = False
    avoid: Text


class Supply(Group):
    packets: int


class Acute(Table):
    age: float
    days: float
    packets: int


class Volume(Table):
    under: float
    ml: int


class AdviceTable(Table):
    source: Sources
    courses: tuple[Course, ...]
    volumes: tuple[Volume, ...]
    spoon_fed_under: float
    watchful: Supply
    acute: Acute
    watch: dict[str, Text]
    controlled_packets: int
    narcotics: Supply
    old_share: float
    everyday_grams: float
    most_modifications: int
    most_herbs: int
    footnotes: dict[str, Text]
    swallowed_note: str
    pill_note: str
    diets: tuple[Diet, ...]
    infant_under: float


def advice_table(pack: Pack) -> AdviceTable:
    return pack.document("prescription/advice.yaml", AdviceTable)


@dataclass(frozen=True)
class Regimen:
    """What the advice is for."""

    syndrome: str
    principle: str
    form: Form
    review: Review
    facts: PatientFacts


class Adviser:
    def __init__(self, pack: Pack) -> None:
        self._herbs = pack.herbs
        self._conditions = pack.conditions
        self._table = advice_table(pack)
        self._limits = limits(pack)
        self._boil_first = wording(pack).boil_first
        self._label = Labels(pack)
        self._say = pack.messages("planning")

    def packets(self, regimen: Regimen) -> int:
        table, given = self._table, self._given(regimen)
        facts, acute = regimen.facts, table.acute
        is_watched = table.watchful.holds_any(given) or facts.pregnant
        is_recent = facts.course_days is not None and facts.course_days <= acute.days
        caps = [
            (table.watchful.packets, is_watched or regimen.review.issues),
            (acute.packets, is_recent or _is_under(facts, acute.age)),
            (table.controlled_packets, self._limits.controlled.holds_any(given)),
            (table.narcotics.packets, table.narcotics.holds_any(given)),
        ]
        return min([self._course(regimen).packets, *(cap for cap, applies in caps if applies)])

    def advice(self, regimen: Regimen, packets: int, packets_a_day: float = 1) -> Advice:
        method, diet = self._method(regimen, packets_a_day), self._diet(regimen)
        follow_up = self._say("follow_up", days=math.ceil(packets / packets_a_day))
        if self._limits.aconites.holds_any(self._given(regimen)):
            follow_up = self._say("follow_up.aconite", usual=follow_up)
        if regimen.facts.pregnant:
            follow_up = self._say("follow_up.pregnant", usual=follow_up)
        for rule, more in self._table.watch.items():
            if any(issue.id.startswith(rule) for issue in regimen.review.issues):
                follow_up = self._say("follow_up.more", usual=follow_up, more=more)
        return Advice(
            method=method.zh,
            method_en=method.en,
            diet=diet.zh,
            diet_en=diet.en,
            follow_up=follow_up.zh,
            follow_up_en=follow_up.en,
        )

    def _course(self, regimen: Regimen) -> Course:
        aim, herbs = f"{regimen.syndrome} {regimen.principle}", regimen.review.herbs
        given = [self._herbs[read.name] for read in herbs if read.name and read.daily_grams]
        return next(
            course
            for course in self._table.courses
            if (course.when and course.when.search(aim)) or course.holds_any(given)
        )

    def _given(self, regimen: Regimen) -> Sequence[Herb]:
        return [self._herbs[read.name] for read in regimen.review.herbs if read.name]

    def _method(self, regimen: Regimen, packets_a_day: float) -> Text:
        if regimen.form != "decoction":
            return self._say(f"method.{regimen.form}")
        course = self._course(regimen)
        take = course.take
        if packets_a_day != 1:
            take = self._say("method.rate", packets=figure(packets_a_day))
        if _is_under(regimen.facts, self._table.spoon_fed_under):
            take = self._say("method.child", take=take)
        steps = self._steps(regimen.review)
        notes = self._say("method.notes", notes=join(steps, "；", "; ")) if steps else ""
        volumes = (one for one in self._table.volumes if _is_under(regimen.facts, one.under))
        volume = next(volumes, self._table.volumes[-1]).ml
        return self._say(
            "method.decoction", boil=course.boil, volume=volume, notes=notes, take=take
        )

    def _steps(self, review: Review) -> list[Text]:
        """What the footnotes ask of whoever boils it."""
        aconites: list[str] = []
        noted: dict[str, list[str]] = defaultdict(list)
        for read in review.herbs:
            is_aconite = read.name and self._limits.aconites.holds(self._herbs[read.name])
            for note in (read.note or "").split():
                group = aconites if is_aconite and note == self._boil_first else noted[note]
                group.append(read.name or read.text)
        step = Catalogue(self._table.footnotes)
        return [
            *(
                [self._say("method.aconite", herbs=self._label.listed("herbs", aconites))]
                if aconites
                else []
            ),
            *(
                step(note, herbs=self._label.listed("herbs", noted[note]))
                for note in step.templates
                if note in noted
            ),
        ]

    def _diet(self, regimen: Regimen) -> Text:
        facts, given = regimen.facts, self._given(regimen)
        if _is_under(facts, self._table.infant_under):
            return self._say("diet.infant")
        illnesses = filter(None, map(self._conditions.find, facts.conditions))
        classes = {name for illness in illnesses for name in illness.classes}
        is_child = _is_under(facts, self._limits.child_under)
        foods = [
            diet.avoid
            for diet in self._table.diets
            if not (diet.adults and is_child)
            and (
                (diet.when and diet.when.search(regimen.syndrome))
                or diet.conditions & classes
                or diet.holds_any(given)
            )
        ]
        return self._say("diet", foods=join(foods, "、", "; "))


def _is_under(facts: PatientFacts, years: float) -> bool:
    age = facts.dosing_age
    return age is not None and age < years
