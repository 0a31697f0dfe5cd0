"""Reads a chat completion from its bytes, whether it is streamed or comes whole."""

from collections.abc import Iterable, Iterator

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from agent.model.signals import FaultError


class Function(BaseModel):
    name: str | None = None
    arguments: str | None = None


class ToolCall(BaseModel):
    index: int | None = None
    function: Function = Function()


class Delta(BaseModel):
    content: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] | None = None


class Token(BaseModel):
    token: str
    logprob: float | None = None


class Logprobs(BaseModel):
    content: list[Token] | None = None


class Choice(BaseModel):
    delta: Delta | None = Field(None, validation_alias=AliasChoices("delta", "message"))
    logprobs: Logprobs | None = None
    finish_reason: str | None = None


class Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, lt=10**9)
    completion_tokens: int | None = Field(None, ge=0, lt=10**9)


class Chunk(BaseModel):
    model: str | None = None
    choices: list[Choice] | None = None
    usage: Usage | None = None
    error: object = None


def chunks(pieces: Iterable[bytes]) -> Iterator[Chunk]:
    """Raises a fault for what is no completion, and for a stream that just stops."""
    whole = bytearray()
    streamed = finished = False
    for line in _lines(pieces):
        if not line.startswith(b"data:"):
            whole += line
        elif (data := line[5:].strip()) == b"[DONE]":
            return
        elif data:
            chunk = _parsed(data)
            streamed = True
            finished |= any(choice.finish_reason for choice in chunk.choices or ())
            yield chunk
    if not streamed:
        yield _parsed(bytes(whole))
    elif not finished:
        raise FaultError("unreachable")


def _lines(pieces: Iterable[bytes]) -> Iterator[bytes]:
    unfinished = bytearray()
    for piece in pieces:
        *ended, rest = piece.split(b"\n")
        for line in ended:
            yield bytes(unfinished + line)
            unfinished.clear()
        unfinished += rest
    yield bytes(unfinished)


def _parsed(data: bytes) -> Chunk:
    try:
        chunk = Chunk.model_validate_json(data)
    except ValidationError:
        raise FaultError("garbage") from None
    if chunk.error:
        raise FaultError("server_error", 200)
    return chunk
