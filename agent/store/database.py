"""The visits database: a connection for each thread, and one writer at a time."""

import contextlib
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlite_utils import Database

from agent.messages import say
from agent.store import events, folder
from agent.store.backup import write_backup
from agent.store.events import StoredEvent
from agent.store.failures import failure
from agent.store.head import GENESIS, Head, Link
from agent.store.inspection import BUSY_SECONDS, check_pages, format_of
from agent.store.migrations import FORMAT, migrations
from knowledge.errors import BianzhengError

#: A file up to this size is read through as it is opened. A larger one would hold up the start.
CHECKED_BYTES = 64 << 20
_USUAL_SWITCH, _QUICK_SWITCH = sys.getswitchinterval(), 0.0001


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.head = Head(path.parent)
        self._local = threading.local()
        # Threads queue here, which is quicker and fairer than SQLite's sleeping retries.
        self._writer = threading.Lock()
        self._appended: Link | None = None
        #: Once damage is seen nothing more is written, since that could spread it.
        self.damage: BianzhengError | None = None
        self._use = folder.use(path.parent)
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def checkpoint(self) -> None:
        """Fold the log into the file, so that the file alone holds everything."""
        if not self.damage:
            with contextlib.suppress(BianzhengError), self.reading() as db:
                db.conn.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        if hasattr(self._local, "db"):
            self._local.db.close()
        self._local = threading.local()
        self._use.close()

    @contextmanager
    def reading(self) -> Iterator[Database]:
        try:
            yield self._connection()
        except (sqlite3.Error, OSError) as error:
            cause = failure(error, self.path)
            if cause.code == "database_damaged":
                self.damage = cause
            raise cause from None

    @contextmanager
    def frozen(self) -> Iterator[Database]:
        """The database as it is now, whatever is written meanwhile."""
        with self.reading() as db, _transaction(db, "DEFERRED"):
            yield db

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction, on disk by the time that the block ends."""
        if self.damage:
            raise BianzhengError(self.damage.code, self.damage.text)
        with self._writer, _right_of_way(), self.reading() as db:
            self._appended = None
            # Immediate, so that what is read here cannot be outdated by another process.
            with _transaction(db, "IMMEDIATE"):
                yield db
            if self._appended:
                self._advance_head(db, self._appended)

    def append(self, *entries: StoredEvent) -> None:
        """Add to the audit trail, inside `writing`."""
        head = self._appended or self.head.read()
        self._appended = events.append(self._connection().conn, head, entries)

    def record(self, kind: str, author: str, /, **body: object) -> None:
        """Add an event that belongs to no visit, such as a change of settings."""
        with self.writing():
            self.append(events.event(kind, author, **body))

    def _advance_head(self, db: Database, link: Link) -> None:
        # The write has succeeded whatever happens here, and the next one catches the head up.
        # The database's lock keeps another process from putting an older link over a newer.
        with contextlib.suppress(sqlite3.Error, OSError), _transaction(db, "IMMEDIATE"):
            if link.seq > (self.head.read() or GENESIS).seq:
                self.head.write(link)

    def _open(self) -> None:
        # The head is read first: another process may be making the database just now.
        head = self.head.read()
        found = format_of(self.path)
        if not found and head and head.seq:
            cause = say("database_missing", path=self.path, head=self.head.path)
            raise BianzhengError("database_missing", cause)
        if found and self.path.stat().st_size <= CHECKED_BYTES:
            check_pages(self.path)
        if not found:
            self._migrate()
        elif found < FORMAT:
            self._upgrade(found)
        # An open connection keeps the log in place while other threads come and go.
        with self.reading():
            pass

    def _upgrade(self, found: int) -> None:
        home = self.path.parent
        # A running program of the older release must not have its tables changed under it.
        self._use.close()
        self._use = folder.use_alone(home, BUSY_SECONDS)
        write_backup(home, label=f"before-format-{found + 1}")
        self._migrate()
        self._use.close()
        self._use = folder.use(home)

    def _migrate(self) -> None:
        # SQLite does not wait for another process that is switching a new file to WAL.
        creating = folder.Lock(self.path.parent / folder.RUN / "migration.lock")
        creating.take(BUSY_SECONDS)
        try:
            with self.reading() as db:
                db.conn.execute("PRAGMA journal_mode = WAL")
            with self.writing() as db:
                if not db.table_names():
                    self.head.write(GENESIS, durably=True)
                migrations.apply(db)
                db.conn.execute(f"PRAGMA user_version = {FORMAT}")
            self.checkpoint()
        finally:
            creating.close()

    def _connection(self) -> Database:
        if not hasattr(self._local, "db"):
            connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS)
            # A damaged value must reach the check of its hash, rather than fail the query.
            connection.text_factory = partial(bytes.decode, errors="replace")
            connection.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the data in the drive's cache.
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute(f"PRAGMA journal_size_limit = {16 << 20}")
            self._local.db = Database(connection)
        db: Database = self._local.db
        return db


@contextmanager
def _transaction(db: Database, kind: str) -> Iterator[None]:
    db.conn.execute(f"BEGIN {kind}")
    with db.conn:
        yield


@contextmanager
def _right_of_way() -> Iterator[None]:
    """After each statement a busy thread would keep the writer, and so its lock, waiting 5 ms."""
    sys.setswitchinterval(_QUICK_SWITCH)
    try:
        yield
    finally:
        sys.setswitchinterval(_USUAL_SWITCH)
