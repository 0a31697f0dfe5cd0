"""Arranges one case of a benchmark run for the templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agent.differentiation.records import Differentiation
from evaluation.bench.report import Line
from knowledge.reader.records import Finding
from ui.page.views import GridRow, columns_of, grid_of


@dataclass(frozen=True)
class MatrixView:
    """What `matrix.html` needs. Nothing can be chosen in it, as in a visit that has ended."""

    diagnosis: Differentiation
    columns: list[Finding]
    grid: list[GridRow]
    ended: bool = True
    last_scores: None = None


@dataclass(frozen=True)
class CaseView:
    case: Any
    #: By arm and repetition.
    outcomes: Sequence[tuple[tuple[str, int], Any]]
    #: The case's lines of the report.
    lines: list[Line]

    @staticmethod
    def matrix(result: Differentiation, findings: Sequence[Finding]) -> MatrixView:
        columns = columns_of(result, findings)
        return MatrixView(result, columns, grid_of(result, columns))
