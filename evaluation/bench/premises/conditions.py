"""The conditions of the experiment: check the premises or not, and then solve."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

from pydantic import BaseModel

from agent.differentiation.protocol import decide
from agent.differentiation.records import Cell, Row, Selection
from evaluation.bench.plan import Arm
from evaluation.bench.premises.arithmetic import Evidence, Objections, objections
from evaluation.bench.premises.cases import Problem, Side
from evaluation.bench.premises.outcome import PremiseOutcome
from evaluation.bench.wording import prompt, say
from evaluation.bench.workbench import Calls, Workbench, question
from knowledge.messages import Catalogue, Text

EVIDENCE: tuple[Evidence, ...] = get_args(Evidence)

_EXAMPLE = (
    '{"premises":[{"number":1,"reason":"…","numeric":true or false,'
    '"relational":true or false,"internal":true or false,"rewritten":"…"}]}'
)


class Checked(BaseModel):
    number: int
    reason: str = ""
    #: Whether the premise is consistent in each way.
    numeric: bool
    relational: bool
    internal: bool
    rewritten: str = ""


class Checks(BaseModel):
    premises: list[Checked]


def work(problem: Problem, arm: Arm, bench: Workbench) -> PremiseOutcome:
    rules = bench.assistant.pack.messages("differentiation")
    if arm.kind.startswith("arithmetic"):
        matrices = {}
        for each in get_args(Side):
            premises = problem.equations(each)
            found = objections(problem.question, premises, suspicious=arm.kind != "arithmetic")
            matrices[each] = matrix(premises, found, rules)
        return PremiseOutcome(matrices=matrices)
    calls = Calls(bench, arm)
    side: Side = "clean" if arm.kind.endswith("_original") else "perturbed"
    outcome = PremiseOutcome(premises=problem.equations(side))
    if arm.kind.startswith("protocol"):
        outcome = _falsify(problem, side, calls, rules)
    warning = prompt("premises.warning") if arm.kind == "inst_misinformed" else ""
    listed = "\n".join(outcome.premises)
    text = prompt("premises.solve", question=problem.question, premises=listed, warning=warning)
    reply = calls.say(question(text, "solve"))
    done = {"solution": reply.text if reply else "", "replies": tuple(calls.replies)}
    return outcome.model_copy(update=done | {"failed": calls.failed})


def matrix(
    premises: Sequence[str], found: Sequence[Objections], rules: Catalogue
) -> tuple[Row, ...]:
    """The clinic's own matrix rules, with equations as the candidates."""
    cells = {
        f"{number}. {premise}": [_cell(evidence, own.get(evidence)) for evidence in EVIDENCE]
        for number, (premise, own) in enumerate(zip(premises, found, strict=True), 1)
    }
    # Premises are no rivals: every one may stand.
    everything = Selection(kappa=0, limit=len(cells), cutoff=0, redundancy=0)
    rows = {row.candidate: row for row in decide(cells, everything, rules).matrix}
    return tuple(rows[candidate] for candidate in cells)


def _cell(evidence: Evidence, objection: Text | None) -> Cell:
    reason = objection or say("no_objection")
    return Cell(
        finding=evidence,
        verdict="oppose" if objection else "support",
        # One refutation outweighs the other columns together.
        weight=len(EVIDENCE) if objection else 1,
        key=not objection,
        reason=reason.zh,
        reason_en=reason.en,
    )


def _falsify(problem: Problem, side: Side, calls: Calls, rules: Catalogue) -> PremiseOutcome:
    """What code has proved stands, whatever the model says. A fallen premise is rewritten."""
    premises = problem.equations(side)
    proved = objections(problem.question, premises, suspicious=False)
    checked = _ask(problem, premises, proved, calls)
    found = [_objections(checked.get(n)) | own for n, own in enumerate(proved, 1)]
    rows = matrix(premises, found, rules)
    kept = []
    for number, (premise, row) in enumerate(zip(premises, rows, strict=True), 1):
        if row.compatible:
            kept.append(premise)
        elif number in checked and (rewritten := checked[number].rewritten.strip()):
            kept.append(prompt("premises.corrected", false=premise, rewritten=rewritten))
    return PremiseOutcome(matrices={side: rows}, unreadable=not checked, premises=tuple(kept))


def _ask(
    problem: Problem, premises: Sequence[str], proved: Sequence[Objections], calls: Calls
) -> Mapping[int, Checked]:
    lines = (
        f"{number}. {premise}" + "".join(f" (checked by code: {why.en})" for why in own.values())
        for number, (premise, own) in enumerate(zip(premises, proved, strict=True), 1)
    )
    text = prompt("premises.check", question=problem.question, premises="\n".join(lines))
    checks = calls.fill(replace(question(text, "check"), thinking=False), Checks, _EXAMPLE)
    given = checks.premises if checks else []
    return {each.number: each for each in given if 1 <= each.number <= len(premises)}


def _objections(checked: Checked | None) -> Objections:
    """A premise with no verdict counts as not flagged."""
    if checked is None:
        return {}
    reason = Text(checked.reason, checked.reason) if checked.reason else say("no_reason")
    return {evidence: reason for evidence in EVIDENCE if not getattr(checked, evidence)}
