"""What one physician waits for."""

import statistics
import time
from collections.abc import Iterator
from itertools import cycle, islice

from evaluation.speed.figures import Figure, p95_ms
from evaluation.speed.program import Program, Server, call
from evaluation.speed.script import Script

REPEATS = 5
LONG_NOTE = 49_000


def measure(program: Program, script: Script) -> Iterator[Figure]:
    one_off = statistics.median(
        program.seconds("diagnose", note) for note in script.notes[:REPEATS]
    )
    yield Figure("One-off diagnose, s", one_off, 1.5)

    rows = program.file(
        "notes.jsonl", [{"id": n, "text": text} for n, text in enumerate(script.notes)]
    )
    rate = len(script.notes) / program.seconds("diagnose", "--batch", rows)
    yield Figure("diagnose --batch, cases a second, start included", rate, 50, at_least=True)

    with program.serving() as server:
        yield Figure("App ready, s", server.ready_seconds, 10)
        visits = [server.converse(script.visit(number)) for number in range(len(script.notes))]
        yield Figure(
            "A turn over HTTP, p95, ms", p95_ms([s for turns in visits for s in turns]), 100
        )
        yield Figure(
            "The turn of a whole note, p95, ms", p95_ms([turns[0] for turns in visits]), 100
        )
        text = "".join(islice(cycle("\n".join(script.notes)), LONG_NOTE))
        ratio = _diagnosing(server, text) / _diagnosing(server, text[: LONG_NOTE // 10])
        yield Figure("Time for a note ten times as long, ratio", ratio, 11)
        yield Figure("Memory, MB", server.megabytes(), 700)


def _diagnosing(server: Server, text: str) -> float:
    seconds = []
    with server.connect() as connection:
        # A different start each time, so that no remembered result can answer.
        for skipped in range(REPEATS):
            start = time.perf_counter()
            call(connection, "POST", "/api/v1/diagnose", {"text": text[skipped:]})
            seconds.append(time.perf_counter() - start)
    return min(seconds)
