"""The protocol paper's tables, from a run's outcomes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from agent.assistant import Assistant
from agent.differentiation.records import Task
from evaluation.bench.benchmark import Results, arm_label
from evaluation.bench.report import (
    Line,
    Plot,
    Point,
    Table,
    deviation,
    mean,
    published,
    published_points,
)
from evaluation.bench.sdt.cases import TASKS, SdtCase
from evaluation.bench.sdt.kinds import JUDGES
from evaluation.bench.sdt.outcome import SdtOutcome
from evaluation.bench.sdt.overlap import containment, knowledge_texts
from evaluation.bench.sdt.scoring import MEASURES, discipline, score
from evaluation.bench.statistics import Contrast, Runs, case_means, compare, estimate, paired
from evaluation.bench.wording import word

_KAPPA = re.compile(",kappa=([^,]+)")


class Analysis:
    def __init__(
        self, cases: Mapping[str, SdtCase], results: Results[SdtOutcome], beside_papers: bool
    ) -> None:
        self._cases = cases
        self._results = results
        self._published = published("tcmeval-sdt") if beside_papers else []
        self._scores = {
            arm: [{id: score(run[id].answer, cases[id].gold) for id in cases} for run in runs]
            for arm, runs in results.items()
        }
        first = next(iter(self._scores.values()))[0]
        #: For each measure, the cases that have gold for it.
        self._scored = {m: [id for id in cases if m in first[id]] for m in MEASURES}
        self._tasks = [task for task in reversed(TASKS) if self._scored[task]]
        self._zero_shot = next((a for a in results if a.split(",")[0] == "zero-shot"), None)
        self._baseline = self._zero_shot or next(iter(results))

    def tables(self, assistant: Assistant) -> list[Table]:
        texts = {id: case.posed.text for id, case in self._cases.items() if case.posed.text}
        overlap = containment(texts, knowledge_texts(assistant))
        tables = {
            "sdt_scores": self._headline(),
            "published": self._published,
            "discipline": self._discipline(),
            "comparisons": compare(list(self._contrasts())),
            "decomposition": self._decomposition(),
            "fallbacks": self._fallbacks(),
            "overlap": _overlap(overlap),
            "sdt_cases": self._per_case(overlap),
        }
        return [Table(name=name, lines=list(lines)) for name, lines in tables.items()]

    def plots(self) -> list[Plot]:
        plots = []
        for task in self._tasks:
            points = [self._estimates[arm, task] for arm in self._results]
            plots.append(
                Plot(measure=task, points=points + published_points(self._published, task))
            )
        for task in self._tasks:
            if len(curve := list(self._sweep(task))) > 1:
                plots.append(Plot(measure=task, points=curve, across="kappa"))
        return plots

    def _runs(self, arm: str, measure: str, ids: Sequence[str] | None = None) -> Runs:
        return [
            [run[id][measure] for id in ids or self._scored[measure]] for run in self._scores[arm]
        ]

    @cached_property
    def _estimates(self) -> dict[tuple[str, str], Point]:
        return {
            (arm, measure): estimate(arm_label(arm), self._runs(arm, measure))
            for arm in self._results
            for measure in (*self._tasks, "total")
            if self._scored[measure]
        }

    def _headline(self) -> Iterator[Line]:
        for arm, runs in self._results.items():
            total = self._estimates.get((arm, "total"))
            listed = (len(outcome.answer.findings) for outcome in runs[0].values())
            yield {
                "arm": arm_label(arm),
                "cases": len(self._cases),
                "repetitions": len(runs),
                **{m: mean(map(mean, self._runs(arm, m))) for m in MEASURES},
                "low": total.low if total else None,
                "high": total.high if total else None,
                "findings_listed": mean(listed) if self._scored["findings"] else None,
                "fell_back": sum(o.fell_back for run in runs for o in run.values()) or None,
            }

    def _discipline(self) -> Iterator[Line]:
        for task in self._tasks:
            ids = self._scored[task]
            for arm, runs in self._results.items():
                point = self._estimates[arm, task]
                measured = [
                    discipline(run[id].answer.chosen(task), self._cases[id].gold.chosen(task))
                    for run in runs
                    for id in ids
                ]
                choices = ({frozenset(run[id].answer.chosen(task)) for run in runs} for id in ids)
                judged = (run[id].judged.get(task) for run in runs for id in ids)
                yield {
                    "arm": arm_label(arm),
                    "task": word(f"column.{task}"),
                    "score": point.value,
                    "low": point.low,
                    "high": point.high,
                    **{name: mean(each[name] for each in measured) for name in measured[0]},
                    "run_deviation": deviation(map(mean, self._runs(arm, task))),
                    "agreement": mean(len(seen) == 1 for seen in choices) if runs[1:] else None,
                    "licensed": mean(result.licensed for result in judged if result),
                }

    def _contrasts(self) -> Iterator[Contrast]:
        for task in self._tasks:
            for arm in self._results:
                if arm != self._baseline:
                    labels: Line = {
                        "arm": arm_label(arm),
                        "baseline": arm_label(self._baseline),
                        "task": word(f"column.{task}"),
                    }
                    yield Contrast(labels, self._runs(arm, task), self._runs(self._baseline, task))

    def _decomposition(self) -> Iterator[Line]:
        """A case is reliably terminating if zero-shot answered it in every repetition."""
        zero_shot = self._zero_shot
        if zero_shot is None:
            return
        for task in self._tasks:
            subsets: dict[str, list[str]] = {"terminating": [], "rescue": []}
            for id in self._scored[task]:
                answered = all(run[id].answer.chosen(task) for run in self._results[zero_shot])
                subsets["terminating" if answered else "rescue"].append(id)
            for arm in (arm for arm in self._results if arm != zero_shot):
                for subset, ids in subsets.items():
                    if ids:
                        ours, theirs = self._runs(arm, task, ids), self._runs(zero_shot, task, ids)
                        yield {
                            "arm": arm_label(arm),
                            "task": word(f"column.{task}"),
                            "subset": word(f"subset.{subset}"),
                            "cases": len(ids),
                            "zero_shot": mean(case_means(theirs)),
                            "score": mean(case_means(ours)),
                            **paired(ours, theirs),
                        }

    def _fallbacks(self) -> Iterator[Line]:
        for arm in (arm for arm in self._results if arm.split(",")[0] in JUDGES[1:]):
            for task in self._tasks:
                own, fallen = self._by_judge(arm, task)
                yield {
                    "arm": arm_label(arm),
                    "task": word(f"column.{task}"),
                    "by_model": len(own),
                    "score_by_model": mean(own),
                    "fell_back": len(fallen),
                    "score_fell_back": mean(fallen),
                }

    def _by_judge(self, arm: str, task: Task) -> tuple[list[float], list[float]]:
        own: list[float] = []
        fallen: list[float] = []
        for run, scores in zip(self._results[arm], self._scores[arm], strict=True):
            for id in self._scored[task]:
                (fallen if run[id].judged[task].degraded else own).append(scores[id][task])
        return own, fallen

    def _sweep(self, task: Task) -> Iterator[Point]:
        for arm in self._results:
            if swept := _KAPPA.search(arm):
                place = {"label": arm_label(_KAPPA.sub("", arm)), "x": float(swept[1])}
                yield self._estimates[arm, task].model_copy(update=place)

    def _per_case(self, overlap: Mapping[str, float]) -> Iterator[Line]:
        for id, case in self._cases.items():
            for arm, runs in self._results.items():
                for number, run in enumerate(runs):
                    outcome, scores = run[id], self._scores[arm][number][id]
                    yield {
                        "case": id,
                        "arm": arm_label(arm),
                        "repetition": number + 1 if runs[1:] else None,
                        "answer": case.posed.named("syndrome", outcome.answer.syndrome),
                        "gold": case.posed.named("syndrome", case.gold.syndrome) or None,
                        **{measure: scores.get(measure) for measure in MEASURES},
                        "overlap": overlap.get(id),
                        "remark": outcome.failed
                        or (word("column.fell_back") if outcome.fell_back else None),
                    }


def _overlap(shares: Mapping[str, float]) -> Iterator[Line]:
    if shares:
        most = max(shares, key=lambda id: shares[id])
        yield {
            "cases": len(shares),
            "mean_overlap": mean(shares.values()),
            "most_overlap": shares[most],
            "most_in": most if shares[most] else None,
        }
