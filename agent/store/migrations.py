"""The numbered steps that build the visits database. A released step is never changed."""

from sqlite_utils import Database, Migrations

migrations = Migrations("visits")

_FIRST_TABLES = (
    """CREATE TABLE visits (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, title TEXT NOT NULL, phase TEXT NOT NULL,
        turns INTEGER NOT NULL, opened TEXT NOT NULL, updated TEXT NOT NULL,
        name TEXT NOT NULL DEFAULT '', number TEXT NOT NULL DEFAULT '',
        search TEXT NOT NULL DEFAULT '', state TEXT NOT NULL)""",
    "CREATE INDEX visits_by_owner ON visits (owner, updated)",
    "CREATE INDEX visits_by_number ON visits (owner, number, updated)",
    "CREATE INDEX visits_to_search ON visits (owner, opened, search)",
    """CREATE TABLE events (
        seq INTEGER PRIMARY KEY, visit TEXT, turn INTEGER, kind TEXT NOT NULL,
        author TEXT NOT NULL, at TEXT NOT NULL, request_id TEXT, body TEXT NOT NULL,
        hash TEXT NOT NULL)""",
    "CREATE INDEX events_by_visit ON events (visit, kind)",
    """CREATE UNIQUE INDEX events_by_request ON events (visit, request_id)
        WHERE request_id IS NOT NULL""",
    """CREATE TABLE snapshots (
        visit TEXT NOT NULL, turn INTEGER NOT NULL, phase TEXT NOT NULL, hash TEXT NOT NULL,
        state TEXT NOT NULL, PRIMARY KEY (visit, turn))""",
)


@migrations()
def m001_visits(db: Database) -> None:
    for statement in _FIRST_TABLES:
        db.execute(statement)
