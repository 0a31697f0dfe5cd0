"""Fills the matrix from the pack alone."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from agent.differentiation.arguments import Advocate, Argument
from agent.differentiation.cells import cells_of, doubted, remarked
from agent.differentiation.claims import claim_of
from agent.differentiation.confidence import lead
from agent.differentiation.force import force
from agent.differentiation.records import Case, Cell, Row, Verdicts
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.loader import Pack

if TYPE_CHECKING:
    from agent.differentiation.plausibility import Examination, Plausibility

#: A row with this share of the top score is a real rival, and survives a second look.
_CLOSE = 0.75
_LEAD = 0.4


class KnowledgeJudge:
    def __init__(self, pack: Pack, knowledge: Knowledge | None = None) -> None:
        self._knowledge = knowledge or Knowledge(pack)

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        workup = self._knowledge.work_up(case)
        if earlier:
            return Verdicts(cells=self._second_look(earlier, workup))
        claims = {name: claim_of(name, workup, self._knowledge) for name in candidates}
        if not case.candidates:
            return Verdicts(cells={name: self._cells(claims[name], workup) for name in claims})
        examined = self._plausibility.examinations(claims, workup)
        return Verdicts(cells={name: self._checked_cells(examined[name]) for name in claims})

    @cached_property
    def _plausibility(self) -> "Plausibility":
        # It loads NumPy, which only given candidates need.
        from agent.differentiation.plausibility import Plausibility

        return Plausibility(self._knowledge)

    def _cells(
        self, claim: Claim, workup: Workup, factor: float = 1, more: Iterable[Argument] = ()
    ) -> tuple[Cell, ...]:
        advocate = Advocate(claim, workup, self._knowledge)
        support = factor * force(claim, workup, self._knowledge.tuning)
        supporting = (*advocate.supporting(), *more)
        return cells_of(supporting, advocate.opposing(), support, advocate.doubt(support))

    def _checked_cells(self, examination: "Examination") -> tuple[Cell, ...]:
        """Each check scales all the row's cells, and the first cell says by how much and why."""
        worths, factor, remarks = self._knowledge.tuning.checks, 1.0, []
        for name, value, reason in examination.checks():
            if (times := round(math.exp(worths[name] * value), 2)) != 1:
                factor *= times
                remarks.append(self._knowledge.say("scaled", times=times, reason=reason))
        cells = self._cells(examination.claim, examination.workup, factor, examination.arguments())
        return remarked(cells, remarks)

    def _second_look(self, matrix: Sequence[Row], workup: Workup) -> dict[str, tuple[Cell, ...]]:
        """Explaining away: a clearly weaker row that was passed over keeps no key evidence.

        Only a first row with a lead can explain others away, so a muddled case stays provisional.
        """
        cells = {row.candidate: row.cells for row in matrix}
        standing = [row for row in matrix if row.compatible]
        if not standing or workup.evidence.is_thin:
            return cells
        best, concluded = standing[0], [row for row in standing if row.note is None]
        if lead(matrix, concluded, workup, self._knowledge) < _LEAD:
            return cells
        doubt = self._knowledge.say("second_look", rival=self._knowledge.label(best.candidate))
        for row in standing[1:]:
            if row.note and row.score < _CLOSE * best.score:
                cells[row.candidate] = doubted(row.cells, doubt)
        return cells
