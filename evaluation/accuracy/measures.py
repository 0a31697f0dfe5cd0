"""Scores the product's answer to each item, and sums the scores up."""

import statistics
from collections import defaultdict
from collections.abc import Iterable

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from agent.planning.planner import Planner
from evaluation.accuracy.sets import Item
from evaluation.bench.sdt.scoring import jaccard
from evaluation.bench.statistics import mean_interval
from knowledge.reader.notes import NoteReader


def case_of(item: Item, reader: NoteReader) -> Case:
    """All that the product sees of an item: its text and its own options."""
    reading = reader.read(item.text)
    return Case(
        findings=reading.findings,
        facts=reading.facts,
        text=item.text,
        task="pathogenesis" if item.asks == "pathogenesis" else "syndrome",
        candidates=item.options,
    )


def score(
    item: Item, case: Case, differentiator: Differentiator, planner: Planner
) -> dict[str, float]:
    result = differentiator.differentiate(case)
    if item.options:
        return {
            f"{item.asks} score": jaccard(result.conclusion, item.answers),
            f"{item.asks} first": bool(item.answers.intersection(result.conclusion[:1])),
        }
    if item.asks == "formula":
        treatments = differentiator.treatments(case, result)
        plans = planner.plans(treatments, case.facts, case.findings).plans
        # A plan counts by the formula that its name opens with, so joining more gains nothing.
        hits = [plan.formula.startswith(tuple(item.answers)) for plan in plans]
    else:
        hits = [disease in item.answers for disease in result.diseases]
    return {f"{item.asks} first": any(hits[:1]), f"{item.asks} in three": any(hits[:3])}


def summarise(scores: Iterable[dict[str, float]]) -> list[str]:
    """A line for each measure: its mean, 95% bootstrap interval and number of cases."""
    by_measure = defaultdict(list)
    for measures in scores:
        for name, value in measures.items():
            by_measure[name].append(float(value))
    return [_line(name, values) for name, values in by_measure.items()]


def _line(name: str, values: list[float]) -> str:
    low, high = mean_interval(values)
    interval = "" if low is None else f"[{low:.3f}, {high:.3f}]"
    return f"{name:28}{statistics.fmean(values):.3f}  {interval}  n={len(values)}"
