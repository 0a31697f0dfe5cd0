"""Takes a port, and serves on it."""

import gc
import socket
import threading
import webbrowser

import click
import uvicorn

from agent.clinic import Clinic
from knowledge.errors import BianzhengError, InputError
from ui.server.application import whole_app
from ui.server.guard import is_loopback

PORTS = range(7860, 7960)


def start(clinic: Clinic, open_browser: bool) -> None:
    host = clinic.settings.host
    if not is_loopback(host):
        raise InputError(
            "needs_accounts", f"{host} is not a loopback address, which needs accounts."
        )
    listener = _listen(host, clinic.settings.port)
    app = whole_app(clinic)
    clinic.warm_up()
    # What was loaded stays for good; collections that walk it would stall a turn.
    gc.freeze()
    address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
    click.echo(f"bianzheng is at {address}")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_graceful_shutdown=3)
    uvicorn.Server(config).run([listener])


def _listen(host: str, named_port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in [named_port] if named_port else PORTS:
        try:
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            cause = f"Cannot listen on {host} port {port}: {error.strerror}"
        else:
            # Connections inherit this; without it a reply on a kept connection waits 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BianzhengError("port_unavailable", cause)
