"""Takes in evidence and corrections, and asks for what is missing."""

from collections.abc import Sequence

from agent.lifecycle import Phase
from agent.visit import actions
from agent.visit.evidence import Change, merged, missing, without
from agent.visit.nodes import DONE, returning
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.messages import Text, join
from knowledge.reader.lexicon import lexicon
from knowledge.reader.records import Finding, Reading

#: A reply names up to this many findings, and counts more.
NAMED = 6


def read(work: Work) -> str:
    visit = work.visit
    returning.recall(work)
    if work.intent == "prescription_check":
        # Its patient facts must reach later checks, but it is no case history.
        _take_in(work, Reading(facts=work.reading.facts))
        return "hypothesise" if work.stale and visit.diagnosis else DONE
    if asks_why(work):
        return "explain"
    _take_choices(work)
    _take_in(work, work.reading)
    if _has_concluded(work):
        return "explain"
    if work.requested("conclude") or work.asked_for(actions.Choose):
        judged = visit.phase is Phase.DIAGNOSE and not work.stale
        work.forced, work.stale = "clinician", True
        if judged and work.can("plan"):
            visit.questioning.pending = None
            return "plan"
    if work.stale and (visit.reading.findings or visit.chosen):
        return "ask" if visit.phase is Phase.COLLECT and not work.can("diagnose") else "hypothesise"
    if work.requested("points") or work.desk_actions:
        return "prescribe"
    return _nothing_new(work)


def ask(work: Work) -> str:
    """Name what is missing and ask for it, unless the visit has been held up long enough."""
    visit, pack = work.visit, work.assistant.pack
    if visit.screening.urgent:
        return DONE
    if visit.last and visit.questioning.asked and work.asked_for(actions.Mark):
        # Marking complaints one by one is no round of questions.
        return DONE
    work.forced = work.patience_spent()
    if work.forced:
        return "hypothesise"
    lacking = missing(pack, visit.reading)
    unasked = [part for part in ("tongue", "pulse") if part in lacking]
    unasked = [part for part in unasked if part not in visit.questioning.asked]
    said = len(work.lines)
    if not put_question(work, unasked):
        work.forced = "nothing_to_ask"
        return "hypothesise"
    parts = join(work.assistant.messages(f"part.{part}") for part in lacking)
    work.lines.insert(said, work.assistant.messages("missing", parts=parts))
    return DONE


def put_question(work: Work, examinations: Sequence[str]) -> bool:
    """Ask for the examinations, and one yes-or-no question, so that a bare yes is never unclear."""
    visit, assistant = work.visit, work.assistant
    questioning, case = visit.questioning, visit.case
    questions = []
    # A return visit has its complaints already, and needs only the examination.
    if not (visit.last and examinations):
        matrix = visit.diagnosis or assistant.differentiator.differentiate(case)
        questions = assistant.differentiator.questions(case, matrix, questioning.asked, limit=1)
    if not questions and not examinations:
        return False
    if examinations:
        parts = join((assistant.messages(f"part.{part}") for part in examinations), en=" and ")
        work.say("ask_examination", parts=parts)
    for question in questions:
        work.lines.append(Text(question.text, question.text_en))
        questioning.pending = question
        if not questioning.turns:
            work.say("ask_hint")
    questioning.asked += (*examinations, *(question.term for question in questions))
    questioning.turns += 1
    questioning.since = questioning.since or work.now
    return True


def asks_why(work: Work) -> bool:
    """Whether the message questions the conclusion, and brings no finding."""
    if work.visit.diagnosis is None or work.message.actions:
        return False
    return work.reading.is_empty and work.cue("why")


def _has_concluded(work: Work) -> bool:
    """Whether all that is asked for is a conclusion that already stands, with its prescription."""
    only_that = work.requested("conclude") and len(work.message.actions) == 1
    prescribed = work.visit.phase in (Phase.REVIEW, Phase.FOLLOWUP) and work.visit.offered
    return bool(only_that and prescribed and not work.stale)


