"""What a researcher waits for, and what a run costs the physician beside it."""

import json
import random
from collections.abc import Iterator

from evaluation.bench.samples import FOLDER
from evaluation.speed.figures import Figure, p95_ms
from evaluation.speed.program import Program
from evaluation.speed.script import Script

GRADED_CASES = 2500
CRITERIA = 30
VISITS = 30


def measure(program: Program, script: Script) -> Iterator[Figure]:
    cases = str(script.source) if script.source else program.file("cases.jsonl", _cases(script))
    seconds = program.seconds("bench", "run", cases, "--out", str(program.home / "timed"))
    yield Figure(f"bench run, {len(script.notes)} cases on the knowledge judge, s", seconds, 10)

    rubrics, verdicts = _graded()
    files = program.file("rubrics.jsonl", rubrics), program.file("verdicts.jsonl", verdicts)
    name = f"bench score, {GRADED_CASES} cases of {CRITERIA} verdicts, s"
    yield Figure(name, program.seconds("bench", "score", *files), 2)

    long_run = ("bench", "run", cases, "--out", str(program.home / "long"), "--repetitions=20")
    # As the tab starts it.
    with program.serving() as server, program.start(*long_run, "--one-core") as running:
        try:
            turns = [s for number in range(VISITS) for s in server.converse(script.visit(number))]
        finally:
            running.terminate()
    yield Figure("A turn while a benchmark runs, p95, ms", p95_ms(turns), 100)


def _cases(script: Script) -> list[dict[str, str]]:
    """The script's notes under the sample's options. Only the time means anything."""
    samples = json.loads((FOLDER / "sample-sdt.json").read_bytes())
    return [
        samples[number % len(samples)] | {"Medical Record ID": str(number), "Clinical Data": note}
        for number, note in enumerate(script.notes)
    ]


def _graded() -> tuple[list[object], list[object]]:
    sample = json.loads((FOLDER / "sample-clinconsensus.jsonl").read_bytes().splitlines()[0])
    chance, ids = random.Random(0), [f"CC-{n:04d}" for n in range(1, GRADED_CASES + 1)]

    def results() -> list[dict[str, bool]]:
        return [{"criteria_met": chance.random() < 0.5} for _ in range(CRITERIA)]

    return (
        [sample | {"case_id": id} for id in ids],
        [{"case_id": id, "criteria_results": results()} for id in ids],
    )
