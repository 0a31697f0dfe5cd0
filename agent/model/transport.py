"""The connection to one server. Nothing else in the product imports langchain-openai.

Requests run on a background event loop, because only there can a read be broken off at any
moment. Breaking it off closes the socket, which also stops the server generating.
"""

import asyncio
import contextlib
import queue
import socket
import threading
from collections.abc import Callable, Coroutine, Generator, Mapping, Sequence
from functools import cache
from typing import Any, cast

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from agent.model.records import Message
from agent.model.signals import FaultError

#: Called many times a second while waiting. It raises to break the request off.
Check = Callable[[], None]
Put = Callable[[bytes], None]

_POLL_SECONDS = 0.02
_CONNECT_SECONDS = 5
_COMPLAINT_BYTES = 1 << 14
_LISTING_BYTES = 1 << 21
_KINDS = {401: "denied", 403: "denied", 408: "busy", 429: "busy"}


class Connection:
    def __init__(self, url: str, key: str, outside: bool) -> None:
        # Neither a proxy variable nor a redirect may carry a note off the premises.
        http = openai.DefaultAsyncHttpxClient(
            trust_env=outside, follow_redirects=False, event_hooks={"response": [_refusal]}
        )
        # The raw client under ChatOpenAI, since its own methods drop a model's reasoning.
        self._client: openai.AsyncOpenAI = ChatOpenAI(
            base_url=url,
            api_key=SecretStr(key or "none"),
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            max_retries=0,
            use_responses_api=False,
            openai_proxy=None,
            http_async_client=http,
            http_socket_options=(),
        ).root_async_client

    def complete(
        self,
        model: str,
        messages: Sequence[Message],
        body: Mapping[str, Any],
        most_bytes: int,
        check: Check,
    ) -> Generator[bytes]:
        def request() -> Any:
            return self._client.chat.completions.with_streaming_response.create(
                model=model, messages=cast(Any, messages), stream=True, extra_body=body
            )

        return _pumped(lambda put: _read(request(), most_bytes, put), check)

    def models(self, check: Check) -> bytes:
        listing = self._client.models.with_streaming_response.list
        return b"".join(_pumped(lambda put: _read(listing(), _LISTING_BYTES, put), check))


def addresses(host: str, check: Check) -> list[str]:
    async def look_up(put: Put) -> None:
        for *_, address in await _loop().getaddrinfo(host, None, type=socket.SOCK_STREAM):
            put(str(address[0]).encode())

    return [address.decode() for address in _pumped(look_up, check)]


def _pumped(work: Callable[[Put], Coroutine[Any, Any, None]], check: Check) -> Generator[bytes]:
    """What `work` puts, as it arrives."""
    arrived: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
    future = asyncio.run_coroutine_threadsafe(work(arrived.put), _loop())
    future.add_done_callback(lambda _: arrived.put(None))
    try:
        while True:
            check()
            with contextlib.suppress(queue.Empty):
                if (piece := arrived.get(timeout=_POLL_SECONDS)) is None:
                    break
                yield piece
    finally:
        future.cancel()
    if error := future.exception():
        causes = (each for each in (error, error.__cause__) if isinstance(each, FaultError))
        raise next(causes, FaultError("unreachable"))


async def _read(request: Any, most_bytes: int, put: Put) -> None:
    async with request as response:
        async for piece in response.iter_bytes():
            if (most_bytes := most_bytes - len(piece)) < 0:
                raise FaultError("garbage")
            put(piece)


async def _refusal(response: Any) -> None:
    """The SDK would read an error's body to its end, and it may have none."""
    status = response.status_code
    if status < 300:
        return
    said = b""
    async for piece in response.aiter_bytes():
        if len(said := said + piece) > _COMPLAINT_BYTES:
            break
    wait = response.headers.get("retry-after", "")
    kind = _KINDS.get(status, "rejected" if 400 <= status < 500 else "server_error")
    complaint = said[:_COMPLAINT_BYTES].decode(errors="replace").lower()
    raise FaultError(kind, status, complaint, float(wait) if wait.isdecimal() else 0)


_starting = threading.Lock()


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _started_loop()


@cache
def _started_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model", daemon=True).start()
    return loop