def _take_in(work: Work, reading: Reading) -> None:
    visit, pack = work.visit, work.assistant.pack
    before = visit.reading
    evidence = merged(pack, _after_removals(work), _stated(work), "adds")
    visit.reading = merged(pack, evidence, reading, work.message.manner)
    work.change = Change.between(before, visit.reading)
    if work.change or visit.reading.facts != before.facts:
        work.stale = True
        visit.notes += (work.text,)
        visit.questioning.pending = None
        if work.change.dropped:
            work.log("correction", dropped=work.change.dropped, added=work.change.added)
        _report(work, reading)
    else:
        visit.reading = before


def _after_removals(work: Work) -> Reading:
    standing, terms = work.visit.reading, lexicon(work.assistant.pack)
    for action in work.asked_for(actions.RemoveFinding):
        exact = [each for each in standing.findings if each.term == action.term]
        narrower = [each for each in standing.findings if action.term in terms.implied(each.term)]
        if not exact and not narrower:
            work.say("unknown_finding", name=action.term)
        standing = without(standing, exact or narrower)
    for fact in work.asked_for(actions.RemoveFact):
        known = getattr(standing.facts, fact.kind)
        left = (
            tuple(each for each in known if each != fact.name) if isinstance(known, tuple) else None
        )
        facts = standing.facts.model_copy(update={fact.kind: left})
        standing = standing.model_copy(update={"facts": facts})
        work.log("correction", fact=fact.kind, removed=fact.name)
    return standing


def _stated(work: Work) -> Reading:
    """The findings that a click or a short answer set."""
    turn, findings = work.visit.turns, []
    settings = [*work.asked_for(actions.SetFinding), *returning.marked(work)]
    for count, action in enumerate(settings, 1):
        if action.term not in work.assistant.pack.findings:
            cause = work.assistant.messages("unknown_finding", name=action.term)
            raise InputError("unknown_finding", cause)
        name, status = action.term, action.status
        findings.append(
            Finding(
                id=f"{turn}.a{count}", text=name, term=name, turn=turn, span=None, status=status
            )
        )
    return Reading(findings=tuple(findings))


def _take_choices(work: Work) -> None:
    visit, assistant = work.visit, work.assistant
    for action in work.message.actions:
        match action:
            case actions.Consider():
                visit.candidates = assistant.accept_candidates(action.candidates)
            case actions.Choose():
                visit.chosen = assistant.accept_candidates(action.syndromes)
            case actions.ChooseDisease() if action.disease in assistant.pack.diseases:
                visit.disease = action.disease
            case _:
                continue
        work.log("choice", **dict(action), system=visit.diagnosis and visit.diagnosis.conclusion)
        work.stale = True


def _report(work: Work, reading: Reading) -> None:
    added = [finding for finding in work.change.added if not finding.routine]
    added = added or list(work.change.added)
    if len(added) > NAMED:
        work.say("noted_many", count=len(added))
    elif added:
        work.say("noted", findings=join(map(work.assistant.describe, added)))
    elif not work.change:
        work.say("noted_facts")
    if withdrawn := work.change.withdrawn:
        work.say("withdrawn", findings=join(map(work.assistant.describe, withdrawn[:NAMED])))
    by_id = {finding.id: work.assistant.describe(finding) for finding in reading.findings}
    for first, second in reading.contradictions[:NAMED]:
        work.say("contradiction", first=by_id[first], second=by_id[second])
    if reading.unread:
        work.say("unread", passages=join(passage.text[:30] for passage in reading.unread[:3]))


def _nothing_new(work: Work) -> str:
    visit = work.visit
    if work.message.stray_answer and visit.phase in (Phase.COLLECT, Phase.DIAGNOSE):
        # "Don't know" to the tongue and pulse: go on without them.
        if visit.questioning.asked and not visit.questioning.pending:
            return "ask" if visit.phase is Phase.COLLECT else "hypothesise"
        work.say("no_question")
    elif work.message.actions and work.lines:
        pass
    elif visit.diagnosis:
        return "explain"
    elif work.reading.findings:
        return "ask"
    elif visit.questioning.pending:
        work.say("nothing_new")
        work.say("ask_hint")
    elif not visit.screening.urgent:
        work.say("nothing_read")
    return DONE
