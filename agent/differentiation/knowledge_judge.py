"""Fills the matrix from the pack alone."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent.differentiation.protocol import support
from agent.differentiation.records import Case, Cell, Row, Verdicts
from agent.differentiation.standards import Standard
from agent.differentiation.workup import Knowledge, Workup
from knowledge.loader import Pack
from knowledge.messages import Text, join

#: On a second look, a row stands only with this share of the top row's score, or a sign of its own.
_CLOSE = 0.8


@dataclass(frozen=True, slots=True)
class Argument:
    """One thing that the pack says about one finding under one candidate."""

    finding: str
    #: Negative when it opposes.
    weight: float
    key: bool
    reason: Text
    entry: str


class KnowledgeJudge:
    def __init__(self, pack: Pack, knowledge: Knowledge | None = None) -> None:
        self._knowledge = knowledge or Knowledge(pack)

    def verdicts(
        self, case: Case, candidates: Sequence[str], earlier: Sequence[Row] = ()
    ) -> Verdicts:
        if earlier:
            return Verdicts(cells={row.candidate: _second_look(row, earlier) for row in earlier})
        workup = self._knowledge.work_up(case)
        return Verdicts(cells={name: self._cells(name, workup) for name in candidates})

    def _cells(self, candidate: str, workup: Workup) -> tuple[Cell, ...]:
        arguments = defaultdict(list)
        for argument in (
            *self._by_standard(candidate, workup),
            *self._by_elements(candidate, workup),
        ):
            arguments[argument.finding].append(argument)
        return tuple(map(_cell, arguments.values()))

    def _by_standard(self, candidate: str, workup: Workup) -> Iterator[Argument]:
        standards = self._knowledge.standards_of(candidate, workup)
        if not standards:
            return
        standard = max(standards, key=lambda s: _share(s, workup) * s.profile.fit(workup.evidence))
        scale = _share(standard, workup) / math.sqrt(standard.profile.full)
        for clue, term, weight in standard.profile.matches(workup.evidence):
            key = term in standard.key
            name = Text(standard.syndrome, standard.syndrome)
            reason = self._knowledge.say("chief_sign" if key else "sign", standard=name)
            yield Argument(clue.finding, weight * scale, key, reason, standard.entry)

    def _by_elements(self, candidate: str, workup: Workup) -> Iterator[Argument]:
        names = self._knowledge.phrases.elements(candidate)
        for name in names:
            tally = workup.tallies[name]
            label = self._knowledge.elements[tally.element].label
            for finding, weight in tally.weights.items():
                reason = self._knowledge.say(
                    "points_to" if weight > 0 else "points_away", elements=label
                )
                share = weight * tally.damping / len(names)
                yield Argument(finding, share, finding in tally.key, reason, f"elements/{name}")


def _share(standard: Standard, workup: Workup) -> float:
    return 1 + 0.3 * workup.diseases.get(standard.disease or "", 0.0)


def _cell(arguments: list[Argument]) -> Cell:
    net = sum(argument.weight for argument in arguments)
    agreeing = [argument for argument in arguments if (argument.weight > 0) == (net > 0)]
    reason = join((argument.reason for argument in agreeing), "；", "; ")
    return Cell(
        finding=arguments[0].finding,
        verdict="support" if net > 0 else "oppose",
        weight=round(abs(net), 3),
        key=any(argument.key for argument in agreeing),
        reason=reason.zh,
        reason_en=reason.en,
        entry=max(agreeing, key=lambda argument: abs(argument.weight)).entry,
    )


def _second_look(row: Row, matrix: Sequence[Row]) -> tuple[Cell, ...]:
    """Explaining away: a finding is no longer key to a weak row if a better row explains it."""
    better = [other for other in matrix if other.compatible and other.score > row.score]
    if not better or row.score >= _CLOSE * better[0].score:
        return row.cells
    theirs = [support(other) for other in better]
    return tuple(
        cell.model_copy(update={"key": False})
        if cell.key and any(2 * weights.get(cell.finding, 0) >= cell.weight for weights in theirs)
        else cell
        for cell in row.cells
    )
