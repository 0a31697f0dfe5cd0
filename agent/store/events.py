"""The audit trail: events that are only ever appended, each hashed with the one before it."""

import hashlib
import json
from typing import NamedTuple

from sqlite_utils import Database

GENESIS = "0" * 64


class StoredEvent(NamedTuple):
    visit: str | None
    turn: int | None
    kind: str
    author: str
    at: str
    request_id: str | None
    #: JSON.
    body: str

    def hash_after(self, previous: str) -> str:
        return sha256(previous + json.dumps(self))


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def append(db: Database, events: list[StoredEvent]) -> None:
    """Add to the chain, inside the caller's transaction."""
    last = db.execute("SELECT hash FROM events ORDER BY seq DESC LIMIT 1").fetchone()
    head = last[0] if last else GENESIS
    for event in events:
        head = event.hash_after(head)
        db.execute(
            "INSERT INTO events (visit, turn, kind, author, at, request_id, body, hash)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (*event, head),
        )
