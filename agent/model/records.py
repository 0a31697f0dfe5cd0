"""What is asked of a model, what it answers, and what is kept of both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from agent.differentiation.records import Differentiation
from knowledge.record import Record

#: One message in the OpenAI chat format.
Message = Mapping[str, Any]

#: The ways to hold a reply to a shape, the strictest first.
Form = Literal["json_schema", "json_object", "marked_text"]

#: Who fills the cells. `light` asks the model only for its choice and the grounds of it.
Mode = Literal["knowledge", "full", "light", "both"]

ProviderName = Literal[
    "compatible", "vllm", "llama.cpp", "ollama", "transformers", "deepseek", "kimi"
]

#: What a tool can see: the pack, this patient's facts, or the records of the clinic's library.
Level = Literal["pack", "patient", "records"]

Severity = Literal["info", "warning", "severe", "fatal"]
Response = Literal["ignore", "warn", "adjust", "pause", "roll_back", "abort"]


@dataclass(frozen=True)
class Ask:
    messages: Sequence[Message]
    #: What the call is for, in the audit trail.
    purpose: str = "other"
    tokens: int = 1024
    temperature: float = 0.0
    #: Whether a model that has a thinking mode may use it.
    thinking: bool = False
    #: The reply should be Chinese, so a run of Latin words is drift.
    chinese: bool = False
    #: The part of the remaining time that the call may take.
    share: float = 1.0
    logprobs: bool = False
    #: Whether someone who is watching sees the text as it arrives.
    shown: bool = False
    tools: Sequence[Mapping[str, Any]] = ()


class ToolRequest(Record):
    name: str
    #: JSON, as the model wrote it.
    arguments: str


class ToolCall(Record):
    name: str
    arguments: str
    #: None for a tool that does not exist.
    level: Level | None
    outcome: Literal["done", "refused", "failed"]
    attempts: int
    seconds: float
    #: What the model was told, and the SHA-256 of the whole result.
    result: str
    digest: str


class Reply(Record):
    purpose: str
    text: str
    #: What the model thought before it answered. It is never taken for the answer.
    reasoning: str
    tool_requests: tuple[ToolRequest, ...] = ()
    #: The guard that ended it early, as a kind of signal.
    cut: str | None = None
    form: Form | None = None
    #: The model's name, as the server reports it.
    model: str | None = None
    #: None when the server did not count them.
    prompt_tokens: int | None = None
    #: Estimated when the server did not count them.
    completion_tokens: int = 0
    seconds: float = 0.0
    #: Each token of the answer with its log-probability, where the server gives them.
    logprobs: tuple[tuple[str, float], ...] = ()


class Signal(Record):
    kind: str
    severity: Severity
    response: Response
    text: str
    text_en: str


class Report(Record):
    """The model's work on one case, whether or not it was used."""

    #: As the server reports it.
    name: str | None
    mode: Mode
    calls: int
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    #: Its free reasoning, as vetted. Empty unless its verdicts were used.
    reasoning: str = ""
    #: The share of the six dimensions that the reasoning touched.
    quality: float | None = None
    #: The rows that it added.
    proposed: tuple[str, ...] = ()
    #: The mean probability of its verdicts, where the server gives log-probabilities.
    certainty: float | None = None
    #: The tools that answered it while it planned, in order.
    tools: tuple[str, ...] = ()
    signals: tuple[Signal, ...] = ()


class Judged(Differentiation):
    degraded_en: str | None = None
    #: None when no model was called.
    model: Report | None = None
