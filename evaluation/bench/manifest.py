"""What a run was made from, and how far it is: `manifest.json` in its folder."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from evaluation.bench.benchmark import Family
from evaluation.bench.plan import Plan
from evaluation.bench.report import Summary
from evaluation.bench.wording import refusal
from knowledge.cache import write_atomically
from knowledge.messages import Text

FILE_NAME = "manifest.json"
REPORT = "report.json"
#: Held by whoever works on the run. The system frees it when that process dies.
LOCK = "run.lock"
#: Put into the folder to stop the run.
CANCEL = "cancel"

State = Literal["running", "done", "cancelled", "interrupted", "failed"]


class Manifest(BaseModel):
    plan: Plan
    family: Family
    format: str
    #: The names of the plan's arms, and of the answers that were made elsewhere.
    arms: list[str]
    #: The versions of the program and of the knowledge pack.
    program: str
    knowledge: str
    kappa: float
    #: The configured model, where the run asks one, and the names that the server reported.
    model: str | None
    models_reported: list[str] = []
    state: State = "running"
    error: Text | None = None
    #: Of pieces of work: one for each arm, repetition and case.
    done: int = 0
    total: int
    prompt_tokens: int = 0
    completion_tokens: int = 0
    started: datetime
    finished: datetime | None = None
    #: Over all sittings.
    seconds: float = 0.0
    seconds_left: float | None = None
    summary: Summary | None = None
    #: What was exported into the folder.
    files: list[str] = []

    def save(self, folder: Path) -> None:
        write_atomically(folder / FILE_NAME, self.model_dump_json(indent=2).encode())

    def check_continues(self, earlier: "Manifest") -> None:
        """Outcomes may be pooled only if nothing that shaped them has changed."""
        ours, theirs = self._conditions(), earlier._conditions()
        if changed := [name for name in ours if theirs.get(name, ours[name]) != ours[name]]:
            raise refusal("another_run", what=changed[0])

    def is_comparable_to(self, other: "Manifest") -> bool:
        ours, theirs = ((m.plan.file, m.plan.gold) for m in (self, other))
        return all((a and a.sha256) == (b and b.sha256) for a, b in zip(ours, theirs, strict=True))

    def _conditions(self) -> dict[str, object]:
        plan = self.plan
        conditions = {
            "file": plan.file.sha256,
            "knowledge": self.knowledge,
            "kappa": self.kappa,
            "base_skill": plan.base_skill,
            "judges": plan.judges,
            **{file.name: file.sha256 for file in plan.answers},
        }
        return conditions if self.model is None else conditions | {"model": self.model}


def read_manifest(folder: Path) -> Manifest | None:
    try:
        return Manifest.model_validate_json((folder / FILE_NAME).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValidationError:
        raise refusal("foreign_manifest", path=folder / FILE_NAME) from None


def program_version() -> str:
    from importlib import metadata  # Scoring never needs it.

    try:
        return metadata.version("bianzheng")
    except metadata.PackageNotFoundError:
        return "source"
