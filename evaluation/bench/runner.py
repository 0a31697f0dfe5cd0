"""Runs a study in a folder, from wherever an earlier sitting stopped."""

import multiprocessing
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from multiprocessing.pool import ThreadPool
from pathlib import Path

from filelock import FileLock, Timeout

from evaluation.bench.benchmark import Outcome
from evaluation.bench.exports import export
from evaluation.bench.manifest import CANCEL, LOCK, Manifest, State, program_version, read_manifest
from evaluation.bench.report import Report
from evaluation.bench.store import Entry, RunStore, open_store
from evaluation.bench.study import Job, Study, report
from evaluation.bench.wording import refusal, say
from knowledge.errors import BianzhengError

#: Like `map`, for work that asks no model. It may use other processes.
Spread = Callable[[Callable[[Job], Entry], Iterator[Job]], Iterator[Entry]]

_TICK_SECONDS = 0.3
#: After so many failures in a row the server is taken to be down.
_FAILURES_IN_A_ROW = 5


class CancelledError(BianzhengError):
    def __init__(self) -> None:
        super().__init__("cancelled", say("cancelled"))


def describe(study: Study, earlier: Manifest | None = None) -> Manifest:
    """The manifest that a sitting starts with."""
    settings = study.bench.settings
    manifest = Manifest(
        plan=study.plan.model_copy(update={"arms": tuple(study.arms.values())}),
        family=study.benchmark.family,
        format=study.benchmark.format,
        program=program_version(),
        knowledge=study.bench.assistant.pack.version,
        kappa=settings.kappa,
        model=settings.model if study.uses_model else None,
        arms=[*study.arms, *study.benchmark.given],
        total=sum(1 for _ in study.jobs()),
        started=datetime.now(UTC),
    )
    if earlier is None:
        return manifest
    manifest.check_continues(earlier)
    kept = ("started", "seconds", "prompt_tokens", "completion_tokens", "models_reported")
    return manifest.model_copy(update={name: getattr(earlier, name) for name in kept})


def run(
    study: Study,
    folder: Path,
    on_progress: Callable[[Manifest], None] = lambda _: None,
    spread: Spread = map,
) -> Report:
    with _locked(folder):
        sitting = _Sitting(study, folder, describe(study, read_manifest(folder)), on_progress)
        with sitting.recorded(), open_store(folder) as store:
            return sitting.complete(store, spread)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The page holds it for an instant, to see whether the run is alive.
        held = FileLock(folder / LOCK).acquire(timeout=1)
    except Timeout:
        raise refusal("already_running", path=folder) from None
    except OSError as error:
        raise refusal("unusable_folder", path=folder, cause=error.strerror) from None
    with held:
        yield


class _Sitting:
    def __init__(
        self, study: Study, folder: Path, manifest: Manifest, tell: Callable[[Manifest], None]
    ) -> None:
        self._study = study
        self._folder = folder
        self._manifest = manifest
        self._tell = tell
        self._saved = time.monotonic()

    @contextmanager
    def recorded(self) -> Iterator[None]:
        """However the sitting ends, the manifest says how."""
        manifest = self._manifest
        ending: State = "interrupted"
        self._save()
        try:
            yield
            ending = "done"
        except CancelledError:
            ending = "cancelled"
            raise
        except BianzhengError as error:
            ending, manifest.error = "failed", error.text
            raise
        finally:
            self._study.bench.stop.set()
            (self._folder / CANCEL).unlink(missing_ok=True)
            manifest.state, manifest.seconds_left = ending, None
            self._save()

    def complete(self, store: RunStore, spread: Spread) -> Report:
        study = self._study
        store.keep_cases(study.benchmark.cases)
        jobs, finished = list(study.jobs()), store.finished()
        # Case by case, so that a quick arm does not make the time left look short.
        place = {id: at for at, id in enumerate(study.benchmark.cases)}
        waiting = sorted((job for job in jobs if job not in finished), key=lambda j: place[j.case])
        self._manifest.done = len(jobs) - len(waiting)
        arriving = self._asked(waiting) if study.uses_model else spread(self._entry, iter(waiting))
        self._keep(arriving, len(waiting), store)
        self._save()
        results = store.results(jobs, study.benchmark.outcome)
        scored = report(study.benchmark, results, study.bench)
        manifest, files = self._manifest, study.benchmark.files(results)
        manifest.summary, manifest.finished = scored.summary, datetime.now(UTC)
        manifest.files = export(self._folder, scored, manifest, store.json_lines(jobs), files)
        return scored

    def _entry(self, job: Job) -> Entry:
        return Entry.of(job, self._study.work(job))

    def _asked(self, jobs: Sequence[Job]) -> Iterator[Entry]:
        # A ThreadPool's threads are daemons, so a call in hand does not hold up a cancelled run.
        with ThreadPool(self._study.plan.parallel) as pool:
            arriving = pool.imap_unordered(self._entry, jobs)
            while True:
                try:
                    yield arriving.next(_TICK_SECONDS)
                except multiprocessing.TimeoutError:
                    self._tick()
                except StopIteration:
                    return

    def _keep(self, entries: Iterator[Entry], expected: int, store: RunStore) -> None:
        began, failures = time.monotonic(), 0
        for count, entry in enumerate(entries, 1):
            store.keep(entry)
            self._count(entry.brief)
            self._manifest.seconds_left = (time.monotonic() - began) / count * (expected - count)
            if entry.brief.failed or entry.brief.replies:
                failures = failures + 1 if entry.brief.failed else 0
            if failures == _FAILURES_IN_A_ROW:
                raise BianzhengError("model_down", say("model_down", cause=entry.brief.failed))
            self._tick()

    def _tick(self) -> None:
        if time.monotonic() - self._saved >= _TICK_SECONDS:
            self._save()
            if (self._folder / CANCEL).exists():
                raise CancelledError

    def _count(self, outcome: Outcome) -> None:
        manifest = self._manifest
        manifest.done += 1
        for reply in outcome.replies:
            manifest.prompt_tokens += reply.prompt_tokens or 0
            manifest.completion_tokens += reply.completion_tokens
            if reply.model and reply.model not in manifest.models_reported:
                manifest.models_reported.append(reply.model)

    def _save(self) -> None:
        now = time.monotonic()
        self._manifest.seconds = round(self._manifest.seconds + now - self._saved, 3)
        self._saved = now
        self._manifest.save(self._folder)
        self._tell(self._manifest)
