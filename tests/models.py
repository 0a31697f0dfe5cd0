"""Fixtures for model servers: scripted ones, and the real small one."""

import os
import socket
import subprocess
import time
from copy import copy
from pathlib import Path

import httpx
import pytest

from agent.model.client import Client
from agent.settings import load_settings
from tests.scripted import ScriptedServer

REAL_MODEL = "SmolLM2-135M-Instruct"


@pytest.fixture
def scripted():
    """Starts a server that plays the steps it is given."""
    servers = []

    def start(*script):
        servers.append(ScriptedServer(*script))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def client_of(pack):
    """A client of these servers, with these settings."""

    def make(*servers, **settings):
        urls = ",".join(server.url for server in servers)
        usual = {"model_url": urls, "model": "scripted", "model_timeout": 20}
        return Client(load_settings(**usual | settings), pack)

    return make


@pytest.fixture(scope="session")
def real_url():
    """llama.cpp's server with the small model, which `.ci/test-model FOLDER` builds."""
    folder = Path(os.environ.get("TEST_MODEL_FOLDER", "not set"))
    if not (folder / "model.gguf").is_file():
        missing = "Run .ci/test-model FOLDER, and set TEST_MODEL_FOLDER"
        (pytest.fail if os.environ.get("CI") == "1" else pytest.skip)(missing)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    threads = os.environ.get("TEST_MODEL_THREADS", "2")
    options = f"--alias {REAL_MODEL} --port {port} -c 8192 -np 1 -t {threads} --no-webui --offline"
    # With flash attention, conda-forge's build writes five times more slowly after a long prompt.
    options += " -fa off -ctk f32 -ctv f32"
    command = [folder / "llama/bin/llama-server", "-m", folder / "model.gguf", *options.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_until_ready(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _wait_until_ready(server, url):
    for _ in range(600):
        assert server.poll() is None, "llama-server ended as it started"
        try:
            if httpx.get(url, trust_env=False).is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    pytest.fail("llama-server did not become ready")


@pytest.fixture
def aided(assistant):
    """The shared assistant's twin, whose model is at `url`, with these settings."""

    def make(url, **settings):
        twin = copy(assistant)
        # It has a data folder of its own.
        vars(twin).pop("library", None)
        usual = {"model_url": url, "model": "scripted", "model_timeout": 20}
        twin.reconfigure(load_settings(**usual | settings))
        return twin

    return make
