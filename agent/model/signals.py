"""Grades what goes wrong while a model works: four severities and six responses."""

from agent.model.records import Response, Severity, Signal
from knowledge.errors import BianzhengError
from knowledge.messages import Catalogue, Text

Grade = tuple[Severity, Response]

PAUSE: Grade = ("severe", "pause")
ABORT: Grade = ("fatal", "abort")

_GRADES: dict[Grade, tuple[str, ...]] = {
    ("info", "ignore"): ("duplicate", "unquoted"),
    # The work goes on in another way: from the text so far, or with a changed request.
    ("info", "adjust"): ("stepped_down", "parameter", "token_cap"),
    ("warning", "adjust"): (
        *("loop", "language", "leak", "withheld"),
        *("slow", "overflow", "tool_failed"),
    ),
    ("warning", "warn"): ("conclusion_drift", "verdict_drift", "model_changed", "weak_reasoning"),
    # The endpoint goes to the back of the queue; or the tools are closed for this plan.
    PAUSE: ("unreachable", "silent", "busy", "server_error", "garbage", "rejected", "tool_loop"),
    # What the model wrote is dropped, and the result without it stands.
    ("severe", "roll_back"): ("empty", "invalid", "nothing_stands", "violation"),
    # The model is not called again for this case.
    ABORT: ("timeout", "stopped", "paused", "no_consent", "denied", "unsafe", "bug"),
}
GRADES = {kind: grade for grade, kinds in _GRADES.items() for kind in kinds}


def graded(kind: str, say: Catalogue, grade: Grade | None = None, /, **values: object) -> Signal:
    severity, response = grade or GRADES[kind]
    text = say(f"signal.{kind}", **values)
    return Signal(kind=kind, severity=severity, response=response, text=text.zh, text_en=text.en)


class ModelError(BianzhengError):
    """The model gave nothing usable. `code` is the kind of signal that says why."""

    def __init__(self, signal: Signal) -> None:
        super().__init__(signal.kind, Text(signal.text, signal.text_en))


class FaultError(Exception):
    """One request failed. What the server said may quote a note: it is read, and never kept."""

    def __init__(self, kind: str, status: int = 0, said: str = "", wait: float = 0) -> None:
        super().__init__(kind, status)
        self.kind = kind
        self.status = status
        self.said = said
        #: Seconds that the server asked us to wait.
        self.wait = wait
