"""What the model is asked once the rules have screened, read and sorted a message."""

from agent.lifecycle import ENDED
from agent.visit.actions import Identify
from agent.visit.nodes.collecting import asks_why
from agent.visit.work import Work
from knowledge.messages import join


def second_opinion(work: Work) -> None:
    visit = work.visit
    work.aide.conceal(visit.patient.name, visit.patient.number)
    for naming in work.asked_for(Identify):
        work.aide.conceal(naming.name, naming.number)
    if visit.screening.urgent:
        work.aide.stand_aside()
    if work.intent != "consultation" or visit.phase in ENDED or asks_why(work):
        return
    if says_nothing := _says_nothing(work):
        work.intent = work.aide.triage(work.text)
    if work.intent == "consultation" and (says_nothing or work.reading.unread):
        work.reading = work.aide.read(work.message.prose, work.reading, visit.turns)
    if read := [finding for finding in work.reading.findings if finding.by_model]:
        say, labels = work.assistant.messages, work.assistant.labels
        pairs = (say("quoted_as", words=f.text, term=labels("findings", f.term)) for f in read)
        work.say("model_read", findings=join(pairs))


def _says_nothing(work: Work) -> bool:
    """Nothing that the rules know, and it cannot be the answer to a question."""
    reading, message = work.reading, work.message
    clinical = reading.unread or not reading.is_empty
    answers = message.stray_answer or work.visit.questioning.pending
    heard = (signal for signal in work.visit.signals if signal.turn == work.visit.turns)
    warns = bool(work.visit.screening.urgent) or any(not signal.slight for signal in heard)
    return not (clinical or answers or warns or message.actions or work.holds_prescription)
