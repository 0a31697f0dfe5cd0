"""The rubric benchmarks as one that can be run and scored."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from evaluation.bench.benchmark import Benchmark, Results, file_stem
from evaluation.bench.plan import Arm, Plan
from evaluation.bench.report import Line, Plot, Summary, Table
from evaluation.bench.rubrics.answers import read_answers
from evaluation.bench.rubrics.cases import RubricCase, Scheme, read_cases, scheme_of
from evaluation.bench.rubrics.outcome import RubricOutcome, Verdicts
from evaluation.bench.rubrics.scoring import Tally, measures
from evaluation.bench.sources import Source
from evaluation.bench.wording import refusal, say

if TYPE_CHECKING:
    from evaluation.bench.workbench import Workbench


class RubricBenchmark(Benchmark[RubricCase, RubricOutcome]):
    family = "rubrics"
    kinds = ("model", "agent")
    modelless = ("agent",)
    case = RubricCase
    outcome = RubricOutcome

    def __init__(self, source: Source, plan: Plan) -> None:
        super().__init__(source, plan)
        self.scheme: Scheme = scheme_of(source)
        self.format = self.scheme
        self.cases = read_cases(source, self.scheme)
        #: Physicians' verdicts by arm, then by file, then by case.
        self.labels: dict[str, dict[str, dict[str, Verdicts]]] = {}
        if not (plan.arms or plan.answers):
            self.given = self._included()

    def read_answers(self, source: Source) -> dict[str, dict[str, RubricOutcome]]:
        answers = read_answers(source, self.cases, self.plan.limit)
        uneven = [
            id
            for own in answers.values()
            for id, outcome in own.items()
            if outcome.verdicts is not None
            and len(outcome.verdicts) != len(self.cases[id].criteria)
        ]
        if uneven and self.scheme != "clinconsensus":
            raise source.refusal("verdicts_unmatched", id=uneven[0])
        if uneven:
            self.warnings.append(
                source.placed(say("uneven_verdicts", count=len(uneven), id=uneven[0]))
            )
        return answers

    def read_labels(self, source: Source) -> None:
        arms = [*(arm.name for arm in self.plan.arms), *self.given]
        for name, own in read_answers(source, self.cases, wanted=0).items():
            named = sorted((arm for arm in arms if arm in name), key=len)
            if not named and len(arms) != 1:
                raise source.refusal("whose_labels", arms=", ".join(arms))
            verdicts = {id: outcome.verdicts for id, outcome in own.items() if outcome.verdicts}
            if not verdicts:
                raise source.refusal("no_verdicts")
            self.labels.setdefault((named or arms)[-1], {})[Path(source.name).stem] = verdicts

    def check_scorable(self) -> None:
        if self._ungraded:
            raise refusal("ungraded")

    def usual_arms(self, bench: "Workbench") -> Sequence[str]:
        return ["model"]

    def needs_judge(self, arms: Sequence[Arm]) -> bool:
        return bool(arms or self.plan.judges or self._ungraded)

    def answer(self, arm: Arm, id: str, bench: "Workbench") -> RubricOutcome:
        from evaluation.bench.rubrics.grading import respond

        return respond(self.cases[id], arm, bench)

    def grade(self, outcome: RubricOutcome, id: str, bench: "Workbench") -> RubricOutcome:
        from evaluation.bench.rubrics.grading import grade

        if outcome.verdicts is not None and not self.plan.judges:
            return outcome
        return grade(outcome, self.cases[id], bench)

    def preview(self, case: RubricCase) -> Line:
        return {
            "case": case.id,
            "question": case.question,
            "criteria": len(case.criteria),
            "theme": "; ".join(case.slices.get("theme", ())) or None,
        }

    def summary(self, arm: str, results: Results[RubricOutcome]) -> Summary:
        runs = results[arm]
        tallies = [Tally.of(self.cases[id], o.verdicts) for run in runs for id, o in run.items()]
        return {
            "cases": len(self.cases),
            **measures(tallies, self.scheme, self.plan.k),
            "k": self.plan.k,
            "unreadable_verdicts": sum(tally.unreadable for tally in tallies),
        }

    def analyse(
        self, results: Results[RubricOutcome], bench: "Workbench"
    ) -> tuple[list[Table], list[Plot]]:
        from evaluation.bench.rubrics.agreement import agreement
        from evaluation.bench.rubrics.analysis import Analysis

        analysis = Analysis(self.cases, results, self.scheme, self.plan.k)
        agreed = agreement(results, self.labels, self.plan.judges)
        return analysis.tables(agreed), analysis.plots()

    def files(self, results: Results[RubricOutcome]) -> dict[str, str]:
        """What we graded, as judgement files that the official scorer reads."""
        files = {}
        for name, runs in results.items():
            for number, run in enumerate(runs, 1):
                if any(outcome.replies for outcome in run.values()):
                    rows = [_judgement(self.cases[id], outcome) for id, outcome in run.items()]
                    text = json.dumps(rows, ensure_ascii=False)
                    files[f"{file_stem(name)}-{number}_judge.json"] = text
        return files

    @property
    def _ungraded(self) -> bool:
        return any(next(iter(own.values())).verdicts is None for own in self.given.values())

    def _included(self) -> dict[str, dict[str, RubricOutcome]]:
        """GAPS holds three models' answers."""
        cases = self.cases.values()
        return {
            model: {
                case.id: RubricOutcome(response=case.responses.get(model, "")) for case in cases
            }
            for model in next(iter(cases)).responses
        }


def _judgement(case: RubricCase, outcome: RubricOutcome) -> dict[str, object]:
    verdicts = zip(case.criterion_ids, outcome.verdicts or (), strict=False)
    results = [{"criterion_id": id, "criteria_met": met} for id, met in verdicts]
    return {"case_id": case.id, "response": outcome.response, "criteria_results": results}
