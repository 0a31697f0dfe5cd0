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
        workup = self._knowledge.work_up(case)
        if earlier:
            return Verdicts(cells=self._second_look(earlier, workup))
        return Verdicts(cells={name: self._cells(name, workup) for name in candidates})

    def _cells(self, candidate: str, workup: Workup) -> tuple[Cell, ...]:
        weighing = Weighing(claim_of(candidate, workup, self._knowledge), workup, self._knowledge)
        force = weighing.force()
        supporting = _by_finding(weighing.supporting())
        # What one part of a combined syndrome explains is not held against the other part.
        opposing = _by_finding(a for a in weighing.opposing() if a.finding not in supporting)
        loss = _MOST_OPPOSITION * (1 - math.exp(-_total(opposing.values()) / _MOST_OPPOSITION))
        cells = [
            *_cells(supporting.values(), "support", force, weighing.doubt()),
            *_cells(opposing.values(), "oppose", force * loss, None),
        ]
        return tuple(sorted(cells, key=lambda cell: (cell.verdict != "support", -cell.weight)))

    def _second_look(self, matrix: Sequence[Row], workup: Workup) -> dict[str, tuple[Cell, ...]]:
        """Explaining away: a clearly weaker row that was passed over keeps no key evidence."""
        cells = {row.candidate: row.cells for row in matrix}
        standing = [row for row in matrix if row.compatible]
        if not standing or workup.evidence.is_thin:
            return cells
        best = standing[0]
        doubt = self._knowledge.say("second_look", rival=self._knowledge.label(best.candidate))
        for row in standing[1:]:
            if row.note and row.score < _CLOSE * best.score:
                cells[row.candidate] = tuple(_doubted(c, doubt) if c.key else c for c in row.cells)
        return cells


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
    doubt: Text | None,
) -> Iterable[Cell]:
    """A cell for each finding, with its share of `weight`."""
    groups = list(groups)
    total = _total(groups)
    for arguments in groups if total else ():
        reason = join((argument.reason for argument in arguments), "；", "; ")
        cell = Cell(
            finding=arguments[0].finding,
            verdict=verdict,
            weight=round(weight * _total([arguments]) / total, 3),
            key=any(argument.key for argument in arguments),
            reason=reason.zh,
            reason_en=reason.en,
            entry=max(arguments, key=lambda argument: argument.weight).entry,
        )
        yield _doubted(cell, doubt) if doubt else cell


def _doubted(cell: Cell, doubt: Text) -> Cell:
    return cell.model_copy(update={"key": False, "doubt": doubt.zh, "doubt_en": doubt.en})
