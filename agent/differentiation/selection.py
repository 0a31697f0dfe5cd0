"""Which settings conclude a case."""

from agent.differentiation.records import Case, Selection, Verdicts
from knowledge.schema.judging import Tuning


def selection_for(case: Case, verdicts: Verdicts, tuning: Tuning, kappa: float) -> Selection:
    """Retrieved rows are rivals that overlap much; a given list may hold several answers."""
    cutoffs = dict(tuning.selections[case.task if case.candidates else "retrieved"])
    if verdicts.judge != "knowledge":
        # A model's weights are on a scale of its own, and too coarse to show an overlap.
        cutoffs |= {"even": None, "overlap": 0.0}
    return Selection(kappa=kappa, **cutoffs)
