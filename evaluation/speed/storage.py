"""What keeping, verifying and backing up the record costs."""

import os
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from uuid import uuid4

from agent.accounts.records import LOCAL_USER
from agent.audit import trail
from agent.store.database import Store
from agent.store.folder import DATABASE
from agent.store.visit_records import VisitRecords
from agent.visit.records import Event, Visit
from evaluation.speed.figures import Figure
from evaluation.speed.program import Program
from evaluation.speed.script import Script

NOTES = 20
#: A year of a department would take tens of gigabytes, so the rate is measured on fewer.
COPIES = 100
#: Events that the store adds by itself.
_ITS_OWN = ("opened", "snapshot", "turn")


def measure(program: Program, script: Script) -> Iterator[Figure]:
    program = replace(program, home=program.home.with_name("storage"))
    rows = [{"turns": [note]} for note in script.notes[:NOTES]]
    program.seconds("chat", "--batch", program.file("visits.jsonl", rows))
    _, few = _verifying(program)
    with closing(Store(program.home / DATABASE)) as store:
        originals = VisitRecords(store).recent(LOCAL_USER, NOTES)
        seconds = [each for original in originals for each in _copy(store, original.id)]
    visits = NOTES * (COPIES + 1)
    yield Figure("Storing a whole note's turn, CPU ms", 1000 * statistics.median(seconds), 10)
    yield Figure("Disk for such a visit, KB", store.path.stat().st_size / 1024 / visits, 300)
    taken, many = _verifying(program)
    yield Figure("audit verify, such visits a CPU second", visits / taken, 100, at_least=True)
    yield Figure(f"Its memory growth from {NOTES} to {visits:,} visits, MB", many - few, 20)
    yield Figure(f"backup of {visits:,} visits, s", program.seconds("backup"), 30)


def _copy(store: Store, visit_id: str) -> Iterator[float]:
    """Store the visit's one turn again under new ids, and time each commit."""
    records = VisitRecords(store)
    visit, (turn,) = records.load(visit_id), records.turns(visit_id)
    assert visit is not None
    with store.reading() as db:
        entries = [each for each in trail.of_visit(db, visit_id) if each.kind not in _ITS_OWN]
    events = [Event(kind=each.kind, body=each.details) for each in entries]
    for _ in range(COPIES):
        visit.id = uuid4().hex
        records.create(Visit(**visit.model_dump(include={"id", "owner", "opened", "updated"})))
        start = time.process_time()
        records.commit(visit, turn, events, LOCAL_USER, None)
        yield time.process_time() - start


def _verifying(program: Program) -> tuple[float, float]:
    """CPU seconds, and the most megabytes that it held."""
    process = program.start("audit", "verify")
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise RuntimeError("audit verify failed")
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit
