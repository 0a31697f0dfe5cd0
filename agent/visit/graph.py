"""The LangGraph graph that runs one turn. The store, not a checkpointer, holds the visit."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command
from langsmith import tracing_context

from agent.visit.nodes import DONE, collecting, deciding, explaining, prescribing, screening, triage
from agent.visit.work import Work
from knowledge.errors import InputError

Step = Callable[[Work], str]

#: Each step, and the steps that may follow it. Any may also end the turn.
STEPS: dict[Step, tuple[str, ...]] = {
    screening.screen: ("triage",),
    triage.triage: ("retrieve", "read"),
    triage.retrieve: (),
    collecting.read: ("ask", "hypothesise", "explain", "plan", "prescribe"),
    collecting.ask: ("hypothesise",),
    deciding.hypothesise: ("falsify",),
    deciding.falsify: ("plan", "withdraw"),
    explaining.explain: (),
    prescribing.plan: ("prescribe", "withdraw"),
    prescribing.withdraw: (),
    prescribing.prescribe: ("review",),
    prescribing.review: (),
}


class State(TypedDict):
    work: Work


def run_turn(work: Work) -> None:
    # A LANGSMITH_TRACING variable inherited from the shell would upload the patient's text.
    with tracing_context(enabled=False):
        graph().invoke({"work": work}, {"recursion_limit": len(STEPS) + 1})
    # Every turn ends so, whichever step was its last.
    prescribing.check_pasted(work)
    screening.finish(work)


@cache
def graph() -> Any:
    builder = StateGraph(State)
    for step, following in STEPS.items():
        builder.add_node(step.__name__, _node(step), destinations=(*following, DONE))
    builder.add_edge(START, "screen")
    return builder.compile()


def _node(step: Step) -> Any:
    def run(state: State) -> Command[str]:
        work = state["work"]
        try:
            return Command(goto=step(work))
        except InputError as error:
            # A refusal is a reply like any other: the turn, and any alarm in it, is kept.
            work.lines.append(error.text)
            return Command(goto=DONE)

    return run
