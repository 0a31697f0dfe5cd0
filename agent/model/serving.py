"""Chooses a server and a model for this machine, and the command that starts them on loopback."""

import os
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from knowledge.errors import InputError

Backend = Literal["vllm", "llama.cpp", "transformers"]

HOST = "127.0.0.1"
WINDOW = 16_384
#: No usage statistics, and vLLM's internal sockets on loopback too.
ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": HOST,
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "DO_NOT_TRACK": "1",
}

_PROGRAMS: dict[Backend, str] = {
    "vllm": "vllm",
    "llama.cpp": "llama-server",
    "transformers": "transformers",
}
_INSTALLING: dict[Backend, str] = {
    "vllm": "install bianzheng with its `vllm` extra",
    "llama.cpp": "install llama.cpp (conda-forge, Homebrew and winget have it)",
    "transformers": "install `transformers[serving]` and torch",
}
#: Qwen3 by billions of parameters: the GB that it needs at 4 bits and at 16, with its window.
_SIZES = {32: (28, 76), 14: (15, 36), 8: (11, 22), 4: (0, 0)}
_GIGABYTE = 1 << 30


@dataclass(frozen=True)
class Hardware:
    #: In GB: the largest NVIDIA card's memory, and the machine's own.
    gpu: float
    memory: float
    #: An Apple chip's GPU works from the machine's memory.
    apple: bool = False


@dataclass(frozen=True)
class Launch:
    backend: Backend
    #: What `BIANZHENG_MODEL` should be.
    name: str
    url: str
    command: tuple[str, ...]


def hardware() -> Hardware:
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    sysconf = getattr(os, "sysconf", lambda _: 0)
    memory = sysconf("SC_PAGE_SIZE") * sysconf("SC_PHYS_PAGES") / _GIGABYTE
    return Hardware(_gpu_memory(), memory, apple)


def installed() -> dict[Backend, str]:
    """Our own environment comes first, since `uv tool` puts an extra's program on no PATH."""
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ.get("PATH", "")))
    found = {backend: shutil.which(program, path=path) for backend, program in _PROGRAMS.items()}
    return {backend: program for backend, program in found.items() if program}


def recommended(backend: Backend, machine: Hardware) -> str:
    """The largest Qwen3 that fits. A CPU alone is too slow for any but the smallest."""
    room = machine.gpu or (machine.memory * 2 / 3 if machine.apple else 0)
    size = next(size for size, needs in _SIZES.items() if needs[backend == "transformers"] <= room)
    suffix = {"vllm": "-AWQ", "llama.cpp": "-GGUF:Q4_K_M", "transformers": ""}[backend]
    return f"Qwen/Qwen3-{size}B{suffix}"


def launch(
    machine: Hardware,
    programs: dict[Backend, str],
    port: int,
    backend: Backend | None = None,
    model: str | None = None,
) -> Launch:
    fitting: list[Backend] = [backend] if backend else _fitting(machine, model)
    chosen = next((each for each in fitting if each in programs), None)
    if chosen is None:
        best = fitting[0]
        advice = f"{_INSTALLING[best]}, for {model or recommended(best, machine)}"
        raise InputError("no_server", f"No model server is installed. On this machine, {advice}.")
    model = model or recommended(chosen, machine)
    name = Path(model).stem if _is_gguf_file(model) else model
    arguments = (*_arguments(chosen, model, name), "--host", HOST, "--port", str(port))
    return Launch(chosen, name, f"http://{HOST}:{port}/v1", (programs[chosen], *arguments))


def _fitting(machine: Hardware, model: str | None) -> list[Backend]:
    """Best first. Only llama.cpp is for GGUF, and it is for nothing else."""
    if model and "gguf" in model.lower():
        return ["llama.cpp"]
    others: list[Backend] = ["transformers"] if model else ["llama.cpp", "transformers"]
    return ["vllm", *others] if machine.gpu and sys.platform == "linux" else others


def _arguments(backend: Backend, model: str, name: str) -> list[str]:
    if backend == "transformers":
        return ["serve", model]
    if backend == "llama.cpp":
        source = ["--model", model, "--offline"] if _is_gguf_file(model) else ["--hf-repo", model]
        return [*source, "--alias", name, "--ctx-size", str(WINDOW), "--jinja", "--no-webui"]
    parsers = "--reasoning-parser qwen3 --enable-auto-tool-choice --tool-call-parser hermes"
    own = parsers.split() if "qwen3" in model.lower() else []
    return ["serve", model, "--max-model-len", str(WINDOW), "--enable-prefix-caching", *own]


def _is_gguf_file(model: str) -> bool:
    return model.lower().endswith(".gguf")


def _gpu_memory() -> float:
    query = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
    try:
        listed = subprocess.run(
            query, capture_output=True, text=True, timeout=10, check=True
        ).stdout
        return max(map(float, listed.split())) / 1024
    except (OSError, ValueError, subprocess.SubprocessError):
        return 0
