"""A visit's row, tied to the chain by the seal in the last event that changed it."""

from sqlite_utils import Database

from agent.messages import say
from agent.store.events import fingerprint
from agent.visit.records import Visit
from knowledge.errors import BianzhengError
from knowledge.normalise import fold

#: What a seal covers, in order. A later format's new columns need a seal of their own.
COLUMNS = "id, owner, title, phase, name, number, search, turns, opened, updated, state"


class DamagedVisitError(BianzhengError):
    """A visit's record is not the one that the chain vouches for."""

    def __init__(self, visit_id: str) -> None:
        super().__init__("visit_damaged", say("visit_damaged", visit=visit_id))


def read(db: Database, visit_id: str) -> Visit | None:
    state = _state(db, visit_id)
    return None if state is None else Visit.model_validate_json(state)


def is_intact(db: Database, visit_id: str) -> bool:
    try:
        return _state(db, visit_id) is not None
    except DamagedVisitError:
        return False


def _state(db: Database, visit_id: str) -> str | None:
    query = f"""SELECT
        (SELECT seal FROM events WHERE visit = :id AND seal NOT NULL ORDER BY seq DESC LIMIT 1),
        {COLUMNS} FROM (SELECT 1) LEFT JOIN visits ON id = :id"""
    seal, *row = db.execute(query, {"id": visit_id}).fetchone()
    if seal is None and row[0] is None:
        return None
    if seal != fingerprint(*row):
        raise DamagedVisitError(visit_id)
    return str(row[-1])


def write(db: Database, visit: Visit, state: str) -> str:
    """Store the row, and give its seal."""
    listing = visit.listing
    row = (
        *(visit.id, visit.owner, listing.title, visit.phase, listing.name, listing.number),
        fold(f"{listing.name}\n{listing.number}"),
        *(visit.turns, visit.opened.isoformat(), visit.updated.isoformat(), state),
    )
    db.execute(f"REPLACE INTO visits ({COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
    return fingerprint(*row)
