"""Fills the matrix from the pack alone."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from agent.differentiation.arguments import Advocate, Argument
from agent.differentiation.claims import claim_of
from agent.differentiation.confidence import lead
from agent.differentiation.force import force
from agent.differentiation.plausibility import Plausibility
from agent.differentiation.records import Case, Cell, Row, Verdicts
from agent.differentiation.workup import Claim, Knowledge, Workup
from knowledge.loader import Pack
from knowledge.messages import Text, join

#: However many signs oppose a row, they weigh at most this many times its force.
_MOST_OPPOSITION = 1.25
#: A row with this share of the top score is a real rival, and survives a second look.
_CLOSE = 0.75
_LEAD = 0.4
#: A finding with a smaller share of the support gets no cell, unless it is key.
_NEGLIGIBLE = 0.02
#: Reasons recur from case to case, and are the pack's words.
_REASONS_KEPT = 4096


class KnowledgeJudge:
    def __init__(self, pack: Pack, knowledge: Knowledge | None = None) -> None:
        self._knowledge = knowledge or Knowledge(pack)
        self._plausibility = Plausibility(self._knowledge)

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        workup = self._knowledge.work_up(case)
        if earlier:
            return Verdicts(cells=self._second_look(earlier, workup))
        claims = {name: claim_of(name, workup, self._knowledge) for name in candidates}
        factors = self._plausibility.factors(claims, workup)
        return Verdicts(
            cells={name: self._cells(claims[name], factors[name], workup) for name in claims}
        )

    def _cells(self, claim: Claim, factor: float, workup: Workup) -> tuple[Cell, ...]:
        advocate = Advocate(claim, workup, self._knowledge)
        support = factor * force(claim, workup, self._knowledge.tuning)
        supporting = _by_finding(advocate.supporting())
        # What one part of a combined syndrome explains is not held against the other part.
        opposing = _by_finding(
            each for each in advocate.opposing() if each.finding not in supporting
        )
        against = sum(each.weight for each in opposing.values())
        loss = _MOST_OPPOSITION * (1 - math.exp(-against / _MOST_OPPOSITION))
        floor = _NEGLIGIBLE * sum(each.weight for each in supporting.values())
        telling = [each for each in supporting.values() if each.key or each.weight > floor]
        cells = _cells(telling, "support", support) + _cells(
            opposing.values(), "oppose", support * loss
        )
        doubt = advocate.doubt()
        return _doubted(cells, doubt) if doubt else cells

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
                cells[row.candidate] = _doubted(row.cells, doubt)
        return cells


def _by_finding(arguments: Iterable[Argument]) -> dict[str, Argument]:
    """One argument a finding: the weights added, the weightiest reason first."""
    grouped = defaultdict(list)
    for argument in sorted(arguments, key=attrgetter("weight"), reverse=True):
        grouped[argument.finding].append(argument)
    return {finding: _merged(group) for finding, group in grouped.items()}


def _merged(arguments: Sequence[Argument]) -> Argument:
    if len(arguments) == 1:
        return arguments[0]
    findings, weights, keys, reasons, entries = zip(*arguments, strict=True)
    return Argument(findings[0], sum(weights), any(keys), _joined(reasons), entries[0])


@lru_cache(_REASONS_KEPT)
def _joined(reasons: tuple[Text, ...]) -> Text:
    return join(dict.fromkeys(reasons), "；", "; ")


def _cells(
    arguments: Collection[Argument], verdict: Literal["support", "oppose"], weight: float
) -> tuple[Cell, ...]:
    """A cell for each argument, heaviest first, with its share of `weight`."""
    total = sum(argument.weight for argument in arguments)
    return tuple(
        Cell(
            finding=argument.finding,
            verdict=verdict,
            weight=round(weight * argument.weight / total, 3),
            key=argument.key,
            reason=argument.reason.zh,
            reason_en=argument.reason.en,
            entry=argument.entry,
        )
        for argument in sorted(arguments, key=attrgetter("weight"), reverse=True)
        if argument.weight
    )


def _doubted(cells: Sequence[Cell], doubt: Text) -> tuple[Cell, ...]:
    """The cells with none key. The first says why."""
    plain = [cell.model_copy(update={"key": False}) if cell.key else cell for cell in cells]
    first = [
        cell.model_copy(update={"doubt": doubt.zh, "doubt_en": doubt.en}) for cell in plain[:1]
    ]
    return (*first, *plain[1:])
