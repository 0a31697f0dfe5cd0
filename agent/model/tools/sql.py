"""One read-only SELECT on the library's database, and on no other."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from knowledge.errors import InputError

_ROWS = 10
_SECONDS = 2
_VALUE_BYTES = 1 << 20
_CELL_CHARACTERS = 400
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ)
_FUNCTIONS = (
    *("avg", "count", "group_concat", "max", "min", "sum", "coalesce", "ifnull", "round"),
    *("instr", "length", "like", "lower", "substr", "trim", "upper"),
)


def select(
    path: Path, sql: str, parameters: Sequence[str | float]
) -> list[dict[str, str | float | None]]:
    if not path.is_file():
        raise InputError("no_library", "Nothing has been imported into the library.")
    until = time.monotonic() + _SECONDS
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=0.5)) as db:
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _VALUE_BYTES)
        db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        db.set_authorizer(_authorise)
        db.set_progress_handler(lambda: time.monotonic() > until, 1000)
        try:
            cursor = db.execute(sql, parameters)
            rows = cursor.fetchmany(_ROWS)
        except (sqlite3.Error, OverflowError) as error:
            # An import holds the lock, so this is worth trying again.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise TimeoutError from None
            raise InputError("invalid_query", str(error)) from None
        names = [column[0] for column in cursor.description or ()]
        return [dict(zip(names, map(_plain, row), strict=True)) for row in rows]


def _authorise(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    allowed = action in _READING or (action == sqlite3.SQLITE_FUNCTION and second in _FUNCTIONS)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _plain(value: str | bytes | float | None) -> str | float | None:
    if isinstance(value, bytes):
        return None
    return value[:_CELL_CHARACTERS] if isinstance(value, str) else value
