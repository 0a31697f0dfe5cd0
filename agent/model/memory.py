"""What is known of each model between runs: `models.json` in the data folder."""

import contextlib
import threading
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from agent.model.records import Form, Mode
from knowledge.cache import write_atomically
from knowledge.record import Record

FILE_NAME = "models.json"


class Known(BaseModel):
    """One model at one URL."""

    #: The name that the server last reported, and the one before it.
    reported: str | None = None
    formerly: str | None = None
    form: Form | None = None
    window: int | None = None


class Measure(Record):
    """One way of judging, over the calibration cases."""

    #: The share of cases in which it gave an answer of its own.
    answered: float
    #: A case that it did not answer counts as 0, though the knowledge judge would step in.
    score: float
    seconds: float


class Calibration(Record):
    mode: Mode
    cases: int
    #: By mode, and for `zero_shot`.
    measures: dict[str, Measure]
    at: datetime


class Remembered(BaseModel):
    #: By model name, then by URL.
    endpoints: dict[str, dict[str, Known]] = {}
    calibrations: dict[str, Calibration] = {}


class Memory:
    def __init__(self, home: Path, model: str) -> None:
        self._path = home / FILE_NAME
        self._model = model
        self._lock = threading.Lock()

    def known(self, url: str) -> Known:
        return self._read().endpoints.get(self._model, {}).get(url, Known())

    def learn(self, url: str, **facts: object) -> None:
        # A full disk costs a probe next time, not the result.
        with contextlib.suppress(OSError), self._changing() as remembered:
            urls = remembered.endpoints.setdefault(self._model, {})
            urls[url] = urls.get(url, Known()).model_copy(update=facts)

    @property
    def calibration(self) -> Calibration | None:
        """Read afresh, so that a running app follows `model calibrate`."""
        return self._read().calibrations.get(self._model)

    def calibrated(self, calibration: Calibration) -> None:
        with self._changing() as remembered:
            remembered.calibrations[self._model] = calibration
            for known in remembered.endpoints.get(self._model, {}).values():
                known.formerly = None

    def _read(self) -> Remembered:
        try:
            return Remembered.model_validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            return Remembered()

    @contextlib.contextmanager
    def _changing(self) -> Iterator[Remembered]:
        with self._lock:
            remembered = self._read()
            yield remembered
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path, remembered.model_dump_json(indent=2).encode())
