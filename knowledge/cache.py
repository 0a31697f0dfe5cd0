"""Keeps what was compiled from the pack, so that a command starts quickly."""

import contextlib
import hashlib
import pickle
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

import pydantic

T = TypeVar("T")

_PACKAGES = Path(__file__).parent.parent


def digest(root: Path, files: Iterable[Path]) -> str:
    """A short hash of the files' contents and their names below `root`."""
    hashed = hashlib.sha256()
    for file in sorted(files):
        hashed.update(file.relative_to(root).as_posix().encode())
        hashed.update(file.read_bytes())
    return hashed.hexdigest()[:12]


@cache
def code_version(package: str) -> str:
    """Changes with the code of `package` and `knowledge`, as old pickles may not fit new code."""
    files = {file for name in (package, "knowledge") for file in (_PACKAGES / name).rglob("*.py")}
    return f"{digest(_PACKAGES, files)}-{pydantic.VERSION}"


def cached(folder: Path, name: str, version: str, build: Callable[[], T]) -> T:
    """The stored value of `name` at `version`; a missing or damaged one is built again."""
    path = folder / f"{name}@{version}.pickle"
    # Unpickling a damaged file can raise nearly anything.
    with contextlib.suppress(Exception):
        return cast(T, pickle.loads(path.read_bytes()))
    value = build()
    # A full or read-only disk costs speed, not the result.
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        for outdated in folder.glob(f"{name}@*"):
            outdated.unlink()
        write_atomically(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return value


def write_atomically(path: Path, content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        draft.write_bytes(content)
        draft.replace(path)
