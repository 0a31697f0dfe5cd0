"""A plan made ready: its benchmark, its arms and the work that they need."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from agent.assistant import Assistant
from evaluation.bench.benchmark import Outcome, Results, arm_label
from evaluation.bench.formats import AnyBenchmark, open_benchmark
from evaluation.bench.plan import Arm, Plan
from evaluation.bench.report import Line, Report, Table, mean
from evaluation.bench.scores import summarise
from evaluation.bench.sdt.kinds import WITH_KAPPA
from evaluation.bench.wording import refusal, say
from evaluation.bench.workbench import Workbench
from knowledge.messages import Text


class Job(NamedTuple):
    arm: str
    repetition: int
    case: str


class Study:
    """Making one refuses whatever could not be finished."""

    def __init__(self, plan: Plan, assistant: Assistant) -> None:
        self.plan = plan
        self.benchmark = open_benchmark(plan, assistant.pack)
        self.bench = Workbench(assistant, plan)
        arms = plan.arms
        if not (arms or self.benchmark.given):
            arms = tuple(Arm(kind=kind) for kind in self.benchmark.usual_arms(self.bench))
        self.arms = {arm.name: arm for arm in arms}
        self._check()

    @property
    def uses_model(self) -> bool:
        return bool(self._reason_for_a_model())

    def jobs(self) -> Iterator[Job]:
        for name in (*self.arms, *self.benchmark.given):
            for repetition in range(self.plan.repetitions if name in self.arms else 1):
                yield from (Job(name, repetition, case) for case in self.benchmark.cases)

    def work(self, job: Job) -> Outcome:
        began, benchmark = time.monotonic(), self.benchmark
        outcome: Outcome = (
            benchmark.answer(self.arms[job.arm], job.case, self.bench)
            if job.arm in self.arms
            else benchmark.given[job.arm][job.case]
        )
        if not outcome.failed:
            outcome = benchmark.grade(outcome, job.case, self.bench)
        timed: Outcome = outcome.model_copy(update={"seconds": round(time.monotonic() - began, 3)})
        return timed

    def _check(self) -> None:
        kinds = self.benchmark.kinds
        if unknown := [arm.kind for arm in self.arms.values() if arm.kind not in kinds]:
            raise refusal("unknown_arm", kind=unknown[0], kinds=", ".join(kinds))
        for arm in self.arms.values():
            if unused := arm.settings.keys() - self._settings_of(arm.kind):
                raise refusal("unused_setting", kind=arm.kind, name=min(unused))
        if (reason := self._reason_for_a_model()) and not self.bench.has_model:
            raise refusal("needs_model", reason=reason)
        if self.arms and not self.benchmark.can_be_run:
            raise self.benchmark.source.refusal("no_notes")

    def _settings_of(self, kind: str) -> set[str]:
        """Any other would label a result with a setting that did nothing."""
        asking = () if kind in self.benchmark.modelless else ("model", "temperature", "max_tokens")
        return {*asking, "kappa"} if kind in WITH_KAPPA else {*asking}

    def _reason_for_a_model(self) -> Text | None:
        arms = list(self.arms.values())
        if self.benchmark.needs_judge(arms):
            return say("grading_needs_model")
        asking = [arm.name for arm in arms if arm.kind not in self.benchmark.modelless]
        return say("arm_needs_model", arm=arm_label(asking[0])) if asking else None


def report(benchmark: AnyBenchmark, results: Results[Any], bench: Workbench) -> Report:
    (*tables, cases), plots = benchmark.analyse(results, bench)
    costs = Table(
        name="cost", lines=[line for line in _costs(results) if line["calls"] or line["failed"]]
    )
    summary, warnings = summarise(benchmark, results)
    kept = [table for table in (*tables, costs, cases) if table.lines]
    return Report(summary=summary, warnings=warnings, tables=kept, plots=plots)


def _costs(results: Results[Outcome]) -> Iterator[Line]:
    for name, runs in results.items():
        outcomes = [outcome for run in runs for outcome in run.values()]
        replies = [reply for outcome in outcomes for reply in outcome.replies]
        yield {
            "arm": arm_label(name),
            "calls": len(replies),
            "cut_short": sum(bool(reply.cut) for reply in replies),
            "failed": sum(bool(outcome.failed) for outcome in outcomes),
            "prompt_tokens": sum(reply.prompt_tokens or 0 for reply in replies),
            "completion_tokens": sum(reply.completion_tokens for reply in replies),
            "seconds_a_case": mean(outcome.seconds for outcome in outcomes),
        }
