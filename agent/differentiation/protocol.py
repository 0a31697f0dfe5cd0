"""The rules that turn cells into a conclusion. They are pure, and the same for every judge."""

import math
from collections.abc import Iterable, Mapping, Sequence

from agent.differentiation.expectation import Expectation
from agent.differentiation.records import Cell, Decision, Row, Selection
from knowledge.messages import Catalogue, Text, join

_SIGN = {"support": 1, "oppose": -1, "irrelevant": 0}


def decide(cells: Mapping[str, Sequence[Cell]], selection: Selection, say: Catalogue) -> Decision:
    rows = sorted(
        (_aggregate(candidate, its_cells, say) for candidate, its_cells in cells.items()),
        key=lambda row: (-row.score, row.candidate),
    )
    fallen = sum(not row.compatible for row in rows)
    concluded, passed_over = _select(rows, selection, say)
    conclusion = tuple(row.candidate for row in concluded)
    return Decision(
        matrix=tuple(_noted(row, passed_over.get(row.candidate)) for row in rows),
        licensed=bool(concluded) and fallen >= selection.kappa * len(rows),
        conclusion=conclusion,
        final_line=final_line(conclusion),
    )


def replay(matrix: Iterable[Row], selection: Selection, say: Catalogue) -> Decision:
    """Decide again from a stored matrix, trusting nothing in it but the cells."""
    return decide({row.candidate: row.cells for row in matrix}, selection, say)


def final_line(conclusion: Iterable[str]) -> str:
    return f"[Final Syndrome]: {';'.join(conclusion)}"


def score(cells: Iterable[Cell]) -> float:
    return round(math.fsum([_SIGN[cell.verdict] * cell.weight for cell in cells]), 6)


def belief(rows: Sequence[Row], selection: Selection) -> dict[str, float]:
    """Shares that sum to 1, for each row with a positive score."""
    top = max((row.score for row in rows), default=0.0)
    powers = {
        r.candidate: math.pow(r.score / top, selection.sharpness) for r in rows if r.score > 0
    }
    total = math.fsum(powers.values())
    return {name: power / total for name, power in powers.items()}


def _aggregate(candidate: str, cells: Sequence[Cell], say: Catalogue) -> Row:
    total = score(cells)
    supporting = [cell for cell in cells if cell.verdict == "support"]
    fault = None
    if not supporting:
        fault = say("no_evidence")
    elif total <= 0:
        fault = say("outweighed")
    elif not any(cell.key for cell in supporting):
        doubts = (Text(c.doubt, c.doubt_en or c.doubt) for c in supporting if c.doubt)
        fault = next(doubts, say("no_key"))
    return Row(
        candidate=candidate,
        score=total,
        compatible=fault is None,
        cells=tuple(cells),
        note=fault.zh if fault else None,
        note_en=fault.en if fault else None,
    )


def _noted(row: Row, note: Text | None) -> Row:
    return row.model_copy(update={"note": note.zh, "note_en": note.en}) if note else row


def _select(
    rows: Sequence[Row], selection: Selection, say: Catalogue
) -> tuple[list[Row], dict[str, Text]]:
    """The top row, each further one that is worth naming, and why the others are not."""
    standing = [row for row in rows if row.compatible]
    concluded = standing[:1]
    passed_over = {}
    expectation = Expectation(rows, selection) if selection.answers and standing[1:] else None
    for row in standing[1:]:
        bar = selection.cutoff * concluded[0].score
        if row.score < bar or (expectation and not expectation.rises(concluded, row)):
            passed_over[row.candidate] = say("weaker", rival=concluded[0].candidate)
        elif _unexplained(row, concluded) < selection.fresh:
            rivals = join(rival.candidate for rival in concluded)
            passed_over[row.candidate] = say("explained", rivals=rivals)
        elif len(concluded) >= selection.limit:
            passed_over[row.candidate] = say("enough", limit=selection.limit)
        else:
            concluded.append(row)
    return concluded, passed_over


def _unexplained(row: Row, concluded: Sequence[Row]) -> int:
    """How many of the row's key findings support no concluded row."""
    explained = {finding for other in concluded for finding in other.support}
    key = (cell for cell in row.cells if cell.verdict == "support" and cell.key)
    return sum(cell.finding not in explained for cell in key)
