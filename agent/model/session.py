"""All model work on one case or turn: one time limit, and one record of what happened."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NoReturn, TypeVar

from pydantic import BaseModel

from agent.model.client import Client
from agent.model.endpoints import PATIENCE, REST_SECONDS, Endpoint, Pool
from agent.model.exchange import Exchange, Shape
from agent.model.health import Episode
from agent.model.records import Ask, Mode, Reply, Report, Signal, ToolCall
from agent.model.shapes import parse, schema_of
from agent.model.signals import ABORT, GRADES, PAUSE, FaultError, ModelError, graded
from agent.model.watch import Watch

S = TypeVar("S", bound=BaseModel)

#: Kept back from the limit for the knowledge judge and the plans: a tenth, up to this much.
_RESERVE_SECONDS = 0.5
_RETRY_SECONDS = 0.2
_WORTH_A_RETRY = ("busy", "server_error", "unreachable")


@dataclass(frozen=True)
class Filled(Generic[S]):
    value: S
    reply: Reply


class Session:
    """Its methods raise nothing but `ModelError`, whatever the server does."""

    def __init__(
        self,
        client: Client,
        seconds: float | None = None,
        watch: Watch | None = None,
        pool: Pool | None = None,
    ) -> None:
        self.client = client
        self.seconds = seconds or client.settings.model_timeout
        self.watch = watch or Watch()
        self._pool = pool or client.pool
        #: Names that de-identification removes, besides those that it finds itself.
        self.names: set[str] = set()
        #: The notes that prompts quote. A part may hold a name that only the whole shows to be one.
        self.notes: set[str] = set()
        self.replies: list[Reply] = []
        self.tool_calls: list[ToolCall] = []
        self.signals: list[Signal] = []
        #: The endpoint that answered last.
        self.endpoint: Endpoint | None = None
        #: Those that this case has waited for in vain. It counts against each only once.
        self._unheard: set[Endpoint] = set()
        self.episode = Episode(self.signals)

    @property
    def remaining(self) -> float:
        return self._deadline - time.monotonic()

    @cached_property
    def _deadline(self) -> float:
        """The clock starts at the first call, and loading the client counts.

        The server still gets half of the limit, or a short one would end before it was asked.
        """
        began = time.monotonic()
        self.client.load()
        self.client.health.episodes.append(self.episode)
        deadline = max(began + self.seconds, time.monotonic() + self.seconds / 2)
        return deadline - min(_RESERVE_SECONDS, self.seconds / 10)

    def say(self, ask: Ask) -> Reply:
        """Free text. A reply that a guard cut keeps the text before the fault, and says so."""
        return self._send(ask, None)

    def fill(self, ask: Ask, shape: type[S], example: str = "") -> Filled[S]:
        """A reply of this shape, by the strictest form that the endpoint keeps to.

        `example` shows the model the shape in fewer tokens than the schema does.
        """
        reply = self._send(
            ask, Shape(schema_of(shape), example, lambda text: parse(text, shape) is not None)
        )
        value = parse(reply.text, shape)
        assert value is not None
        return Filled(value, reply)

    def deidentified(self, text: str) -> str:
        deidentifier = self.client.deidentifier
        while self.notes:
            self.names |= deidentifier.identifiers(self.notes.pop())
        return deidentifier(text, self.names)

    def vetted(self, text: str, question: str = "") -> str:
        """The model's own words, as they may be shown."""
        shown = self.client.vet(text, question)
        if self.client.vet.withholds(shown):
            self.signal("withheld")
        return shown

    def conclusion(self, text: str) -> tuple[str, ...]:
        """The names in the last of the text's conclusions."""
        conclusions = self.client.prose.conclusions(text)
        if (count := len(set(map(frozenset, conclusions)))) > 1:
            self.signal("conclusion_drift", count=count)
        return conclusions[-1] if conclusions else ()

    def report(self, mode: Mode, earlier: Report | None = None) -> Report:
        """The totals so far, with what an earlier report says of the judging."""
        own = earlier.model_dump(include={"reasoning", "proposed", "certainty"}) if earlier else {}
        return Report(
            name=next((reply.model for reply in self.replies if reply.model), None),
            mode=mode,
            calls=len(self.replies),
            prompt_tokens=sum(reply.prompt_tokens or 0 for reply in self.replies),
            completion_tokens=sum(reply.completion_tokens for reply in self.replies),
            seconds=round(self.episode.seconds, 3),
            quality=self.episode.quality,
            tools=tuple(call.name for call in self.tool_calls if call.outcome == "done"),
            signals=tuple(self.signals),
            **own,
        )

    @contextmanager
    def contained(self) -> Iterator[None]:
        """Even a reply that trips up our own code must not cost the clinician the result."""
        try:
            yield
        except ModelError:
            raise
        except Exception as error:
            self.fail("bug", error=type(error).__name__)

    def signal(self, kind: str, /, **values: object) -> Signal:
        signal = graded(kind, self.client.say, **values)
        self.signals.append(signal)
        return signal

    def fail(self, kind: str, /, **values: object) -> NoReturn:
        raise ModelError(self.signal(kind, **values))

    def check(self) -> None:
        """Raises if no more work may be done."""
        if fatal := next((each for each in self.signals if each.response == "abort"), None):
            raise ModelError(fatal)
        if self.watch.stop.is_set():
            self.fail("stopped")
        if self.remaining <= 0:
            self.fail("timeout", seconds=f"{self.seconds:g}")

    def _send(self, ask: Ask, shape: Shape | None) -> Reply:
        self.check()
        self.watch.purpose = ask.purpose
        began = time.monotonic()
        try:
            with self.contained():
                return self._with_failover(ask, shape)
        finally:
            self.episode.seconds += time.monotonic() - began
            used = ((each.prompt_tokens or 0) + each.completion_tokens for each in self.replies)
            self.episode.tokens = max(used, default=0)

    def _with_failover(self, ask: Ask, shape: Shape | None) -> Reply:
        until = time.monotonic() + self.remaining * ask.share
        queue = [
            each
            for each in self._pool.queue(self.endpoint)
            if each in self._unheard or not each.paused
        ]
        if not queue:
            self.fail("paused", cases=PATIENCE, seconds=REST_SECONDS)
        # A lone server is asked twice, unless it failed the case before too.
        retried = len(queue) > 1 or queue[0].resting
        while True:
            endpoint = queue.pop(0)
            try:
                reply = self._exchange(Exchange(self, endpoint, until, len(queue)), ask, shape)
            except FaultError as fault:
                wait = max(fault.wait, _RETRY_SECONDS)
                if not retried and fault.kind in _WORTH_A_RETRY and 2 * wait < self.remaining:
                    queue, retried = [endpoint], True
                    self.watch.stop.wait(wait)
                self._note(fault, endpoint, last=not queue)
            else:
                self.endpoint, endpoint.rests_until = endpoint, 0.0
                return reply

    def _exchange(self, exchange: Exchange, ask: Ask, shape: Shape | None) -> Reply:
        endpoint = exchange.endpoint
        try:
            with self._pool.using(endpoint):
                return exchange.run(ask, shape)
        finally:
            if exchange.heard:
                endpoint.silences = 0
            elif exchange.overdue and endpoint not in self._unheard:
                self._unheard.add(endpoint)
                endpoint.silences += 1
                endpoint.rest()

    def _note(self, fault: FaultError, endpoint: Endpoint, last: bool) -> None:
        """Record a fault, and raise if no other endpoint can make up for it."""
        grade = GRADES[fault.kind]
        its_own_fault = grade in (PAUSE, ABORT)
        if its_own_fault:
            endpoint.rest()
            # A server that was only slow to start may still manage the next, shorter call.
            grade = ABORT if last and fault.kind != "silent" else PAUSE
        signal = graded(fault.kind, self.client.say, grade, host=endpoint.host, status=fault.status)
        self.signals.append(signal)
        if last or not its_own_fault:
            raise ModelError(signal)
