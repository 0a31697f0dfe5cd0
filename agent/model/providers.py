"""Where servers that speak the OpenAI protocol differ, and the request that each one takes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from agent.model.records import Ask, Form, ProviderName

#: Each can be left out when a server objects to it. `max_tokens` is then sent by its newer name.
OPTIONAL = (
    "stream_options",
    "logprobs",
    "temperature",
    "chat_template_kwargs",
    "reasoning_effort",
    "thinking",
    "max_tokens",
    "tools",
)


@dataclass(frozen=True)
class Provider:
    #: The fields that turn thinking off, and on.
    thinking: tuple[Mapping[str, Any], Mapping[str, Any]]
    #: The strictest form worth trying.
    form: Form = "json_schema"
    refused: frozenset[str] = frozenset()
    domains: tuple[str, ...] = ()
    port: int | None = None


_BY_TEMPLATE = (
    {"chat_template_kwargs": {"enable_thinking": False}},
    {"chat_template_kwargs": {"enable_thinking": True}},
)
_BY_TYPE = ({"thinking": {"type": "disabled"}}, {"thinking": {"type": "enabled"}})

PROVIDERS: dict[ProviderName, Provider] = {
    "compatible": Provider(_BY_TEMPLATE),
    "vllm": Provider(_BY_TEMPLATE),
    "llama.cpp": Provider(_BY_TEMPLATE),
    "ollama": Provider(({"reasoning_effort": "none"}, {}), port=11434),
    "transformers": Provider(_BY_TEMPLATE, "marked_text", frozenset({"logprobs"})),
    "deepseek": Provider(_BY_TYPE, "json_object", domains=("deepseek.com",)),
    "kimi": Provider(
        _BY_TYPE,
        refused=frozenset({"temperature", "max_tokens"}),
        domains=("moonshot.cn", "moonshot.ai", "kimi.com"),
    ),
}


def detect(url: str) -> ProviderName:
    parts = urlsplit(url)
    for name, provider in PROVIDERS.items():
        at_domain = f".{parts.hostname}".endswith(tuple(f".{each}" for each in provider.domains))
        if at_domain or (provider.port and provider.port == parts.port):
            return name
    return "compatible"


def request_body(
    ask: Ask,
    provider: Provider,
    refused: Collection[str],
    form: Form | None,
    schema: Mapping[str, Any] | None,
) -> dict[str, Any]:
    """Every field but the model and the messages."""
    body: dict[str, Any] = {
        "max_completion_tokens" if "max_tokens" in refused else "max_tokens": ask.tokens,
        "temperature": ask.temperature,
        "stream_options": {"include_usage": True},
        **provider.thinking[ask.thinking],
    }
    if ask.logprobs:
        body["logprobs"] = True
    if ask.tools:
        body["tools"] = list(ask.tools)
    if form == "json_schema":
        described = {"name": "answer", "strict": True, "schema": schema}
        body["response_format"] = {"type": form, "json_schema": described}
    elif form == "json_object":
        body["response_format"] = {"type": form}
    return {name: value for name, value in body.items() if name not in refused}
