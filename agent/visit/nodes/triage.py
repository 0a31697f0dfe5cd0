"""Sorts a message into one of the five intents, and answers those that need no differentiation."""

from agent.lifecycle import ENDED, Move, Phase
from agent.visit.commands import SHORT_LINE, CommandReader, Message
from agent.visit.evidence import PARTS, missing
from agent.visit.nodes import DONE, screening
from agent.visit.nodes.aided import second_opinion
from agent.visit.records import Intent
from agent.visit.wording import advice_lines
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.messages import Text
from knowledge.normalise import fold
from knowledge.reader.records import PatientFacts, Reading


def triage(work: Work) -> str:
    visit = work.visit
    if work.click:
        work.message = Message("", [work.click])
    else:
        work.message = CommandReader(work.assistant, visit, work.text).read()
    work.reading = _read(work)
    work.holds_prescription = work.assistant.checker.looks_like_prescription(work.message.prose)
    work.intent = _intent(work)
    screening.acknowledge(work)
    screening.assess(work, visit.reading.facts.updated(work.reading.facts))
    second_opinion(work)
    if work.requested("western"):
        work.say("declined")
    if work.requested("referral"):
        work.say("referral")
    if work.requested("advice") and visit.offered:
        work.lines += advice_lines(visit.offered.advice)
    if work.intent == "knowledge":
        return "retrieve"
    if work.intent == "off_topic":
        work.say("off_topic")
        return DONE
    if work.intent == "closing":
        _close(work)
        return DONE
    if work.intent == "prescription_check":
        return DONE if visit.phase in ENDED else "read"
    return _continue_visit(work)


def retrieve(work: Work) -> str:
    answer = work.answer = work.assistant.ask(work.text, work.aide)
    work.lines.append(Text(answer.text, answer.text_en or answer.text))
    if answer.source:
        work.say("source", source=Text(answer.source, answer.source_en or answer.source))
    return DONE


def _read(work: Work) -> Reading:
    reading = work.assistant.reader.read(work.message.prose, work.visit.turns)
    # Quote from the message as it was sent, not as it was masked.
    findings = (
        each.model_copy(update={"text": work.text[slice(*each.span)]}) if each.span else each
        for each in reading.findings
    )
    return reading.model_copy(update={"findings": tuple(findings)})


def _intent(work: Work) -> Intent:
    if work.requested("close"):
        return "closing"
    if any(action.do != "identify" for action in work.message.actions):
        return "consultation"
    reading = work.reading
    covered = len(PARTS) - len(missing(work.assistant.pack, reading))
    if work.holds_prescription:
        # A whole case that ends in a prescription is differentiated, and checked as well.
        return "consultation" if covered >= 3 else "prescription_check"
    personal = reading.facts.age is not None or reading.facts.course or work.cue("patient")
    if covered >= 2 or (reading.findings and personal) or len(work.text) > SHORT_LINE:
        return "consultation"
    if work.visit.diagnosis and work.cue("why"):
        return "consultation"
    if work.cue("off_topic") and not reading.findings and reading.facts == PatientFacts():
        return "off_topic"
    return "knowledge" if work.cue("knowledge") or _names_a_remedy(work) else "consultation"


def _names_a_remedy(work: Work) -> bool:
    pack, name = work.assistant.pack, fold(work.text).strip(" ?。")
    return bool(pack.herbs.find(name) or pack.formulas.find(name) or pack.points.find(name))


def _close(work: Work) -> None:
    # A farewell that only a model saw in the message gets its reply, and ends nothing.
    if work.requested("close") and work.can("close"):
        work.move("close")
    work.say("closing" if work.visit.phase in ENDED else "closing_open")


def _continue_visit(work: Work) -> str:
    if work.requested("abort"):
        _force(work, "abort")
        work.say("aborted")
        return DONE
    if work.visit.phase in ENDED:
        if not work.requested("reopen"):
            work.say("ended")
            return DONE
        _force(work, "reopen")
        work.say("reopened")
        work.visit.questioning.since = None
        work.stale = True
    if work.visit.phase is Phase.INIT:
        work.move("begin")
    return "read"


def _force(work: Work, move: Move) -> None:
    work.forced = "clinician"
    if not work.can(move):
        raise InputError("illegal_move", work.assistant.messages("not_now"))
    work.move(move)
    work.forced = None
