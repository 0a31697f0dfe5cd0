"""A run's own database. Each outcome is committed as it arrives, so a crash loses none."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import BaseModel

from evaluation.bench.benchmark import Outcome
from evaluation.bench.wording import say
from knowledge.errors import BianzhengError

FILE_NAME = "run.db"

#: An arm, a repetition and a case.
Key = tuple[str, int, str]

_TABLES = """
    CREATE TABLE IF NOT EXISTS cases (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS outcomes (
        arm TEXT NOT NULL, repetition INTEGER NOT NULL, id TEXT NOT NULL,
        failed INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (id, arm, repetition));
"""


class RunStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def keep_cases(self, cases: Mapping[str, BaseModel]) -> None:
        rows = ((id, case.model_dump_json()) for id, case in cases.items())
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO cases VALUES (?, ?)", rows)

    def keep(self, key: Key, outcome: Outcome) -> None:
        row = (*key, bool(outcome.failed), outcome.model_dump_json())
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?)", row)

    def finished(self) -> set[Key]:
        return set(self._db.execute("SELECT arm, repetition, id FROM outcomes WHERE NOT failed"))

    def outcomes(self, keys: Iterable[Key]) -> Iterator[str]:
        query = "SELECT body FROM outcomes WHERE arm = ? AND repetition = ? AND id = ?"
        return (self._db.execute(query, key).fetchone()[0] for key in keys)

    def case(self, id: str) -> str | None:
        row = self._db.execute("SELECT body FROM cases WHERE id = ?", [id]).fetchone()
        return row[0] if row else None

    def outcomes_of(self, id: str) -> list[tuple[str, int, str]]:
        """Each arm's and repetition's."""
        query = "SELECT arm, repetition, body FROM outcomes WHERE id = ? ORDER BY rowid"
        return self._db.execute(query, [id]).fetchall()


@contextmanager
def open_store(folder: Path) -> Iterator[RunStore]:
    try:
        with closing(sqlite3.connect(folder / FILE_NAME, timeout=10)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            # A power cut may undo the last commits; those cases simply run again.
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.executescript(_TABLES)
            yield RunStore(connection)
    except sqlite3.Error as error:
        cause = say("database_failed", path=folder / FILE_NAME, cause=error)
        raise BianzhengError("database_failed", cause) from None
