"""Sets finished runs side by side, as if their arms had been one run."""

from collections.abc import Sequence
from pathlib import Path

from agent.assistant import Assistant
from evaluation.bench.benchmark import Outcome
from evaluation.bench.formats import open_benchmark
from evaluation.bench.manifest import Manifest, read_manifest
from evaluation.bench.report import Report
from evaluation.bench.store import open_store
from evaluation.bench.study import report
from evaluation.bench.wording import refusal
from evaluation.bench.workbench import Workbench


def compare_runs(assistant: Assistant, folders: Sequence[Path]) -> Report:
    """On the cases that all of them have. An arm is marked `#1`, `#2`... by its folder's place."""
    manifests = [_finished(folder) for folder in folders]
    if len(folders) < 2 or not all(map(manifests[0].is_comparable_to, manifests)):
        raise refusal("cannot_compare")
    limits = [manifest.plan.limit for manifest in manifests if manifest.plan.limit]
    plan = manifests[0].plan.model_copy(update={"limit": min(limits, default=None), "judges": ()})
    plan = plan.with_files(lambda file: file.found_again(folders[0]))
    benchmark = open_benchmark(plan, assistant.pack)
    results: dict[str, list[dict[str, Outcome]]] = {}
    for place, (folder, manifest) in enumerate(zip(folders, manifests, strict=True), 1):
        made = {arm.name for arm in manifest.plan.arms}
        keys = [
            (arm, repetition, id)
            for arm in manifest.arms
            for repetition in range(manifest.plan.repetitions if arm in made else 1)
            for id in benchmark.cases
        ]
        with open_store(folder) as store:
            own = store.results(keys, benchmark.outcome)
        results |= {f"{arm},#{place}": runs for arm, runs in own.items()}
    return report(benchmark, results, Workbench(assistant, plan))


def _finished(folder: Path) -> Manifest:
    manifest = read_manifest(folder)
    if manifest is None or manifest.state != "done":
        raise refusal("cannot_compare")
    return manifest
