"""The emergency screen, which comes first in every turn and first in every reply."""

from agent.visit.actions import Acknowledge, SetFinding
from agent.visit.records import Acknowledgement
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.messages import Text, join
from knowledge.reader.records import PatientFacts
from safety.emergency.records import Alarm, Screening


def screen(work: Work) -> str:
    work.assistant.accept(work.text)
    # A click's text only describes it: "remove chest pain" reports no chest pain.
    if work.click is None:
        _listen(work, work.text)
    return "triage"


def acknowledge(work: Work) -> None:
    """Clear the alarms that the clinician has seen, and so none that this message raises."""
    visit = work.visit
    for action in work.asked_for(Acknowledge):
        if not action.note.strip():
            raise InputError("no_note", work.assistant.messages("acknowledgement_empty"))
        for alarm in visit.screening.urgent:
            done = Acknowledgement(alarm=alarm, note=action.note, author=work.author, at=work.now)
            visit.acknowledgements += (done,)
            work.log("acknowledgement", rule=alarm.rule, evidence=alarm.evidence, note=action.note)
            work.say("acknowledged", titles=Text(alarm.title, alarm.title_en))
            work.stale = True
        visit.screening = Screening(cautions=visit.screening.cautions)


def assess(work: Work, facts: PatientFacts) -> None:
    """Raise what is new. An alarm stands until it is acknowledged, whatever is said later."""
    visit = work.visit
    # A bare yes, or a click, can report a finding without a word of it in the message.
    for action in work.asked_for(SetFinding):
        if action.status == "present":
            _listen(work, action.term)
    if isinstance(work.click, Acknowledge):
        _listen(work, work.text)
    found = work.assistant.screen.assess(visit.signals, facts)
    urgent = {alarm.rule: alarm for alarm in visit.screening.urgent}
    for alarm in found.urgent:
        if _has_new_evidence(alarm, visit.acknowledgements):
            if alarm.rule not in urgent:
                work.log("alarm", rule=alarm.rule, text=alarm.text)
            urgent[alarm.rule] = alarm
    known = {caution.rule for caution in visit.screening.cautions}
    work.lines += [
        _worded(work, "caution", each) for each in found.cautions if each.rule not in known
    ]
    visit.screening = Screening(urgent=tuple(urgent.values()), cautions=found.cautions)
    if visit.diagnosis:
        withheld = {"plans": (), "rejected": ()} if urgent else {}
        visit.diagnosis = visit.diagnosis.model_copy(update=dict(visit.screening) | withheld)


def finish(work: Work) -> None:
    if urgent := work.visit.screening.urgent:
        alarms = join((_worded(work, "alarm", alarm) for alarm in urgent), zh="\n", en="\n")
        work.lines[:0] = [alarms, work.assistant.messages("alarm_holds")]


def _listen(work: Work, text: str) -> None:
    work.visit.signals += work.assistant.screen.signals(text, work.visit.turns)


def _has_new_evidence(alarm: Alarm, acknowledgements: tuple[Acknowledgement, ...]) -> bool:
    seen = [done.alarm for done in acknowledgements if done.alarm.rule == alarm.rule]
    return not seen or bool(set(alarm.evidence).difference(*(each.evidence for each in seen)))


def _worded(work: Work, key: str, alarm: Alarm) -> Text:
    title, action = Text(alarm.title, alarm.title_en), Text(alarm.action, alarm.action_en)
    return work.assistant.messages(key, title=title, words=alarm.text, action=action)
