"""What a run is asked to do."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from pydantic import ConfigDict, Field, ValidationError

from evaluation.bench.sdt.kinds import WITH_KAPPA
from evaluation.bench.wording import refusal
from knowledge.messages import Language
from knowledge.record import Record

MAX_BYTES = 200 << 20
MAX_REPETITIONS = 20
MAX_PARALLEL = 32


class Input(Record):
    path: Path
    name: str
    sha256: str

    @classmethod
    def of(cls, path: Path) -> "Input":
        # A file over the limit is refused when it is opened, and must not be read first.
        try:
            with path.open("rb") as file:
                small = path.stat().st_size <= MAX_BYTES
                digest = hashlib.file_digest(file, "sha256").hexdigest() if small else ""
        except OSError as error:
            raise refusal("unreadable_file", path=path, cause=error.strerror) from None
        return cls(path=path.absolute(), name=path.name, sha256=digest)

    def kept_in(self, folder: Path) -> "Input":
        """The copy that a run from the tab keeps in its folder."""
        return self.model_copy(update={"path": folder / "inputs" / self.sha256[:12] / self.name})

    def found_again(self, folder: Path) -> "Input":
        """As a run read it: its own copy, wherever the folder is now, or else the file itself."""
        kept = self.kept_in(folder)
        found = Input.of(kept.path if kept.path.exists() else self.path)
        if found.sha256 != self.sha256:
            raise refusal("file_changed", path=found.path)
        return found


class Asked(Record):
    """Something that a user sets."""

    @classmethod
    def of(cls, /, **values: object) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            name = next(step for step in reversed(first["loc"]) if isinstance(step, str))
            raise refusal("invalid_setting", name=name, cause=first["msg"]) from None


class Arm(Asked):
    """One way to answer. A setting that is None is left to the kind, or to the app's settings."""

    model_config = ConfigDict(extra="forbid")

    kind: str
    model: str | None = Field(None, min_length=1, max_length=200, pattern="^[^,]+$")
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1, le=1 << 20)
    kappa: float | None = Field(None, ge=0, le=1)

    @classmethod
    def parse(cls, written: str) -> "Arm":
        """From `kind,setting=value,...`, which is also the arm's name."""
        kind, *settings = (part.strip() for part in written.split(","))
        pairs = (setting.partition("=") for setting in settings)
        values = {name.strip().replace("-", "_"): value.strip() for name, _, value in pairs}
        return cls.of(**values | {"kind": kind.lower()})

    @property
    def settings(self) -> dict[str, object]:
        return self.model_dump(exclude={"kind"}, exclude_none=True)

    @property
    def name(self) -> str:
        return ",".join((self.kind, *(f"{name}={value}" for name, value in self.settings.items())))


class Plan(Asked):
    file: Input
    #: TCMEval-SDT's result file, for a split whose cases hold no answers.
    gold: Input | None = None
    #: Answers, responses or verdicts made elsewhere. Each file is one arm or more.
    answers: tuple[Input, ...] = ()
    #: Physicians' verdicts on the responses in `answers`.
    labels: tuple[Input, ...] = ()
    arms: tuple[Arm, ...] = ()
    #: The models that grade criteria; the first one's verdicts are scored.
    judges: tuple[str, ...] = Field((), max_length=2)
    repetitions: int = Field(1, ge=1, le=MAX_REPETITIONS)
    #: How many requests the model server gets at once.
    parallel: int = Field(4, ge=1, le=MAX_PARALLEL)
    #: Seconds for each piece of model work, where the app's own limit is too short.
    timeout: float | None = Field(None, gt=0, le=86_400)
    #: Routing is locked to the base skill.
    base_skill: bool = False
    k: int = Field(10, ge=1, le=1000)
    #: Only so many cases, from the top.
    limit: int | None = Field(None, ge=1)
    language: Language = "zh"

    @property
    def files(self) -> list[Input]:
        return [file for file in (self.file, self.gold, *self.answers, *self.labels) if file]

    def with_files(self, replaced: Callable[[Input], Input]) -> "Plan":
        return self.model_copy(
            update={
                "file": replaced(self.file),
                "gold": self.gold and replaced(self.gold),
                "answers": tuple(map(replaced, self.answers)),
                "labels": tuple(map(replaced, self.labels)),
            }
        )


def sweep(arms: Iterable[Arm], kappas: str) -> tuple[Arm, ...]:
    """Each arm that has a sufficiency rule, once for each value in a list such as `0.25, 0.5`."""
    values = re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", kappas))
    swept: list[Arm] = []
    for arm in arms:
        varied = [Arm.parse(f"{arm.name},kappa={value}") for value in values]
        swept += varied if arm.kind in WITH_KAPPA else [arm]
    if not any(arm.kind in WITH_KAPPA for arm in swept):
        raise refusal("no_kappa")
    return tuple(swept)
