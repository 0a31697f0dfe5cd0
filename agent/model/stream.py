"""Gathers one reply as it arrives, under the guards."""

import math
from collections.abc import Callable

from agent.model.guards import Guard, estimate_tokens, without_duplicates
from agent.model.records import Ask, Form, Reply, ToolRequest
from agent.model.wire import Chunk, ToolCall, Usage

#: The guards look at the text each time it has grown by this much, about 80 tokens.
_STEP = 120
#: Our count of tokens is an estimate, so a server that keeps the cap is not cut off by it.
_CAP_MARGIN = 1.5
_NAME_CHARACTERS = 100
_OPEN, _CLOSE = "<think>", "</think>"


class Stream:
    def __init__(self, ask: Ask, guard: Guard, show: Callable[[str], None]) -> None:
        self._ask = ask
        self._guard = guard
        self._show = show
        self._content = self._thought = ""
        self._passed = [0, 0]
        self._tools: dict[int, list[str]] = {}
        self._logprobs: list[tuple[str, float]] = []
        self._usage = Usage()
        self._model: str | None = None
        self._tokens = 0.0
        self._unseen = 0
        #: The guard that ended the reply.
        self.cut: str | None = None
        #: Whether we cut it, so that the rest must not be read.
        self.broken_off = False

    @property
    def started(self) -> bool:
        return self._tokens > 0

    def add(self, chunk: Chunk) -> None:
        self._model = chunk.model or self._model
        self._usage = chunk.usage or self._usage
        for choice in (chunk.choices or ())[:1]:
            if delta := choice.delta:
                self._take(delta.reasoning or delta.reasoning_content or "", thought=True)
                self._take(delta.content or "", thought=False)
                for place, call in enumerate(delta.tool_calls or ()):
                    self._take_tool_call(call, place)
            tokens = choice.logprobs.content if choice.logprobs else None
            self._logprobs += [
                (each.token, each.logprob)
                for each in tokens or ()
                if each.logprob is not None and -math.inf < each.logprob <= 0
            ]
            if choice.finish_reason == "length":
                self.cut = self.cut or "token_cap"

    def reply(self, form: Form | None, seconds: float) -> tuple[Reply, bool]:
        """The reply, and whether duplicate paragraphs were taken out of it."""
        self._inspect()
        reasoning, answer = (part.strip() for part in self._parts())
        text = answer if self._guard.json else without_duplicates(answer)
        name = "".join(filter(str.isprintable, (self._model or "")[:_NAME_CHARACTERS]))
        reply = Reply(
            purpose=self._ask.purpose,
            text=text,
            reasoning=reasoning,
            tool_requests=tuple(
                ToolRequest(name=tool, arguments=arguments)
                for tool, arguments in self._tools.values()
            ),
            cut=self.cut,
            form=form,
            model=name or None,
            prompt_tokens=self._usage.prompt_tokens,
            completion_tokens=self._usage.completion_tokens or math.ceil(self._tokens),
            seconds=round(seconds, 3),
            logprobs=tuple(self._logprobs),
        )
        return reply, text != answer

    def _take(self, text: str, thought: bool) -> None:
        # In steps, so that a reply that comes whole is cut where a streamed one would be.
        for start in range(0, len(text), _STEP):
            if self.broken_off:
                return
            piece = text[start : start + _STEP]
            if thought:
                self._thought += piece
            else:
                self._content += piece
            self._count(piece)
            if self._unseen >= _STEP:
                self._inspect()
            self._show("\n".join(filter(None, self._parts())))

    def _take_tool_call(self, call: ToolCall, place: int) -> None:
        parts = self._tools.setdefault(place if call.index is None else call.index, ["", ""])
        parts[0] = call.function.name or parts[0]
        parts[1] += call.function.arguments or ""
        self._count(f"{call.function.name or ' '}{call.function.arguments or ''}")

    def _count(self, piece: str) -> None:
        self._unseen += len(piece)
        self._tokens += estimate_tokens(piece)
        if self._tokens > self._ask.tokens * _CAP_MARGIN:
            self.cut, self.broken_off = "token_cap", True

    def _inspect(self) -> None:
        self._unseen = 0
        parts = list(self._parts())
        # Many models think in English, whatever they answer in.
        for side, guard in enumerate((Guard(self._guard.leaks), self._guard)):
            if cut := guard.inspect(parts[side], self._passed[side]):
                parts[side] = parts[side][: cut.at]
                self._thought, self._content = parts
                self.cut, self.broken_off = cut.kind, True
            self._passed[side] = len(parts[side])

    def _parts(self) -> tuple[str, str]:
        """The reasoning and the answer. A server with no reasoning parser leaves the tags in."""
        before, closed, after = self._content.rpartition(_CLOSE)
        if closed:
            return self._thought + before.replace(_OPEN, ""), after
        answer, _, unfinished = self._content.partition(_OPEN)
        return self._thought + unfinished, answer
