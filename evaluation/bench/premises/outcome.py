"""One arm's work on one problem."""

from agent.differentiation.records import Row
from evaluation.bench.benchmark import Outcome
from evaluation.bench.premises.cases import Side


class PremiseOutcome(Outcome):
    #: None for an arm that only checks.
    solution: str | None = None
    #: For each list that was checked, a row for each equation in its order. A fallen row is a flag.
    matrices: dict[Side, tuple[Row, ...]] = {}
    #: The model gave no readable verdict at all.
    unreadable: bool = False
    #: The premises that the solution was given.
    premises: tuple[str, ...] = ()
