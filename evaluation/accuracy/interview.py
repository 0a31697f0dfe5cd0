"""Simulated visits: start from the chief complaint, and answer questions from the full record."""

from collections.abc import Callable, Iterator

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.evidence import gather
from agent.differentiation.records import Case, Differentiation
from agent.differentiation.skills import build_skills, route
from evaluation.accuracy.sets import Item
from knowledge.loader import Pack
from knowledge.reader.lexicon import lexicon
from knowledge.reader.records import Finding

_CHECKPOINTS = (3, 6)

#: The term to ask about next, given the case so far, its result and the terms already asked.
Policy = Callable[[Case, Differentiation, list[str]], str | None]


class Interviewer:
    def __init__(self, pack: Pack, differentiator: Differentiator) -> None:
        self._lexicon = lexicon(pack)
        self._differentiator = differentiator
        general = route(pack.compiled(build_skills), set(), None, ())
        self._ten_questions = [term for skill in general for term in skill.questions]

    def score(self, item: Item, record: Case) -> dict[str, float]:
        """Whether the first answer is right after each number of questions, by each policy."""
        scores = {"whole record": self._is_right(item, record)}
        for name, policy in (("gain", self._by_gain), ("fixed order", self._in_fixed_order)):
            for count, case in enumerate(self._visit(record, policy)):
                if count in _CHECKPOINTS:
                    scores[f"{count} by {name}"] = self._is_right(item, case)
        for count in _CHECKPOINTS:
            lead = scores[f"{count} by gain"] - scores[f"{count} by fixed order"]
            scores[f"{count} difference"] = lead
        return scores

    def _visit(self, record: Case, policy: Policy) -> Iterator[Case]:
        clues = gather(record.findings, self._lexicon).clues
        complaint = {clue.finding for clue in clues if clue.rank == 0}
        opening = tuple(finding for finding in record.findings if finding.id in complaint)
        case = record.model_copy(update={"findings": opening, "text": ""})
        asked: list[str] = []
        yield case
        for _ in range(max(_CHECKPOINTS)):
            if term := policy(case, self._differentiator.differentiate(case), asked):
                asked.append(term)
                has = any(term in clue.implied for clue in clues)
                answer = Finding(
                    id=f"{len(asked) + 1}.1",
                    text=term,
                    term=term,
                    turn=len(asked) + 1,
                    span=None,
                    # The patient has only what the record says.
                    status="present" if has else "denied",
                )
                case = case.model_copy(update={"findings": (*case.findings, answer)})
            yield case

    def _by_gain(self, case: Case, result: Differentiation, asked: list[str]) -> str | None:
        questions = self._differentiator.questions(case, result, asked, limit=1)
        return questions[0].term if questions else None

    def _in_fixed_order(self, case: Case, _: Differentiation, asked: list[str]) -> str | None:
        known = {*gather(case.findings, self._lexicon).terms, *asked}
        return next((term for term in self._ten_questions if term not in known), None)

    def _is_right(self, item: Item, case: Case) -> float:
        result = self._differentiator.differentiate(case)
        if item.asks == "formula":
            first = [t.formulas[0] for t in self._differentiator.treatments(case, result)[:1]]
        else:
            first = list(result.conclusion[:1])
        return float(not item.answers.isdisjoint(first))
