"""The prescriptions that physicians have signed, for the pharmacy."""

from contextlib import suppress

from agent.store import sealed
from agent.store.database import Store
from agent.visit.records import Visit
from knowledge.normalise import fold

#: How far back a search goes, in signatures. A prescription is good for three days at most.
SEARCHED = 5000


def signed_visit(store: Store, visit_id: str) -> Visit | None:
    """The visit, if its signed prescription still stands."""
    with store.reading() as db:
        visit = sealed.read(db, visit_id)
    standing = visit and visit.phase != "ABORTED" and visit.offered and visit.offered.signature
    return visit if standing else None


def signed_visits(store: Store, query: str, limit: int) -> list[Visit]:
    """The latest, of those whose patient or prescription number holds `query`."""
    sql = """SELECT id FROM visits JOIN (
            SELECT visit, seq FROM events INDEXED BY events_signed WHERE kind = 'signature'
            ORDER BY seq DESC LIMIT :searched) ON id = visit
        WHERE instr(search, :text) OR substr(id, 1, 8) = substr(:text, 1, 8)
        GROUP BY id ORDER BY max(seq) DESC LIMIT :limit"""
    values = {"searched": SEARCHED, "text": fold(query).strip(), "limit": limit}
    with store.reading() as db:
        ids = db.execute(sql, values).fetchall()
    visits = []
    for (visit_id,) in ids:
        # One damaged visit must not close the pharmacy. Its physician is told on opening it.
        with suppress(sealed.DamagedVisitError):
            visits.append(signed_visit(store, visit_id))
    return [visit for visit in visits if visit]
