"""Results as plain text, for the terminal and for pasting into a hospital system."""

import re
from collections.abc import Iterator

from agent.assistant import Assistant
from agent.diagnosis import Diagnosis
from agent.differentiation.records import Row
from agent.planning.records import Plan
from agent.visit.wording import herb_line, issue_lines, stock_lines
from knowledge.library.records import Answer
from knowledge.messages import Language
from knowledge.reader.records import Finding, PatientFacts
from safety.prescription.records import Review
from ui.catalogue import translator, worded

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return _CONTROL.sub("", text)


class PlainText:
    def __init__(self, assistant: Assistant, language: Language | None = None) -> None:
        self._assistant = assistant
        self._language: Language = language or assistant.settings.language

    def __call__(self, result: object) -> str:
        match result:
            case Diagnosis():
                lines = self._diagnosis(result)
            case Review():
                lines = self._review(result)
            case Answer():
                lines = self._answer(result)
            case _:
                raise TypeError(type(result))
        return printable("\n".join(lines))

    def particulars(self, facts: PatientFacts) -> str:
        vitals = facts.vitals.model_dump(exclude_none=True)
        stated = [
            facts.sex and self._t(f"fact.{facts.sex}"),
            facts.age is not None and self.age(facts.age),
            facts.weight_kg and self._t("fact.weight", value=facts.weight_kg),
            facts.pregnant is False and facts.sex != "male" and self._t("fact.not_pregnant"),
            facts.course and self._t("fact.course", value=facts.course),
            *(self._t(f"vital.{name}", value=value) for name, value in vitals.items()),
        ]
        return " · ".join(each for each in stated if isinstance(each, str) and each)

    def risks(self, facts: PatientFacts) -> Iterator[tuple[str, str, str]]:
        """The field, value and wording of each fact that can change a prescription's check."""
        for kind in ("pregnant", "lactating"):
            if getattr(facts, kind):
                yield kind, "", self._t(f"fact.{kind}")
        for kind in ("allergies", "harmed_by", "conditions", "drugs"):
            for name in getattr(facts, kind):
                label = self.labels(kind, (name,)) if kind in ("conditions", "drugs") else name
                yield kind, name, self._t(f"fact.{kind}", value=label)

    def age(self, years: float) -> str:
        if years >= 2:
            return self._t("fact.years", value=int(years))
        if years >= 1 / 12:
            return self._t("fact.months", value=round(years * 12))
        return self._t("fact.days", value=round(years * 365))

    def note(self, diagnosis: Diagnosis, principle: str) -> str:
        """The case record in the lines that a hospital system takes."""
        lines = [*self._case(diagnosis), *self._verdict(diagnosis)]
        return "\n".join([*lines, self._t("principle", value=principle)] if principle else lines)

    def _diagnosis(self, diagnosis: Diagnosis) -> Iterator[str]:
        for kind, alarms in (("urgent", diagnosis.urgent), ("caution", diagnosis.cautions)):
            for alarm in alarms:
                title, action = (
                    worded(alarm, name, self._language) for name in ("title", "action")
                )
                yield self._t(kind, title=title, words=alarm.text, action=action)
        yield from self._case(diagnosis)
        if diagnosis.unread:
            yield self._t("unread", value=self._list(tuple(each.text for each in diagnosis.unread)))
        yield ""
        findings = {finding.id: finding for finding in diagnosis.findings}
        yield from (self._row(row, findings) for row in diagnosis.matrix)
        yield ""
        yield from self._verdict(diagnosis)
        if diagnosis.judge != "knowledge":
            yield self._t(f"judge.{diagnosis.judge}")
        if diagnosis.degraded:
            yield self._t("degraded", value=worded(diagnosis, "degraded", self._language))
        signals = diagnosis.model.signals if diagnosis.model else ()
        yield from (
            worded(each, "text", self._language) for each in signals if each.response == "warn"
        )
        yield diagnosis.final_line
        for rejection in diagnosis.rejected:
            causes = " ".join(worded(each, "message", self._language) for each in rejection.issues)
            yield self._t(
                "rejected", formula=worded(rejection, "formula", self._language), value=causes
            )
        for number, plan in enumerate(diagnosis.plans, 1):
            yield from self._plan(number, plan)
        if diagnosis.urgent and not diagnosis.plans:
            yield self._t("withheld")

    def _case(self, diagnosis: Diagnosis) -> Iterator[str]:
        risks = (wording for *_, wording in self.risks(diagnosis.facts))
        if facts := " · ".join(filter(None, (self.particulars(diagnosis.facts), *risks))):
            yield self._t("patient", value=facts)
        shown = (
            each for each in diagnosis.findings if not each.routine or each.status == "present"
        )
        yield self._t("findings", value=self._list(tuple(map(self._finding, shown))))

    def _verdict(self, diagnosis: Diagnosis) -> Iterator[str]:
        if diagnosis.diseases:
            yield self._t("disease", value=self.labels("diseases", diagnosis.diseases[:1]))
        sure = diagnosis.chosen or diagnosis.settled(self._assistant.settings.confidence)
        key = "nothing_fits" if not diagnosis.treated else "syndrome" if sure else "provisional"
        yield self._t(key, value=self.labels("syndromes", diagnosis.treated))

    def _row(self, row: Row, findings: dict[str, Finding]) -> str:
        signs = {"support": "+", "oppose": "−"}
        cells = " ".join(
            signs[cell.verdict] + self._finding(findings[cell.finding])
            for cell in row.cells
            if cell.verdict in signs
        )
        name = self.labels("syndromes", (row.candidate,))
        return f"{'○' if row.compatible else '✕'} {row.score:5.1f}  {name}  {cells}"

    def _plan(self, number: int, plan: Plan) -> Iterator[str]:
        formula, principle = (
            worded(plan, name, self._language) for name in ("formula", "principle")
        )
        yield ""
        yield self._t("plan", number=number, formula=formula, origin=plan.origin, value=principle)
        yield herb_line(self._assistant, plan.herbs)[self._language]
        yield from (line[self._language] for line in stock_lines(self._assistant, plan.herbs))
        if plan.habit:
            yield worded(plan, "habit", self._language)
        yield from (worded(change, "text", self._language) for change in plan.modifications)
        yield from (line[self._language] for line in issue_lines(self._assistant, plan.review))

    def _review(self, review: Review) -> Iterator[str]:
        for herb in review.herbs:
            name = self.labels("herbs", (herb.name,)) if herb.name else self._t("unknown_herb")
            grams = "?" if herb.grams is None else f"{herb.grams:g}g"
            conversion = worded(herb, "conversion", self._language)
            yield f"{herb.text} → {name} {grams} {conversion}".strip()
        yield from (line[self._language] for line in issue_lines(self._assistant, review))

    def _answer(self, answer: Answer) -> Iterator[str]:
        yield worded(answer, "text", self._language)
        if answer.source:
            source = worded(answer, "source", self._language)
            yield self._assistant.messages("source", source=source)[self._language]

    def _finding(self, finding: Finding) -> str:
        return self._assistant.describe(finding)[self._language]

    def labels(self, subject: str, names: tuple[str, ...]) -> str:
        return self._assistant.labels.listed(subject, names)[self._language]

    def _list(self, items: tuple[str, ...]) -> str:
        return self._t("comma").join(dict.fromkeys(items))

    def _t(self, key: str, **values: object) -> str:
        return translator("plain", self._language)(key, **values)
