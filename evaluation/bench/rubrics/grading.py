"""Gets a response to a case, and has each of its criteria judged."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, StrictBool

from agent.lifecycle import Phase
from agent.model.guards import is_chinese
from agent.model.prompting import quoted
from agent.model.records import Ask
from evaluation.bench.plan import Arm
from evaluation.bench.rubrics.cases import RubricCase
from evaluation.bench.rubrics.outcome import FailureType, RubricOutcome, Verdicts
from evaluation.bench.wording import prompt
from evaluation.bench.workbench import Calls, Workbench, question
from knowledge.errors import InputError
from knowledge.messages import Language, Text

VERDICT_TOKENS = 512

# A weak model copies its example, so these lean to no answer.
_VERDICT_EXAMPLE = '{"explanation":"…","criteria_met":true or false}'
_GROUPING_EXAMPLE = '{"criteria":[{"number":1,"type":"…"}]}'


class Verdict(BaseModel):
    explanation: str = ""
    criteria_met: StrictBool


class Grouped(BaseModel):
    number: int
    type: FailureType


class Grouping(BaseModel):
    criteria: list[Grouped]


def respond(case: RubricCase, arm: Arm, bench: Workbench) -> RubricOutcome:
    if arm.kind == "agent":
        return RubricOutcome(response=_consult(case, bench))
    calls = Calls(bench, arm)
    messages = [{"role": role, "content": content} for role, content in case.conversation]
    reply = calls.say(replace(question("", "respond"), messages=messages))
    return RubricOutcome(
        response=reply.text if reply else "", replies=tuple(calls.replies), failed=calls.failed
    )


def grade(outcome: RubricOutcome, case: RubricCase, bench: Workbench) -> RubricOutcome:
    """Verdicts that came with the response stand; the judge then only groups the misses."""
    judges = [Calls(bench, Arm(kind="judge", model=name)) for name in bench.plan.judges or [None]]
    verdicts, second = outcome.verdicts, None
    if verdicts is None:
        verdicts, *others = (_verdicts(case, outcome.response or "", calls) for calls in judges)
        second = next(iter(others), None)
    judged = enumerate(zip(case.points, verdicts, strict=False))
    missed = [at for at, (points, met) in judged if points >= 0 and met is False]
    failure_types = _failure_types(case, missed, judges[0])
    return RubricOutcome(
        response=outcome.response,
        verdicts=verdicts,
        second=second,
        failure_types=failure_types,
        replies=(*outcome.replies, *(reply for calls in judges for reply in calls.replies)),
        failed=next((calls.failed for calls in judges if calls.failed), None),
    )


def _consult(case: RubricCase, bench: Workbench) -> str:
    """A visit of its own, which never enters the clinic's records."""
    from agent.store.database import Store
    from agent.visit.visits import Visits

    with tempfile.TemporaryDirectory(
        dir=bench.assistant.pack.cache, ignore_cleanup_errors=True
    ) as folder:
        visits = Visits(Store(Path(folder) / "visits.db"), lambda: bench.assistant)
        visit = visits.open().id
        language: Language = "zh" if is_chinese(case.question) else "en"
        try:
            sent = [visits.send(visit, text) for role, text in case.conversation if role == "user"]
            turns = sent[-1:]
            # Nobody is there to answer its questions, so it is told to conclude from what it has.
            if any(turn.intent == "consultation" and turn.phase is Phase.COLLECT for turn in turns):
                turns.append(visits.send(visit, prompt("rubric.go_on")))
        except InputError as refused:
            return refused.text[language]
    return "\n\n".join(Text(turn.reply, turn.reply_en)[language] for turn in turns)


def _verdicts(case: RubricCase, response: str, calls: Calls) -> Verdicts:
    if not response.strip():
        return (False,) * len(case.criteria)
    conversation = "\n\n".join(f"{role}: {quoted(content)}" for role, content in case.conversation)
    texts = {"conversation": conversation, "response": quoted(response)}

    def judged(criterion: str) -> bool | None:
        # The criterion comes last, so that a server's prefix cache serves all the rest.
        ask = _asking(prompt("rubric.judge", **texts, criterion=quoted(criterion)), "grade")
        found = calls.fill(ask, Verdict, _VERDICT_EXAMPLE)
        return found.criteria_met if found else None

    return tuple(map(judged, case.criteria))


def _failure_types(case: RubricCase, missed: Sequence[int], calls: Calls) -> dict[int, FailureType]:
    if not missed:
        return {}
    listed = "\n".join(f"{at + 1}. {quoted(case.criteria[at])}" for at in missed)
    ask = _asking(prompt("rubric.failure_types", criteria=listed), "failure_types")
    ask = replace(ask, tokens=VERDICT_TOKENS + 24 * len(missed))
    found = calls.fill(ask, Grouping, _GROUPING_EXAMPLE)
    grouped = found.criteria if found else []
    return {each.number - 1: each.type for each in grouped if each.number - 1 in missed}


def _asking(text: str, purpose: str) -> Ask:
    return Ask([{"role": "user", "content": text}], purpose, VERDICT_TOKENS)
