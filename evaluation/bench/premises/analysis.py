"""The tables of the protocol paper's section 5.6."""

from collections.abc import Iterator, Mapping

from evaluation.bench.benchmark import Results, arm_label
from evaluation.bench.confusion import Confusion
from evaluation.bench.premises import scoring
from evaluation.bench.premises.answers import read_answer
from evaluation.bench.premises.cases import Problem, Side
from evaluation.bench.premises.outcome import PremiseOutcome
from evaluation.bench.report import Line, Plot, Point, Table, mean, published, published_points
from evaluation.bench.statistics import Contrast, Runs, compare, estimate
from evaluation.bench.wording import word

_POOLS: dict[str, tuple[Side, ...]] = {
    "both": ("perturbed", "clean"),
    "perturbed": ("perturbed",),
    "clean": ("clean",),
}


class Analysis:
    def __init__(self, problems: Mapping[str, Problem], results: Results[PremiseOutcome]) -> None:
        self._problems = problems
        self._results = results
        samples = {arm: scoring.samples(problems, runs) for arm, runs in results.items()}
        self._samples = {a: own for a, own in samples.items() if scoring.accuracy(own) is not None}
        original = scoring.original_arm(self._samples)
        self._original = self._samples[original] if original else None
        ids = scoring.known(self._original) if self._original else list(problems)
        #: What plots and tests go by: the known problems that every arm's calls got through on.
        self._ids = [i for i in ids if all(None not in own[i] for own in self._samples.values())]

    def tables(self) -> list[Table]:
        tables = {
            "premise_scores": self._accuracy(),
            "detection": self._detection(),
            "published_premises": published("premises"),
            "comparisons": compare(list(self._contrasts())),
            "premise_cases": self._per_case(),
        }
        return [Table(name=name, lines=list(lines)) for name, lines in tables.items()]

    def plots(self) -> list[Plot]:
        papers, plots = published("premises"), {}
        if self._ids:
            points = [estimate(arm_label(arm), self._runs(arm)) for arm in self._samples]
            plots["k_acc" if self._original else "accuracy"] = points
        plots["recall"] = list(self._flag_rates(label=True))
        plots["false_positive_rate"] = list(self._flag_rates(label=False))
        return [
            Plot(measure=measure, points=points + published_points(papers, measure))
            for measure, points in plots.items()
            if points
        ]

    def _runs(self, arm: str) -> Runs:
        by_problem = ([float(bool(right)) for right in self._samples[arm][id]] for id in self._ids)
        return list(zip(*by_problem, strict=True))

    def _flag_rates(self, label: bool) -> Iterator[Point]:
        for arm, runs in self._results.items():
            pairs = scoring.labelled_flags(self._problems, runs[:1], _POOLS["both"])
            if flags := [float(flag) for own, flag in pairs if own == label]:
                yield estimate(arm_label(arm), [flags])

    def _accuracy(self) -> Iterator[Line]:
        original = self._original
        for arm, samples in self._samples.items():
            paired = original and (samples is not original or self._results[arm][1:])
            yield {
                "arm": arm_label(arm),
                "cases": len(self._problems),
                "repetitions": len(self._results[arm]),
                "accuracy": scoring.accuracy(samples),
                "known": len(scoring.known(original)) if original else None,
                "k_acc": scoring.k_acc(samples, original) if original else None,
                "paired_k_acc": scoring.paired_k_acc(samples, original)
                if original and paired
                else None,
            }

    def _detection(self) -> Iterator[Line]:
        unlabelled = sum(problem.labels("perturbed") is None for problem in self._problems.values())
        for pool, sides in _POOLS.items():
            last = None
            for arm, runs in self._results.items():
                outcomes = [outcome for run in runs for outcome in run.values()]
                confusion = Confusion.of(scoring.labelled_flags(self._problems, runs, sides))
                if confusion.size and any(o.matrices.keys() >= set(sides) for o in outcomes):
                    last = confusion
                    yield {
                        "pool": word(f"pool.{pool}"),
                        "arm": arm_label(arm),
                        **scoring.detection(confusion),
                        "lists_flagged": None
                        if sides[1:]
                        else scoring.problems_flagged(runs, sides[0]),
                        "unlabelled": unlabelled if "perturbed" in sides else None,
                        "unreadable": sum(outcome.unreadable for outcome in outcomes) or None,
                    }
            if last and pool != "clean":
                everything = scoring.detection(scoring.flagging_everything(last))
                yield {"pool": word(f"pool.{pool}"), "arm": word("flag_everything"), **everything}

    def _contrasts(self) -> Iterator[Contrast]:
        arms = list(self._samples) if self._ids else []
        baseline = next((arm for arm in arms if "base_misinformed" in arm), None)
        for arm in arms:
            if arm != (against := baseline or arms[0]):
                labels: Line = {"arm": arm_label(arm), "baseline": arm_label(against)}
                yield Contrast(labels, self._runs(arm), self._runs(against))

    def _per_case(self) -> Iterator[Line]:
        for id, problem in self._problems.items():
            for arm, runs in self._results.items():
                for number, run in enumerate(runs):
                    outcome = run[id]
                    given = read_answer(outcome.solution or "")
                    fallen = {
                        s: sum(not r.compatible for r in m) for s, m in outcome.matrices.items()
                    }
                    rights = self._samples.get(arm)
                    yield {
                        "case": id,
                        "arm": arm_label(arm),
                        "repetition": number + 1 if runs[1:] else None,
                        "answer": f"{given.value:.10g}" if given else None,
                        "gold": problem.correct_answer,
                        "accuracy": mean([rights[id][number]]) if rights else None,
                        "equations": len(problem.perturbed),
                        "flagged": fallen.get("perturbed"),
                        "flagged_clean": fallen.get("clean"),
                        "remark": outcome.failed,
                    }
