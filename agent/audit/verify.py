"""Verifies the whole audit trail, holding one visit in memory at a time."""

from collections import Counter
from collections.abc import Iterator

from sqlite_utils import Database

from agent.accounts import accounts
from agent.audit import trail
from agent.audit.records import Problem, Report, problem
from agent.audit.visit_check import check_visit, conclusions
from agent.clinic import Clinic
from agent.settings import Settings
from agent.store import events
from agent.store.events import StoredEvent
from agent.store.head import GENESIS, Link
from agent.store.inspection import check_pages
from knowledge.errors import BianzhengError
from knowledge.messages import Catalogue

LISTED = 100
#: Events by which the program itself noted that something had been tampered with.
_NOTED = ("head_lost", "accounts_altered")


def verify(clinic: Clinic, witness: Link = GENESIS) -> Report:
    """It sees the database at one moment, so the app can go on meanwhile.

    `witness` is an earlier head that was kept elsewhere, and that the chain must still hold.
    """
    tally: Counter[str] = Counter()
    listed: list[Problem] = []
    newest = None
    try:
        store = clinic.store
        check_pages(store.path, indexes=True)
        words = clinic.assistant.pack.messages("differentiation")
        # Read first, the head cannot be ahead of the moment that is verified.
        head = store.head.read()
        with store.frozen() as db:
            newest = str(events.newest(db.conn).hash)
            for found in _problems(db, head, witness, words, tally):
                tally["problem_count"] += 1
                if len(listed) < LISTED:
                    listed.append(found)
    except BianzhengError as error:
        if error.code not in ("database_damaged", "database_missing"):
            raise
        tally["problem_count"] += 1
        listed.append(problem("unreadable", cause=error.text))
    return Report.model_validate({**tally, "head": newest, "problems": listed})


def verify_folder(settings: Settings) -> Report:
    """For a child process, which cannot be handed an open clinic."""
    return verify(Clinic(settings))


def _problems(
    db: Database, head: Link | None, witness: Link, words: Catalogue, tally: Counter[str]
) -> Iterator[Problem]:
    yield from _chain(db, tally)
    if head is None:
        yield problem("head_missing")
    elif not events.holds(db.conn, head):
        yield problem("tail_cut", event=head.seq)
    if not events.holds(db.conn, witness):
        yield problem("history_rewritten", event=witness.seq)
    if not accounts.intact(db):
        yield problem("accounts_altered")
    for table, column in (("visits", "id"), ("snapshots", "visit")):
        unknown = f"""SELECT DISTINCT {column} FROM {table} AS own
            WHERE NOT EXISTS (SELECT 1 FROM events WHERE events.visit = own.{column})"""
        yield from (problem("no_events", visit_id) for (visit_id,) in db.execute(unknown))
    for visit_id in trail.visit_ids(db):
        if entries := trail.of_visit(db, visit_id):
            tally.update(visits=1, conclusions=len(conclusions(entries)))
            yield from check_visit(db, entries, words)


def _chain(db: Database, tally: Counter[str]) -> Iterator[Problem]:
    previous = GENESIS
    query = f"SELECT seq, hash, {events.COLUMNS} FROM events ORDER BY seq"
    for seq, hashed, *fields in db.execute(query):
        event, link = StoredEvent(*fields), Link(seq, hashed)
        if seq > previous.seq + 1:
            yield problem("events_removed", event=previous.seq + 1, count=seq - previous.seq - 1)
        elif event.after(previous) != link:
            yield problem("event_changed", event.visit, seq)
        if event.kind in _NOTED:
            yield problem(event.kind, event=seq)
        tally["events"] += 1
        tally["rollbacks"] += event.kind == "rollback"
        previous = link
