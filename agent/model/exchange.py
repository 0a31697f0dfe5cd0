"""One call to one endpoint, with the request changed until the endpoint takes it."""

import json
import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, get_args

from agent.model import wire
from agent.model.endpoints import Endpoint
from agent.model.guards import Guard
from agent.model.prompting import prompt
from agent.model.providers import OPTIONAL, request_body
from agent.model.records import Ask, Form, Message, Reply
from agent.model.signals import FaultError, ModelError
from agent.model.stream import Stream

if TYPE_CHECKING:
    from agent.model.session import Session

FORMS: tuple[Form, ...] = get_args(Form)

_OVERFLOW = re.compile(r"context.{0,12}(size|length|window)|too long|exceed.{0,30}token")
_ABOUT_FORM = re.compile(r"response_format|json_schema|json_object|grammar")
#: A streamed token with its log-probabilities takes about this much, at the most.
_BYTES_A_TOKEN = 4096
_BYTES_BESIDES = 1 << 20
#: A reply that repeats this much of the start of its instructions is only echoing them.
_ECHO = 24


@dataclass(frozen=True)
class Shape:
    schema: Mapping[str, Any]
    example: str
    fits: Callable[[str], bool]


class Exchange:
    def __init__(self, session: "Session", endpoint: Endpoint, until: float, others: int) -> None:
        self._session = session
        self._client = session.client
        self.endpoint = endpoint
        self._until = until
        # A silent endpoint must leave time for the others.
        self._first_word_by = until - (until - time.monotonic()) * others / (others + 1)
        self.heard = False
        self._outside = False

    @property
    def overdue(self) -> bool:
        """The endpoint has had its time to say a first word, and has not."""
        return not self.heard and time.monotonic() > self._first_word_by

    def run(self, ask: Ask, shape: Shape | None) -> Reply:
        client, endpoint = self._client, self.endpoint
        self._outside = endpoint.admitted(client.settings.model_consents, self._check)
        if not client.name:
            listed = endpoint.listed(self._outside, self._check)
            client.name = listed[0].id if listed else "default"
        if shape:
            return self._shaped(ask, shape)
        reply = self._accepted(ask, None, None)
        if not (reply.text or reply.reasoning or reply.tool_requests or reply.cut):
            raise FaultError("empty")
        return reply

    def _shaped(self, ask: Ask, shape: Shape) -> Reply:
        """The first such call is also the probe: it steps down until a form works."""
        endpoint, forms = self.endpoint, FORMS[FORMS.index(self.endpoint.form) :]
        refused: set[Form] = set()
        for form in forms:
            if form != forms[0]:
                self._session.signal("stepped_down", form=form)
            try:
                reply = self._accepted(ask, form, shape)
            except FaultError as fault:
                about_form = fault.kind == "rejected" or _ABOUT_FORM.search(fault.said)
                if form == FORMS[-1] or not about_form:
                    raise
                refused.add(form)
                continue
            # One bad reply says little about a server. Refusing one form and taking the next does.
            if endpoint.form in refused:
                endpoint.form = form
                self._client.memory.learn(endpoint.url, form=form)
            if shape.fits(reply.text):
                return reply
            if reply.cut in ("token_cap", "slow"):
                raise FaultError(reply.cut)
        raise FaultError("invalid" if reply.text else "empty")

    def _accepted(self, ask: Ask, form: Form | None, shape: Shape | None) -> Reply:
        """Leaves out each optional field that the server names in a refusal, from then on."""
        endpoint = self.endpoint
        messages = self._messages(ask.messages, form, shape)
        while True:
            schema = shape.schema if shape else None
            body = request_body(ask, endpoint.provider, endpoint.refused, form, schema)
            try:
                return self._once(ask, messages, body, form)
            except FaultError as fault:
                if _OVERFLOW.search(fault.said):
                    raise FaultError("overflow") from None
                named = [
                    name for name in OPTIONAL if name in body and name.rstrip("s") in fault.said
                ]
                # Some servers quote the whole request back, which names every field.
                if (
                    fault.kind != "rejected"
                    or not named
                    or (form and "response_format" in fault.said)
                ):
                    raise
                endpoint.refused.add(named[0])
                self._session.signal("parameter", name=named[0])

    def _messages(
        self, messages: Sequence[Message], form: Form | None, shape: Shape | None
    ) -> list[Message]:
        sent = list(messages)
        if self._outside:
            hidden = self._session.deidentified
            sent = [{**each, "content": hidden(each["content"])} for each in sent]
        if shape:
            schema = json.dumps(shape.schema, ensure_ascii=False, separators=(",", ":"))
            how = prompt("form", form=form, schema=schema, example=shape.example)
            sent[-1] = {**sent[-1], "content": f"{sent[-1]['content']}\n\n{how}"}
        return sent

    def _once(
        self, ask: Ask, messages: list[Message], body: Mapping[str, Any], form: Form | None
    ) -> Reply:
        began = time.monotonic()
        stream = Stream(ask, self._guard(ask, form), self._show if ask.shown else lambda _: None)
        pieces = self.endpoint.connection(self._outside).complete(
            self._client.name,
            messages,
            body,
            _BYTES_BESIDES + ask.tokens * _BYTES_A_TOKEN,
            self._check,
        )
        try:
            with closing(pieces):
                for chunk in wire.chunks(pieces):
                    stream.add(chunk)
                    self.heard |= stream.started
                    if stream.broken_off:
                        break
                    self._check()
        except FaultError as fault:
            if fault.kind != "slow" or not stream.started:
                raise
            stream.cut = "slow"
        except ModelError as error:
            # What was written before the stop still goes on record.
            if stream.started:
                stream.cut = error.code
                self._session.replies.append(stream.reply(form, time.monotonic() - began)[0])
            raise
        return self._recorded(*stream.reply(form, time.monotonic() - began))

    def _guard(self, ask: Ask, form: Form | None) -> Guard:
        instructions = [each["content"] for each in ask.messages[:1] if each["role"] == "system"]
        echoes = [text[:_ECHO] for text in instructions if len(text) >= _ECHO]
        return Guard((*self._client.prose.words.leaks, *echoes), ask.chinese, json=form is not None)

    def _recorded(self, reply: Reply, had_duplicates: bool) -> Reply:
        session, memory, url = self._session, self._client.memory, self.endpoint.url
        session.replies.append(reply)
        if reply.cut:
            session.signal(reply.cut)
        if had_duplicates:
            session.signal("duplicate")
        before = memory.known(url).reported
        if reply.model and reply.model != before:
            memory.learn(url, reported=reply.model, formerly=before)
            if before:
                session.signal("model_changed", before=before, after=reply.model)
        return reply

    def _show(self, text: str) -> None:
        self._session.watch.text = text

    def _check(self) -> None:
        self._session.check()
        if self.overdue:
            raise FaultError("silent")
        if time.monotonic() > self._until:
            raise FaultError("slow")
