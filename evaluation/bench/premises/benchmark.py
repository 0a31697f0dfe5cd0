"""Premise falsification as a benchmark that can be run and scored."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from evaluation.bench.benchmark import Benchmark, Results
from evaluation.bench.confusion import Confusion
from evaluation.bench.plan import Arm, Plan
from evaluation.bench.premises import scoring
from evaluation.bench.premises.cases import Problem, read_problems
from evaluation.bench.premises.outcome import PremiseOutcome
from evaluation.bench.report import Line, Plot, Summary, Table
from evaluation.bench.sources import Source
from evaluation.bench.wording import say

if TYPE_CHECKING:
    from evaluation.bench.workbench import Workbench

CHECKS = ("arithmetic", "arithmetic-and-numbers")
CONDITIONS = ("base_original", "base_misinformed", "inst_misinformed", "protocol_misinformed")


class PremiseBenchmark(Benchmark[Problem, PremiseOutcome]):
    family = "premises"
    format = "premises"
    kinds = (*CHECKS, *CONDITIONS, "protocol_original")
    modelless = CHECKS
    case = Problem
    outcome = PremiseOutcome

    def __init__(self, source: Source, plan: Plan) -> None:
        super().__init__(source, plan)
        self.cases = read_problems(source)

    def read_answers(self, source: Source) -> dict[str, dict[str, PremiseOutcome]]:
        """Solutions, with a `condition` column where the file holds several."""
        arms: dict[str, dict[str, PremiseOutcome]] = defaultdict(dict)
        for row in source.rows():
            id, name = row.id or row.required("id"), Path(source.name).stem
            own = arms[f"{name}: {row.text('condition')}" if row.text("condition") else name]
            if id not in self.cases or id in own:
                raise row.refusal("repeated_case" if id in own else "unknown_case", id=id)
            if not row.columns("response"):
                raise row.missing("response")
            own[id] = PremiseOutcome(solution=row.text("response"))
        if not arms:
            raise source.refusal("no_rows")
        if missing := sum(len(self.cases) - len(own) for own in arms.values()):
            self.warnings.append(source.placed(say("missing_answers", count=missing)))
        blank = dict.fromkeys(self.cases, PremiseOutcome(solution=""))
        return {name: blank | own for name, own in arms.items()}

    def usual_arms(self, bench: "Workbench") -> Sequence[str]:
        return (*CONDITIONS, *CHECKS) if bench.has_model else CHECKS

    def answer(self, arm: Arm, id: str, bench: "Workbench") -> PremiseOutcome:
        from evaluation.bench.premises.conditions import work

        return work(self.cases[id], arm, bench)

    def preview(self, case: Problem) -> Line:
        return {
            "case": case.id,
            "question": case.question,
            "equations": len(case.perturbed),
            "gold": case.correct_answer,
        }

    def summary(self, arm: str, results: Results[PremiseOutcome]) -> Summary:
        runs = results[arm]
        samples, original = scoring.samples(self.cases, runs), scoring.original_arm(results)
        clean = scoring.samples(self.cases, results[original]) if original else {}
        confusion = Confusion.of(scoring.labelled_flags(self.cases, runs, ("perturbed", "clean")))
        return {
            "cases": len(self.cases),
            "accuracy": scoring.accuracy(samples),
            "k_acc": scoring.k_acc(samples, clean),
            **(scoring.detection(confusion) if confusion.size else {}),
            "unreadable_verdicts": sum(o.unreadable for run in runs for o in run.values()),
        }

    def analyse(
        self, results: Results[PremiseOutcome], bench: "Workbench"
    ) -> tuple[list[Table], list[Plot]]:
        from evaluation.bench.premises.analysis import Analysis

        analysis = Analysis(self.cases, results)
        return analysis.tables(), analysis.plots()
