"""Prescriptions, checks, answers and acupoints as lines of a reply."""

from collections.abc import Iterable

from agent.assistant import Assistant
from agent.planning.records import Advice, PointPlan
from knowledge.library.records import Answer
from knowledge.messages import Text, join
from safety.prescription.lines import figure
from safety.prescription.records import Dose, Review


def herb_line(assistant: Assistant, doses: Iterable[Dose]) -> Text:
    def worded(dose: Dose) -> Text:
        name = assistant.labels("herbs", dose.name)
        amount = f"{figure(dose.grams)}g" if dose.grams else ""
        if not dose.note:
            return Text(name.zh + amount, f"{name.en} {amount}")
        note = assistant.labels.footnote(dose.note)
        return Text(f"{name.zh}{amount}（{note.zh}）", f"{name.en} {amount} ({note.en})")

    return join(map(worded, doses), zh="，")


def stock_lines(assistant: Assistant, doses: Iterable[Dose]) -> list[Text]:
    lacking = [dose.name for dose in doses if dose.name in assistant.pack.out_of_stock]
    herbs = assistant.labels.listed("herbs", lacking)
    return [assistant.pack.messages("revision")("out_of_stock", herbs=herbs)] if lacking else []


def issue_lines(assistant: Assistant, review: Review) -> list[Text]:
    say = assistant.messages
    issues = (
        say(f"issue.{issue.severity}", message=Text(issue.message, issue.message_en))
        for issue in review.issues
    )
    return [say(f"verdict.{review.verdict}"), *issues]


def answer_lines(assistant: Assistant, answer: Answer) -> list[Text]:
    lines = [Text(answer.text, answer.text_en or answer.text)]
    if answer.source:
        source = Text(answer.source, answer.source_en or answer.source)
        lines.append(assistant.messages("source", source=source))
    return lines


def advice_lines(advice: Advice) -> list[Text]:
    return [
        Text(advice.method, advice.method_en),
        Text(advice.diet, advice.diet_en),
        Text(advice.follow_up, advice.follow_up_en),
    ]


def point_lines(assistant: Assistant, plan: PointPlan | None) -> list[Text]:
    if plan is None:
        return [assistant.messages("no_points")]
    names = join(
        Text(point.name, f"{point.code or point.pinyin} {point.name}") for point in plan.points
    )
    technique = Text(plan.technique, plan.technique_en)
    cautions = [Text(plan.caution, plan.caution_en or plan.caution)] if plan.caution else []
    return [assistant.messages("points", points=names, technique=technique), *cautions]
