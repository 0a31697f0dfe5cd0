"""Takes a visit whose stored state is damaged back to its last safe snapshot."""

import json
from datetime import datetime

from sqlite_utils import Database

from agent.accounts.records import LOCAL_USER
from agent.messages import say
from agent.store import sealed, snapshots
from agent.store.database import Store
from agent.store.events import event
from agent.store.visit_records import VisitRecords
from agent.visit.records import Turn, Visit
from knowledge.messages import Text


def roll_back(store: Store, visit_id: str, now: datetime) -> Text | None:
    """If that undoes any turns, a new turn tells the clinician, and its words are returned."""
    with store.writing() as db:
        # Another thread or process may have been quicker.
        return None if sealed.is_intact(db, visit_id) else _roll_back(store, db, visit_id, now)


def _roll_back(store: Store, db: Database, visit_id: str, now: datetime) -> Text | None:
    visit = snapshots.last_safe(db, visit_id)
    if visit is None:
        raise sealed.DamagedVisitError(visit_id)
    visit.owner = _heir(db, visit_id) or visit.owner
    (turns,) = db.execute("SELECT max(turn) FROM events WHERE visit = ?", [visit_id]).fetchone()
    undone = list(range(visit.turns + 1, turns + 1))
    # What is replaced stays on record, as evidence and in case it was the better copy.
    found = db.execute(f"SELECT {sealed.COLUMNS} FROM visits WHERE id = ?", [visit_id]).fetchone()
    details = {"to": visit.turns, "phase": visit.phase, "undone": undone, "found": found}
    entries, notice = [event("rollback", LOCAL_USER, **details)], None
    if undone:
        notice = say("rolled_back", kept=visit.turns, count=len(undone))
        visit.turns, visit.updated = turns + 1, now
        if visit.prescription:
            # An undone turn may have held a reason against it.
            visit.prescription = visit.prescription.model_copy(update={"signature": None})
        body = _telling(visit, notice).model_dump_json()
        entries.append(event("turn", LOCAL_USER)._replace(body=body))
    VisitRecords(store).save(db, visit, entries, snapshot=bool(undone))
    return notice


def _heir(db: Database, visit_id: str) -> str | None:
    query = "SELECT body FROM events WHERE visit = ? AND kind = 'handed_over' ORDER BY seq DESC"
    row = db.execute(query, [visit_id]).fetchone()
    return str(json.loads(row[0])["heir"]) if row else None


def _telling(visit: Visit, notice: Text) -> Turn:
    return Turn(
        number=visit.turns,
        text="",
        reply=notice.zh,
        reply_en=notice.en,
        phase=visit.phase,
        intent="consultation",
        urgent=visit.screening.urgent,
        cautions=visit.screening.cautions,
        diagnosis=visit.diagnosis,
        prescription=visit.offered,
        pasted=False,
        review=None,
        answer=None,
    )
