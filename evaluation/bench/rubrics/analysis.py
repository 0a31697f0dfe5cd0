"""The ClinConsensus paper's tables, from graded responses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from evaluation.bench.benchmark import Results, arm_label
from evaluation.bench.report import Line, Plot, Point, Table, deviation, mean, published
from evaluation.bench.rubrics.cases import RubricCase, Scheme
from evaluation.bench.rubrics.outcome import RubricOutcome
from evaluation.bench.rubrics.scoring import Tally, case_cacs, measures
from evaluation.bench.statistics import Contrast, Runs, compare, correlations, estimate
from evaluation.bench.wording import word

#: Those of the paper's table 11.
THRESHOLDS = (6, 7, 8, 9, 10, 12, 15)
MISSED_SHOWN = 30
_TOP = 3


class Analysis:
    def __init__(
        self,
        cases: Mapping[str, RubricCase],
        results: Results[RubricOutcome],
        scheme: Scheme,
        k: int,
    ) -> None:
        self._cases = cases
        self._results = results
        self._scheme: Scheme = scheme
        self._k = k
        self._thresholded = scheme == "clinconsensus"
        self._measure = "cacs" if self._thresholded else "score"
        self._tallies = {
            arm: [{id: Tally.of(cases[id], run[id].verdicts) for id in cases} for run in runs]
            for arm, runs in results.items()
        }
        self._runs = {arm: self._case_scores(arm, k) for arm in results}
        self._estimates = {
            arm: estimate(arm_label(arm), runs) for arm, runs in self._runs.items() if runs[0]
        }
        self._ranked = sorted(results, key=lambda arm: -(mean(map(mean, self._runs[arm])) or 0))

    def tables(self, agreement: Iterable[Line]) -> list[Table]:
        tables = {
            "rubric_scores": self._headline(),
            "published_rubrics": published(self._scheme),
            "comparisons": compare(list(self._contrasts())),
            "slices": self._slices(),
            "by_threshold": self._by_threshold(),
            "thresholds": self._thresholds(),
            "length": self._length(),
            "agreement": agreement,
            "failure_types": self._failure_types(),
            "missed": self._missed(),
            "rubric_cases": self._per_case(),
        }
        return [Table(name=name, lines=list(lines)) for name, lines in tables.items()]

    def plots(self) -> list[Plot]:
        ranked = [self._estimates[arm] for arm in self._ranked if arm in self._estimates]
        plots = [Plot(measure=self._measure, points=ranked)] if ranked else []
        if self._thresholded:
            criteria = max(len(case.criteria) for case in self._cases.values())
            curves = [
                Point(label=arm_label(arm), x=k, value=self._cacs(arm, k))
                for arm in self._ranked
                for k in range(1, criteria + 1)
            ]
            plots.append(Plot(measure="cacs", points=curves, across="k"))
        return plots

    def _case_scores(self, arm: str, k: int) -> Runs:
        runs = [list(run.values()) for run in self._tallies[arm]]
        if self._thresholded:
            return [case_cacs(run, k) for run in runs]
        return [[tally.score for tally in run if tally.score is not None] for run in runs]

    def _cacs(self, arm: str, k: int) -> float:
        return fmean(map(fmean, self._case_scores(arm, k)))

    def _measures(self, arm: str, ids: Iterable[str]) -> Line:
        tallies = (run[id] for id in ids for run in self._tallies[arm])
        return dict(measures(tallies, self._scheme, self._k))

    def _headline(self) -> Iterator[Line]:
        for rank, arm in enumerate(self._ranked, 1):
            point, runs = self._estimates.get(arm), self._tallies[arm]
            yield {
                "rank": rank if self._ranked[1:] else None,
                "arm": arm_label(arm),
                "cases": len(self._cases),
                "k": self._k if self._thresholded else None,
                **self._measures(arm, self._cases),
                "low": point.low if point else None,
                "high": point.high if point else None,
                "run_deviation": deviation(map(mean, self._runs[arm])),
                "unreadable": sum(tally.unreadable for run in runs for tally in run.values()),
            }

    def _contrasts(self) -> Iterator[Contrast]:
        """Each arm against the first that was given, since the best is chosen after the fact."""
        baseline, *others = self._results
        for arm in others if self._estimates else ():
            labels: Line = {"arm": arm_label(arm), "baseline": arm_label(baseline)}
            yield Contrast(labels, self._runs[arm], self._runs[baseline])

    def _slices(self) -> Iterator[Line]:
        groups: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for case in self._cases.values():
            for axis, labels in case.slices.items():
                for label in labels:
                    groups[axis][label].append(case.id)
        for axis, by_label in groups.items():
            for label, ids in sorted(by_label.items(), key=lambda item: -len(item[1])):
                for arm in self._ranked:
                    yield {
                        "axis": word(f"column.{axis}"),
                        "slice": word(f"register.{label}") if axis == "register" else label,
                        "arm": arm_label(arm),
                        "cases": len(ids),
                        **self._measures(arm, ids),
                    }

    def _by_threshold(self) -> Iterator[Line]:
        for k in sorted({*THRESHOLDS, self._k}) if self._thresholded else ():
            for arm in self._ranked:
                tallies = (tally for run in self._tallies[arm] for tally in run.values())
                found = measures(tallies, self._scheme, k) | {"rubric_accuracy": None}
                yield {"k": k, "arm": arm_label(arm), **found}

    def _thresholds(self) -> Iterator[Line]:
        """Whether another k would rank the arms another way."""
        if not (self._thresholded and self._ranked[1:]):
            return
        usual = [self._cacs(arm, self._k) for arm in self._ranked]
        for k in sorted({*THRESHOLDS, self._k}):
            scores = {arm: self._cacs(arm, k) for arm in self._ranked}
            order = sorted(scores, key=lambda arm: -scores[arm])
            shared = len(set(order[:_TOP]) & set(self._ranked[:_TOP]))
            yield {
                "k": k,
                "leader": arm_label(order[0]),
                "cacs": scores[order[0]],
                "spearman": correlations(usual, list(scores.values()))["spearman"],
                "top_overlap": f"{shared}/{_TOP}" if order[_TOP:] else None,
            }

    def _length(self) -> Iterator[Line]:
        for arm in self._ranked:
            lengths, scores = [], []
            for run, values in zip(self._results[arm], self._values(arm), strict=True):
                for id, value in values.items():
                    if (response := run[id].response) is not None and value is not None:
                        lengths.append(len(response))
                        scores.append(value)
            if lengths:
                found = correlations(lengths, scores)
                yield {"arm": arm_label(arm), "characters": fmean(lengths), **found}

    def _values(self, arm: str) -> list[dict[str, float | None]]:
        """Each case's own headline score, for each repetition."""
        if self._thresholded:
            return [dict(zip(self._cases, run, strict=True)) for run in self._runs[arm]]
        return [{id: tally.score for id, tally in run.items()} for run in self._tallies[arm]]

    def _outcomes(self, arms: Iterable[str]) -> Iterator[tuple[RubricCase, RubricOutcome]]:
        runs = (run for arm in arms for run in self._results[arm])
        return ((case, run[id]) for run in runs for id, case in self._cases.items())

    def _failure_types(self) -> Iterator[Line]:
        for arm in self._ranked:
            types = Counter(t for _, o in self._outcomes([arm]) for t in o.failure_types.values())
            for name, count in types.most_common():
                yield {
                    "arm": arm_label(arm),
                    "failure_type": word(f"failure.{name}"),
                    "missed": count,
                    "share": count / types.total(),
                }

    def _missed(self) -> Iterator[Line]:
        judged: Counter[str] = Counter()
        missed: Counter[str] = Counter()
        types: dict[str, Counter[str]] = defaultdict(Counter)
        first: dict[str, str] = {}
        for case, outcome in self._outcomes(self._results):
            entries = zip(case.criteria, case.points, outcome.verdicts or (), strict=False)
            for at, (criterion, points, met) in enumerate(entries):
                if points >= 0 and met is not None:
                    judged[criterion] += 1
                    missed[criterion] += not met
                    first.setdefault(criterion, case.id)
                if at in outcome.failure_types:
                    types[criterion][outcome.failure_types[at]] += 1
        groups: dict[str | None, list[str]] = defaultdict(list)
        for criterion, _ in (+missed).most_common(MISSED_SHOWN):
            usual = next((name for name, _ in types[criterion].most_common(1)), None)
            groups[usual].append(criterion)
        for usual, criteria in groups.items():
            for criterion in criteria:
                yield {
                    "failure_type": word(f"failure.{usual}") if usual else None,
                    "criterion": criterion,
                    "first_in": first[criterion],
                    "missed": missed[criterion],
                    "verdicts": judged[criterion],
                }

    def _per_case(self) -> Iterator[Line]:
        values = {arm: self._values(arm) for arm in self._results}
        labels = {arm: arm_label(arm) for arm in self._results}
        for id in self._cases:
            for arm, runs in self._results.items():
                for number, run in enumerate(runs):
                    tally, response = self._tallies[arm][number][id], run[id].response
                    yield {
                        "case": id,
                        "arm": labels[arm],
                        "repetition": number + 1 if runs[1:] else None,
                        "met": tally.met,
                        "verdicts": tally.verdicts,
                        "unreadable": tally.unreadable,
                        self._measure: values[arm][number][id],
                        "characters": None if response is None else len(response),
                        "remark": run[id].failed,
                    }
