"""Finds a patient's visits again."""

import re
from datetime import UTC, datetime, timedelta

from agent.store import sealed
from agent.store.database import Store
from agent.visit.records import Listing, Visit
from knowledge.normalise import fold

_DATE = re.compile(r"(?:(\d{4})[-/.年])?(\d{1,2})[-/.月](\d{1,2})日?|(\d{4})(\d\d)(\d\d)")


class PatientIndex:
    """One user's visits. With no owner, `search` looks through everyone's, for the audit."""

    def __init__(self, store: Store, owner: str | None) -> None:
        self._store = store
        self._owner = owner

    def search(self, query: str, limit: int) -> list[Listing]:
        """The newest visits whose name or number holds `query`, or that opened on that day."""
        text = fold(query).strip()
        start, end = _day(text) or ("", "")
        # The inner query reads the index alone, and never the large rows.
        index, whose = ("to_search", "owner = ?") if self._owner else ("of_all", "? IS NULL")
        sql = f"""SELECT id, title, phase, opened, name, number FROM visits WHERE rowid IN (
            SELECT rowid FROM visits INDEXED BY visits_{index}
            WHERE {whose} AND (instr(search, ?) OR (opened >= ? AND opened < ?))
            ORDER BY opened DESC LIMIT ?) ORDER BY opened DESC"""
        with self._store.reading() as db:
            return [Listing(**row) for row in db.query(sql, (self._owner, text, start, end, limit))]

    def visit(self, visit_id: str) -> Visit | None:
        return self._first("id = ?", visit_id)

    def latest(self, number: str, other_than: str) -> Visit | None:
        return self._first("number = ? AND id != ?", number, other_than)

    def _first(self, where: str, *values: str) -> Visit | None:
        sql = f"SELECT id FROM visits WHERE owner = ? AND {where} ORDER BY updated DESC LIMIT 1"
        with self._store.reading() as db:
            row = db.execute(sql, (self._owner, *values)).fetchone()
            return sealed.read(db, row[0]) if row else None


def _day(text: str) -> tuple[str, str] | None:
    """The local day's bounds as they are stored; without a year, this year's."""
    match = _DATE.fullmatch(text)
    if match is None:
        return None
    *year, month, day = (int(part) for part in match.groups() if part)
    try:
        start = datetime(year[0] if year else datetime.now().year, month, day)
        first, last = (each.astimezone(UTC).isoformat() for each in (start, start + timedelta(1)))
    except (ValueError, OverflowError, OSError):
        return None
    return first, last
