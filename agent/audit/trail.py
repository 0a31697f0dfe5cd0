"""Reads the audit trail, one visit at a time."""

from collections.abc import Iterator

from sqlite_utils import Database

from agent.audit.records import Entry
from agent.store.events import COLUMNS, StoredEvent
from agent.store.head import GENESIS, Link


def visit_ids(db: Database) -> Iterator[str]:
    rows = db.execute("SELECT DISTINCT visit FROM events WHERE visit NOT NULL")
    return (visit_id for (visit_id,) in rows)


def of_visit(db: Database, visit_id: str) -> list[Entry]:
    return _entries(db, "visit = ? ORDER BY seq", visit_id)


def of_clinic(db: Database, limit: int) -> list[Entry]:
    """The latest events that belong to no visit, newest first."""
    return _entries(db, "visit IS NULL ORDER BY seq DESC LIMIT ?", limit)


def previous_hash(db: Database, entry: Entry) -> str:
    row = db.execute("SELECT hash FROM events WHERE seq = ?", (entry.seq - 1,)).fetchone()
    return str(row[0]) if row else GENESIS.hash


def is_linked(db: Database, entry: Entry) -> bool:
    stored = StoredEvent(*(getattr(entry, name) for name in StoredEvent._fields))
    return stored.after(Link(entry.seq - 1, previous_hash(db, entry))).hash == entry.hash


def _entries(db: Database, condition: str, value: object) -> list[Entry]:
    rows = db.query(f"SELECT seq, hash, {COLUMNS} FROM events WHERE {condition}", (value,))
    # Not validated: whatever a row holds must get as far as the check of its hash.
    return [Entry.model_construct(**row) for row in rows]
