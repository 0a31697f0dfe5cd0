"""The audit trail: events that are only ever appended, each hashed with the one before it."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from agent.accounts.records import LOCAL_USER
from agent.store.head import GENESIS, Link


class StoredEvent(NamedTuple):
    kind: str
    author: str
    at: str
    visit: str | None = None
    turn: int | None = None
    request_id: str | None = None
    #: The fingerprint of the row that this event left in another table, which ties it to the chain.
    seal: str | None = None
    #: JSON.
    body: str = "{}"

    def after(self, previous: Link) -> Link:
        seq = previous.seq + 1
        return Link(seq, fingerprint(previous.hash, seq, *self))


COLUMNS = ", ".join(StoredEvent._fields)


def event(kind: str, author: str, /, **body: object) -> StoredEvent:
    """An event of this moment."""
    text = json.dumps(body, ensure_ascii=False, default=str)
    return StoredEvent(kind, author, datetime.now(UTC).isoformat(), body=text)


def fingerprint(*fields: object) -> str:
    """SHA-256 of a row. Its last field is the long one, and is hashed without being quoted."""
    *short, long = fields
    return sha256(json.dumps(short, default=repr) + str(long))


def sha256(text: object) -> str:
    return hashlib.sha256(str(text).encode()).hexdigest()


def newest(connection: sqlite3.Connection) -> Link:
    row = connection.execute("SELECT seq, hash FROM events ORDER BY seq DESC LIMIT 1").fetchone()
    return Link(*row) if row else GENESIS


def holds(connection: sqlite3.Connection, link: Link) -> bool:
    query = "SELECT 1 FROM events WHERE seq = ? AND hash = ?"
    return link == GENESIS or connection.execute(query, link).fetchone() is not None


def append(
    connection: sqlite3.Connection, head: Link | None, events: Iterable[StoredEvent]
) -> Link:
    """Add to the chain inside the caller's transaction, and give its new end."""
    link = newest(connection)
    if head is None:
        events = [event("head_lost", LOCAL_USER), *events]
    elif not holds(connection, head):
        # Going on from the database's own end would mend the chain, and hide what was cut from it.
        link = Link(max(link.seq, head.seq), head.hash)
    insert = f"INSERT INTO events (seq, hash, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    for each in events:
        link = each.after(link)
        connection.execute(insert, (*link, *each))
    return link
