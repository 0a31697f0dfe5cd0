"""Everything that the model does for one case or turn, within one time limit."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from agent.aide import Aide, Kind
from agent.diagnosis import Diagnosis
from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case, Differentiation, Treatment
from agent.model import floor, rereading, talk
from agent.model.client import Client
from agent.model.judge import Approach
from agent.model.planning import ModelPlanner
from agent.model.records import Judged
from agent.model.session import Session
from agent.model.signals import ModelError
from agent.model.watch import Watch
from knowledge.library.records import Answer
from knowledge.messages import Text
from knowledge.reader.records import Reading

if TYPE_CHECKING:
    from agent.assistant import Assistant

T = TypeVar("T")

_MOST_PLANS = 3


class ModelAide(Aide):
    def __init__(self, assistant: "Assistant", client: Client, watch: Watch | None) -> None:
        self._assistant = assistant
        self._client = client
        self._session = Session(client, watch=watch)
        self._mode = client.mode
        #: Why the model is not called at all. One that may not judge does no other work either.
        self._unused: Text | None = None
        if self._mode == "knowledge":
            cause = "switched_off" if client.settings.model_mode else "no_vote"
            self._unused = client.say(f"unused.{cause}")

    def stand_aside(self) -> None:
        self._unused = self._unused or self._client.say("unused.emergency")

    def conceal(self, *names: str) -> None:
        self._session.names.update(filter(None, names))

    def read(self, text: str, reading: Reading, turn: int = 1) -> Reading:
        reader = self._assistant.reader
        return self._tried(
            lambda: rereading.completed(self._session, reader, text, reading, turn), reading
        )

    def triage(self, text: str) -> Kind:
        usual = super().triage(text)
        return self._tried(lambda: talk.triage(self._session, text), usual)

    def differentiate(
        self, differentiator: Differentiator, case: Case, earlier: Diagnosis | None = None
    ) -> Differentiation:
        if earlier and earlier.knowledge == self._client.pack.version and _holds(earlier, case):
            return Judged(**{name: getattr(earlier, name) for name in Judged.model_fields})
        if self._unused:
            return floor.degraded(differentiator.differentiate(case), self._unused)
        return floor.differentiate(differentiator, self._session, case, Approach(self._mode))

    def plan(self, case: Case, diagnosis: Diagnosis, treatments: list[Treatment]) -> Diagnosis:
        wanted = self._client.settings.model_plans or not diagnosis.plans
        if not wanted or diagnosis.judge == "knowledge" or not diagnosis.treated:
            return diagnosis
        planner = ModelPlanner(self._session, self._assistant, case, diagnosis, treatments)
        plans = diagnosis.plans
        if own := self._tried(planner.plan, None):
            plans = (own, *(plan for plan in plans if plan.formula != own.formula))[:_MOST_PLANS]
        report = self._session.report(self._mode, diagnosis.model)
        return diagnosis.model_copy(update={"plans": plans, "model": report})

    def explain(self, question: str, diagnosis: Diagnosis) -> Text | None:
        return self._tried(lambda: talk.explain(self._session, question, diagnosis), None)

    def answer(self, question: str, answer: Answer) -> Answer:
        # A name that is one slip away from the pack's is better corrected than answered.
        if answer.found or answer.suggestions:
            return answer
        checker = self._assistant.checker
        return self._tried(lambda: talk.answer(self._session, checker, question, answer), answer)

    def events(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for reply in self._session.replies:
            yield "model_call", reply.model_dump(exclude={"logprobs"})
        for call in self._session.tool_calls:
            yield "tool_call", call.model_dump()
        for signal in self._session.signals:
            yield "model_signal", signal.model_dump()

    def _tried(self, work: Callable[[], T], otherwise: T) -> T:
        if self._unused:
            return otherwise
        try:
            with self._session.contained():
                return work()
        except ModelError:
            return otherwise


def _holds(earlier: Diagnosis, case: Case) -> bool:
    """A model that was asked again on the same evidence would take long, and might waver."""
    return (
        earlier.judge != "knowledge"
        and (earlier.findings, earlier.facts) == (case.findings, case.facts)
        and {row.candidate for row in earlier.matrix}.issuperset(case.also)
        and case.disease in (None, *earlier.diseases[:1])
    )
