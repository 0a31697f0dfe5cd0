"""Copies of a visit's state to fall back on. Each one's hash is an event in the chain."""

import json

from sqlite_utils import Database

from agent.store.events import StoredEvent, sha256
from agent.visit.records import Visit

KEPT = 10


def take(db: Database, visit: Visit, state: str, author: str) -> StoredEvent:
    """Store a snapshot, drop the oldest, and give the event that vouches for it."""
    hashed = sha256(state)
    db.execute(
        "INSERT OR REPLACE INTO snapshots (visit, turn, phase, hash, state) VALUES (?, ?, ?, ?, ?)",
        (visit.id, visit.turns, visit.phase, hashed, state),
    )
    db.execute(
        "DELETE FROM snapshots WHERE visit = :visit AND turn NOT IN"
        " (SELECT turn FROM snapshots WHERE visit = :visit ORDER BY turn DESC LIMIT :kept)",
        {"visit": visit.id, "kept": KEPT},
    )
    body = json.dumps({"phase": visit.phase, "hash": hashed})
    at = visit.updated.isoformat()
    return StoredEvent("snapshot", author, at, visit.id, visit.turns, body=body)


def last_safe(db: Database, visit_id: str) -> Visit | None:
    """The newest snapshot that still has the hash that the chain recorded for it."""
    query = """SELECT state, body FROM snapshots JOIN events USING (visit, turn)
        WHERE visit = ? AND kind = 'snapshot' ORDER BY turn DESC"""
    for state, body in db.execute(query, (visit_id,)).fetchall():
        if sha256(state) in str(body):
            return Visit.model_validate_json(state)
    return None
