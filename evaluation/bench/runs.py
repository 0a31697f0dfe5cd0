"""One user's runs in the data folder. Each is `bianzheng bench run` in a child process."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from agent.assistant import Assistant
from agent.clinic import Clinic
from agent.settings import Settings
from evaluation.bench.manifest import CANCEL, FILE_NAME, LOCK, REPORT, Manifest, read_manifest
from evaluation.bench.plan import Input, Plan
from evaluation.bench.report import Report
from evaluation.bench.wording import refusal, say
from knowledge.errors import InputError, NotFoundError
from knowledge.priority import lower_priority

T = TypeVar("T")

#: Over all users.
MOST_AT_ONCE = 2
#: Reading more than this in the app's own process would hold up a consultation.
_SMALL_BYTES = 1 << 20

_ID = re.compile("[0-9a-f]{12}")
_ROOT = Path(__file__).parents[2]

# A child takes a second to start and take its lock; until then, only we know that it is alive.
_children: dict[Path, subprocess.Popen[bytes]] = {}
_starting = threading.Lock()


class Runs:
    def __init__(self, assistant: Assistant, user: str) -> None:
        self._assistant = assistant
        self._all = assistant.settings.home / "bench"
        self._own = self._all / hashlib.sha256(user.encode()).hexdigest()[:16]

    def all(self) -> dict[str, Manifest]:
        """The latest first."""
        found = {}
        for folder in self._own.glob("*"):
            with suppress(InputError):
                found[folder.name] = self.get(folder.name)
        return dict(sorted(found.items(), key=lambda item: item[1].started, reverse=True))

    def get(self, id: str) -> Manifest:
        folder = self.folder(id)
        # Asked first, since a run that ends writes its manifest before it lets go.
        alive = _is_alive(folder)
        manifest = read_manifest(folder)
        if manifest is None:
            raise NotFoundError("no_such_run", say("no_such_run"))
        if manifest.state == "running" and not alive:
            manifest.state = "interrupted"
        return manifest

    def folder(self, id: str) -> Path:
        if not _ID.fullmatch(id):
            raise NotFoundError("no_such_run", say("no_such_run"))
        return self._own / id

    def file(self, id: str, name: str) -> Path:
        if name not in (*self.get(id).files, FILE_NAME):
            raise NotFoundError("no_such_run", say("no_such_run"))
        return self.folder(id) / name

    def report(self, id: str) -> Report:
        path = self.file(id, REPORT)
        return _report(path, path.stat().st_mtime_ns)

    def ask(self, work: Callable[..., T], plan: Plan, *more: object) -> T:
        """What `work(assistant, plan, ...)` gives, worked out apart if the files are large."""
        if sum(file.path.stat().st_size for file in plan.files) <= _SMALL_BYTES:
            return work(self._assistant, plan, *more)
        return self._apart(work, plan, *more)

    def compare(self, *ids: str) -> Report:
        from evaluation.bench.comparing import compare_runs

        return self._apart(compare_runs, [self.folder(id) for id in ids])

    def start(self, plan: Plan) -> str:
        """The run keeps copies of its files, since uploads are soon deleted."""
        id = uuid.uuid4().hex[:12]
        folder = self.folder(id)
        try:
            self._all.mkdir(mode=0o700, exist_ok=True)
            self._launch(plan.with_files(partial(_copied, folder=folder)), folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return id

    def resume(self, id: str) -> None:
        folder = self.folder(id)
        self._launch(self.get(id).plan.with_files(lambda file: file.kept_in(folder)), folder)

    def cancel(self, id: str) -> None:
        if self.get(id).state == "running":
            (self.folder(id) / CANCEL).touch()

    def delete(self, id: str) -> None:
        if self.get(id).state == "running":
            raise refusal("already_running", path=id)
        shutil.rmtree(self.folder(id))

    def _launch(self, plan: Plan, folder: Path) -> None:
        from evaluation.bench.examining import prepare

        manifest = self.ask(prepare, plan, folder)
        command = ["bench", "run", str(plan.file.path), "--out", str(folder), "--one-core"]
        with _starting:
            if _is_alive(folder):
                raise refusal("already_running", path=folder.name)
            if sum(map(_is_alive, self._all.glob("*/*"))) >= MOST_AT_ONCE:
                raise refusal("too_many_runs", count=MOST_AT_ONCE)
            (folder / CANCEL).unlink(missing_ok=True)
            manifest.save(folder)
            _children[folder] = subprocess.Popen(
                [sys.executable, "-m", "app", *command],
                cwd=_ROOT,
                env=os.environ | {"BIANZHENG_HOME": str(self._assistant.settings.home)},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )

    def _apart(self, work: Callable[..., T], *arguments: object) -> T:
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
            return pool.submit(_in_child, work, self._assistant.settings, *arguments).result()


def _in_child(work: Callable[..., T], settings: Settings, *arguments: object) -> T:
    lower_priority()
    return work(Clinic(settings).assistant, *arguments)


def _is_alive(folder: Path) -> bool:
    if (child := _children.get(folder)) and child.poll() is None:
        return True
    if not (folder / LOCK).exists():
        return False
    try:
        # Briefly waited for, since another look at it holds it for an instant too.
        with FileLock(folder / LOCK, timeout=0.05):
            return False
    except Timeout:
        return True


def _copied(file: Input, folder: Path) -> Input:
    copy = file.kept_in(folder)
    copy.path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file.path, copy.path)
    return copy


@lru_cache(maxsize=2)
def _report(path: Path, _modified: int) -> Report:
    return Report.model_validate_json(path.read_bytes())
