"""Finds out what each endpoint supports. No patient's text is sent."""

import contextlib
from typing import Literal

from pydantic import BaseModel

from agent.model import prompting
from agent.model.client import Client
from agent.model.endpoints import Endpoint, Listed, Pool
from agent.model.records import Ask, Form, ProviderName, Signal
from agent.model.session import Session
from agent.model.shapes import schema_of
from agent.model.signals import FaultError, ModelError
from knowledge.record import Record

_CAP = 16


class Support(Record):
    """Whatever could not be found out is None."""

    url: str
    provider: ProviderName
    #: Whether it gave a reply at all. If not, the last signal says why.
    answers: bool = False
    outside: bool | None = None
    reported: str | None = None
    listed: tuple[str, ...] = ()
    window: int | None = None
    #: The strictest form that it accepts, and whether it holds the model to a schema.
    form: Form | None = None
    enforces_schema: bool | None = None
    logprobs: bool | None = None
    native_tools: bool | None = None
    counts_tokens: bool | None = None
    keeps_token_cap: bool | None = None
    #: For a short reply.
    seconds: float | None = None
    signals: tuple[Signal, ...] = ()


class Word(BaseModel):
    word: Literal["bianzheng"]


def probe(client: Client) -> list[Support]:
    """Asks afresh, within the time limit for each, and the client remembers the answers."""
    return [_probe(client, endpoint) for endpoint in client.pool.endpoints]


def _probe(client: Client, endpoint: Endpoint) -> Support:
    endpoint.forget()
    session = Session(client, pool=Pool([endpoint]))
    found: dict[str, object] = {}
    with contextlib.suppress(ModelError):
        for question in (_plain, _listing, _forms, _tools):
            found |= question(session, endpoint)
    if found.get("answers"):
        client.memory.learn(endpoint.url, form=endpoint.form, window=found.get("window"))
        client.recall()
    # Counting to a hundred is meant to reach the cap, and the example is meant to mislead.
    expected = ("token_cap", "invalid", "stepped_down", "loop")
    signals = [each for each in session.signals if each.kind not in expected]
    known = {"url": endpoint.url, "provider": endpoint.provider_name, "signals": signals}
    # A test is no case.
    with contextlib.suppress(ValueError):
        client.health.episodes.remove(session.episode)
    return Support.model_validate(known | found)


def _plain(session: Session, endpoint: Endpoint) -> dict[str, object]:
    reply = session.say(Ask([prompting.user("probe", kind="count")], "probe", _CAP, logprobs=True))
    return {
        "answers": True,
        "reported": reply.model,
        "logprobs": bool(reply.logprobs),
        "counts_tokens": reply.prompt_tokens is not None,
        "keeps_token_cap": reply.completion_tokens <= _CAP,
        "seconds": reply.seconds,
    }


def _listing(session: Session, endpoint: Endpoint) -> dict[str, object]:
    outside, listed = None, list[Listed]()
    with contextlib.suppress(FaultError):
        outside = endpoint.admitted(session.client.settings.model_consents, session.check)
        listed = endpoint.listed(outside, session.check)
    ours = (each for each in listed if each.id == session.client.name or len(listed) == 1)
    window = next((each.window for each in ours), None)
    return {"outside": outside, "listed": [each.id[:100] for each in listed[:50]], "window": window}


def _forms(session: Session, endpoint: Endpoint) -> dict[str, object]:
    """The example shows another word than the schema allows, so only the server can enforce it."""
    ask = Ask([prompting.user("probe", kind="copy")], "probe", 32)
    try:
        enforced = session.fill(ask, Word, '{"word":"hello"}').reply.form == "json_schema"
    except ModelError:
        session.check()
        enforced = False
    return {"form": endpoint.form, "enforces_schema": enforced}


def _tools(session: Session, endpoint: Endpoint) -> dict[str, object]:
    function = {"name": "look_up", "description": "Looks a word up.", "parameters": schema_of(Word)}
    tools = [{"type": "function", "function": function}]
    reply = session.say(Ask([prompting.user("probe", kind="tool")], "probe", 48, tools=tools))
    return {"native_tools": bool(reply.tool_requests)}
