"""Scores the product's answer to each item, and sums the scores up."""

import statistics
from collections import defaultdict
from collections.abc import Iterable

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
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


def score(item: Item, case: Case, differentiator: Differentiator) -> dict[str, float]:
    result = differentiator.differentiate(case)
    if item.options:
        return {
            f"{item.asks} score": jaccard(result.conclusion, item.answers),
            f"{item.asks} first": bool(item.answers.intersection(result.conclusion[:1])),
        }
    ranked = [(disease,) for disease in result.diseases]
    if item.asks == "formula":
        # A plan counts by its leading formula, so that joining more formulas gains nothing.
        ranked = [(plan.formulas[0],) for plan in differentiator.treatments(case, result)]
    hits = [bool(item.answers.intersection(names)) for names in ranked]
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
