"""Which settings conclude a case."""

from agent.differentiation.records import Case, Selection
from knowledge.schema.judging import Tuning


def selection_for(case: Case, tuning: Tuning, kappa: float = 0.5) -> Selection:
    """Retrieved rows are rivals that overlap much; a given list may hold several answers."""
    cutoffs = tuning.selections[case.task if case.candidates else "retrieved"]
    return Selection(kappa=kappa, **dict(cutoffs))
