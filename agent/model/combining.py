"""One matrix from the cells of two judges, each with an equal say."""

from collections import defaultdict
from collections.abc import Sequence

from agent.differentiation.knowledge_judge import KnowledgeJudge
from agent.differentiation.protocol import score
from agent.differentiation.records import Case, Cell, Row, Verdicts
from agent.differentiation.workup import Knowledge
from agent.model.sheet import Cells
from knowledge.messages import Text, join


class JointJudge:
    """The knowledge judge, together with cells that a model has already given."""

    def __init__(self, knowledge: Knowledge, cells: Cells) -> None:
        self._own = KnowledgeJudge(knowledge.pack, knowledge)
        self._cells = cells

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        own = self._own.verdicts(case, candidates).cells
        return Verdicts(cells=_combined(own, self._cells), judge="both")


def _combined(*judged: Cells) -> Cells:
    """Each judge's weights are scaled so that its best row scores an equal share of 1."""
    votes: dict[str, dict[str, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for cells in judged:
        best = max(map(score, cells.values()), default=0)
        scale = 1 / len(judged) / (best if best > 0 else 1)
        for candidate, row in cells.items():
            for cell in row:
                scaled = cell.model_copy(update={"weight": cell.weight * scale})
                votes[candidate][cell.finding].append(scaled)
    return {candidate: tuple(map(_net, row.values())) for candidate, row in votes.items()}


def _net(cells: Sequence[Cell]) -> Cell:
    """Where they disagree, the heavier verdict stands by the difference. Both reasons show."""
    net = round(score(cells), 3)
    reason = join((Text(cell.reason, cell.reason_en) for cell in cells), "；", "; ")
    return Cell(
        finding=cells[0].finding,
        verdict="support" if net > 0 else "oppose" if net < 0 else "irrelevant",
        weight=abs(net),
        key=net > 0 and any(cell.key for cell in cells),
        reason=reason.zh,
        reason_en=reason.en,
        entry=next((cell.entry for cell in cells if cell.entry), None),
    )
