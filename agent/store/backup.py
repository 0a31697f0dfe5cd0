"""Copies the data folder into one zip file, while the app runs."""

import contextlib
import os
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.messages import say
from agent.store import events, folder
from agent.store.failures import damage, failure
from agent.store.head import Head, Link
from agent.store.inspection import check_pages, format_of, inspecting
from knowledge.errors import BianzhengError, InputError
from knowledge.record import Record

MANIFEST = "backup.json"
PREFIX = "bianzheng"
#: Folders that are made again when they are wanted, and the backups themselves.
LEFT_OUT = ("cache", folder.UPLOADS, folder.BACKUPS, folder.RUN)
_SCRATCH = ".unfinished-"


class Manifest(Record):
    created: datetime
    #: The format of the visits database; 0 when there is none yet.
    format: int
    #: The end of the audit chain.
    events: int
    head: str | None
    files: tuple[str, ...]


class Backup(Manifest):
    path: Path
    bytes: int


def back_up(home: Path, target: Path | None = None, overwrite: bool = False) -> Backup:
    """`target` is a file or an existing folder; by default the data folder's own `backups`."""
    folder.make_private(home)
    if target:
        refuse_to_replace(target, home, overwrite)
    with closing(folder.use(home)):
        return write_backup(home, target)


def refuse_to_replace(target: Path, home: Path, overwrite: bool) -> None:
    if not (target.is_file() and target.stat().st_size):
        return
    if any(target.samefile(each) for each in _files(home)):
        raise InputError("exists", say("own_file", path=target))
    if not overwrite:
        raise InputError("exists", say("exists", path=target))


def write_backup(home: Path, target: Path | None = None, label: str = PREFIX) -> Backup:
    """The caller holds the folder's lock. The file appears whole, or not at all."""
    if target is None:
        folder.make_private(target := home / folder.BACKUPS)
    path = (unused_name(target, label, ".zip") if target.is_dir() else target).absolute()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Beside the target: the data folder's own disk may be the one that is full.
        with TemporaryDirectory(prefix=_SCRATCH, dir=path.parent) as scratch:
            draft = Path(scratch) / "draft.zip"
            with _new_archive(draft) as archive:
                manifest = _fill(archive, home, Path(scratch))
            draft.replace(path)
    except OSError as error:
        raise failure(error, path) from None
    return Backup(**dict(manifest), path=path, bytes=path.stat().st_size)


def unused_name(parent: Path, label: str, suffix: str = "") -> Path:
    stem = f"{label}-{datetime.now():%Y%m%d-%H%M%S}"
    path, number = parent / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = parent / f"{stem}-{number}{suffix}"
    return path


def contents(home: Path) -> list[Path]:
    """The files and folders, directly in the data folder, that hold the clinic's data."""
    return [
        path
        for path in sorted(home.iterdir())
        if path.name not in (*LEFT_OUT, "lost+found")
        and not path.name.startswith(_SCRATCH)
        and path.suffix != ".zip"
    ]


def _files(home: Path) -> Iterator[Path]:
    for entry in contents(home):
        for path in sorted(entry.rglob("*")) if entry.is_dir() else [entry]:
            # A database's log is folded into its copy.
            passing = path.name.endswith((".db-wal", ".db-shm", ".db-journal", ".lock"))
            if path.is_file() and not passing and _SCRATCH not in path.parent.name:
                yield path


@contextmanager
def _new_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    path.touch(mode=0o600)
    with path.open("wb") as file:
        # The lightest compression gets most of the gain on JSON, several times sooner.
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            yield archive
        file.flush()
        os.fsync(file.fileno())


def _fill(archive: zipfile.ZipFile, home: Path, scratch: Path) -> Manifest:
    visits, live_head, kept_head = home / folder.DATABASE, Head(home), Head(scratch)
    # Read before the database is copied, the head cannot be ahead of the copy.
    head = live_head.read()
    found = format_of(visits)
    for path in _files(home):
        name = path.relative_to(home).as_posix()
        if path.suffix == ".db":
            copy = _copied(path, scratch / "copy.db")
            if path == visits and found and head:
                head = _caught_up(head, copy)
            archive.write(copy, name)
            copy.unlink()
        elif path != live_head.path:
            # A file that is being replaced may be gone by now.
            with contextlib.suppress(FileNotFoundError):
                archive.write(path, name)
    if head:
        kept_head.write(head)
        archive.write(kept_head.path, kept_head.path.name)
    manifest = Manifest(
        created=datetime.now(UTC),
        format=found,
        events=head.seq if head else 0,
        head=head.hash if head else None,
        files=tuple(archive.namelist()),
    )
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
    return manifest


def _copied(path: Path, copy: Path) -> Path:
    """One moment of a database that may be in use. A damaged one would make a useless backup."""
    with inspecting(path) as source, closing(sqlite3.connect(copy)) as target:
        # Holding a read lock first makes a busy source an error, not an endless wait.
        source.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        try:
            source.backup(target)
        except sqlite3.OperationalError as error:
            raise failure(error, copy.parent.parent) from None
    try:
        check_pages(copy)
    except BianzhengError as error:
        if error.code == "database_damaged":
            raise damage(path, "its copy failed the check") from None
        raise
    return copy


def _caught_up(head: Link, copy: Path) -> Link:
    """The copy's own end, unless that would hide a cut."""
    with inspecting(copy) as connection:
        return events.newest(connection) if events.holds(connection, head) else head
