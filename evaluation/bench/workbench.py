"""What the arms work with: the product's own parts, and the model."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from pydantic import BaseModel

from agent.assistant import Assistant
from agent.differentiation.differentiator import Differentiator
from agent.model.client import Client
from agent.model.records import Ask, Reply
from agent.model.session import Session
from agent.model.signals import ModelError
from agent.model.watch import Watch
from evaluation.bench.plan import Arm, Plan
from knowledge.messages import Text

S = TypeVar("S", bound=BaseModel)

#: The paper's budget for an answer.
USUAL_TOKENS = 8192
#: The model did reply, and gave nothing usable. That is its result, where an outage or a prompt
#: too long for the server is not.
_MODELS_OWN_FAULTS = ("empty", "invalid", "token_cap", "slow")


class Workbench:
    def __init__(self, assistant: Assistant, plan: Plan) -> None:
        self.assistant = assistant
        self.settings = assistant.settings
        self.plan = plan
        #: Set to break off every call in hand.
        self.stop = threading.Event()
        self._clients: dict[str, Client] = {}
        self._differentiators: dict[float, Differentiator] = {}
        self._lock = threading.Lock()

    @property
    def has_model(self) -> bool:
        return bool(self.settings.model_url)

    def kappa(self, arm: Arm) -> float:
        return self.settings.kappa if arm.kappa is None else arm.kappa

    def differentiator(self, arm: Arm) -> Differentiator:
        kappa = self.kappa(arm)
        with self._lock:
            if kappa not in self._differentiators:
                self._differentiators[kappa] = Differentiator(self.assistant.pack, kappa=kappa)
                if self.plan.base_skill:
                    self._differentiators[kappa].knowledge.keep_to_base_skill()
            return self._differentiators[kappa]

    def client(self, model: str | None = None) -> Client:
        """Every model is asked of the configured server."""
        name = model or self.settings.model
        with self._lock:
            if name not in self._clients:
                settings = self.settings.model_copy(update={"model": name})
                self._clients[name] = Client(settings, self.assistant.pack)
            return self._clients[name]


@dataclass
class Calls:
    """The calls made for one case. Each has the whole time limit, and none raises."""

    bench: Workbench
    arm: Arm
    replies: list[Reply] = field(default_factory=list)
    failed: Text | None = None

    def say(self, ask: Ask) -> Reply | None:
        if not self.failed:
            with self.session() as session:
                return session.say(self._adjusted(ask))
        return None

    def fill(self, ask: Ask, shape: type[S], example: str) -> S | None:
        if not self.failed:
            with self.session() as session:
                return session.fill(self._adjusted(ask), shape, example).value
        return None

    @contextmanager
    def session(self) -> Iterator[Session]:
        bench = self.bench
        session = Session(bench.client(self.arm.model), bench.plan.timeout, Watch(bench.stop))
        try:
            yield session
        except ModelError as error:
            if error.code not in _MODELS_OWN_FAULTS:
                self.failed = error.text
        finally:
            self.replies += (r.model_copy(update={"logprobs": ()}) for r in session.replies)

    def _adjusted(self, ask: Ask) -> Ask:
        arm = self.arm
        temperature = ask.temperature if arm.temperature is None else arm.temperature
        return replace(ask, temperature=temperature, tokens=arm.max_tokens or ask.tokens)


def question(text: str, purpose: str, temperature: float = 0.0) -> Ask:
    messages = [{"role": "user", "content": text}]
    return Ask(messages, purpose, USUAL_TOKENS, temperature, thinking=True)
