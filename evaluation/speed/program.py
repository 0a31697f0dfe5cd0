"""Runs the program as its users do: in a process of its own, on a scratch data folder."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Server:
    address: str
    pid: int
    #: From the start of the process to the first answer.
    ready_seconds: float

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection(self.address, timeout=120))

    def converse(self, messages: Sequence[str]) -> list[float]:
        """Hold one visit, and give the seconds that each turn took."""
        seconds = []
        with self.connect() as connection:
            visit = json.loads(call(connection, "POST", "/api/v1/visits"))["id"]
            for text in messages:
                start = time.perf_counter()
                call(connection, "POST", f"/api/v1/visits/{visit}/turns", {"text": text})
                seconds.append(time.perf_counter() - start)
        return seconds

    def megabytes(self) -> float:
        """Resident memory, with that of any child process."""
        table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
        rows = (list(map(int, line.split())) for line in table.splitlines())
        return sum(kilobytes for *ids, kilobytes in rows if self.pid in ids) / 1024


def call(connection: HTTPConnection, method: str, path: str, body: Any = None) -> bytes:
    content = None if body is None else json.dumps(body).encode()
    connection.request(method, path, content, {"Content-Type": "application/json"})
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise RuntimeError(f"{method} {path} gave {response.status}: {answer[:200]!r}")
    return answer


@dataclass(frozen=True)
class Program:
    home: Path
    #: `BIANZHENG_*` variables, less that prefix.
    settings: dict[str, str] = field(default_factory=dict)

    def start(self, *arguments: str, output: int = subprocess.DEVNULL) -> subprocess.Popen[str]:
        # The developer's own settings, a model above all, would change what is measured.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("BIANZHENG_")}
        # Users' machines keep bytecode.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        environment |= {f"BIANZHENG_{name}": value for name, value in self.settings.items()}
        return subprocess.Popen(
            [sys.executable, str(ROOT / "app.py"), *arguments],
            env=environment | {"BIANZHENG_HOME": str(self.home)},
            stdout=output,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def seconds(self, *arguments: str) -> float:
        start = time.perf_counter()
        if status := self.start(*arguments).wait():
            raise RuntimeError(f"bianzheng {arguments[0]} ended with status {status}")
        return time.perf_counter() - start

    @contextmanager
    def serving(self) -> Iterator[Server]:
        start = time.perf_counter()
        with self.start("serve", "--no-browser", output=subprocess.PIPE) as process:
            try:
                assert process.stdout is not None
                address = urlsplit(process.stdout.readline().split()[-1]).netloc
                with closing(HTTPConnection(address, timeout=120)) as connection:
                    call(connection, "GET", "/healthz")
                yield Server(address, process.pid, time.perf_counter() - start)
            finally:
                process.terminate()

    def file(self, name: str, rows: Sequence[Any]) -> str:
        """A JSON Lines file beside the data folder."""
        path = self.home.parent / name
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        path.write_text("".join(lines), encoding="utf-8")
        return str(path)
