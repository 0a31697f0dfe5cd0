"""From a case to a conclusion, its treatments and the next questions."""

from collections.abc import Collection, Sequence

from agent.differentiation.chain import causal_chain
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
)
from agent.differentiation.retrieval import Index
from agent.differentiation.treatments import treatments
from agent.differentiation.workup import Knowledge
from knowledge.loader import Pack


class Differentiator:
    def __init__(self, pack: Pack, judge: Judge | None = None, kappa: float = 0.5) -> None:
        self._knowledge = Knowledge(pack)
        self._judge = judge or KnowledgeJudge(pack, self._knowledge)
        self._index = Index(pack)
        self._kappa = kappa

    def candidates(self, case: Case) -> tuple[str, ...]:
        """The rows of the matrix: those given, or else the case's real rivals."""
        if case.candidates:
            return tuple(dict.fromkeys(case.candidates))
        return tuple(dict.fromkeys((*case.also, *(case.retrieved or self._retrieve(case)))))

    def differentiate(self, case: Case) -> Differentiation:
        candidates = self.candidates(case)
        selection = Selection(kappa=self._kappa)
        verdicts = self._judge.verdicts(case, candidates)
        decision = decide(verdicts.cells, selection, self._knowledge.say)
        reexamined = bool(decision.conclusion) and not decision.licensed
        if reexamined:
            verdicts = self._judge.verdicts(case, candidates, decision.matrix)
            decision = decide(verdicts.cells, selection, self._knowledge.say)
        workup = self._knowledge.work_up(case)
        concluded = [row for row in decision.matrix if row.candidate in decision.conclusion]
        return Differentiation(
            **dict(decision),
            diseases=tuple(workup.diseases),
            chain=causal_chain(concluded, workup, self._knowledge),
            confidence=min(1.0, concluded[0].score / 3) if concluded else 0.0,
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
        syndromes = chosen or differentiation.conclusion
        return treatments(syndromes, self._knowledge.work_up(case), self._knowledge)

    def questions(
        self, case: Case, differentiation: Differentiation, asked: Collection[str], limit: int = 2
    ) -> list[Question]:
        """`asked` holds the terms of the earlier questions."""
        workup = self._knowledge.work_up(case)
        return questions(differentiation.matrix, workup, self._knowledge, asked, limit)

    def _retrieve(self, case: Case) -> list[str]:
        workup = self._knowledge.work_up(case)
        standards = self._knowledge.standards
        found = [standards.all[n] for n in self._index.search(workup.evidence.terms, 30)]
        found += [s for name in workup.diseases for s in standards.by_disease.get(name, ())]
        found.sort(key=lambda s: -s.profile.fit(workup.evidence) * (1.3 if s.disease else 1))
        return list(dict.fromkeys(standard.syndrome for standard in found))[:10]
