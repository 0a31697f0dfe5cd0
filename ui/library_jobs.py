"""The library's slow work, in a child process: a busy thread would hold up consultations."""

import multiprocessing
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agent.settings import Settings
from knowledge.errors import BianzhengError
from knowledge.priority import lower_priority
from ui.logs import shown

if TYPE_CHECKING:
    from agent.curation.curator import Curator

Report = Callable[[float, int], None]
Job = Callable[["Curator", Report], object]


@dataclass(frozen=True)
class Step:
    share: float
    records: int


@dataclass(frozen=True)
class Done:
    result: Any


def import_files(
    paths: list[Path], authoritative: bool, skip_bad_rows: bool, curator: "Curator", report: Report
) -> object:
    return curator.import_files(paths, authoritative, skip_bad_rows, report)


def preview(paths: list[Path], curator: "Curator", _: Report) -> object:
    return [curator.preview(path) for path in paths]


def remove(source: str, curator: "Curator", _: Report) -> object:
    return curator.remove(source)


def distil(curator: "Curator", report: Report) -> object:
    return curator.distil(report).sample_size


def in_child(settings: Settings, author: str, job: Job) -> Iterator[Step | Done]:
    """Its progress and then its result. Leaving early stops it, and it then changes nothing."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_work, args=(settings, author, job, theirs), daemon=True)
    child.start()
    theirs.close()
    try:
        while isinstance(message := ours.recv(), Step):
            yield message
    except EOFError:
        raise BianzhengError("job_died", "The work stopped before it was done.") from None
    finally:
        ours.close()
        child.kill()
        child.join()
    if isinstance(message, BianzhengError):
        raise message
    yield message


def _work(settings: Settings, author: str, job: Job, pipe: Connection) -> None:
    from agent.clinic import Clinic
    from agent.curation.curator import Curator

    def report(share: float, records: int) -> None:
        # Only work long enough to report gives way: on a busy machine a preview would starve.
        lower_priority()
        pipe.send(Step(share, records))

    try:
        pipe.send(Done(job(Curator(Clinic(settings), author), report)))
    except Exception as error:
        # Only its wording is sent, since the error itself may quote a patient's record.
        failure = shown(error)
        pipe.send(BianzhengError(failure.code, failure.text))
