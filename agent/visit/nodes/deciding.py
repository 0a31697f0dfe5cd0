"""Builds the matrix, announces what it concludes, and explains it."""

from agent.diagnosis import Diagnosis
from agent.differentiation.records import Row
from agent.lifecycle import Phase
from agent.visit.nodes import DONE
from agent.visit.nodes.collecting import NAMED, asks_why, put_question
from agent.visit.work import Work
from knowledge.messages import Text, join
from knowledge.normalise import fold


def hypothesise(work: Work) -> str:
    visit = work.visit
    if visit.phase not in (Phase.COLLECT, Phase.DIAGNOSE):
        # Questions are over once there was a plan: a correction must not take it away.
        work.forced = work.forced or "already_planned"
    if visit.phase is not Phase.DIAGNOSE:
        work.move("diagnose")
    work.candidates = work.assistant.differentiator.candidates(visit.case)
    return "falsify"


def falsify(work: Work) -> str:
    visit = work.visit
    before = visit.diagnosis
    case = visit.case.model_copy(update={"retrieved": work.candidates})
    diagnosis = work.assistant.differentiate(case, visit.reading, visit.screening, work.aide)
    visit.diagnosis = diagnosis.model_copy(update={"chosen": visit.chosen})
    visit.questioning.pending = None
    _announce(work, before, visit.diagnosis)
    if before and not work.message.actions and work.cue("why"):
        _say_why_not(work, visit.diagnosis, _named(work, visit.diagnosis))
    if work.can("plan"):
        return "plan"
    if visit.screening.urgent:
        return "withdraw"
    work.forced = work.forced or work.patience_spent()
    if not work.forced and not put_question(work, []):
        work.forced = "nothing_to_ask"
    return "plan" if work.can("plan") else "withdraw"


def explain(work: Work) -> str:
    """Say why the conclusion stands, or why the syndrome that was named does not."""
    diagnosis = work.visit.diagnosis
    assert diagnosis is not None
    if work.can("follow_up"):
        work.move("follow_up")
    named = _named(work, diagnosis)
    if not (named or work.reading.findings or asks_why(work)):
        work.say("nothing_new")
        work.say("overrule_hint")
    _say_why_not(work, diagnosis, named)
    work.say("stands", syndromes=_listed(work, diagnosis.conclusion))
    for row in diagnosis.matrix:
        if row.candidate in diagnosis.conclusion:
            _say_grounds(work, diagnosis, row)
    if diagnosis.chosen:
        _say_choice(work, diagnosis)
    if asks_why(work) and (prose := work.aide.explain(work.text, diagnosis)):
        work.lines.append(prose)
    return DONE


def _announce(work: Work, before: Diagnosis | None, after: Diagnosis) -> None:
    syndromes = _listed(work, after.conclusion)
    if after.degraded:
        work.say("degraded", cause=Text(after.degraded, after.degraded_en or after.degraded))
    if before and before.conclusion != after.conclusion:
        earlier = _listed(work, before.conclusion)
        work.say("changed", before=earlier, after=syndromes, cause=_cause(work))
    if (last := work.visit.last) and before is None:
        same = last.syndromes == after.treated
        work.say("as_last_time" if same else "last_time", syndromes=_listed(work, last.syndromes))
    if after.diseases:
        work.say("disease", disease=work.assistant.labels("diseases", after.diseases[0]))
    if after.chosen:
        _say_choice(work, after)
    elif after.conclusion:
        settled = after.settled(work.assistant.settings.confidence)
        work.say("conclusion" if settled else "provisional", syndromes=syndromes)
    else:
        work.say("nothing_fits")


def _cause(work: Work) -> Text:
    say = work.assistant.messages
    causes = [
        *map(work.assistant.describe, work.change.added),
        *(
            say("cause.withdrawn", finding=work.assistant.describe(each))
            for each in work.change.withdrawn
        ),
    ]
    return join(causes[:NAMED]) if causes else say("cause.other")


def _named(work: Work, diagnosis: Diagnosis) -> dict[str, str]:
    """The syndromes that the message names, each with the wording that it uses."""
    text = fold(work.text)
    wordings = {fold(row.candidate): row.candidate for row in diagnosis.matrix}
    for entry in work.assistant.pack.syndromes.values():
        for wording in (entry.name, entry.en.lower(), *entry.synonyms):
            wordings.setdefault(wording, entry.name)
    found = [wording for wording in wordings if wording in text]
    whole = [each for each in found if not any(each != other and each in other for other in found)]
    return {wordings[wording]: wording for wording in whole[:NAMED]}


def _say_why_not(work: Work, diagnosis: Diagnosis, named: dict[str, str]) -> None:
    for row in _rows(work, diagnosis, list(named)):
        if row.candidate not in diagnosis.conclusion:
            _say_against(work, diagnosis, row, named[row.candidate])


def _rows(work: Work, diagnosis: Diagnosis, names: list[str]) -> list[Row]:
    rows = {row.candidate: row for row in diagnosis.matrix}
    if absent := tuple(name for name in names if name not in rows):
        # Judged aside, so that asking about a syndrome cannot change the conclusion.
        aside = work.visit.case.model_copy(update={"candidates": absent})
        judged = work.assistant.differentiator.differentiate(aside).matrix
        rows |= {row.candidate: row.model_copy(update={"note": None}) for row in judged}
        work.log("judged_aside", rows=judged)
    return [rows[name] for name in names]


def _say_against(work: Work, diagnosis: Diagnosis, row: Row, wording: str) -> None:
    syndrome = work.assistant.labels("syndromes", row.candidate)
    if wording not in syndrome.en.lower():
        syndrome = work.assistant.messages("also_called", wording=wording, name=syndrome)
    findings = {finding.id: finding for finding in diagnosis.findings}
    opposing = [cell for cell in row.cells if cell.verdict == "oppose"]
    if opposing:
        work.say("against", syndrome=syndrome)
    elif any(cell.verdict == "support" for cell in row.cells):
        work.say("unopposed", syndrome=syndrome)
    else:
        work.say("unsupported", syndrome=syndrome)
    for cell in sorted(opposing, key=lambda cell: -cell.weight):
        reason = Text(cell.reason, cell.reason_en)
        work.say(
            "against_line", finding=work.assistant.describe(findings[cell.finding]), reason=reason
        )
    if row.note:
        work.lines.append(Text(row.note, row.note_en or row.note))


def _say_grounds(work: Work, diagnosis: Diagnosis, row: Row) -> None:
    findings = {finding.id: finding for finding in diagnosis.findings}
    supporting = [cell for cell in row.cells if cell.verdict == "support"]
    strongest = sorted(supporting, key=lambda cell: -cell.weight)[:NAMED]
    work.say(
        "grounds",
        syndrome=work.assistant.labels("syndromes", row.candidate),
        findings=join(work.assistant.describe(findings[cell.finding]) for cell in strongest),
    )


def _say_choice(work: Work, diagnosis: Diagnosis) -> None:
    own = _listed(work, diagnosis.conclusion)
    work.say("chosen", chosen=_listed(work, diagnosis.chosen), own=own)


def _listed(work: Work, syndromes: tuple[str, ...]) -> Text:
    if not syndromes:
        return work.assistant.messages("no_conclusion")
    return work.assistant.labels.listed("syndromes", syndromes)
