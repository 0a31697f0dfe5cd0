"""One response and the verdicts on it."""

from typing import Literal

from evaluation.bench.benchmark import Outcome

#: In the order of the criteria. None is a verdict that could not be read.
Verdicts = tuple[bool | None, ...]

#: The paper's table 14.
FailureType = Literal[
    "emergency_trigger",
    "operational_plan",
    "verifiable_reasoning",
    "structured_extraction",
    "medication_boundary",
    "follow_up",
    "other",
]


class RubricOutcome(Outcome):
    response: str | None = None
    #: None until the response is graded.
    verdicts: Verdicts | None = None
    #: The second judge's.
    second: Verdicts | None = None
    #: For the missed criteria, by position.
    failure_types: dict[int, FailureType] = {}
