"""The model's small jobs: sorting a message, explaining, and answering where the library cannot."""

from pydantic import BaseModel

from agent.aide import Kind
from agent.diagnosis import Diagnosis
from agent.model import prompting
from agent.model.guards import is_chinese
from agent.model.prose import named
from agent.model.records import Ask, Message
from agent.model.session import Session
from knowledge.library.records import Answer
from knowledge.messages import Text
from safety.prescription.checker import Checker

#: The paper's budget for an answer that is not from the library (appendix A).
_TOKENS, _TEMPERATURE, _CHARACTERS = 256, 0.3, 300
_QUESTION_CHARACTERS = 500
_ROWS_EXPLAINED = 5
_TRIAGE_SHARE = 0.25


class Sorted(BaseModel):
    kind: Kind


def triage(session: Session, text: str) -> Kind:
    messages = [prompting.system("triage"), _question(text)]
    ask = Ask(messages, purpose="triage", tokens=24, share=_TRIAGE_SHARE)
    return session.fill(ask, Sorted, '{"kind":"…"}').value.kind


def explain(session: Session, question: str, diagnosis: Diagnosis) -> Text:
    """The matrix in prose. An explanation that concludes something else is dropped."""
    asked_about = [row for row in diagnosis.matrix[_ROWS_EXPLAINED:] if row.candidate in question]
    matrix = prompting.user(
        "matrix_so_far",
        conclusion=diagnosis.conclusion,
        rows=(*diagnosis.matrix[:_ROWS_EXPLAINED], *asked_about),
        terms={finding.id: finding.term for finding in diagnosis.findings},
        question=question[:_QUESTION_CHARACTERS],
    )
    text = _generated(session, "explain", [prompting.system("explain"), matrix], question)
    names = session.conclusion(text)
    if names and not named(names, diagnosis.conclusion):
        session.fail("invalid")
    return session.client.say("generated.explanation", text=text)


def answer(session: Session, checker: Checker, question: str, miss: Answer) -> Answer:
    """The library's own "not found" stays, with the model's answer labelled below it."""
    messages = [prompting.system("answer"), _question(question)]
    text = _generated(session, "answer", messages, question)
    if checker.looks_like_prescription(text):
        session.fail("violation")
    label = session.client.say("generated.answer", text=text)
    own = label.en if miss.text == miss.text_en else label.zh
    texts = {"text": f"{miss.text}\n{own}", "text_en": f"{miss.text_en}\n{label.en}"}
    return miss.model_copy(update={**texts, "generated": True})


def _question(text: str) -> Message:
    return prompting.user("message", text=text[:_QUESTION_CHARACTERS])


def _generated(session: Session, purpose: str, messages: list[Message], question: str) -> str:
    ask = Ask(messages, purpose, _TOKENS, _TEMPERATURE, chinese=is_chinese(question), shown=True)
    reply = session.say(ask)
    # Text that ran away is not worth showing, even up to where it did.
    if reply.cut not in (None, "token_cap") or not reply.text:
        session.fail("invalid" if reply.text else "empty")
    text = session.vetted(reply.text, question)
    is_whole = len(text) <= _CHARACTERS and not reply.cut
    return session.client.vet.explained(text if is_whole else f"{text[: _CHARACTERS - 1]}…")
