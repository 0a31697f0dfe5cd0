"""Reads a message, and answers it here unless it needs differentiation."""

from agent.lifecycle import ENDED, Move, Phase
from agent.visit.commands import CommandReader, Message
from agent.visit.intents import intent_of
from agent.visit.nodes import DONE, screening
from agent.visit.nodes.aided import second_opinion
from agent.visit.nodes.replies import reply_to_requests
from agent.visit.wording import answer_lines
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.reader.records import Reading


def triage(work: Work) -> str:
    visit = work.visit
    if work.click:
        work.message = Message("", [work.click])
    else:
        work.message = CommandReader(work.assistant, visit, work.text).read()
    work.reading = _read(work)
    work.holds_prescription = work.assistant.checker.looks_like_prescription(work.message.prose)
    work.intent = intent_of(work)
    screening.acknowledge(work)
    screening.assess(work, visit.reading.facts.updated(work.reading.facts))
    second_opinion(work)
    reply_to_requests(work)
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
    work.answer = work.assistant.ask(work.text, work.aide)
    work.lines += answer_lines(work.assistant, work.answer)
    return DONE


def _read(work: Work) -> Reading:
    if not any(map(str.isalnum, work.message.prose)):
        return Reading()
    reading = work.assistant.reader.read(work.message.prose, work.visit.turns)
    # Quote from the message as it was sent, not as it was masked.
    findings = (
        each.model_copy(update={"text": work.text[slice(*each.span)]}) if each.span else each
        for each in reading.findings
    )
    return reading.model_copy(update={"findings": tuple(findings)})


def _close(work: Work) -> None:
    # A farewell amid other words, or one that only a model saw, gets its reply and ends nothing.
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
