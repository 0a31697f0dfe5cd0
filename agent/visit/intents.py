"""Sorts a message into one of the five intents. In doubt, it is a consultation."""

from agent.visit.commands import SHORT_LINE
from agent.visit.evidence import PARTS, missing
from agent.visit.records import Intent
from agent.visit.work import Work

REMEDIES = {"herb", "formula", "point"}


def intent_of(work: Work) -> Intent:
    if work.requested("close"):
        return "closing"
    if any(action.do != "identify" for action in work.message.actions):
        return "consultation"
    if work.holds_prescription:
        # A whole case that ends in a prescription is differentiated, and checked as well.
        return "consultation" if is_whole_case(work) else "prescription_check"
    if _describes_patient(work) or (work.visit.diagnosis and work.cue("why")):
        return "consultation"
    if work.cue("off_topic") and work.reading.is_empty:
        return "off_topic"
    if work.cue("farewell") and not (_tells_anything(work) or work.cue("question")):
        return "closing"
    if work.cue("knowledge") and (work.cue("medical") or not work.reading.is_empty):
        return "knowledge"
    if work.reading.findings and not work.cue("question"):
        return "consultation"
    return _by_what_it_names(work)


def is_whole_case(work: Work) -> bool:
    return _parts_covered(work) >= 3


def _parts_covered(work: Work) -> int:
    """Of complaint, symptoms, tongue and pulse, by this message alone."""
    return len(PARTS) - len(missing(work.assistant.pack, work.reading))


def _describes_patient(work: Work) -> bool:
    findings, facts = work.reading.findings, work.reading.facts
    if len(work.text) > SHORT_LINE or _parts_covered(work) >= 2:
        return True
    personal = facts.age is not None or facts.course or work.cue("patient")
    # 她怀孕了，能用红花吗 asks something, but what it tells must reach every later check.
    risks = facts.pregnant or facts.lactating or facts.drugs or facts.conditions
    reactions = facts.allergies or facts.harmed_by
    return bool((personal and (findings or risks)) or reactions)


def _by_what_it_names(work: Work) -> Intent:
    asks = any(map(work.cue, ("question", "errand", "knowledge")))
    answers = work.visit.questioning.pending or work.message.stray_answer
    if not asks and (answers or work.cue("patient") or not work.reading.is_empty):
        return "consultation"
    kinds = {subject.kind for subject in work.assistant.library.subjects(work.text)}
    about_a_remedy = asks and kinds & REMEDIES and not work.reading.findings
    if about_a_remedy or (kinds and work.cue("knowledge")):
        return "knowledge"
    # Alone, a disease is a complaint; and a syndrome is put to a case that has a matrix.
    is_lookup = kinds & REMEDIES or (not work.visit.diagnosis and (asks or "disease" not in kinds))
    if is_lookup and work.assistant.library.ask(work.text).found:
        return "knowledge"
    return "off_topic" if not kinds and _is_an_errand(work) else "consultation"


def _is_an_errand(work: Work) -> bool:
    """It wants something, and has no word of medicine. Amid a case, a question is about that."""
    if _tells_anything(work) or work.cue("medical"):
        return False
    has_patient = work.visit.reading.findings or work.cue("patient")
    asks = work.cue("question") or work.cue("knowledge")
    return work.cue("errand") or (asks and not has_patient)


def _tells_anything(work: Work) -> bool:
    warns = any(signal.turn == work.visit.turns for signal in work.visit.signals)
    return warns or not work.reading.is_empty
