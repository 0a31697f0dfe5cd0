"""A run's own database. Each outcome is committed as it arrives, so a crash loses none."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from evaluation.bench.benchmark import C, Outcome, R
from evaluation.bench.wording import refusal, say
from knowledge.errors import BianzhengError

FILE_NAME = "run.db"

#: An arm, a repetition and a case.
Key = tuple[str, int, str]

_TABLES = """
    CREATE TABLE IF NOT EXISTS cases (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS outcomes (
        arm TEXT NOT NULL, repetition INTEGER NOT NULL, id TEXT NOT NULL,
        failed INTEGER NOT NULL, brief TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (id, arm, repetition));
"""
_BY_KEY = "FROM outcomes WHERE arm = ? AND repetition = ? AND id = ?"


class Entry(NamedTuple):
    """An outcome made ready to keep, by whichever process worked it out."""

    key: Key
    brief: Outcome
    body: str

    @classmethod
    def of(cls, key: Key, outcome: Outcome) -> "Entry":
        return cls(key, outcome.brief(), outcome.model_dump_json())


class RunStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def keep_cases(self, cases: Mapping[str, BaseModel]) -> None:
        rows = ((id, case.model_dump_json()) for id, case in cases.items())
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO cases VALUES (?, ?)", rows)

    def keep(self, entry: Entry) -> None:
        row = (*entry.key, bool(entry.brief.failed), entry.brief.model_dump_json(), entry.body)
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?)", row)

    def finished(self) -> set[Key]:
        return set(self._db.execute("SELECT arm, repetition, id FROM outcomes WHERE NOT failed"))

    def results(self, keys: Iterable[Key], shape: type[R]) -> dict[str, list[dict[str, R]]]:
        """In brief. By arm, repetition and case, in the order of the keys."""
        query = f"SELECT brief {_BY_KEY}"
        results: dict[str, list[dict[str, R]]] = {}
        for arm, repetition, id in keys:
            runs = results.setdefault(arm, [])
            if repetition == len(runs):
                runs.append({})
            (brief,) = self._db.execute(query, (arm, repetition, id)).fetchone()
            runs[repetition][id] = shape.model_validate_json(brief)
        return results

    def json_lines(self, keys: Iterable[Key]) -> Iterator[str]:
        """Each whole outcome, with its key in front."""
        for arm, repetition, id in keys:
            (body,) = self._db.execute(f"SELECT body {_BY_KEY}", (arm, repetition, id)).fetchone()
            named = {"case": id, "arm": arm, "repetition": repetition + 1}
            yield f"{json.dumps(named, ensure_ascii=False)[:-1]},{body[1:]}\n"

    def case(self, id: str, shape: type[C]) -> C:
        for (body,) in self._db.execute("SELECT body FROM cases WHERE id = ?", [id]):
            return shape.model_validate_json(body)
        raise refusal("unknown_case", id=id)

    def outcomes_of(self, id: str, shape: type[R]) -> dict[tuple[str, int], R]:
        """By arm and repetition."""
        rows = self._db.execute("SELECT arm, repetition, body FROM outcomes WHERE id = ?", [id])
        return {
            (arm, repetition): shape.model_validate_json(body) for arm, repetition, body in rows
        }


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
