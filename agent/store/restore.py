"""Puts a backup in place of the data folder's contents, which are set aside and not deleted."""

import contextlib
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic import ValidationError

from agent.accounts.records import LOCAL_USER
from agent.messages import say
from agent.store import folder
from agent.store.backup import LEFT_OUT, MANIFEST, PREFIX, Manifest, contents, unused_name
from agent.store.database import Store
from agent.store.failures import failure
from agent.store.head import GENESIS, Head, Link
from agent.store.inspection import check_pages, format_of
from agent.store.migrations import FORMAT
from knowledge.errors import BianzhengError, InputError


class Restored(Manifest):
    path: Path
    #: Where the folder's former contents now are.
    set_aside: Path | None


def restore(home: Path, source: Path | None = None) -> Restored:
    """`source` is a backup, or a folder whose newest is taken; by default `backups`."""
    folder.make_private(home)
    lock = folder.use_alone(home)
    staging = home / folder.RUN / "staging"
    try:
        path = _chosen(source or home / folder.BACKUPS)
        shutil.rmtree(staging, ignore_errors=True)
        manifest = _unpack(path, staging)
        _prepare(staging, manifest, replaced=Head(home))
        return Restored(**dict(manifest), path=path, set_aside=_exchange(home, staging))
    except OSError as error:
        raise failure(error, home) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        lock.close()


def backups_in(parent: Path) -> list[Path]:
    """Oldest first."""
    return sorted(parent.glob(f"{PREFIX}-*.zip"), key=lambda path: path.stem)


def head_in(source: Path) -> Link:
    """The end of the audit chain when that backup was made."""
    path = _chosen(source)
    with _readable(path), zipfile.ZipFile(path) as archive:
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
    return Link(manifest.events, manifest.head or GENESIS.hash)


def _chosen(source: Path) -> Path:
    found = backups_in(source) if source.is_dir() else [source]
    if not found or not found[-1].is_file():
        raise InputError("no_backup", say("no_backup", path=source))
    return found[-1].absolute()


def _unpack(path: Path, staging: Path) -> Manifest:
    with _readable(path), zipfile.ZipFile(path) as archive:
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        if manifest.format > FORMAT:
            cause = say("database_newer", path=path, found=manifest.format, known=FORMAT)
            raise InputError("database_newer", cause)
        staging.mkdir(mode=0o700)
        # Each file's checksum is tested as it is read, and no name can lead out of `staging`.
        archive.extractall(staging, manifest.files)
    return manifest


@contextlib.contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValidationError):
        raise InputError("bad_backup", say("bad_backup", path=path)) from None


def _prepare(staging: Path, manifest: Manifest, replaced: Head) -> None:
    """Check the unpacked files and note the restore in them, while a failure costs nothing."""
    try:
        for database in staging.rglob("*.db"):
            check_pages(database)
        has_visits = format_of(staging / folder.DATABASE)
    except BianzhengError as error:
        raise InputError("bad_backup", error.text) from None
    if has_visits:
        with closing(Store(staging / folder.DATABASE)) as store:
            with store.writing() as db:
                db.execute("DELETE FROM sessions")
            store.record("restored", LOCAL_USER, backup=manifest.created, replaced=replaced.read())
    for path in staging.rglob("*"):
        path.chmod(0o700 if path.is_dir() else 0o600)
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())


def _exchange(home: Path, staging: Path) -> Path | None:
    """Renames only. The marker keeps the app off a folder that a crash left half exchanged."""
    marker, former, aside = home / folder.RUN / folder.RESTORING, contents(home), None
    if former:
        folder.make_private(home / folder.BACKUPS)
        folder.make_private(aside := unused_name(home / folder.BACKUPS, "before-restore"))
    marker.touch()
    for path in former:
        assert aside is not None
        path.rename(aside / path.name)
    for path in staging.iterdir():
        if path.name not in LEFT_OUT:
            path.rename(home / path.name)
    marker.unlink()
    return aside
