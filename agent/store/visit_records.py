"""Reads and writes visits. A turn is kept once: as its event in the audit trail."""

import json

from pydantic import ValidationError
from sqlite_utils import Database

from agent.store import sealed, snapshots
from agent.store.database import Store
from agent.store.events import StoredEvent, event
from agent.visit.records import Event, Exchange, Listing, Turn, Visit

#: Visits handed over in one transaction, so that turns need not wait for all of them.
HANDED_AT_ONCE = 50


class OvertakenError(Exception):
    """Another process changed this visit first."""


class VisitRecords:
    def __init__(self, store: Store) -> None:
        self._store = store

    def create(self, visit: Visit) -> None:
        opened = StoredEvent("opened", visit.owner, visit.opened.isoformat())
        with self._store.writing() as db:
            self.save(db, visit, [opened], snapshot=True)

    def load(self, visit_id: str) -> Visit | None:
        """Raises `DamagedVisitError` rather than give a state that was not stored so."""
        with self._store.reading() as db:
            return sealed.read(db, visit_id)

    def recent(self, owner: str, limit: int) -> list[Listing]:
        query = (
            "SELECT id, title, phase, opened, name, number FROM visits WHERE owner = ?"
            " ORDER BY updated DESC LIMIT ?"
        )
        with self._store.reading() as db:
            return [Listing(**row) for row in db.query(query, (owner, limit))]

    def turns(self, visit_id: str) -> list[Turn]:
        return self._turns("kind = 'turn'", visit_id)

    def exchanges(self, visit: Visit) -> list[Exchange]:
        """SQLite picks the fields out, since building every turn's matrix costs far more."""
        fields = tuple(Exchange.model_fields)
        paths = ", ".join(f"'$.{field}'" for field in fields)
        query = (
            f"SELECT iif(json_valid(body), json_extract(body, {paths}), '') FROM events"
            " WHERE visit = ? AND kind = 'turn' ORDER BY seq"
        )
        with self._store.reading() as db:
            rows = db.execute(query, (visit.id,)).fetchall()
        try:
            return [Exchange(**dict(zip(fields, json.loads(row), strict=True))) for (row,) in rows]
        except ValueError:
            raise sealed.DamagedVisitError(visit.id) from None

    def turn_for(self, visit_id: str, request_id: str) -> Turn | None:
        return next(iter(self._turns("request_id = ?", visit_id, request_id)), None)

    def commit(
        self,
        visit: Visit,
        turn: Turn,
        events: list[Event],
        author: str,
        request_id: str | None,
        vital: bool = False,
    ) -> None:
        """Store a turn with its events, the visit's new state and its snapshot, or none of them.

        A snapshot is taken when the phase changed, or something else `vital` did.
        """
        at = visit.updated.isoformat()
        entries = [
            StoredEvent(each.kind, author, at, body=json.dumps(each.body, ensure_ascii=False))
            for each in events
        ]
        entries.append(StoredEvent("turn", author, at, request_id=request_id, body=turn.as_json))
        moved = any(each.kind == "transition" for each in events)
        # Before the lock is taken, which other processes wait for.
        state = visit.model_dump_json()
        with self._store.writing() as db:
            stored = db.execute("SELECT owner, turns FROM visits WHERE id = ?", (visit.id,))
            if stored.fetchone() != (visit.owner, visit.turns - 1):
                raise OvertakenError
            self.save(db, visit, entries, snapshot=moved or vital, state=state)

    def hand_over(self, owner: str, heir: str, author: str) -> int:
        """Give all of one user's visits to another, and say how many they were."""
        with self._store.reading() as db:
            ids = [each for (each,) in db.execute("SELECT id FROM visits WHERE owner = ?", [owner])]
        handed = 0
        for start in range(0, len(ids), HANDED_AT_ONCE):
            with self._store.writing() as db:
                for visit in _intact(db, ids[start : start + HANDED_AT_ONCE]):
                    visit.owner = heir
                    entry = event("handed_over", author, owner=owner, heir=heir)
                    self.save(db, visit, [entry], snapshot=False)
                    handed += 1
        return handed

    def save(
        self,
        db: Database,
        visit: Visit,
        entries: list[StoredEvent],
        snapshot: bool,
        state: str = "",
    ) -> None:
        """Inside a transaction: store the visit and its events, the last of which seals it."""
        state = state or visit.model_dump_json()
        *earlier, last = (each._replace(visit=visit.id, turn=visit.turns) for each in entries)
        self._store.append(*earlier, last._replace(seal=sealed.write(db, visit, state)))
        if snapshot:
            self._store.append(snapshots.take(db, visit, state, last.author))

    def _turns(self, condition: str, visit_id: str, *values: str) -> list[Turn]:
        query = f"SELECT body FROM events WHERE visit = ? AND {condition} ORDER BY seq"
        with self._store.reading() as db:
            bodies = db.execute(query, (visit_id, *values)).fetchall()
        try:
            return [Turn.model_validate_json(body) for (body,) in bodies]
        except ValidationError:
            raise sealed.DamagedVisitError(visit_id) from None


def _intact(db: Database, ids: list[str]) -> list[Visit]:
    """A damaged visit is left as it is: sealing it afresh would hide the damage."""
    visits = (sealed.read(db, each) for each in ids if sealed.is_intact(db, each))
    return [visit for visit in visits if visit]
