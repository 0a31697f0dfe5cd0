"""The servers behind one model name, and what has been learnt of each."""

import json
import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from agent.model import network
from agent.model.providers import PROVIDERS, detect
from agent.model.records import Form, ProviderName
from agent.model.signals import FaultError

if TYPE_CHECKING:
    from agent.model.transport import Check, Connection

#: How long an endpoint that failed stays at the back of the queue.
REST_SECONDS = 30
#: After so many cases in a row without a word, an endpoint is not asked at all while it rests.
PATIENCE = 3


class Listed(BaseModel):
    """One model of `GET /models`. vLLM and llama.cpp each give its window in their own way."""

    id: str
    max_model_len: int | None = None
    meta: Mapping[str, Any] | None = None

    @property
    def window(self) -> int | None:
        window = self.max_model_len or (self.meta or {}).get("n_ctx")
        return window if isinstance(window, int) and window > 0 else None


class Endpoint:
    def __init__(self, url: str, key: str, provider: ProviderName | None) -> None:
        self.url = url
        self.host = urlsplit(url).hostname or ""
        self.provider_name = provider or detect(url)
        self.provider = PROVIDERS[self.provider_name]
        #: The strictest form that it has not been seen to refuse.
        self.form: Form = self.provider.form
        #: The fields of a request that it objects to.
        self.refused = set(self.provider.refused)
        self.in_flight = 0
        self.rests_until = 0.0
        #: The cases in a row that have waited for it in vain.
        self.silences = 0
        self._key = key
        self._connections: dict[bool, Connection] = {}

    @property
    def resting(self) -> bool:
        return time.monotonic() < self.rests_until

    @property
    def paused(self) -> bool:
        """Or each row of a batch, and each patient, would wait out the whole time limit."""
        return self.resting and self.silences >= PATIENCE

    def rest(self) -> None:
        self.rests_until = time.monotonic() + REST_SECONDS

    def forget(self) -> None:
        """Drop all that has been learnt of it, so that it is asked afresh."""
        self.form, self.refused = self.provider.form, set(self.provider.refused)
        self.silences, self.rests_until = 0, 0.0

    def admitted(self, consents: Collection[str], check: "Check") -> bool:
        """Whether it is outside. Raises if it is, and has no consent."""
        outside = self._is_outside(check)
        if outside and self.host not in consents:
            raise FaultError("no_consent")
        return outside

    def _is_outside(self, check: "Check") -> bool:
        """A name is looked up each time, since where it leads can change."""
        from agent.model.transport import addresses

        if PROVIDERS[detect(self.url)].domains:
            return True
        try:
            return not network.is_inside(self.host)
        except ValueError:
            return not all(map(network.is_inside, addresses(self.host, check)))

    def connection(self, outside: bool) -> "Connection":
        from agent.model.transport import Connection

        if outside not in self._connections:
            self._connections[outside] = Connection(self.url, self._key, outside)
        return self._connections[outside]

    def listed(self, outside: bool, check: "Check") -> list[Listed]:
        try:
            rows = json.loads(self.connection(outside).models(check))["data"]
            return [Listed.model_validate(row) for row in rows]
        except (ValidationError, ValueError, LookupError, TypeError, RecursionError):
            raise FaultError("garbage") from None


class Pool:
    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self.endpoints = tuple(endpoints)
        self._turn = 0
        self._lock = threading.Lock()

    def queue(self, preferred: Endpoint | None) -> list[Endpoint]:
        """The least busy first, in turn. A case keeps to the server that has its prefix."""
        with self._lock:
            first = self._turn % len(self.endpoints)
            self._turn += preferred is None
            rotated = (*self.endpoints[first:], *self.endpoints[:first])
            return sorted(rotated, key=lambda e: (e.resting, e is not preferred, e.in_flight))

    @contextmanager
    def using(self, endpoint: Endpoint) -> Iterator[None]:
        with self._lock:
            endpoint.in_flight += 1
        try:
            yield
        finally:
            with self._lock:
                endpoint.in_flight -= 1
