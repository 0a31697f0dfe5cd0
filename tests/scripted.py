"""An OpenAI-compatible server on loopback that plays a script, faults included.

A step is a string (the reply's text), a dict (its JSON), one of the acts below, or a function from
the request's body to any of these. The last step is played for every further request.
"""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Say:
    text: str = ""
    reasoning: str = ""
    reasoning_field: str = "reasoning"
    finish: str = "stop"
    model: str = "scripted"
    #: (name, arguments) pairs.
    tools: tuple = ()
    #: Given to every token, if the request asks for it.
    logprob: float | None = None
    #: Seconds before each piece.
    pace: float = 0
    #: Send one JSON document, though a stream was asked for.
    whole: bool = False
    #: Repeat the text until the client hangs up.
    endless: bool = False
    #: Drop the connection after the text.
    dies: bool = False


@dataclass
class Raw:
    """Any status and body."""

    status: int = 200
    body: str | bytes = ""
    headers: dict = field(default_factory=dict)
    endless: bool = False
    pace: float = 0


class Hang:
    """Take the request and never answer."""


class Drop:
    """Close the connection without a word."""


def refuse(message, status=400):
    return Raw(status, json.dumps({"error": {"message": message}}))


def schema_in(body):
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def prompt_in(body):
    return "\n".join(message["content"] or "" for message in body["messages"])


def from_schema(schema, choose=lambda options: options[0]):
    """Some JSON that fits the schema, as a server that knows no medicine would write."""
    if "enum" in schema:
        return choose(schema["enum"])
    match schema["type"]:
        case "object":
            return {name: from_schema(each, choose) for name, each in schema["properties"].items()}
        case "array":
            count = choose(range(schema.get("minItems", 1), schema.get("maxItems", 2) + 1))
            return [from_schema(schema["items"], choose) for _ in range(count)]
    return {"string": "字", "boolean": True}.get(schema["type"], 1)


def obedient(body):
    schema = schema_in(body)
    return from_schema(schema) if schema else "好。"


class ScriptedServer(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, *script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.listing = {"data": [{"id": "scripted"}]}
        #: The body, and the headers, of each completion that was asked for.
        self.requests, self.headers = [], []
        #: Set when the client hangs up in the middle of a reply.
        self.abandoned = threading.Event()
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self.play(*script)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def play(self, *script):
        self._script = list(script or [obedient])

    def next_step(self, body, headers):
        with self._lock:
            self.requests.append(body)
            self.headers.append(headers)
            step = self._script.pop(0) if len(self._script) > 1 else self._script[0]
        step = step(body) if callable(step) else step
        step = json.dumps(step, ensure_ascii=False) if isinstance(step, dict) else step
        return Say(step) if isinstance(step, str) else step

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        with contextlib.suppress(OSError):
            self._raw(Raw(body=json.dumps(self.server.listing)))

    def do_POST(self):
        # A client at its time limit may hang up between the headers and the body.
        if not (sent := self.rfile.read(int(self.headers["content-length"]))):
            return
        body = json.loads(sent)
        try:
            match step := self.server.next_step(body, self.headers):
                case Hang():
                    self.server.closing.wait()
                case Raw():
                    self._raw(step)
                case Say(whole=True):
                    message = {"role": "assistant", "content": step.text}
                    message[step.reasoning_field] = step.reasoning
                    choice = {"message": message, "finish_reason": step.finish}
                    self._raw(Raw(body=json.dumps({"model": step.model, "choices": [choice]})))
                case Say():
                    self._stream(step, body)
        except OSError:
            self.server.abandoned.set()

    def _start(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _raw(self, step):
        self._start(step.status, {"content-type": "application/json", **step.headers})
        content = step.body.encode() if isinstance(step.body, str) else step.body
        self.wfile.write(content)
        while step.endless and not self.server.closing.wait(step.pace):
            self.wfile.write(content)

    def _stream(self, step, body):
        self._start(200, {"content-type": "text/event-stream"})
        self._pieces(step, step.reasoning_field, step.reasoning, None)
        logprob = step.logprob if body.get("logprobs") else None
        self._pieces(step, "content", step.text, logprob)
        while step.endless and not self.server.closing.is_set():
            self._pieces(step, "content", step.text, logprob)
        for index, (name, arguments) in enumerate(step.tools):
            arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
            for function in (
                {"name": name, "arguments": arguments[:3]},
                {"arguments": arguments[3:]},
            ):
                call = {"index": index, "function": function}
                self._event(step, choices=[{"delta": {"tool_calls": [call]}}])
        if not step.dies:
            self._event(step, choices=[{"delta": {}, "finish_reason": step.finish}])
            usage = {"prompt_tokens": len(prompt_in(body)), "completion_tokens": len(step.text)}
            self._event(step, choices=[], usage=usage)
            self.wfile.write(b"data: [DONE]\n\n")

    def _pieces(self, step, name, text, logprob):
        size = 2 if step.pace else 16
        for start in range(0, len(text), size):
            self.server.closing.wait(step.pace)
            piece = text[start : start + size]
            tokens = (
                None if logprob is None else {"content": [{"token": piece, "logprob": logprob}]}
            )
            self._event(step, choices=[{"delta": {name: piece}, "logprobs": tokens}])

    def _event(self, step, **fields):
        self.wfile.write(f"data: {json.dumps({'model': step.model, **fields})}\n\n".encode())
