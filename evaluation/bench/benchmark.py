"""What the runner needs of each family of benchmarks."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from agent.model.records import Reply
from evaluation.bench.plan import Arm, Plan
from evaluation.bench.report import Line, Plot, Summary, Table
from evaluation.bench.sources import Source
from evaluation.bench.wording import catalogue
from knowledge.messages import Text, join
from knowledge.record import Record

if TYPE_CHECKING:
    from evaluation.bench.workbench import Workbench

Family = Literal["sdt", "rubrics", "premises"]


class Outcome(Record):
    """What one arm made of one case."""

    #: Every call to a model, with its reasoning and tokens.
    replies: tuple[Reply, ...] = ()
    #: Why the model server gave no answer. Such a case is tried again when the run resumes.
    failed: Text | None = None
    seconds: float = 0.0

    def brief(self) -> Self:
        """What a report needs. All of a large run's outcomes would not fit in memory."""
        replies = tuple(r.model_copy(update={"text": "", "reasoning": ""}) for r in self.replies)
        return self.model_copy(update={"replies": replies})


C = TypeVar("C", bound=Record)
R = TypeVar("R", bound=Outcome)

#: By arm, then repetition, then case.
Results = Mapping[str, Sequence[Mapping[str, R]]]


class Benchmark(ABC, Generic[C, R]):
    family: ClassVar[Family]
    #: The kinds of arm, and those of them that need no model.
    kinds: ClassVar[Sequence[str]]
    modelless: ClassVar[Collection[str]]
    case: ClassVar[type[Any]]
    outcome: ClassVar[type[Any]]
    format: str
    cases: dict[str, C]
    #: False for a file that holds answers and no cases to put to an arm.
    can_be_run = True

    def __init__(self, source: Source, plan: Plan) -> None:
        self.source = source
        self.plan = plan
        #: Answers made elsewhere, by arm and case.
        self.given: dict[str, dict[str, R]] = {}
        self.warnings: list[Text] = []

    def read_gold(self, source: Source) -> None:
        raise source.refusal("gold_unwanted")

    def read_labels(self, source: Source) -> None:
        raise source.refusal("labels_unwanted")

    @abstractmethod
    def read_answers(self, source: Source) -> dict[str, dict[str, R]]:
        """By arm, then case. Every case is there."""

    @abstractmethod
    def usual_arms(self, bench: "Workbench") -> Sequence[str]:
        """The kinds that run when the plan names none and brings no answers."""

    @abstractmethod
    def answer(self, arm: Arm, id: str, bench: "Workbench") -> R: ...

    def check_scorable(self) -> None:
        """Raises if the given answers cannot be scored as they stand."""
        return

    def needs_judge(self, arms: Sequence[Arm]) -> bool:
        return False

    def grade(self, outcome: R, id: str, bench: "Workbench") -> R:
        """The model work that scoring itself needs, if any."""
        return outcome

    @abstractmethod
    def preview(self, case: C) -> Line: ...

    @abstractmethod
    def summary(self, arm: str, results: Results[R]) -> Summary: ...

    @abstractmethod
    def analyse(self, results: Results[R], bench: "Workbench") -> tuple[list[Table], list[Plot]]:
        """The headline table first, and last the one with a line for each case."""

    def files(self, results: Results[R]) -> dict[str, str]:
        """Further files for the run's folder, by name."""
        return {}


def file_stem(arm: str) -> str:
    """An arm's name as part of a file's. A hash keeps apart the names that were changed."""
    stem = re.sub(r"[^\w.]+", "-", arm).strip(".-")[:60]
    return stem if stem == arm else f"{stem}-{hashlib.sha256(arm.encode()).hexdigest()[:6]}"


def arm_label(name: str) -> Text:
    """Answers made elsewhere go by their own name."""
    kind, *settings = name.split(",")
    known = catalogue("report").templates.get(f"arm.{kind}")
    return join((known or kind, *settings), " · ", " · ")
