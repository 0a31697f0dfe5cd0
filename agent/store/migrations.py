"""The numbered steps that build the visits database. A released step is never changed."""

from sqlite_utils import Database, Migrations

migrations = Migrations("visits")

#: How many steps there are. The database carries it as its `user_version`.
FORMAT = 1

_FIRST_TABLES = (
    """CREATE TABLE visits (
        id TEXT PRIMARY KEY, owner TEXT NOT NULL, title TEXT NOT NULL, phase TEXT NOT NULL,
        turns INTEGER NOT NULL, opened TEXT NOT NULL, updated TEXT NOT NULL,
        name TEXT NOT NULL DEFAULT '', number TEXT NOT NULL DEFAULT '',
        search TEXT NOT NULL DEFAULT '', state TEXT NOT NULL)""",
    "CREATE INDEX visits_by_owner ON visits (owner, updated)",
    "CREATE INDEX visits_of_all ON visits (opened, search)",
    "CREATE INDEX visits_by_number ON visits (owner, number, updated)",
    "CREATE INDEX visits_to_search ON visits (owner, opened, search)",
    """CREATE TABLE events (
        seq INTEGER PRIMARY KEY, visit TEXT, turn INTEGER, kind TEXT NOT NULL,
        author TEXT NOT NULL, at TEXT NOT NULL, request_id TEXT, seal TEXT, hash TEXT NOT NULL,
        body TEXT NOT NULL)""",
    "CREATE INDEX events_by_visit ON events (visit)",
    "CREATE INDEX events_signed ON events (seq, visit) WHERE kind = 'signature'",
    """CREATE UNIQUE INDEX events_by_request ON events (visit, request_id)
        WHERE request_id IS NOT NULL""",
    """CREATE TABLE snapshots (
        visit TEXT NOT NULL, turn INTEGER NOT NULL, phase TEXT NOT NULL, hash TEXT NOT NULL,
        state TEXT NOT NULL, PRIMARY KEY (visit, turn))""",
    """CREATE TABLE accounts (
        name TEXT PRIMARY KEY, full_name TEXT NOT NULL, roles TEXT NOT NULL,
        disabled INTEGER NOT NULL, password TEXT NOT NULL)""",
    """CREATE TABLE tokens (
        hash TEXT PRIMARY KEY, account TEXT NOT NULL, label TEXT NOT NULL,
        created TEXT NOT NULL)""",
    "CREATE TABLE sessions (hash TEXT PRIMARY KEY, account TEXT NOT NULL, expires REAL NOT NULL)",
)


@migrations()
def m001_visits(db: Database) -> None:
    for statement in _FIRST_TABLES:
        db.execute(statement)
