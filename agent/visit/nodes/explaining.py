"""Says why a conclusion stands, and why another syndrome does not."""

from agent.diagnosis import Diagnosis
from agent.differentiation.records import Row
from agent.visit.dialogue import dialogue
from agent.visit.nodes import DONE
from agent.visit.nodes.collecting import NAMED, asks_why
from agent.visit.wording import issue_lines
from agent.visit.work import Work
from knowledge.messages import Text, join
from knowledge.normalise import fold


def explain(work: Work) -> str:
    """Say why the conclusion stands, or why the syndrome that was named does not."""
    diagnosis = work.visit.diagnosis
    assert diagnosis is not None
    if work.can("follow_up"):
        work.move("follow_up")
    understood = work.reading.findings or asks_why(work) or work.requested("conclude")
    if not (say_why_not(work, diagnosis) or understood):
        work.say("nothing_new")
        work.say("overrule_hint")
    work.say("stands", syndromes=listed(work, diagnosis.conclusion))
    for row in diagnosis.matrix:
        if row.candidate in diagnosis.conclusion:
            _say_grounds(work, diagnosis, row)
    if diagnosis.chosen:
        say_choice(work, diagnosis)
    if work.requested("conclude") and (offered := work.visit.offered):
        work.review = offered.review
        work.say("prescription_stands", formula=work.assistant.labels("formulas", offered.formula))
        work.lines += issue_lines(work.assistant, offered.review)
    if asks_why(work) and (prose := work.aide.explain(work.text, diagnosis)):
        work.lines.append(prose)
    return DONE


def say_why_not(work: Work, diagnosis: Diagnosis) -> bool:
    """Answer for each syndrome that the message names, and say whether it names any."""
    named = _named(work, diagnosis)
    for row in _rows(work, diagnosis, list(named)):
        if row.candidate not in diagnosis.conclusion:
            _say_against(work, diagnosis, row, named[row.candidate])
    return bool(named)


def say_choice(work: Work, diagnosis: Diagnosis) -> None:
    own = listed(work, diagnosis.conclusion)
    work.say("chosen", chosen=listed(work, diagnosis.chosen), own=own)


def listed(work: Work, syndromes: tuple[str, ...]) -> Text:
    if not syndromes:
        return work.assistant.messages("no_conclusion")
    return work.assistant.labels.listed("syndromes", syndromes)


def _named(work: Work, diagnosis: Diagnosis) -> dict[str, str]:
    """The syndromes that the message names, each with the wording that it uses."""
    text = work.folded
    rows = {fold(row.candidate): row.candidate for row in diagnosis.matrix}
    known = dialogue(work.assistant.pack)
    wordings = known.english.within(text) | known.syndromes | rows
    found = [wording for wording in wordings if wording in text]
    whole = [each for each in found if not any(each != other and each in other for other in found)]
    return {wordings[wording]: wording for wording in whole[:NAMED]}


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
