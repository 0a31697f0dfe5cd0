"""Intervals and tests. SciPy takes a second to import, so only a report loads it."""

import importlib
import math
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from evaluation.bench.report import Line, Point
from knowledge.messages import Text

RESAMPLES = 10_000
SEED = 0

#: One arm's scores: for each repetition, each case's.
Runs = Sequence[Sequence[float]]
Interval = tuple[float, float] | tuple[None, None]


@dataclass(frozen=True)
class Contrast:
    """An arm and its baseline on the same cases. `labels` are the leading cells of its line."""

    labels: Line
    arm: Runs
    baseline: Runs


def load() -> None:
    """Ahead of the report, for a process that would only be waiting."""
    importlib.import_module("scipy.stats")


def case_means(runs: Runs) -> list[float]:
    return [fmean(scores) for scores in zip(*runs, strict=True)]


def mean_interval(values: Sequence[float]) -> Interval:
    """The seeded 95% percentile bootstrap interval of the mean."""
    import numpy as np
    from scipy import stats

    if len(values) < 2:
        return None, None
    low, high = stats.bootstrap(
        (np.asarray(values, dtype=float),),
        np.mean,
        n_resamples=RESAMPLES,
        batch=500,
        method="percentile",
        rng=np.random.default_rng(SEED),
    ).confidence_interval
    return float(low), float(high)


def estimate(label: Text | str, runs: Runs) -> Point:
    values = case_means(runs)
    low, high = mean_interval(values)
    return Point(label=label, value=fmean(values), low=low, high=high)


def paired(arm: Runs, baseline: Runs) -> Line:
    """The case is the unit: the mean difference, its interval and Wilcoxon's two-sided test."""
    from scipy import stats

    pairs = zip(case_means(arm), case_means(baseline), strict=True)
    # Rounded, or equal differences would be ranked by their floating-point noise.
    differences = [round(ours - theirs, 12) for ours, theirs in pairs]
    low, high = mean_interval(differences)
    p = float(stats.wilcoxon(differences).pvalue) if any(differences) else 1.0
    return {"difference": fmean(differences), "low": low, "high": high, "p_case": p}


def by_run(arm: Runs, baseline: Runs) -> Line:
    """The run is the unit: Welch's test, and the F test of the baseline's spread to the arm's."""
    from scipy import stats

    ours, theirs = ([fmean(scores) for scores in runs] for runs in (arm, baseline))
    if min(len(ours), len(theirs)) < 2 or not (variance(ours) or variance(theirs)):
        return {}
    with warnings.catch_warnings(action="ignore"):  # It warns when one side does not vary.
        line: Line = {"p_run": float(stats.ttest_ind(ours, theirs, equal_var=False).pvalue)}
    if not (variance(ours) and variance(theirs)):
        return line
    ratio, f = variance(theirs) / variance(ours), stats.f(len(theirs) - 1, len(ours) - 1)
    return line | {
        "spread_ratio": math.sqrt(ratio),
        "spread_low": math.sqrt(ratio / f.ppf(0.975)),
        "spread_high": math.sqrt(ratio / f.ppf(0.025)),
        "p_spread": float(2 * min(f.cdf(ratio), f.sf(ratio))),
    }


def compare(contrasts: Sequence[Contrast]) -> list[Line]:
    """A line of tests for each contrast. Together they are Bonferroni's family."""
    lines = []
    for contrast in contrasts:
        line = contrast.labels | paired(contrast.arm, contrast.baseline)
        assert isinstance(line["p_case"], float)
        line["p_bonferroni"] = min(1.0, line["p_case"] * len(contrasts))
        lines.append(line | by_run(contrast.arm, contrast.baseline))
    return lines


def correlations(xs: Sequence[float], ys: Sequence[float]) -> Mapping[str, float | None]:
    """Each is None where a side does not vary, or for two points, which always lie on a line."""
    from scipy import stats

    if len(xs) < 3 or min(len(set(xs)), len(set(ys))) < 2:
        return dict.fromkeys(("pearson", "spearman", "kendall"))
    return {
        "pearson": float(stats.pearsonr(xs, ys).statistic),
        "spearman": float(stats.spearmanr(xs, ys).statistic),
        "kendall": float(stats.kendalltau(xs, ys).statistic),
    }
