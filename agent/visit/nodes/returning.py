"""Ties a visit to its patient, and a return visit to the one before."""

from agent.lifecycle import Phase
from agent.visit import actions
from agent.visit.evidence import EXAMINED, kind_of
from agent.visit.intents import is_whole_case
from agent.visit.patient import LastVisit, Patient, carried
from agent.visit.records import Visit
from agent.visit.work import Work
from knowledge.errors import InputError
from knowledge.messages import join
from knowledge.reader.records import Finding, PatientFacts, Reading

#: Two notes on one patient may differ by this much in age.
YEARS_MISTOLD = 5


def recall(work: Work) -> None:
    """Bring in what earlier visits know. What this visit has been told comes first."""
    _refuse_another_person(work)
    for naming in work.asked_for(actions.Identify):
        _identify(work, naming)
    for action in work.asked_for(actions.Return):
        # 复诊 may also just head a note, which must be read whatever is found here.
        if work.visit.last or work.visit.phase is not Phase.COLLECT:
            work.say("already_begun")
        elif previous := _previous(work, action):
            _return_from(work, previous)
        else:
            work.say("no_earlier_visit")


def marked(work: Work) -> list[actions.SetFinding]:
    """Record how each complaint has gone, and give what that says of the patient now."""
    last, say = work.visit.last, work.assistant.messages
    stated = []
    for mark in work.asked_for(actions.Mark):
        if last is None or mark.term not in last.complaints:
            raise InputError("unknown_finding", say("unknown_finding", name=mark.term))
        last.complaints[mark.term] = mark.progress
        work.log("progress", term=mark.term, progress=mark.progress)
        term = work.assistant.labels("findings", mark.term)
        work.say("marked", term=term, progress=say(f"progress.{mark.progress}"))
        gone = mark.progress == "gone"
        stated.append(actions.SetFinding(term=mark.term, status="past" if gone else "present"))
    return stated


def _refuse_another_person(work: Work) -> None:
    """A short line may correct the sex or age; a whole note that differs is someone else's."""
    known, told = work.visit.reading.facts, work.reading.facts
    other_sex = known.sex and told.sex and known.sex != told.sex
    years_apart = 0 if known.age is None or told.age is None else abs(known.age - told.age)
    has_case = any(finding.span for finding in work.visit.reading.findings)
    if (other_sex or years_apart > YEARS_MISTOLD) and has_case and is_whole_case(work):
        raise InputError("other_patient", work.assistant.messages("other_person"))


def _identify(work: Work, naming: actions.Identify) -> None:
    visit, before = work.visit, work.visit.patient
    name, number = naming.name.strip() or before.name, naming.number.strip() or before.number
    if before.number not in ("", number) and work.click is None:
        # Most likely the next patient's note, pasted into this one's visit.
        raise InputError(
            "other_patient", work.assistant.messages("other_patient", number=before.number)
        )
    visit.patient = Patient(name=name, number=number)
    if visit.patient == before:
        return
    work.log("patient", **dict(visit.patient))
    work.say("identified", patient=f"{name} {number}".strip())
    previous = work.earlier.latest(number, visit.id) if number != before.number else None
    if previous and name and previous.patient.name not in ("", name):
        work.say("number_taken", number=number, name=previous.patient.name)
    elif previous:
        _inherit(work, carried(previous.reading.facts, work.now - previous.updated))
        work.say("known_patient", date=previous.opened.astimezone().date())


def _previous(work: Work, action: actions.Return) -> Visit | None:
    visit = work.visit
    if action.visit not in (None, visit.id):
        return work.earlier.visit(str(action.visit))
    return work.earlier.latest(visit.patient.number, visit.id) if visit.patient.number else None


def _return_from(work: Work, previous: Visit) -> None:
    visit, diagnosis = work.visit, previous.diagnosis
    complaints = _complaints(work, previous)
    visit.patient = previous.patient
    visit.disease = previous.disease
    visit.last = LastVisit(
        id=previous.id,
        opened=previous.opened,
        complaints=dict.fromkeys(complaints),
        syndromes=diagnosis.treated if diagnosis else (),
        scores={row.candidate: row.score for row in diagnosis.matrix} if diagnosis else {},
        prescription=previous.offered,
    )
    visit.candidates += visit.last.syndromes
    # A number may have had a later visit than the one that was opened, with newer allergies.
    latest = (
        work.earlier.latest(previous.patient.number, visit.id) if previous.patient.number else None
    )
    for source in (latest or previous, previous):
        _inherit(work, carried(source.reading.facts, work.now - source.updated))
    _inherit(work, PatientFacts(days_taken=_days_taken(previous)))
    told = {finding.term for finding in visit.reading.findings}
    findings = tuple(
        Finding(
            id=f"{visit.turns}.r{count}",
            text=term,
            term=term,
            turn=visit.turns,
            span=None,
            status="present",
        )
        for count, term in enumerate(complaints, 1)
        if term not in told
    )
    visit.reading = Reading(**dict(visit.reading) | {"findings": visit.reading.findings + findings})
    work.log("return", previous=previous.id)
    listed = join(work.assistant.labels("findings", term) for term in complaints)
    work.say("returning", date=previous.opened.astimezone().date(), complaints=listed)
    work.stale = True


def _complaints(work: Work, previous: Visit) -> list[str]:
    """What the patient had then. The tongue and pulse are taken afresh."""
    pack = work.assistant.pack
    terms = (
        finding.term
        for finding in previous.reading.findings
        if finding.status == "present"
        and not finding.routine
        and finding.term in pack.findings
        and kind_of(pack, finding) not in (*EXAMINED, "history", "test")
    )
    return list(dict.fromkeys(terms))


def _days_taken(previous: Visit) -> tuple[tuple[str, float], ...]:
    """An unsigned draft counts too, since it may have been copied to the hospital's system."""
    given = previous.offered
    if given is None:
        return ()
    before, days = dict(previous.reading.facts.days_taken), given.packets / given.packets_a_day
    names = dict.fromkeys(herb.name for herb in given.review.herbs if herb.name)
    return tuple((name, before.get(name, 0) + days) for name in names)


def _inherit(work: Work, facts: PatientFacts) -> None:
    reading = work.visit.reading
    work.visit.reading = reading.model_copy(update={"facts": facts.updated(reading.facts)})
    work.stale = work.stale or work.visit.reading != reading
