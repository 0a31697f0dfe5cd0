"""Fills the matrix from the pack alone."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from agent.differentiation.claims import claim_of
from agent.differentiation.records import Case, Cell, Row, Verdicts
from agent.differentiation.weighing import Argument, Weighing
from agent.differentiation.workup import Knowledge, Workup
from knowledge.loader import Pack
from knowledge.messages import Text, join

#: However many signs oppose a row, they weigh at most this many times its force.
_MOST_OPPOSITION = 1.25
#: A row with this share of the top score is a real rival, and survives a second look.
_CLOSE = 0.75


class KnowledgeJudge:
    def __init__(self, pack: Pack, knowledge: Knowledge | None = None) -> None:
        self._knowledge = knowledge or Knowledge(pack)

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        if earlier:
            return Verdicts(cells=self._second_look(earlier))
        workup = self._knowledge.work_up(case)
        return Verdicts(cells={name: self._cells(name, workup) for name in candidates})

    def _cells(self, candidate: str, workup: Workup) -> tuple[Cell, ...]:
        weighing = Weighing(claim_of(candidate, workup, self._knowledge), workup, self._knowledge)
        force, grounded = weighing.force(), weighing.is_grounded()
        supporting = _by_finding(weighing.supporting())
        # What one part of a combined syndrome explains is not held against the other part.
        opposing = _by_finding(a for a in weighing.opposing() if a.finding not in supporting)
        loss = _MOST_OPPOSITION * (1 - math.exp(-_total(opposing.values()) / _MOST_OPPOSITION))
        cells = [
            *_cells(supporting.values(), "support", force, may_be_key=grounded),
            *_cells(opposing.values(), "oppose", force * loss, may_be_key=False),
        ]
        return tuple(sorted(cells, key=lambda cell: (cell.verdict != "support", -cell.weight)))

    def _second_look(self, matrix: Sequence[Row]) -> dict[str, tuple[Cell, ...]]:
        """Explaining away: a clearly weaker row that was passed over keeps no key evidence."""
        cells = {row.candidate: row.cells for row in matrix}
        standing = [row for row in matrix if row.compatible]
        for row in standing[1:]:
            if row.note and row.score < _CLOSE * standing[0].score:
                cells[row.candidate] = tuple(self._demoted(cell, standing[0]) for cell in row.cells)
        return cells

    def _demoted(self, cell: Cell, rival: Row) -> Cell:
        if not cell.key:
            return cell
        before = Text(cell.reason, cell.reason_en)
        name = self._knowledge.label(rival.candidate)
        reason = self._knowledge.say("second_look", reason=before, rival=name)
        return cell.model_copy(update={"key": False, "reason": reason.zh, "reason_en": reason.en})


def _by_finding(arguments: Iterable[Argument]) -> dict[str, list[Argument]]:
    grouped = defaultdict(list)
    for argument in arguments:
        grouped[argument.finding].append(argument)
    return grouped


def _total(groups: Iterable[list[Argument]]) -> float:
    return sum(argument.weight for group in groups for argument in group)


def _cells(
    groups: Iterable[list[Argument]],
    verdict: Literal["support", "oppose"],
    weight: float,
    may_be_key: bool,
) -> Iterable[Cell]:
    """A cell for each finding, with its share of `weight`."""
    groups = list(groups)
    total = _total(groups)
    for arguments in groups if total else ():
        reason = join((argument.reason for argument in arguments), "；", "; ")
        yield Cell(
            finding=arguments[0].finding,
            verdict=verdict,
            weight=round(weight * _total([arguments]) / total, 3),
            key=may_be_key and any(argument.key for argument in arguments),
            reason=reason.zh,
            reason_en=reason.en,
            entry=max(arguments, key=lambda argument: argument.weight).entry,
        )
