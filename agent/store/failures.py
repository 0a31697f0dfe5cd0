"""Turns SQLite's and the disk's errors into messages that say what to do."""

import errno
import sqlite3
from pathlib import Path

from agent.messages import say
from knowledge.errors import BianzhengError

_CODES = {
    sqlite3.SQLITE_BUSY: "database_busy",
    sqlite3.SQLITE_LOCKED: "database_busy",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_failed",
    sqlite3.SQLITE_CANTOPEN: "disk_failed",
    sqlite3.SQLITE_READONLY: "disk_failed",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    # Our statements are fixed, so this means that a table or a column has gone.
    sqlite3.SQLITE_ERROR: "database_damaged",
}


def failure(error: sqlite3.Error | OSError, path: Path) -> BianzhengError:
    if isinstance(error, OSError):
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        code, cause = "disk_full" if full else "disk_failed", error.strerror
    else:
        code, cause = _code(error), str(error)
    return BianzhengError(code, say(code, path=path, cause=cause))


def damage(path: Path, cause: str) -> BianzhengError:
    return BianzhengError("database_damaged", say("database_damaged", path=path, cause=cause))


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) == "database_busy"


def _code(error: sqlite3.Error) -> str:
    primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _CODES.get(primary, "database_failed")
