"""Every tool call passes four stages: audit, timed execution, validation and the record."""

import hashlib
import json
import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from agent.model.budget import budget
from agent.model.records import Reply, ToolCall, ToolRequest
from agent.model.session import Session
from agent.model.shapes import json_objects, schema_of
from agent.model.signals import ModelError
from agent.model.tools.catalogue import TOOLS, Arguments, Tool, Workbench
from knowledge.errors import InputError

_MOST_CALLS = 12
_LOOP = 5
_SECONDS = 30
_RETRIES = 2
_BACKOFF_SECONDS = 0.05
_RESULT_CHARACTERS = 1500
_ARGUMENT_CHARACTERS = 2000
#: Ours, and the one that Qwen writes when its server has no tool parser.
_MARKER = re.compile(r"\[Tool\]|<tool_call>")


class Marked(BaseModel):
    name: str
    arguments: dict[str, Any] = {}


def requests_in(reply: Reply) -> list[ToolRequest]:
    """Its native tool calls, or else those that it wrote after markers."""
    return list(reply.tool_requests or _marked(reply.text))[: _MOST_CALLS + 1]


def _marked(text: str) -> Iterator[ToolRequest]:
    for part in _MARKER.split(text)[1:]:
        try:
            call = Marked.model_validate_json(next(json_objects(part), ""))
        except ValidationError:
            # It is refused like any bad call, so that the model is told and the audit has it.
            yield ToolRequest(name="", arguments=part.strip())
        else:
            arguments = json.dumps(call.arguments, ensure_ascii=False)
            yield ToolRequest(name=call.name, arguments=arguments)


class Toolbox:
    """The tools for one plan."""

    def __init__(self, session: Session, bench: Workbench) -> None:
        client = session.client
        self._session = session
        self._bench = bench
        self._say = client.say
        # Other patients' records never leave the premises, whatever was consented to.
        hosts = {endpoint.host for endpoint in client.pool.endpoints}
        private = hosts.isdisjoint(client.settings.model_consents)
        self._offered = {name: t for name, t in TOOLS.items() if private or t.level != "records"}
        self._room = budget(client.window, 0, client.name).task
        self._calls: list[ToolCall] = []
        self.closed = False
        self._attempts = 0

    def described(self) -> dict[str, str]:
        return {name: self._say(f"tool.{name}").zh for name in self._offered}

    def native(self) -> list[dict[str, Any]]:
        functions = (
            {"name": name, "description": text, "parameters": schema_of(TOOLS[name].arguments)}
            for name, text in self.described().items()
        )
        return [{"type": "function", "function": function} for function in functions]

    def run(self, request: ToolRequest) -> ToolCall:
        """What goes wrong is told to the model, as the result. Every call goes on record."""
        began, self._attempts = time.monotonic(), 0
        outcome: Literal["done", "refused", "failed"] = "refused"
        try:
            tool, arguments = self._audited(request)
            outcome = "failed"
            found = self._retried(lambda: tool.run(self._bench, arguments))
            whole, outcome = self._validated(found), "done"
        except (InputError, ModelError) as error:
            whole = error.text.zh
            if isinstance(error, InputError) and not self.closed:
                name = request.name if request.name in TOOLS else "?"
                self._session.signal("tool_failed", tool=name)
        room = max(200, min(_RESULT_CHARACTERS, self._room))
        result = whole if len(whole) <= room else f"{whole[:room]}…"
        self._room -= len(result)
        call = ToolCall(
            name=request.name[:40],
            arguments=request.arguments[:_ARGUMENT_CHARACTERS],
            level=TOOLS[request.name].level if request.name in TOOLS else None,
            outcome=outcome,
            attempts=self._attempts,
            seconds=round(time.monotonic() - began, 3),
            result=result,
            digest=hashlib.sha256(whole.encode()).hexdigest(),
        )
        self._calls.append(call)
        self._session.tool_calls.append(call)
        return call

    def _audited(self, request: ToolRequest) -> tuple[Tool, Arguments]:
        recent = [(call.name, call.arguments) for call in self._calls[1 - _LOOP :]]
        loops = recent == [(request.name, request.arguments)] * (_LOOP - 1)
        if not self.closed and (loops or len(self._calls) >= _MOST_CALLS):
            self.closed = True
            self._session.signal("tool_loop")
        if self.closed:
            raise self._refusal("closed")
        if request.name not in self._offered:
            raise self._refusal("level" if request.name in TOOLS else "unknown")
        tool = self._offered[request.name]
        try:
            return tool, tool.arguments.model_validate_json(request.arguments)
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
            raise self._refusal("arguments", cause=cause) from None

    def _retried(self, work: Callable[[], object]) -> object:
        while True:
            self._session.check()
            self._attempts += 1
            try:
                return _within(min(_SECONDS, self._session.remaining / 4), work)
            except InputError:
                raise
            except Exception:
                if self._attempts > _RETRIES:
                    raise self._refusal("failed") from None
                time.sleep(_BACKOFF_SECONDS * 2 ** (self._attempts - 1))

    def _validated(self, found: object) -> str:
        """Plain JSON, with no character that could pass for part of a chat template."""
        try:
            text = json.dumps(found, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        except (TypeError, ValueError):
            raise self._refusal("failed") from None
        return "".join(filter(str.isprintable, text))

    def _refusal(self, key: str, /, **values: object) -> InputError:
        return InputError(key, self._say(f"tool_refused.{key}", **values))


def _within(seconds: float, work: Callable[[], object]) -> object:
    """Raises TimeoutError. The thread is a daemon, so one that is stuck cannot hold up an exit."""
    future: Future[object] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future.result(seconds)
