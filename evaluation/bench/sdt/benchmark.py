"""TCMEval-SDT as a benchmark that can be run and scored."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from evaluation.bench.benchmark import Benchmark, Results, file_stem
from evaluation.bench.plan import Arm, Plan
from evaluation.bench.report import Line, Plot, Summary, Table, mean
from evaluation.bench.sdt.cases import TASKS, Answer, Posed, SdtCase, check_gold, read_cases
from evaluation.bench.sdt.kinds import KINDS
from evaluation.bench.sdt.outcome import SdtOutcome
from evaluation.bench.sdt.scoring import MEASURES, discipline, score
from evaluation.bench.sdt.submission import is_submission, read_submission, submission
from evaluation.bench.sources import Source
from evaluation.bench.wording import say

if TYPE_CHECKING:
    from evaluation.bench.workbench import Workbench


class SdtBenchmark(Benchmark[SdtCase, SdtOutcome]):
    family = "sdt"
    kinds = KINDS
    modelless = ("knowledge",)
    case = SdtCase
    outcome = SdtOutcome

    def __init__(self, source: Source, plan: Plan) -> None:
        super().__init__(source, plan)
        self.can_be_run = not is_submission(source)
        self.cases = read_cases(source) if self.can_be_run else _gold_alone(source)
        official = all(case.posed.options.get("pathogenesis") for case in self.cases.values())
        self.format = "tcmeval-sdt" if official or not self.can_be_run else "clinic-sheet"
        if plan.gold is None:
            self._warn_of_gold()

    def read_gold(self, source: Source) -> None:
        for id, (line, gold) in self._matched(source).items():
            posed = self.cases[id].posed
            self.cases[id] = SdtCase(posed=posed, gold=check_gold(gold, posed, source, line))
        self._warn_of_gold()

    def read_answers(self, source: Source) -> dict[str, dict[str, SdtOutcome]]:
        matched = {id: answer for id, (_, answer) in self._matched(source).items()}
        if missing := len(self.cases) - len(matched):
            self.warnings.append(source.placed(say("missing_answers", count=missing)))
        answers = {id: SdtOutcome(answer=matched.get(id, Answer())) for id in self.cases}
        return {Path(source.name).stem: answers}

    def check_scorable(self) -> None:
        if all(case.gold == Answer() for case in self.cases.values()):
            raise self.source.refusal("no_gold")

    def usual_arms(self, bench: "Workbench") -> Sequence[str]:
        """The judge that the app itself would use."""
        return [bench.client().mode if bench.has_model else "knowledge"]

    def answer(self, arm: Arm, id: str, bench: "Workbench") -> SdtOutcome:
        from evaluation.bench.sdt.answering import answer

        return answer(self.cases[id].posed, arm, bench)

    def preview(self, case: SdtCase) -> Line:
        return {
            "case": case.id,
            "note": case.posed.text or None,
            "options": len(case.posed.options.get("syndrome", ())),
            "gold": case.posed.named("syndrome", case.gold.syndrome) or None,
        }

    def summary(self, arm: str, results: Results[SdtOutcome]) -> Summary:
        outcomes = [(id, outcome) for run in results[arm] for id, outcome in run.items()]
        scores = [score(outcome.answer, self.cases[id].gold) for id, outcome in outcomes]
        return {
            "cases": len(self.cases),
            **{measure: mean(each.get(measure) for each in scores) for measure in MEASURES},
            **dict(self._by_task(outcomes)),
            "fell_back": sum(outcome.fell_back for _, outcome in outcomes),
        }

    def analyse(
        self, results: Results[SdtOutcome], bench: "Workbench"
    ) -> tuple[list[Table], list[Plot]]:
        from evaluation.bench.sdt.analysis import Analysis

        analysis = Analysis(self.cases, results, beside_papers=self.format == "tcmeval-sdt")
        return analysis.tables(bench.assistant), analysis.plots()

    def files(self, results: Results[SdtOutcome]) -> dict[str, str]:
        """The first arm's first repetition is `submission.txt`."""
        files: dict[str, str] = {}
        for name, runs in results.items():
            for number, run in enumerate(runs, 1):
                file = f"submission-{file_stem(name)}-{number}.txt" if files else "submission.txt"
                files[file] = submission({id: outcome.answer for id, outcome in run.items()})
        return files

    def _by_task(self, outcomes: Sequence[tuple[str, SdtOutcome]]) -> Iterator[tuple[str, float]]:
        for task in TASKS:
            pairs = (
                (o.answer.chosen(task), self.cases[id].gold.chosen(task)) for id, o in outcomes
            )
            if measured := [discipline(chosen, gold) for chosen, gold in pairs if gold]:
                for name in measured[0]:
                    yield f"{task}_{name}", fmean(each[name] for each in measured)

    def _matched(self, source: Source) -> dict[str, tuple[int, Answer]]:
        """As in the official scorer, a case's first line counts and other ids are passed over."""
        matched: dict[str, tuple[int, Answer]] = {}
        passed_over = []
        posed = {id: case.posed for id, case in self.cases.items()}
        for line, id, answer in read_submission(source, posed):
            if id in self.cases and id not in matched:
                matched[id] = line, answer
            else:
                passed_over.append(line)
        if not matched:
            raise source.refusal("no_case_matches", id=next(iter(self.cases)))
        if passed_over:
            cause = say("lines_passed_over", count=len(passed_over), line=passed_over[0])
            self.warnings.append(source.placed(cause))
        return matched

    def _warn_of_gold(self) -> None:
        if blank := sum(case.gold == Answer() for case in self.cases.values()):
            self.warnings.append(say("cases_without_gold", count=blank))


def _gold_alone(source: Source) -> dict[str, SdtCase]:
    """A result file holds all that scoring needs."""
    return source.distinct(
        (line, SdtCase(posed=Posed(id=id, text="", options={}), gold=gold))
        for line, id, gold in read_submission(source, {})
    )
