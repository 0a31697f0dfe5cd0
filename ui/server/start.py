"""Takes a port and serves on it, or points to the app that is already running."""

import gc
import shutil
import socket
import ssl
import threading
import webbrowser
from urllib.parse import urlsplit

import click

from agent.accounts.accounts import Accounts
from agent.clinic import Clinic
from agent.messages import say
from agent.settings import Settings
from agent.store.folder import UPLOADS
from knowledge.errors import BianzhengError, InputError
from ui.server.hosts import is_loopback, is_shared
from ui.server.instance import Instance
from ui.server.workers import Workers

PORTS = range(7860, 7960)


def start(clinic: Clinic, open_browser: bool) -> None:
    instance = Instance(clinic.settings.home)
    if not instance.claim():
        _join(instance, clinic.settings, open_browser)
        return
    try:
        _serve(clinic, instance, open_browser)
    finally:
        instance.close()


def tls_context(settings: Settings) -> ssl.SSLContext | None:
    if not (settings.tls_certificate or settings.tls_key):
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        # With no password given, OpenSSL would stop and ask for that of an encrypted key.
        context.load_cert_chain(settings.tls_certificate or "", settings.tls_key, password="")
    except OSError as error:
        files = {"certificate": settings.tls_certificate, "key": settings.tls_key}
        raise InputError("invalid_tls", say("invalid_tls", **files, cause=error.strerror)) from None
    return context


def require_accounts(clinic: Clinic) -> None:
    # Asked first in any case: it opens the database, whose faults should show at once.
    if not Accounts(clinic.store).exist() and is_shared(clinic.settings):
        raise InputError("needs_accounts", say("needs_accounts"))


def _serve(clinic: Clinic, instance: Instance, open_browser: bool) -> None:
    settings = clinic.settings
    require_accounts(clinic)
    tls = tls_context(settings)
    listener = listen(settings.host, settings.port)
    address = _address(listener, "https" if tls else "http")
    instance.publish(address)
    # Left by an app that was killed. Nobody owns them now, and they may hold patient text.
    shutil.rmtree(settings.home / UPLOADS, ignore_errors=True)

    # They load on the other cores meanwhile, and so are ready when the server is.
    workers = Workers(clinic)
    workers.start(settings.workers)
    # Only now, so that a second start and a refusal do not wait for Gradio to load.
    import uvicorn

    from ui.server.application import whole_app

    app = whole_app(clinic, workers)
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    config.load()
    config.ssl = tls
    clinic.warm_up()
    # A worker leaves the library until it is asked, and then finds it compiled.
    clinic.assistant.library.ask(next(iter(clinic.assistant.pack.herbs)))
    # What was loaded stays for good; collections that walk it would stall a turn.
    gc.freeze()
    click.echo(f"bianzheng is at {address}")
    if not (tls or is_loopback(settings.host)):
        click.echo(f"Warning: {say('no_tls').en}", err=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    uvicorn.Server(config).run([listener])


def _join(instance: Instance, settings: Settings, open_browser: bool) -> None:
    address = instance.address()
    if address is None or settings.port not in (None, urlsplit(address).port):
        cause = say("already_running", path=settings.home, address=address or "?")
        raise BianzhengError("already_running", cause)
    click.echo(f"bianzheng is already running at {address}")
    if open_browser:
        webbrowser.open(address)


def _address(listener: socket.socket, scheme: str) -> str:
    """Where a browser on this machine finds it."""
    bound, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)
    return f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}/"


def listen(host: str, named_port: int | None) -> socket.socket:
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
