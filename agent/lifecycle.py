"""The nine phases of a visit: the one table of moves and their guards."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, Literal

from transitions import Machine

from knowledge.errors import BianzhengError
from knowledge.record import Record


class Phase(StrEnum):
    INIT = "INIT"
    COLLECT = "COLLECT"
    DIAGNOSE = "DIAGNOSE"
    PLAN = "PLAN"
    PRESCRIBE = "PRESCRIBE"
    REVIEW = "REVIEW"
    FOLLOWUP = "FOLLOWUP"
    COMPLETED = "COMPLETED"
    ABORTED = "ABORTED"


ENDED = (Phase.COMPLETED, Phase.ABORTED)

Move = Literal[
    "begin", "diagnose", "plan", "prescribe", "review", "follow_up", "close", "abort", "reopen"
]

#: Why a move was made that its threshold alone would not allow.
Force = Literal["clinician", "turn_limit", "timeout", "nothing_to_ask", "already_planned"]


@dataclass(frozen=True)
class Guards:
    #: Completeness has reached its threshold.
    complete: bool = False
    #: Confidence has reached its threshold.
    confident: bool = False
    #: There is a syndrome to treat.
    concluded: bool = False
    #: No emergency stands unacknowledged. No force overrides this.
    clear: bool = True
    forced: Force | None = None


class Transition(Record):
    move: Move
    source: Phase
    target: Phase
    #: Set only when the move needed force.
    forced: Force | None = None


class IllegalMoveError(BianzhengError):
    def __init__(self, phase: Phase, move: Move) -> None:
        super().__init__("illegal_move", f"A visit in {phase} cannot {move} now.")


def _row(move: Move, sources: str, target: Phase, *conditions: str) -> dict[str, Any]:
    return {
        "trigger": move,
        "source": sources.split(),
        "dest": target.value,
        "conditions": [*conditions],
    }


# A condition names a field of `Guards`.
TABLE = (
    _row("begin", "INIT", Phase.COLLECT),
    _row("diagnose", "COLLECT", Phase.DIAGNOSE, "complete"),
    _row("diagnose", "COLLECT", Phase.DIAGNOSE, "forced"),
    _row("diagnose", "PLAN REVIEW FOLLOWUP", Phase.DIAGNOSE),
    _row("plan", "DIAGNOSE", Phase.PLAN, "concluded", "confident"),
    _row("plan", "DIAGNOSE", Phase.PLAN, "concluded", "forced"),
    _row("prescribe", "PLAN REVIEW FOLLOWUP", Phase.PRESCRIBE, "clear"),
    _row("review", "PRESCRIBE", Phase.REVIEW),
    _row("follow_up", "REVIEW", Phase.FOLLOWUP),
    _row("close", "DIAGNOSE PLAN REVIEW FOLLOWUP", Phase.COMPLETED),
    _row("abort", "INIT COLLECT", Phase.ABORTED, "forced"),
    _row("abort", "DIAGNOSE PLAN PRESCRIBE REVIEW FOLLOWUP", Phase.ABORTED),
    _row("reopen", "COMPLETED", Phase.DIAGNOSE, "forced"),
    _row("reopen", "ABORTED", Phase.COLLECT, "forced"),
)


def attempt(phase: Phase, move: Move, guards: Guards) -> Transition | None:
    """The transition, or None when the table or a guard forbids it."""
    for allowed in (replace(guards, forced=None), guards):
        if target := _target(phase, move, allowed):
            return Transition(move=move, source=phase, target=target, forced=allowed.forced)
    return None


@cache
def _target(phase: Phase, move: Move, guards: Guards) -> Phase | None:
    # A machine holds no more than the phase, so a visit stores that and each move makes its own.
    model = SimpleNamespace(**{name: partial(bool, value) for name, value in vars(guards).items()})
    machine = Machine(
        model,
        states=[state.value for state in Phase],
        transitions=list(TABLE),
        initial=phase.value,
        auto_transitions=False,
        ignore_invalid_triggers=True,
    )
    return Phase(model.state) if machine.dispatch(move) else None
