"""One arm's answer to one case, with the matrices that decided it."""

from typing import Self

from agent.differentiation.records import Task
from agent.model.records import Judged
from evaluation.bench.benchmark import Outcome
from evaluation.bench.sdt.cases import Answer
from knowledge.reader.records import Finding


class SdtOutcome(Outcome):
    answer: Answer
    findings: tuple[Finding, ...] = ()
    #: Empty for an arm that has no matrix.
    judged: dict[Task, Judged] = {}

    @property
    def fell_back(self) -> bool:
        return any(result.degraded for result in self.judged.values())

    def brief(self) -> Self:
        bulk = {"matrix": (), "chain": (), "model": None}
        judged = {task: result.model_copy(update=bulk) for task, result in self.judged.items()}
        return super().brief().model_copy(update={"findings": (), "judged": judged})
