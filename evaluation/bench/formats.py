"""Tells a benchmark's format from its content, and reads all of a plan's files."""

from itertools import islice
from typing import Any

from evaluation.bench.benchmark import Benchmark, Family
from evaluation.bench.plan import Input, Plan
from evaluation.bench.premises.benchmark import PremiseBenchmark
from evaluation.bench.rubrics.benchmark import RubricBenchmark
from evaluation.bench.sdt.benchmark import SdtBenchmark
from evaluation.bench.sdt.submission import is_submission
from evaluation.bench.sources import Source
from knowledge.loader import Pack

AnyBenchmark = Benchmark[Any, Any]

FAMILIES: dict[Family, type[AnyBenchmark]] = {
    "sdt": SdtBenchmark,
    "rubrics": RubricBenchmark,
    "premises": PremiseBenchmark,
}

#: The first of these fields that a file has decides.
_TELLING: dict[str, Family] = {
    "perturbed_premise": "premises",
    "premise": "premises",
    "rubrics": "rubrics",
    "context": "rubrics",
    "syndrome_options": "sdt",
    "note": "sdt",
    "note_parts": "sdt",
}


def detect(source: Source) -> Family:
    if is_submission(source):
        return "sdt"
    row = source.first_row()
    for field, family in _TELLING.items():
        if row.columns(field):
            return family
    if row.columns("checklist"):
        raise source.refusal("checklist_format")
    raise source.refusal("unknown_benchmark", columns=", ".join(islice(row.values, 8))[:120])


def open_benchmark(plan: Plan, pack: Pack) -> AnyBenchmark:
    def opened(file: Input) -> Source:
        return Source(file.path, pack, file.name)

    source = opened(plan.file)
    benchmark = FAMILIES[detect(source)](source, plan)
    if plan.gold:
        benchmark.read_gold(opened(plan.gold))
    for file in plan.answers:
        for name, answers in benchmark.read_answers(opened(file)).items():
            benchmark.given[_free_name(name, benchmark)] = answers
    for file in plan.labels:
        benchmark.read_labels(opened(file))
    benchmark.cases = dict(islice(benchmark.cases.items(), plan.limit))
    return benchmark


def _free_name(name: str, benchmark: AnyBenchmark) -> str:
    """A file named after one of our arms, or after another file, must not pass for it."""
    name = name.replace(",", " ")
    taken = {*benchmark.given, *(kind for each in FAMILIES.values() for kind in each.kinds)}
    numbered = (f"{name} ({count})" for count in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)
