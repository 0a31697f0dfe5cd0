"""The seam between those who judge cells and the code that keeps the rules."""

from collections.abc import Sequence
from typing import Protocol

from agent.differentiation.records import Case, Row, Verdicts


class Judge(Protocol):
    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        """The cells of every candidate, whatever their order.

        `earlier` is empty at first. If too few rows fall, the judge is called once more with that
        matrix, and its second answer stands.
        """
        ...
