"""The data folder: the names in it, who may read it, and its locks."""

import contextlib
import sqlite3
from pathlib import Path

from agent.messages import say
from agent.store.failures import failure, is_busy
from knowledge.errors import BianzhengError

DATABASE = "visits.db"
BACKUPS = "backups"
UPLOADS = "uploads"
#: Locks, and other things that only a running program needs.
RUN = "run"
#: Present in RUN while a restore is exchanging files.
RESTORING = "restoring"


def make_private(folder: Path) -> None:
    """Make the folder if need be, for its owner alone."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = say("unusable_folder", path=folder, cause=error.strerror)
        raise BianzhengError("unusable_home", cause) from None
    # A mounted or borrowed folder may not allow it; `doctor` reports that.
    with contextlib.suppress(OSError):
        if folder.stat().st_mode & 0o077:
            folder.chmod(0o700)


class Lock:
    """A lock between processes, which ends with its holder however that ends.

    It is SQLite's own lock on an empty file, and so the same on every platform.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._holder: sqlite3.Connection | None = None

    def share(self, seconds: float = 0) -> bool:
        return self._take(seconds, "BEGIN; SELECT * FROM sqlite_master")

    def take(self, seconds: float = 0) -> bool:
        return self._take(seconds, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")

    def close(self) -> None:
        if self._holder:
            self._holder.close()
            self._holder = None

    def _take(self, seconds: float, statements: str) -> bool:
        self.close()
        make_private(self._path.parent)
        try:
            self._holder = sqlite3.connect(self._path, seconds, check_same_thread=False)
            self._holder.executescript(statements)
        except sqlite3.Error as error:
            self.close()
            if not is_busy(error):
                raise failure(error, self._path) from None
        return self._holder is not None


def use(home: Path) -> Lock:
    """Held by everything that works on the folder's files, to keep a restore away."""
    lock = _folder_lock(home)
    if not lock.share(seconds=10):
        raise BianzhengError("folder_in_use", say("being_replaced", path=home))
    if (home / RUN / RESTORING).exists():
        lock.close()
        raise BianzhengError("restore_unfinished", say("restore_unfinished", path=home))
    return lock


def use_alone(home: Path, seconds: float = 0) -> Lock:
    lock = _folder_lock(home)
    if not lock.take(seconds):
        raise BianzhengError("folder_in_use", say("in_use", path=home))
    return lock


def _folder_lock(home: Path) -> Lock:
    return Lock(home / RUN / "folder.lock")
