"""Puts one case to one arm. Nothing here is handed the gold."""

from typing import cast

from agent.differentiation.records import Case, Task
from agent.model import floor
from agent.model.judge import Approach
from agent.model.records import Judged, Mode
from evaluation.bench.plan import Arm
from evaluation.bench.sdt.cases import Answer, Posed, standard_name
from evaluation.bench.sdt.kinds import JUDGES
from evaluation.bench.sdt.outcome import SdtOutcome
from evaluation.bench.sdt.prompting import ask_model
from evaluation.bench.sdt.writing import explanation, grounds, phrases
from evaluation.bench.workbench import Calls, Workbench


def answer(posed: Posed, arm: Arm, bench: Workbench) -> SdtOutcome:
    calls = Calls(bench, arm)
    reading, mentions = bench.assistant.reader.read_with_mentions(posed.text)
    chosen: dict[Task, tuple[str, ...]] = {}
    judged: dict[Task, Judged] = {}
    for task, options in posed.options.items():
        case = Case(
            findings=reading.findings,
            facts=reading.facts,
            text=posed.text,
            task=task,
            candidates=tuple(dict.fromkeys(options.values())),
        )
        if arm.kind in JUDGES:
            judged[task] = _differentiate(case, calls)
            # Of two letters with one name, the first.
            letters = {name: letter for letter, name in reversed(options.items())}
            chosen[task] = tuple(
                letters.get(name) or standard_name(name, bench.assistant.pack)
                for name in judged[task].conclusion
            )
        else:
            chosen[task] = ask_model(case, options, calls)
    names = {task: posed.names(task, choices) for task, choices in chosen.items()}
    decided = judged.get("pathogenesis") or judged.get("syndrome")
    signs = grounds(posed.text, reading.findings, decided) if decided else []
    return SdtOutcome(
        answer=Answer(
            findings=phrases(posed.text, mentions),
            explanation=explanation(names, signs, bench.differentiator(arm).knowledge),
            **chosen,
        ),
        findings=reading.findings,
        judged=judged,
        replies=tuple(calls.replies),
        failed=calls.failed,
    )


def _differentiate(case: Case, calls: Calls) -> Judged:
    bench, arm = calls.bench, calls.arm
    differentiator = bench.differentiator(arm)
    if arm.kind == "knowledge":
        return Judged(**dict(differentiator.differentiate(case)))
    approach = Approach(
        cast(Mode, arm.kind), temperature=arm.temperature or 0.0, tokens=arm.max_tokens
    )
    with calls.session() as session:
        return floor.differentiate(differentiator, session, case, approach)
