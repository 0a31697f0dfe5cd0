"""What a language model may add to one case or turn. This is the aide when there is none."""

from collections.abc import Iterator
from typing import Any, Literal

from agent.diagnosis import Diagnosis
from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case, Differentiation, Treatment
from knowledge.library.records import Answer
from knowledge.messages import Text
from knowledge.reader.records import Reading

Kind = Literal["consultation", "closing", "off_topic"]


class Aide:
    """Each method gives what stands without a model. `ModelAide` falls back on just that."""

    def stand_aside(self) -> None:
        """An emergency stands, so nothing may wait for a model."""

    def conceal(self, *names: str) -> None:
        """The patient goes by these, which a host outside must not see."""

    def read(self, text: str, reading: Reading, turn: int = 1) -> Reading:
        return reading

    def triage(self, text: str) -> Kind:
        """For a message in which the rules found nothing."""
        return "consultation"

    def differentiate(
        self, differentiator: Differentiator, case: Case, earlier: Diagnosis | None = None
    ) -> Differentiation:
        """`earlier` is the visit's diagnosis so far."""
        return differentiator.differentiate(case)

    def plan(self, case: Case, diagnosis: Diagnosis, treatments: list[Treatment]) -> Diagnosis:
        """`diagnosis` already holds the pack's plans."""
        return diagnosis

    def explain(self, question: str, diagnosis: Diagnosis) -> Text | None:
        return None

    def answer(self, question: str, answer: Answer) -> Answer:
        return answer

    def events(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """What was done, for the audit trail."""
        yield from ()
