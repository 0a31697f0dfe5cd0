"""Arranges a visit's record for the templates. Nothing is judged here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from agent.accounts.records import LOCAL_USER
from agent.assistant import Assistant
from agent.curation.cases import SimilarCase
from agent.differentiation.records import Cell, Decision, Row
from agent.lifecycle import ENDED, Phase
from agent.planning.signing import plain_text
from agent.visit.evidence import Part, missing
from agent.visit.patient import Patient
from agent.visit.records import Exchange, Turn, Visit
from knowledge.errors import BianzhengError
from knowledge.library.english import English
from knowledge.messages import Language
from knowledge.reader.records import Finding, Reading
from safety.prescription.records import Review
from ui.catalogue import worded
from ui.plain import PlainText

STEPS = (Phase.COLLECT, Phase.DIAGNOSE, Phase.PLAN, Phase.PRESCRIBE, Phase.REVIEW, Phase.FOLLOWUP)

Standing = Literal["concluded", "compatible", "fallen"]


@dataclass(frozen=True)
class GridRow:
    row: Row
    standing: Standing
    #: One for each column; None where the finding is irrelevant.
    cells: list[Cell | None]


@dataclass(frozen=True)
class Rival:
    syndrome: str
    #: The finding that most sets the conclusion apart from it.
    finding: Finding | None


class VisitView:
    def __init__(
        self, assistant: Assistant, visit: Visit, last: Turn | Exchange | None, language: Language
    ) -> None:
        self._assistant = assistant
        self._last = last
        self._language = language
        self.visit = visit
        self.diagnosis = visit.diagnosis
        self.ended = visit.phase in ENDED
        self.steps = (*STEPS, visit.phase if self.ended else Phase.COMPLETED)
        self.findings = {finding.id: finding for finding in visit.reading.findings}
        self.last_scores = visit.last.scores if visit.last else {}
        self.plain = PlainText(assistant, language)

    @cached_property
    def similar(self) -> list[SimilarCase]:
        try:
            return self._assistant.casebook.similar(self.visit.reading.findings)
        except BianzhengError:
            # A damaged library must not stop a consultation. Its own tab reports it.
            return []

    @property
    def out_of_stock(self) -> frozenset[str]:
        return self._assistant.pack.out_of_stock

    @property
    def blank(self) -> bool:
        visit = self.visit
        known = visit.reading != Reading() or visit.patient != Patient()
        return not (known or self.diagnosis or visit.screening.urgent or self.pasted)

    @property
    def missing(self) -> list[Part]:
        return missing(self._assistant.pack, self.visit.reading)

    @property
    def settled(self) -> bool:
        assert self.diagnosis is not None
        return self.diagnosis.settled(self._assistant.settings.confidence)

    @property
    def principle(self) -> str:
        """That of the plan in use, or before there is one, the main syndrome's own."""
        assert self.diagnosis is not None
        standards = map(self._assistant.pack.syndromes.find, self.diagnosis.treated[:1])
        source = self.visit.plan or next(iter(self.diagnosis.plans), None) or next(standards, None)
        return worded(source, "principle", self._language) if source else ""

    @property
    def pasted(self) -> Review | None:
        """The check of a prescription that the last message held."""
        return self._last.review if self._last and self._last.pasted else None

    @property
    def herb_list(self) -> str:
        assert self.visit.prescription is not None
        return plain_text(self._assistant.pack, self.visit.prescription, self._language)

    @property
    def usual_signer(self) -> str | None:
        """What to put in the signer's box; None where the account names the signer."""
        return self._assistant.settings.physician if self.visit.owner == LOCAL_USER else None

    def added_for(self, cause: str) -> str:
        """What an acupoint is added for: a syndrome, or else a sign."""
        if self._assistant.pack.syndromes.find(cause):
            return self._assistant.labels("syndromes", cause)[self._language]
        return English(self._assistant.pack).complaint(cause)[self._language]

    def chips(self, folded: bool) -> list[Finding]:
        """A template's normal findings are folded away. What is present comes first."""
        distinct = {(each.term, each.status, each.site): each for each in self.findings.values()}
        shown = (finding for finding in distinct.values() if finding.routine == folded)
        return sorted(shown, key=lambda finding: finding.status != "present")

    @cached_property
    def columns(self) -> list[Finding]:
        assert self.diagnosis is not None
        return columns_of(self.diagnosis, self.diagnosis.findings)

    @cached_property
    def grid(self) -> list[GridRow]:
        assert self.diagnosis is not None
        return grid_of(self.diagnosis, self.columns)

    @cached_property
    def rival(self) -> Rival | None:
        """The runner-up."""
        grid = self.grid
        top = next((each for each in grid if each.standing == "concluded"), None)
        second = next((each for each in grid if each.standing != "concluded"), None)
        if top is None or second is None:
            return None
        leads = list(map(_lead, top.cells, second.cells))
        best = max(leads, default=0)
        return Rival(second.row.candidate, self.columns[leads.index(best)] if best > 0 else None)


def columns_of(decision: Decision, findings: Sequence[Finding]) -> list[Finding]:
    """The findings that bear on some row."""
    judged = {finding for row in decision.matrix for finding in _judged(row)}
    return [finding for finding in findings if finding.id in judged]


def grid_of(decision: Decision, columns: Sequence[Finding]) -> list[GridRow]:
    rows = []
    for row in decision.matrix:
        standing: Standing = "compatible" if row.compatible else "fallen"
        if row.candidate in decision.conclusion:
            standing = "concluded"
        cells = _judged(row)
        rows.append(GridRow(row, standing, [cells.get(column.id) for column in columns]))
    return rows


def _judged(row: Row) -> dict[str, Cell]:
    return {cell.finding: cell for cell in row.cells if cell.verdict != "irrelevant"}


def _lead(ours: Cell | None, theirs: Cell | None) -> float:
    """A finding sets rows apart if it opposes theirs, or is key to ours and nothing to theirs."""
    apart = _signed(theirs) < 0 or (theirs is None and ours is not None and ours.key)
    return _signed(ours) - _signed(theirs) if apart else 0


def _signed(cell: Cell | None) -> float:
    return 0 if cell is None else cell.weight if cell.verdict == "support" else -cell.weight
