"""Looks at a database file without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from agent.messages import say
from agent.store.failures import damage, failure
from agent.store.migrations import FORMAT, migrations
from knowledge.errors import BianzhengError

BUSY_SECONDS = 5


@contextmanager
def inspecting(path: Path) -> Iterator[sqlite3.Connection]:
    # A connection that may write folds a left-over log into the file as it closes, and one that
    # may not leaves a new log behind.
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):
        # SQLite takes a Windows share's server as part of the path, and not as the URI's host.
        uri = uri.replace("file://", "file:////", 1)
    try:
        with closing(sqlite3.connect(f"{uri}?mode={mode}", BUSY_SECONDS, uri=True)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise failure(error, path) from None


def format_of(path: Path) -> int:
    """How many migrations the visits database has had. A newer release's is refused."""
    # Opening an empty file would make SQLite delete the log beside it.
    if not path.exists() or not path.stat().st_size:
        return 0
    with inspecting(path) as connection:
        connection.execute("BEGIN")
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if (log := migrations.migrations_table) in tables:
            found = max(found, *connection.execute(f"SELECT count(*) FROM {log}").fetchone())
    if found > FORMAT:
        cause = say("database_newer", path=path, found=found, known=FORMAT)
        raise BianzhengError("database_newer", cause)
    if tables and not found:
        raise damage(path, "it holds other tables")
    return int(found)


def check_pages(path: Path, *, indexes: bool = False) -> None:
    """Read the whole file, and raise if any of it is malformed."""
    with inspecting(path) as connection:
        check = "integrity_check" if indexes else "quick_check"
        (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise damage(path, verdict.splitlines()[-1])
