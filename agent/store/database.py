"""The visits database: a connection for each thread, and one writer at a time."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from agent.store.events import StoredEvent, append
from agent.store.migrations import migrations
from knowledge.errors import BianzhengError

BUSY_SECONDS = 10


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        # Threads queue here, which is quicker and fairer than SQLite's sleeping retries.
        self._writer = threading.Lock()
        with self.writing() as db:
            migrations.apply(db)

    @contextmanager
    def reading(self) -> Iterator[Database]:
        try:
            yield self._connection()
        except sqlite3.Error as error:
            cause = f"The database {self.path} cannot be used: {error}. Nothing was changed."
            raise BianzhengError("database_failed", cause) from None

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, on disk by the time that the block ends."""
        with self._writer, self.reading() as db:
            # Immediate, so that what is read here cannot be outdated by another process.
            db.conn.execute("BEGIN IMMEDIATE")
            with db.conn:
                yield db

    def record(self, kind: str, author: str, /, **body: object) -> None:
        """Add an event that belongs to no visit, such as a change of settings."""
        at, text = datetime.now(UTC).isoformat(), json.dumps(body, ensure_ascii=False, default=str)
        with self.writing() as db:
            append(db, [StoredEvent(None, None, kind, author, at, None, text)])

    def _connection(self) -> Database:
        if not hasattr(self._local, "db"):
            connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            self._local.db = Database(connection)
        db: Database = self._local.db
        return db
