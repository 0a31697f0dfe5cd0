"""Answers the requests that change nothing in the visit."""

from agent.diagnosis import Diagnosis
from agent.visit.actions import Request
from agent.visit.intents import REMEDIES
from agent.visit.nodes.collecting import NAMED
from agent.visit.wording import advice_lines, answer_lines
from agent.visit.work import Work
from knowledge.messages import Text

#: Each of these has a sentence of its name in the catalogue.
FIXED = ("western", "referral", "greeting", "assent", "next_patient")


def reply_to_requests(work: Work) -> None:
    visit = work.visit
    for request in work.asked_for(Request):
        match request.do:
            case "advice" if visit.offered:
                work.lines += advice_lines(visit.offered.advice)
            case "formula" if visit.offered:
                _describe_formula(work, visit.offered.formula)
            case "plans" if visit.diagnosis:
                _list_plans(work, visit.diagnosis)
            case "rivals" if visit.diagnosis:
                _list_rivals(work, visit.diagnosis)
            case fixed if fixed in FIXED:
                work.say(fixed)
    if work.intent == "consultation" and not work.message.actions and _is_asking(work):
        # 为什么用黄芪, or 她怀孕了，能用红花吗: the case goes on, and the library has a word too.
        _describe_remedies(work, work.text)


def _is_asking(work: Work) -> bool:
    return (work.cue("question") or work.cue("why")) and not work.reading.findings


def _describe_formula(work: Work, title: str) -> None:
    if plan := work.visit.plan:
        work.say("principle", principle=Text(plan.principle, plan.principle_en))
        work.lines += (Text(each.text, each.text_en) for each in plan.modifications)
    if not _describe_remedies(work, title):
        work.say("own_formula")


def _describe_remedies(work: Work, text: str) -> bool:
    library = work.assistant.library
    names = [subject.name for subject in library.subjects(text) if subject.kind in REMEDIES]
    answers = [answer for answer in map(library.ask, names[:2]) if answer.found]
    for answer in answers:
        work.lines += answer_lines(work.assistant, answer)
    return bool(answers)


def _list_plans(work: Work, diagnosis: Diagnosis) -> None:
    for number, plan in enumerate(diagnosis.plans, 1):
        work.say(
            "plan_line",
            number=number,
            formula=Text(plan.formula, plan.formula_en),
            syndrome=work.assistant.labels("syndromes", plan.syndrome),
        )
    work.say("pick_hint" if len(diagnosis.plans) > 1 else "no_other_plan")


def _list_rivals(work: Work, diagnosis: Diagnosis) -> None:
    rivals = [row for row in diagnosis.matrix if row.candidate not in diagnosis.conclusion]
    for key, stands in (("rivals.standing", True), ("rivals.fallen", False)):
        if names := [row.candidate for row in rivals if row.compatible == stands][:NAMED]:
            work.say(key, syndromes=work.assistant.labels.listed("syndromes", names))
    work.say("rivals.hint" if rivals else "rivals.none")
