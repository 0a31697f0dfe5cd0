"""What a department does to one server."""

import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import quote
from uuid import uuid4

from agent.accounts.records import LOCAL_USER
from agent.store.database import Store
from agent.store.folder import DATABASE
from agent.store.visit_records import VisitRecords
from agent.visit.patient import Patient
from agent.visit.records import Visit
from evaluation.speed.figures import Figure, p95_ms
from evaluation.speed.program import Program, Server, call
from evaluation.speed.script import Script

AT_ONCE = 50
STORED_VISITS = 100_000
LONG_RUN_TURNS = 10_000
IMPORTED_RECORDS = 100_000
BENCHMARK_CASES = 4_000
MODEL_TIMEOUT = 8


def crowd(program: Program, script: Script) -> Iterator[Figure]:
    """Fifty clients, each sending its next turn the moment that the last is answered."""
    with program.serving() as server:
        yield Figure(f"{AT_ONCE} visits at once, p95, ms", p95_ms(_crowd(server, script)), 1000)
        with ExitStack() as jobs:
            running = [jobs.enter_context(program.start(*job)) for job in _jobs(program, script)]
            time.sleep(3)
            seconds = _crowd(server, script)
            ended = [job.args for job in running if job.poll() is not None]
            for job in running:
                job.kill()
        if ended:
            raise RuntimeError(f"A background job ended too soon to count: {ended}")
        yield Figure("The same during an import and a benchmark, p95, ms", p95_ms(seconds), 1000)


def slow_model(program: Program, script: Script) -> Iterator[Figure]:
    """Fifty visits wait on a model that never answers, while someone else checks prescriptions."""
    with socket.create_server(("127.0.0.1", 0), backlog=4 * AT_ONCE) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/v1"
        settings = {"MODEL_URL": url, "MODEL": "silent", "MODEL_TIMEOUT": str(MODEL_TIMEOUT)}
        waiting = replace(program, settings=settings)
        with waiting.serving() as server, ThreadPoolExecutor(AT_ONCE) as pool:
            visits = pool.map(server.converse, (script.visit(n)[::2] for n in range(AT_ONCE)))
            time.sleep(MODEL_TIMEOUT / 2)
            seconds = [
                _timed(server, "POST", "/api/v1/check", {"text": "Fu Zi 30g"}) for _ in range(40)
            ]
            list(visits)
    yield Figure("A check while 50 visits wait on a model, p95, ms", p95_ms(seconds), 100)


def archive(program: Program, script: Script) -> Iterator[Figure]:
    program = replace(program, home=program.home.with_name("archive"))
    with program.serving() as server:
        server.converse(script.visit(0))
    sample = _fill(Store(program.home / DATABASE))
    with program.serving() as server:
        opening = [_timed(server, "GET", f"/api/v1/visits/{sample}") for _ in range(20)]
        queries = ("", "name 7", "n99999", "n1", "nobody", time.strftime("%Y-%m-%d"), "2001-01-01")
        searching = [_timed(server, "GET", f"/api/v1/visits?query={quote(q)}") for q in queries]
    yield Figure(f"Opening one of {STORED_VISITS:,} visits, slowest, ms", 1000 * max(opening), 200)
    yield Figure("Searching them, slowest, ms", 1000 * max(searching), 200)


def long_run(program: Program, script: Script) -> Iterator[Figure]:
    visits = LONG_RUN_TURNS // len(script.visit(0))
    with program.serving() as server:
        for number in range(visits):
            server.converse(script.visit(number))
            if number == visits // 10:
                warm = server.megabytes()
        growth = server.megabytes() - warm
    yield Figure(f"Memory growth from turn 1,000 to {LONG_RUN_TURNS:,}, MB", growth, 20)


def _crowd(server: Server, script: Script) -> list[float]:
    with ThreadPoolExecutor(AT_ONCE) as pool:
        visits = pool.map(server.converse, map(script.visit, range(2 * AT_ONCE)))
        return [seconds for turns in visits for seconds in turns]


def _jobs(program: Program, script: Script) -> list[tuple[str, ...]]:
    notes = [script.notes[n % len(script.notes)] for n in range(IMPORTED_RECORDS)]
    records = [{"question": f"{n} {note[:20]}", "answer": note} for n, note in enumerate(notes)]
    cases = [
        {"text": f"{n}. {note}", "syndrome": "x"} for n, note in enumerate(notes[:BENCHMARK_CASES])
    ]
    out = str(program.home.with_name("run"))
    return [
        ("import", program.file("records.jsonl", records)),
        ("bench", "run", program.file("cases.jsonl", cases), "--out", out),
    ]


def _fill(store: Store) -> str:
    """Add named visits with no turns, through the store's own code. Gives the one real visit."""
    records = VisitRecords(store)
    (real,) = records.recent(LOCAL_USER, 1)
    with store.reading() as db:
        # A scratch file need not survive a power cut.
        db.execute("PRAGMA synchronous = OFF")
    for number in range(STORED_VISITS):
        patient = Patient(name=f"name {number}", number=f"N{number}")
        records.create(
            Visit(
                id=uuid4().hex,
                owner=LOCAL_USER,
                opened=real.opened,
                updated=real.opened,
                patient=patient,
            )
        )
    return real.id


def _timed(server: Server, method: str, path: str, body: object = None) -> float:
    with server.connect() as connection:
        start = time.perf_counter()
        call(connection, method, path, body)
        return time.perf_counter() - start
