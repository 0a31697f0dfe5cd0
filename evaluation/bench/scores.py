"""The summary of a run, or of answers that were made elsewhere."""

from typing import Any

from evaluation.bench.benchmark import Results
from evaluation.bench.formats import AnyBenchmark, open_benchmark
from evaluation.bench.plan import Plan
from evaluation.bench.report import Summary
from evaluation.bench.wording import say
from knowledge.loader import Pack
from knowledge.messages import Text


def summarise(benchmark: AnyBenchmark, results: Results[Any]) -> tuple[Summary, list[Text]]:
    """The first arm's figures at the top and every arm's under `arms`; and the warnings."""
    arms = {name: benchmark.summary(name, results) for name in results}
    warnings = list(benchmark.warnings)
    for count in ("fell_back", "unreadable_verdicts"):
        if total := sum(summary.get(count, 0) for summary in arms.values()):
            warnings.append(say(count, count=total))
    outcomes = (outcome for runs in results.values() for run in runs for outcome in run.values())
    if failures := [outcome.failed for outcome in outcomes if outcome.failed]:
        warnings.append(say("failed_cases", count=len(failures), cause=failures[0]))
    first = next(iter(arms))
    about = {"format": benchmark.format, "arm": first, "failed": len(failures), "arms": arms}
    return arms[first] | about | {"warnings": [text.en for text in warnings]}, warnings


def score(plan: Plan, pack: Pack) -> tuple[Summary, list[Text]]:
    """Needs no model, no database and no statistics."""
    benchmark = open_benchmark(plan, pack)
    benchmark.check_scorable()
    given = benchmark.given.items()
    return summarise(
        benchmark, {name: [{id: answers[id] for id in benchmark.cases}] for name, answers in given}
    )
