"""From a case to a conclusion, its treatments and the next questions."""

from collections.abc import Collection, Sequence

from agent.differentiation.briefing import Briefing, briefing
from agent.differentiation.candidates import rivals
from agent.differentiation.chain import causal_chain
from agent.differentiation.confidence import confidence
from agent.differentiation.judge import Judge
from agent.differentiation.knowledge_judge import KnowledgeJudge
from agent.differentiation.protocol import decide, replay
from agent.differentiation.questions import questions
from agent.differentiation.records import (
    Case,
    Decision,
    Differentiation,
    Question,
    Row,
    Selection,
    Treatment,
    Verdicts,
)
from agent.differentiation.selection import selection_for
from agent.differentiation.theory import anchored
from agent.differentiation.treatments import Prescriber
from agent.differentiation.workup import Knowledge, Workup
from knowledge.loader import Pack
from knowledge.schema.judging import Statistics, Tuning

_NEAR_MISSES = 4


class Differentiator:
    def __init__(
        self,
        pack: Pack,
        judge: Judge | None = None,
        kappa: float = 0.5,
        anchor: Statistics | None = None,
        tuning: Tuning | None = None,
    ) -> None:
        """`anchor` and `tuning` replace the pack's, as a clinic's own statistics may."""
        self._knowledge = Knowledge(pack, anchor, tuning)
        self._judge = judge or KnowledgeJudge(pack, self._knowledge)
        self._kappa = kappa

    def candidates(self, case: Case) -> tuple[str, ...]:
        """The rows of the matrix: those given, or else the case's real rivals."""
        if case.candidates:
            return tuple(dict.fromkeys(case.candidates))
        found = case.retrieved or rivals(self._knowledge.work_up(case), self._knowledge)
        wanted = {self._knowledge.syndrome_name(name) for name in case.also}
        return tuple(dict.fromkeys((*case.also, *(name for name in found if name not in wanted))))

    @property
    def knowledge(self) -> Knowledge:
        return self._knowledge

    def differentiate(self, case: Case, judge: Judge | None = None) -> Differentiation:
        """`judge` fills the cells of this one case, in place of the usual judge."""
        judge = judge or self._judge
        workup, candidates = self._knowledge.work_up(case), self.candidates(case)
        verdicts = judge.verdicts(case, candidates) if candidates else Verdicts(cells={})
        selection = selection_for(case, verdicts, self._knowledge.tuning, self._kappa)
        decision = self._decide(candidates, verdicts, workup, selection)
        reexamined = bool(decision.conclusion) and not decision.licensed
        if reexamined:
            verdicts = judge.verdicts(case, candidates, decision.matrix)
            selection = selection_for(case, verdicts, self._knowledge.tuning, self._kappa)
            decision = self._decide(candidates, verdicts, workup, selection)
        concluded = [row for row in decision.matrix if row.candidate in decision.conclusion]
        return Differentiation(
            **dict(decision),
            diseases=tuple(workup.diseases),
            chain=causal_chain(concluded, workup, self._knowledge),
            confidence=confidence(decision, workup, self._knowledge),
            reexamined=reexamined,
            selection=selection,
            judge=verdicts.judge,
            degraded=verdicts.degraded,
        )

    def replay(self, matrix: Sequence[Row], selection: Selection) -> Decision:
        return replay(matrix, selection, self._knowledge.say)

    def treatments(
        self, case: Case, differentiation: Differentiation, chosen: Sequence[str] = ()
    ) -> list[Treatment]:
        """Best first. `chosen` is the clinician's own syndrome, which replaces the conclusion."""
        workup = self._knowledge.work_up(case)
        prescriber = Prescriber(workup, self._knowledge)
        if chosen:
            return prescriber.treatments(chosen, {})
        return prescriber.treatments(
            differentiation.conclusion, _near_misses(differentiation, workup)
        )

    def skill_points(self, case: Case, syndromes: Sequence[str]) -> dict[str, list[str]]:
        """By syndrome, the acupoints that the routed skills add for its elements."""
        skills, elements_of = self._knowledge.work_up(case).skills, self._knowledge.elements_of
        return {
            syndrome: [
                point
                for skill in skills
                for element in elements_of(syndrome)
                for point in skill.points.get(element, ())
            ]
            for syndrome in syndromes
        }

    def questions(
        self, case: Case, differentiation: Differentiation, asked: Collection[str], limit: int = 2
    ) -> list[Question]:
        """`asked` holds the terms of the earlier questions."""
        workup = self._knowledge.work_up(case)
        return questions(differentiation, workup, self._knowledge, asked, limit)

    def briefing(self, case: Case, candidates: Sequence[str]) -> Briefing:
        return briefing(candidates, self._knowledge.work_up(case), self._knowledge)

    def _decide(
        self, candidates: Sequence[str], verdicts: Verdicts, workup: Workup, selection: Selection
    ) -> Decision:
        cells = {
            name: anchored(name, verdicts.cells.get(name, ()), workup, self._knowledge)
            for name in candidates
        }
        return decide(cells, selection, self._knowledge.say)


def _near_misses(decision: Decision, workup: Workup) -> dict[str, float]:
    """The other rows that still stand, each with its score as a share of the top one's.

    Every syndrome of a disease explains its complaint, so a rival must explain something more.
    """
    standing = [row for row in decision.matrix if row.compatible]
    complaint = {*next(iter(workup.complaints.values()), ())}
    rivals = [row for row in standing[1:] if not complaint.issuperset(row.support)]
    return {row.candidate: row.score / standing[0].score for row in rivals[:_NEAR_MISSES]}
