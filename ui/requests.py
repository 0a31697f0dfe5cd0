"""What a batch row or an HTTP request may hold. Other keys are ignored."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, StrictStr

from agent.assistant import Assistant, storable
from agent.diagnosis import Diagnosis
from agent.differentiation.records import Task
from knowledge.errors import InputError

Typed = Annotated[
    StrictStr, BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)
]


class TextRequest(BaseModel):
    #: Given back with the result.
    id: Typed | int | float | None = None
    text: Typed


class DiagnoseRequest(TextRequest):
    candidates: list[Typed] | None = None
    task: Task | None = None
    #: The emergency in the note has been dealt with, so plans may be offered.
    acknowledge: StrictBool | None = None

    def run(self, assistant: Assistant) -> Diagnosis:
        task = self.task or "syndrome"
        return assistant.diagnose(self.text, self.candidates or (), task, bool(self.acknowledge))


class ChatRequest(BaseModel):
    turns: list[Typed]


class TurnRequest(BaseModel):
    text: Typed
    #: Sending it again returns the stored turn instead of running another.
    request_id: Annotated[Typed, Field(max_length=200)] | int | None = None


def invalid(errors: Iterable[Mapping[str, Any]]) -> InputError:
    """Pydantic's first complaint, without the input that it quotes."""
    first = next(iter(errors))
    place = ".".join(str(step) for step in first["loc"] if step != "body")
    return InputError("invalid_request", f"{place or 'request'}: {first['msg']}")


def failure(code: str, message: str) -> dict[str, dict[str, str]]:
    return {"error": {"code": code, "message": message}}
