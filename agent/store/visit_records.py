"""Reads and writes visits. A turn is kept once: as its event in the audit trail."""

import json

from sqlite_utils import Database

from agent.store.database import Store
from agent.store.events import StoredEvent, append, sha256
from agent.store.patients import search_key
from agent.visit.records import Event, Listing, Turn, Visit

SNAPSHOTS_KEPT = 10


class OvertakenError(Exception):
    """Another process stored a turn of this visit first."""


class VisitRecords:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(self, visit: Visit) -> None:
        opened = visit.opened.isoformat()
        with self._store.writing() as db:
            db.execute(
                "INSERT INTO visits (id, owner, title, phase, turns, opened, updated, state)"
                " VALUES (?, ?, '', ?, 0, ?, ?, ?)",
                (visit.id, visit.owner, visit.phase, opened, opened, visit.model_dump_json()),
            )
            append(db, [StoredEvent(visit.id, 0, "opened", visit.owner, opened, None, "{}")])

    def load(self, visit_id: str) -> Visit | None:
        with self._store.reading() as db:
            row = db.execute("SELECT state FROM visits WHERE id = ?", (visit_id,)).fetchone()
        return Visit.model_validate_json(row[0]) if row else None

    def recent(self, owner: str, limit: int) -> list[Listing]:
        query = (
            "SELECT id, title, phase, opened, name, number FROM visits WHERE owner = ?"
            " ORDER BY updated DESC LIMIT ?"
        )
        with self._store.reading() as db:
            return [Listing(**row) for row in db.query(query, (owner, limit))]

    def turns(self, visit_id: str) -> list[Turn]:
        query = "SELECT body FROM events WHERE visit = ? AND kind = 'turn' ORDER BY seq"
        with self._store.reading() as db:
            return [Turn.model_validate_json(body) for (body,) in db.execute(query, (visit_id,))]

    def turn_for(self, visit_id: str, request_id: str) -> Turn | None:
        query = "SELECT body FROM events WHERE visit = ? AND request_id = ?"
        with self._store.reading() as db:
            row = db.execute(query, (visit_id, request_id)).fetchone()
        return Turn.model_validate_json(row[0]) if row else None

    def commit(
        self, visit: Visit, turn: Turn, events: list[Event], author: str, request_id: str | None
    ) -> None:
        """Store a turn with its events, the visit's new state and its snapshot, or none of them."""
        at, state = visit.updated.isoformat(), visit.model_dump_json()
        entries = [(each.kind, None, json.dumps(each.body, ensure_ascii=False)) for each in events]
        stored = [
            StoredEvent(visit.id, turn.number, kind, author, at, request, body)
            for kind, request, body in (*entries, ("turn", request_id, turn.model_dump_json()))
        ]
        with self._store.writing() as db:
            changed = db.execute(
                "UPDATE visits SET title = :title, phase = :phase, name = :name, number = :number,"
                " search = :search, turns = :turns, updated = :at, state = :state"
                " WHERE id = :id AND turns = :turns - 1",
                dict(
                    visit.listing, search=search_key(visit), turns=visit.turns, at=at, state=state
                ),
            )
            if changed.rowcount != 1:
                raise OvertakenError
            append(db, stored)
            if any(event.kind == "transition" for event in events):
                _snapshot(db, visit, state)


def _snapshot(db: Database, visit: Visit, state: str) -> None:
    db.execute(
        "INSERT INTO snapshots (visit, turn, phase, hash, state) VALUES (?, ?, ?, ?, ?)",
        (visit.id, visit.turns, visit.phase, sha256(state), state),
    )
    db.execute(
        "DELETE FROM snapshots WHERE visit = :visit AND turn NOT IN"
        " (SELECT turn FROM snapshots WHERE visit = :visit ORDER BY turn DESC LIMIT :kept)",
        {"visit": visit.id, "kept": SNAPSHOTS_KEPT},
    )
