"""Work that the page needs an answer to. Each function can run in a process of its own."""

from itertools import islice
from pathlib import Path

from agent.assistant import Assistant
from evaluation.bench.benchmark import Family
from evaluation.bench.formats import open_benchmark
from evaluation.bench.manifest import Manifest, read_manifest
from evaluation.bench.plan import Plan
from evaluation.bench.report import Table
from evaluation.bench.runner import describe
from evaluation.bench.study import Study
from evaluation.bench.workbench import Workbench
from knowledge.messages import Text
from knowledge.record import Record

PREVIEWED = 10


class Examined(Record):
    family: Family
    format: str
    cases: int
    preview: Table
    warnings: list[Text]
    #: The kinds of arm, each with whether it needs a model.
    kinds: dict[str, bool]
    usual: list[str]
    #: The names of the answers that came with it, and whether a judge must still grade them.
    given: list[str]
    ungraded: bool


def examine(assistant: Assistant, plan: Plan) -> Examined:
    benchmark = open_benchmark(plan, assistant.pack)
    kinds = benchmark.kinds if benchmark.can_be_run else ()
    shown = islice(benchmark.cases.values(), PREVIEWED)
    return Examined(
        family=benchmark.family,
        format=benchmark.format,
        cases=len(benchmark.cases),
        preview=Table(name="preview", lines=list(map(benchmark.preview, shown))),
        warnings=benchmark.warnings,
        kinds={kind: kind not in benchmark.modelless for kind in kinds},
        usual=[] if benchmark.given else list(benchmark.usual_arms(Workbench(assistant, plan))),
        given=list(benchmark.given),
        ungraded=benchmark.needs_judge(()),
    )


def prepare(assistant: Assistant, plan: Plan, folder: Path) -> Manifest:
    """Raises whatever would stop the run from starting."""
    return describe(Study(plan, assistant), read_manifest(folder))
